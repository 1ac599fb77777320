/* Taking a game through the floors of an expedition. */
#include <inttypes.h>

#include "monkeymaze/game/game.h"

struct game game_start_expedition(struct logbook *logbook)
{
    struct game game = {.logbook = logbook};
    if (logbook && logbook->run_count > 0)
        game.run = logbook->runs[logbook->run_count - 1];
    return game;
}

void game_begin_floor(struct game *game, struct level *level)
{
    game->run = logbook_begin_floor(game->logbook, level);
    game->is_rewinding = false;
    game->has_unsaved_play = game_is_begun(game);
}

void game_give_up(struct game *game)
{
    logbook_end_floor(game->logbook);
    game->logbook->expedition.is_given_up = true;
    game->has_unsaved_play = true;
}

bool game_hand_expedition_to_pilot(struct game *game, struct errand errand,
                                   struct progress *progress)
{
    const struct errand plain = {.without = errand.without};
    while (!game_is_over(game)) {
        game_begin_floor(game,
                         expedition_make_floor(&game->logbook->expedition, &(struct progress){0}));
        bool is_won = game_hand_to_pilot(game, errand, progress);
        if (!is_won && errand.is_greedy)
            is_won = game_hand_to_pilot(game, plain, progress);
        if (!is_won)
            return false;
        logbook_end_floor(game->logbook);
    }
    return true;
}

bool game_keep_only_floor(struct game *game, uint32_t floor, struct error *error)
{
    struct logbook *logbook = game->logbook;
    if (floor > logbook->run_count)
        return error_set(error, "this expedition got no farther than floor %" PRIu32,
                         logbook->run_count);
    game->run = logbook->runs[floor - 1];
    game->run->level->recipe->given |= OPTION_BIT(OPTION_FLOOR);
    logbook->runs[floor - 1] = NULL;
    logbook_free(logbook);
    game->logbook = NULL;
    return true;
}
