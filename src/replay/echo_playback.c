#include "monkeymaze/replay/echo_playback.h"

#include "monkeymaze/base/bounds.h"

enum { REWIND_PACE = 3, REST_STEPS = TICKS_PER_SECOND * 3 / 4 };

bool echo_playback_begin(struct echo_playback *playback, const struct history *run)
{
    const uint32_t now = history_world(run)->tick;
    if (now == history_length(run) || history_command(run, now + 1) != COMMAND_ECHO)
        return false;
    *playback = (struct echo_playback){.history = history_fork(run),
                                       .moves = history_moves(run, now, now + 1)};
    playback->moves.count--; /* The run itself shows the release. */
    return true;
}

static void go_back(struct echo_playback *playback, struct move move)
{
    const uint32_t now = history_world(playback->history)->tick;
    const uint32_t ticks = smaller(REWIND_PACE, move.ticks - playback->done);
    history_rewind(playback->history, now - ticks);
    playback->done += ticks;
    playback->is_rewinding = true;
}

static bool go_on(struct echo_playback *playback, struct move move)
{
    const enum command command = playback->done == 0 ? move.command : COMMAND_NONE;
    playback->done++;
    return history_play(playback->history, command);
}

static void take_next_move(struct echo_playback *playback)
{
    const bool was_rewind = playback->moves.items[playback->next].is_rewind;
    playback->next++;
    playback->done = 0;
    /* The last move is a rewind, so this index is valid. */
    if (was_rewind || playback->moves.items[playback->next].is_rewind)
        playback->rest = REST_STEPS;
}

bool echo_playback_advance(struct echo_playback *playback)
{
    playback->is_rewinding = false;
    if (playback->rest > 0) {
        playback->rest--;
        return true;
    }
    if (playback->next == playback->moves.count)
        return false;
    const struct move move = playback->moves.items[playback->next];
    if (move.is_rewind)
        go_back(playback, move);
    else if (!go_on(playback, move))
        return false;
    if (playback->done == move.ticks)
        take_next_move(playback);
    return true;
}

void echo_playback_release(struct echo_playback *playback)
{
    history_free(playback->history);
    moves_release(&playback->moves);
    *playback = (struct echo_playback){0};
}
