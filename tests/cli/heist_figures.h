/* Measures the levels of The Heist against its targets, for the tests and the benchmarks. */
#ifndef MONKEYMAZE_TESTS_HEIST_FIGURES_H
#define MONKEYMAZE_TESTS_HEIST_FIGURES_H

#include "monkeymaze/base/phrase.h"
#include "monkeymaze/game/game.h"

enum { HEIST_LEVELS = 24 };

struct heist_figures {
    uint32_t ticks;
    uint32_t empty_ticks; /* in which no monster or gate is within a walk of six rooms */
    bool is_small;        /* at most 13x6 */
    bool needs_echo;      /* The level says so, and `level check` tests that claim. */
    /* A bot that ignores light wins. It is the barger of bench/bots.h, which goes round monsters,
     * or the one of pilot_rush_wins, which does not. */
    bool is_won_carelessly;
};

/* Plays the win that `level check` calls greedy, from the start. Returns false if there is none. */
bool heist_play_greedy_win(struct game *game);

/* The game must be at the end of a win, and is played over. */
struct heist_figures heist_measure(struct game *game);
struct phrase heist_describe(struct heist_figures figures);

/* Starts zeroed. */
struct heist_totals {
    uint32_t levels, small, needing_echo, won_carelessly;
    uint32_t ticks, empty_ticks;
};

void heist_add(struct heist_totals *totals, struct heist_figures figures);

enum heist_measure { HEIST_SMALL, HEIST_ECHO, HEIST_EMPTY, HEIST_CARELESS, HEIST_MEASURE_COUNT };

struct heist_row {
    const char *name;
    struct phrase result, target;
    bool is_met;
};

struct heist_row heist_row_of(const struct heist_totals *totals, enum heist_measure measure);

#endif
