/* Playing and rewinding. saves.c and finish.c have what a game stores. */
#include "monkeymaze/game/game.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"

struct game game_start(struct recording *run)
{
    return (struct game){.run = run};
}

void game_copy_to(struct game *game, const char *path)
{
    game->is_continued_from_copy = false;
    free(game->copy_path);
    game->copy_path = path ? mem_string(path) : NULL;
}

void game_release(struct game *game)
{
    if (game->logbook)
        logbook_free(game->logbook);
    else
        recording_free(game->run);
    ghost_free(game->ghost);
    free(game->save_path);
    free(game->copy_path);
    *game = (struct game){0};
}

/* What a player must have rewound to get the run's echoes, and the one that is on offer. */
static uint32_t cost_of_echoes(const struct history *history)
{
    const struct moves *offered = history_taken_back(history);
    struct moves moves = history_moves(history, 0, history_length(history));
    moves_add_all(&moves, offered);
    moves_add(&moves, (struct move){.is_rewind = true, .ticks = moves_length(offered)});
    const uint32_t cost = moves_rewound(&moves);
    moves_release(&moves);
    return cost;
}

void game_take_over(struct game *game)
{
    struct recording *run = game->run;
    if (game->logbook)
        logbook_cut(game->logbook, run->level->recipe->floor);
    history_cut(run->history);
    clock_stop(&run->clock);
    run->conduct = (struct conduct){
        .rewound = cost_of_echoes(run->history), .slowest = SPEED_QUADRUPLE, .is_practice = true};
}

void game_restart_for_program(struct game *game)
{
    recording_restart(game->run);
    game->run->conduct = (struct conduct){.slowest = SPEED_NORMAL, .is_practice = true};
    game->is_rewinding = false;
}

bool game_is_begun(const struct game *game)
{
    if (game->logbook && game->logbook->run_count != 1)
        return game->logbook->run_count > 1;
    return recording_world(game->run)->tick > 0 || game->run->conduct.rewinds > 0;
}

bool game_is_over(const struct game *game)
{
    if (game->logbook)
        return expedition_is_over(&game->logbook->expedition);
    return world_is_over(recording_world(game->run));
}

void game_play(struct game *game, enum command command)
{
    struct recording *run = game->run;
    if (!recording_play(run, command))
        return;
    game->is_rewinding = false;
    game->has_unsaved_play = true;
    /* A single step, with the clock stopped, is as slow as time goes. */
    const enum speed speed = run->clock.running ? clock_speed(&run->clock) : SPEED_EIGHTH;
    const bool is_always_paused = command == COMMAND_RESPAWN || command == COMMAND_ECHO;
    if (!is_always_paused && speed < run->conduct.slowest)
        run->conduct.slowest = speed;
    if (recording_world(run)->status != WORLD_PLAYING)
        clock_stop(&run->clock);
}

uint32_t game_rewind_left(const struct game *game)
{
    const uint32_t seconds = level_difficulty(game->run->level)->rewind;
    if (seconds == REWIND_UNLIMITED)
        return REWIND_UNLIMITED;
    const uint32_t allowance = seconds * TICKS_PER_SECOND;
    return allowance - smaller(allowance, game->run->conduct.rewound);
}

uint32_t game_escape_cost(const struct game *game)
{
    const struct world *world = recording_world(game->run);
    const uint32_t noticed_at =
        world->status == WORLD_CAUGHT ? world->creatures[world->culprit].noticed_at : 0;
    const uint32_t hunted_for = noticed_at > 0 ? world->tick - noticed_at : 0;
    return smaller(world->tick, hunted_for + TICKS_PER_SECOND);
}

uint32_t game_rewind_reach(const struct game *game)
{
    const uint32_t left = world_is_over(recording_world(game->run)) ? 0 : game_rewind_left(game);
    const uint32_t cost = game_escape_cost(game);
    return cost <= left ? cost : smaller(left, TICKS_PER_SECOND);
}

void game_step_back(struct game *game, uint32_t ticks)
{
    struct recording *run = game->run;
    const uint32_t now = recording_world(run)->tick;
    const uint32_t paid = smaller(smaller(ticks, now), game_rewind_left(game));
    clock_stop(&run->clock);
    if (paid == 0 || world_is_over(recording_world(run)))
        return;
    recording_rewind(run, now - paid);
    run->conduct.rewound = smaller(run->conduct.rewound + paid, INT32_MAX);
    if (!game->is_rewinding)
        run->conduct.rewinds = smaller(run->conduct.rewinds + 1, INT32_MAX);
    game->is_rewinding = true;
    game->has_unsaved_play = true;
}
