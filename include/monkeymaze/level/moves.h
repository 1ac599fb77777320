/* The small language of bots, solutions and echoes: "east 10", "whistle", "rewind 75", "echo". */
#ifndef MONKEYMAZE_LEVEL_MOVES_H
#define MONKEYMAZE_LEVEL_MOVES_H

#include "monkeymaze/world/world.h"

/* A command and then none, for `ticks` in all; or a rewind of that many. An echo takes one. */
struct move {
    bool is_rewind;
    enum command command;
    uint32_t ticks;
};

/* Starts zeroed. The owner must moves_release. */
struct moves {
    struct move *items;
    uint32_t count;
};

/* Letter case and blanks make no difference. */
bool move_parse(struct span text, struct move *move, struct error *error);
void move_write(FILE *out, struct move move);

/* Adds the moves of a list with commas between. After an error, `*wrong` is the move to blame. */
bool moves_parse(struct span text, struct moves *moves, struct span *wrong, struct error *error);
void moves_write(FILE *out, const struct moves *moves, const char *separator);

/* A wait joins the move before it, if that can take it. */
void moves_add(struct moves *moves, struct move move);
void moves_add_tick(struct moves *moves, enum command command);
void moves_add_all(struct moves *moves, const struct moves *more);
void moves_release(struct moves *moves);

/* The ticks by which they put the game on, rewinds deducted. */
uint32_t moves_length(const struct moves *moves);

/* What their rewinds take of the allowance, in ticks, up to INT32_MAX. */
uint32_t moves_rewound(const struct moves *moves);

/* What an echo of these moves does. It leaves out what they rewound themselves, and ends where
 * they spent a life. Where they released an echo, it stops as the player did. */
void moves_to_echo_path(const struct moves *moves, struct echo_path *path);

#endif
