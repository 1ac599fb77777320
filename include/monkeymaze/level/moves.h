/* Moves are the text format that bots, solutions and echoes use. Examples are "east 10", "whistle",
 * "rewind 75" and "echo". */
#ifndef MONKEYMAZE_LEVEL_MOVES_H
#define MONKEYMAZE_LEVEL_MOVES_H

#include "monkeymaze/world/world.h"

/* A move is either a command followed by waiting, for `ticks` in total, or a rewind of `ticks`. An
 * echo always takes one tick. */
struct move {
    bool is_rewind;
    enum command command;
    uint32_t ticks;
};

/* A list starts zeroed. The owner must call moves_release. */
struct moves {
    struct move *items;
    uint32_t count;
};

/* Letter case and blanks make no difference. */
bool move_parse(struct span text, struct move *move, struct error *error);
void move_write(FILE *out, struct move move);

/* Adds the moves of a comma-separated list. After an error, `*wrong` is the text of the bad
 * move. */
bool moves_parse(struct span text, struct moves *moves, struct span *wrong, struct error *error);
void moves_write(FILE *out, const struct moves *moves, const char *separator);

/* A wait is merged into the previous move where possible. */
void moves_add(struct moves *moves, struct move move);
void moves_add_tick(struct moves *moves, enum command command);
void moves_add_all(struct moves *moves, const struct moves *more);
void moves_release(struct moves *moves);

/* Returns the number of ticks by which the moves advance the game, after subtracting rewinds. */
uint32_t moves_length(const struct moves *moves);

/* Returns the total of their rewinds in ticks, up to INT32_MAX. */
uint32_t moves_rewound(const struct moves *moves);

/* Converts moves to the commands of an echo. It leaves out ticks that the moves rewind, and ends at
 * the first respawn. The release of another echo becomes a stop, because the player stopped
 * there. */
void moves_to_echo_path(const struct moves *moves, struct echo_path *path);

#endif
