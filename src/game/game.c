#include "monkeymaze/game/game.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/game/mode.h"

void game_release(struct game *game)
{
    if (game->series_state)
        game->mode->series->release(game->series_state);
    else
        recording_free(game->run);
    ghost_free(game->ghost);
    free(game->files.loaded_path);
    free(game->files.save_path);
    free(game->files.copy_path);
    *game = (struct game){0};
}

/* The ticks that a player must have rewound to make the run's echoes, including one not yet sent.
 */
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
    if (game->series_state)
        game->mode->series->forget_after(game->series_state, run);
    history_cut(run->history);
    history_set_limit(run->history, 0);
    clock_stop(&run->clock);
    run->assists = (struct assists){
        .rewound = cost_of_echoes(run->history), .slowest = SPEED_QUADRUPLE, .is_practice = true};
}

void game_restart_for_program(struct game *game)
{
    recording_restart(game->run);
    game->run->assists = (struct assists){.slowest = SPEED_NORMAL, .is_practice = true};
    game->is_rewinding = false;
}

bool game_is_begun(const struct game *game)
{
    if (game->series_state && game->mode->series->is_past_first_run(game->series_state))
        return true;
    return game->run && (recording_world(game->run)->tick > 0 || game->run->assists.rewinds > 0);
}

bool game_is_over(const struct game *game)
{
    if (game->series_state)
        return game->mode->series->is_over(game->series_state);
    return world_is_over(recording_world(game->run));
}

/* In a series, each run inherits this from the one before. */
bool game_is_practice(const struct game *game)
{
    return game->run && game->run->assists.is_practice;
}

void game_play(struct game *game, enum command command)
{
    struct recording *run = game->run;
    if (!recording_play(run, command))
        return;
    game->is_rewinding = false;
    game->has_unsaved_play = true;
    /* Stepping one tick while paused counts as the slowest speed. */
    const enum speed speed = run->clock.running ? clock_speed(&run->clock) : SPEED_EIGHTH;
    const bool is_always_paused = command == COMMAND_RESPAWN || command == COMMAND_ECHO;
    if (!is_always_paused && speed < run->assists.slowest)
        run->assists.slowest = speed;
    if (recording_world(run)->status != WORLD_PLAYING)
        clock_stop(&run->clock);
}

uint32_t game_rewind_left(const struct game *game)
{
    const uint32_t seconds = level_difficulty(game->run->level)->rewind;
    const uint32_t limit = history_limit(game->run->history);
    if (seconds == REWIND_UNLIMITED && limit == 0)
        return REWIND_UNLIMITED;
    /* With unlimited rewind, a bot could stay short of its tick limit for ever. */
    const uint32_t allowance = seconds == REWIND_UNLIMITED ? limit : seconds * TICKS_PER_SECOND;
    return allowance - smaller(allowance, game->run->assists.rewound);
}

bool game_has_lives(const struct game *game)
{
    return level_difficulty(game->run->level)->lives > 0;
}

uint32_t game_danger_start(const struct game *game)
{
    const struct world *world = recording_world(game->run);
    const bool counts_first = level_rules(game->run->level)->level.must_be_unseen;
    uint32_t count = 0;
    const struct moment *moments = history_moments(game->run->history, &count);
    uint32_t began = world->status == WORLD_CAUGHT ? world->tick : 0;
    for (uint32_t i = 0; i < count && moments[i].tick <= world->tick; i++) {
        if (!moments[i].is_sighting)
            continue;
        if (counts_first)
            return moments[i].tick;
        if (world->hunt > 0)
            began = moments[i].tick;
    }
    return began;
}

uint32_t game_escape_cost(const struct game *game)
{
    const uint32_t now = recording_world(game->run)->tick;
    const uint32_t began = game_danger_start(game);
    return smaller(now, (began > 0 ? now - began : 0) + TICKS_PER_SECOND);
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
    run->assists.rewound = smaller(run->assists.rewound + paid, INT32_MAX);
    if (!game->is_rewinding)
        run->assists.rewinds = smaller(run->assists.rewinds + 1, INT32_MAX);
    game->is_rewinding = true;
    game->has_unsaved_play = true;
}

bool game_step_forward(struct game *game, uint32_t ticks)
{
    struct recording *run = game->run;
    const uint32_t before = recording_world(run)->tick;
    if (history_taken_back(run->history)->count == 0)
        return false;
    recording_forward(run, ticks);
    run->assists.rewound -= smaller(run->assists.rewound, recording_world(run)->tick - before);
    if (history_taken_back(run->history)->count == 0 && game->is_rewinding) {
        run->assists.rewinds--;
        game->is_rewinding = false;
    }
    game->has_unsaved_play = true;
    return true;
}

static bool rewind_by(struct game *game, uint32_t ticks, struct error *error)
{
    const uint32_t now = recording_world(game->run)->tick;
    const uint32_t left = game_rewind_left(game);
    if (ticks > now)
        return error_set(error, "only %" PRIu32 " ticks have been played", now);
    if (ticks > left)
        return error_set(error, "only %" PRIu32 " ticks of rewind are left", left);
    game_step_back(game, ticks);
    return true;
}

static bool check_command(const struct recording *run, enum command command, struct error *error)
{
    const struct world *world = recording_world(run);
    if (world->status == WORLD_CAUGHT && world->player.lives == 0)
        return error_set(error, "the player is caught, and this level has no lives: rewind");
    if (command == COMMAND_RESPAWN && !world_accepts(world, command))
        return error_set(error, "respawn is only for a player who is caught");
    if (!world_accepts(world, command))
        return error_set(error, "the player is caught: respawn or rewind");
    if (command == COMMAND_WHISTLE && level_version(run->level) == VERSION_1)
        return error_set(error, "a level from version 1.0 has no whistle");
    if (command == COMMAND_ECHO && world_echoes_left(run->level, world) == 0)
        return error_set(error, "there is no echo left");
    if (command == COMMAND_ECHO && history_taken_back(run->history)->count == 0)
        return error_set(error, "echo must come straight after a rewind");
    return true;
}

bool game_move(struct game *game, struct move move, struct error *error)
{
    struct recording *run = game->run;
    if (world_is_over(recording_world(run)))
        return error_set(error, "the level is over");
    if (move.is_rewind)
        return rewind_by(game, move.ticks, error);
    if (!check_command(run, move.command, error))
        return false;
    recording_play(run, move.command);
    uint32_t played = 1;
    while (played < move.ticks && recording_play(run, COMMAND_NONE))
        played++;
    game->is_rewinding = false;
    game->has_unsaved_play = true;
    return true;
}
