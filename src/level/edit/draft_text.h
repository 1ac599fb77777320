/* The inside of a draft, and the changes to its text that all edits are made of.
 *
 * The reader works on a cleaned copy of the text (level_text.h), and every span here points into
 * that copy. The functions that change the text leave the copy as it was. An edit therefore makes
 * its changes from the end of the file towards the start, and then calls draft_read_again. */
#ifndef MONKEYMAZE_LEVEL_DRAFT_TEXT_H
#define MONKEYMAZE_LEVEL_DRAFT_TEXT_H

#include "format/level_grid.h"
#include "monkeymaze/level/draft.h"

struct draft {
    char *path;
    char *bytes; /* This is the file, with a NUL after it. */
    size_t length;

    /* These are read from the bytes. */
    struct level_text lines;
    struct error error; /* `lines` points to it. */
    struct maze *maze;
    uint32_t points[POINT_MAX + 1]; /* This has the room of each number, or NO_ROOM. */
    bool has_no_break_spaces;
};

void draft_read_again(struct draft *draft);

void draft_replace(struct draft *draft, struct span part, const char *with);

/* Removes the part, and its whole line too unless a comment or a code fence is left on it. */
void draft_remove_line(struct draft *draft, struct span part);

/* These add lines, which `text` separates with "\n", in the file's own style of line ending. The
 * first adds them after the line that holds `at`. The second breaks the line at `at`, and indents
 * the new lines as that line is. */
void draft_add_lines_after(struct draft *draft, const char *at, const char *text);
void draft_insert_lines(struct draft *draft, const char *at, const char *text);

/* These return an entry's value with any quotes, and the entry from its name to that value. */
struct span entry_value_as_written(const struct entry *entry);
struct span entry_as_written(const struct entry *entry);

const struct entry *draft_monster_entry(const struct draft *draft, uint32_t number);

/* Returns the room that a word such as "7" or "(3,2)" names, or NO_ROOM. */
uint32_t draft_room_named(const struct draft *draft, struct span word);

#endif
