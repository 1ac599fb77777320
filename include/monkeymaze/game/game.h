/* A game is a run that someone is playing, with its rewind allowance. The frame loop calls
 * game_play for each tick of the run's clock. saves.h stores an unfinished game, and finish.h a
 * finished one. */
#ifndef MONKEYMAZE_GAME_GAME_H
#define MONKEYMAZE_GAME_GAME_H

#include "monkeymaze/game/ghost.h"
#include "monkeymaze/replay/recording.h"

struct mode;

/* The files that a game came from and is saved to. */
struct game_files {
    char *loaded_path; /* the file that the game was loaded from, or NULL */
    char *save_path;   /* in the store, or NULL before the first save */
    char *copy_path;   /* a file that the player named, which receives every save too, or NULL */
    bool is_continued_from_copy; /* If so, no other run may replace that file. */
    /* What this game last read from or wrote to each file. See saves_hash. */
    uint64_t save_hash, copy_hash;
};

struct game {
    struct recording *run;
    const struct mode *mode; /* NULL for a game that is never stored, such as a proof */
    void *series_state;      /* what the mode's `struct series` works on, or NULL */
    struct ghost *ghost;     /* the ghost to race, or NULL. The game owns it. */
    bool is_rewinding;       /* No tick has been played since the last step back. */
    bool has_unsaved_play;   /* There has been a tick or a step back since the last load or save. */
    struct game_files files;
};

/* Frees all that the game owns, including its run. It accepts a zeroed game. */
void game_release(struct game *game);

bool game_is_begun(const struct game *game); /* true even after a rewind to the start */
bool game_is_over(const struct game *game);  /* false between two runs of a series */
bool game_is_practice(const struct game *game);

/* Plays one tick. The clock stops at a catch and at the end. */
void game_play(struct game *game, enum command command);

/* Plays a move of a bot or a solution, without regard to the clock. It stops early at a catch and
 * at the end. A move that is not allowed changes nothing. */
bool game_move(struct game *game, struct move move, struct error *error);

/* In a level without lives, only a rewind or a retry follows a catch. */
bool game_has_lives(const struct game *game);

/* Returns the tick of the sighting that began the present hunt, or else of the present catch, or
 * else 0. In a level that must be won unseen, it is the tick of the first sighting. */
uint32_t game_danger_start(const struct game *game);

/* These three return ticks. */
uint32_t game_rewind_left(const struct game *game); /* may be REWIND_UNLIMITED */
/* The rewind that reaches a second before the trouble began, or before the present. */
uint32_t game_escape_cost(const struct game *game);
/* The escape cost if the allowance covers it, or else up to one second. */
uint32_t game_rewind_reach(const struct game *game);

/* Goes back as far as the allowance permits, and stops the clock. A finished run cannot go back. */
void game_step_back(struct game *game, uint32_t ticks);

/* Goes forward again along what was taken back, and refunds those ticks. A rewind that is wholly
 * undone is not counted. Returns false if nothing is taken back. */
bool game_step_forward(struct game *game, uint32_t ticks);

/* Turns a recording that is being watched into a practice game that goes on from its present tick.
 * The rewind allowance is refilled, less what the run's echoes needed. */
void game_take_over(struct game *game);

/* Restarts the run as practice, for a bot or the pilot to play. */
void game_restart_for_program(struct game *game);

#endif
