/* Plays the solution that a level file gives, and explains where it fails. */
#include "solution.h"

#include <inttypes.h>

static void report_failure(const struct recording *run, const char *what, struct error *error)
{
    const struct maze *maze = run->level->maze;
    const struct world *world = recording_world(run);
    const uint32_t room = mover_room(maze, &world->player.body.at);
    error_set(error, "the solution %s, at tick %" PRIu32 " in %s", what, world->tick,
              maze_room_name(maze, room).text);
}

static bool was_noticed(const struct recording *run)
{
    uint32_t count = 0;
    history_moments(run->history, &count);
    return count > 0;
}

static void explain_first_moment(struct recording *run, struct error *error)
{
    uint32_t count = 0;
    const struct moment first = history_moments(run->history, &count)[0];
    recording_seek(run, first.tick);
    report_failure(run, first.is_catch ? "is caught" : "is noticed", error);
}

static bool check_end(const struct recording *run, struct error *error)
{
    const struct world *world = recording_world(run);
    if (world->status == WORLD_WON && world_gems_taken(world) == run->level->gem_count)
        return true;
    if (world->status == WORLD_WON)
        report_failure(run, "leaves without every gem", error);
    else
        report_failure(
            run, world->player.has_key ? "ends short of the exit" : "ends without the key", error);
    return false;
}

static bool play_step(struct game *game, const struct placed_move *step, struct error *error)
{
    struct error cause;
    if (game_move(game, step->move, &cause))
        return true;
    report_failure(game->run, "cannot make this move", error);
    error_add(error, &cause);
    return false;
}

/* A later move may rewind to before the player was noticed, so being noticed counts as a failure
 * only at the end. */
const struct placed_move *solution_play(struct game *game, struct error *error)
{
    struct recording *run = game->run;
    const struct metadata *metadata = run->metadata;
    const struct placed_move *step = metadata->solution;
    const struct placed_move *noticed_in = NULL;
    bool is_played = true;
    game_restart_for_program(game);
    for (uint32_t i = 0; i < metadata->step_count && is_played; i++) {
        step = &metadata->solution[i];
        is_played = play_step(game, step, error);
        if (!was_noticed(run))
            noticed_in = NULL;
        else if (!noticed_in)
            noticed_in = step;
    }
    if (recording_world(run)->status == WORLD_BROKEN) {
        world_explain_fault(run->level, recording_world(run), error);
        return step;
    }
    if (noticed_in && (is_played || !step->move.is_rewind)) {
        explain_first_moment(run, error);
        return noticed_in;
    }
    return is_played && check_end(run, error) ? NULL : step;
}
