/* The puzzles that the player has solved or has had hints for, which are stored in the file
 * "puzzles". A puzzle has one entry, so it counts once however often it is won. */
#ifndef MONKEYMAZE_STORE_PUZZLES_H
#define MONKEYMAZE_STORE_PUZZLES_H

#include "monkeymaze/replay/recording.h"

enum { PUZZLES_FORMAT = 1 };

struct solved_puzzles {
    uint32_t of_grade[GRADE_COUNT];
};

/* If the file is damaged, these return false and count the readable entries. The second reads
 * `text` in place of the stored file. */
bool puzzles_count_solved(struct solved_puzzles *solved, struct error *error);
bool puzzles_read(struct solved_puzzles *solved, const char *file, struct span text,
                  struct error *error);

/* Returns the most hints that any run of this puzzle has been shown. */
uint32_t puzzles_hints_shown(const struct level *level);

/* Enters the hints of a puzzle's run and, if it is won, the win. `*solved` receives the number of
 * solved puzzles of its grade. The caller must hold the store's lock. Returns false, and adds the
 * cause to `errors`, if the file cannot be written. */
bool puzzles_enter(const struct recording *run, uint32_t *solved, struct error *errors);

/* Takes the lock and enters the hints of an unfinished run. A failure is not reported, because the
 * run holds the number too, and saving it reports an unusable store. */
void puzzles_note_hints(const struct recording *run);

#endif
