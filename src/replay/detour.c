#include "monkeymaze/replay/detour.h"

#include "monkeymaze/base/bounds.h"

enum { REWIND_PACE = 3, REST_STEPS = TICKS_PER_SECOND * 3 / 4 };

bool detour_begin(struct detour *detour, const struct history *run)
{
    const uint32_t now = history_world(run)->tick;
    if (now == history_length(run) || history_command(run, now + 1) != COMMAND_ECHO)
        return false;
    *detour =
        (struct detour){.history = history_fork(run), .moves = history_moves(run, now, now + 1)};
    detour->moves.count--; /* the release itself is the run's to show */
    return true;
}

static void go_back(struct detour *detour, struct move move)
{
    const uint32_t now = history_world(detour->history)->tick;
    const uint32_t ticks = smaller(REWIND_PACE, move.ticks - detour->done);
    history_rewind(detour->history, now - ticks);
    detour->done += ticks;
    detour->is_rewinding = true;
}

static bool go_on(struct detour *detour, struct move move)
{
    const enum command command = detour->done == 0 ? move.command : COMMAND_NONE;
    detour->done++;
    return history_play(detour->history, command);
}

static void take_next_move(struct detour *detour)
{
    const bool was_rewind = detour->moves.items[detour->next].is_rewind;
    detour->next++;
    detour->done = 0;
    if (was_rewind || detour->moves.items[detour->next].is_rewind) /* the last is a rewind */
        detour->rest = REST_STEPS;
}

bool detour_advance(struct detour *detour)
{
    detour->is_rewinding = false;
    if (detour->rest > 0) {
        detour->rest--;
        return true;
    }
    if (detour->next == detour->moves.count)
        return false;
    const struct move move = detour->moves.items[detour->next];
    if (move.is_rewind)
        go_back(detour, move);
    else if (!go_on(detour, move))
        return false;
    if (detour->done == move.ticks)
        take_next_move(detour);
    return true;
}

void detour_release(struct detour *detour)
{
    history_free(detour->history);
    moves_release(&detour->moves);
    *detour = (struct detour){0};
}
