/* A draft is the text of a level file that is being edited. Each edit changes only the bytes that
 * it concerns, so comments, rules, spacing and line endings stay as they were written.
 *
 * A draft always has a well-formed drawing with a start and an exit. It may have any other mistake,
 * such as a gem that is walled off. An edit that is refused changes nothing. */
#ifndef MONKEYMAZE_LEVEL_DRAFT_H
#define MONKEYMAZE_LEVEL_DRAFT_H

#include "monkeymaze/base/phrase.h"
#include "monkeymaze/level/bundle.h"

enum {
    DRAFT_SIDE_MAX = 100, /* rooms */
    DRAFT_FILE_LIMIT = MEGABYTE,
};

struct draft;

/* Returns NULL if the text cannot be a draft. `path` names the file in messages and says where to
 * look for a mod. The text may begin with a byte-order mark. The caller must call draft_free. */
struct draft *draft_new(const char *path, struct span text, struct error *error);
void draft_free(struct draft *draft); /* It accepts NULL. */

/* Both results are valid until the next edit. */
struct span draft_text(const struct draft *draft);
const struct maze *draft_maze(const struct draft *draft);

/* Rooms and walls. A mark is a character of the drawing. */

enum {
    MARK_START = 'S',
    MARK_EXIT = 'G',
    MARK_MONKEY = 'm',
    MARK_GEM = '$',
    MARK_BUSH = '"',
    MARK_PLATE = 'a', /* Add the number of the letter, from 0. */
    MARK_GATE = 'A',  /* Add the number of the letter, from 0. */
    MARK_WALL = '|',
    MARK_OPENING = ' ',
};

/* A side is east or south, and holds a wall, an opening or a gate. The outer wall cannot change. */
char draft_side(const struct draft *draft, uint32_t room, enum direction side);
bool draft_set_side(struct draft *draft, uint32_t room, enum direction side, char mark,
                    struct error *error);

bool draft_has_mark(const struct draft *draft, uint32_t room, char mark);

/* A level has one start and one monkey, so adding either of those moves it. */
bool draft_add_mark(struct draft *draft, uint32_t room, char mark, struct error *error);

/* Adds the mark, and removes it from every other room. */
bool draft_move_mark(struct draft *draft, uint32_t room, char mark, struct error *error);

/* It refuses to remove the start, the monkey or the only exit. */
bool draft_remove_mark(struct draft *draft, uint32_t room, char mark, struct error *error);

/* Adds or removes rooms at the east and the south. New rooms are open to each other and to the old
 * ones. The start, the monkey and the only exit move inwards, and all else in a removed room goes
 * with it. It refuses to remove a room that a lesson names. */
bool draft_resize(struct draft *draft, uint32_t width, uint32_t height, struct error *error);

/* Replaces the walls with those of a maze of the same size. Gates stay where they are. */
void draft_set_walls(struct draft *draft, const struct maze *walls);

/* Monsters are numbered from 0, in the order of their lines. */

#define NO_MONSTER UINT32_MAX

struct draft_monster {
    char kind[KIND_NAME_MAX + 1];
    enum direction facing; /* It is NO_DIRECTION if the monster faces along its route. */
    uint32_t stop_count;   /* The first stop is its post. Points that do not exist are left out. */
    struct draft_stop {
        uint32_t room;
        bool is_via; /* The monster passes through without a pause. */
    } stops[ROUTE_MAX];
};

uint32_t draft_monster_count(const struct draft *draft);
struct draft_monster draft_monster(const struct draft *draft, uint32_t number);

/* Returns the last monster whose post is that room, or NO_MONSTER. */
uint32_t draft_monster_at(const struct draft *draft, uint32_t room);

/* The monster needs at least one stop. The second does not change its kind. */
bool draft_add_monster(struct draft *draft, const struct draft_monster *monster,
                       struct error *error);
void draft_change_monster(struct draft *draft, uint32_t number,
                          const struct draft_monster *monster);
void draft_remove_monster(struct draft *draft, uint32_t number);

/* Other lines. `name` is one that a level file may have, such as "title" or "tools". */

/* Returns the value of the first line with that name, or "" if there is none. */
struct phrase draft_entry(const struct draft *draft, const char *name);

/* An empty value removes every line with that name. */
bool draft_set_entry(struct draft *draft, const char *name, const char *value, struct error *error);

/* Sets a rule under a heading, such as "must-be-unseen" under "level". */
void draft_set_rule(struct draft *draft, const char *heading, const char *name, const char *value);

/* Replaces the `solution` lines. */
bool draft_set_solution(struct draft *draft, const struct moves *moves, struct error *error);

/* The level. */

struct draft_mistake {
    struct error error; /* The message is "" if there is no mistake. It names no file. */
    uint32_t room;      /* This is the room that it concerns, or NO_ROOM. */
};

/* Always returns a level that can be drawn. If there is a mistake, the level holds as much of the
 * draft as can be understood, and must not be played. The caller must call level_bundle_free. */
struct level_bundle draft_level(const struct draft *draft, struct draft_mistake *mistake);

#endif
