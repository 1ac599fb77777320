/* Playing by moves, under the same limits as a player has. */
#include <inttypes.h>

#include "monkeymaze/game/game.h"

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
