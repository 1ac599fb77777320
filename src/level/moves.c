#include "monkeymaze/level/moves.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"

static const char *name_of(struct move move)
{
    if (move.is_rewind)
        return "rewind";
    return move.command == COMMAND_NONE ? "wait" : command_names[move.command];
}

static bool find_move(struct span word, struct move *move, struct error *error)
{
    struct suggestion suggestion = suggest_for(word);
    *move = (struct move){.is_rewind = true, .ticks = 1};
    if (span_spells(word, name_of(*move)))
        return true;
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        *move = (struct move){.command = command, .ticks = 1};
        if (span_spells(word, name_of(*move)))
            return true;
        suggest_consider(&suggestion, span_of(name_of(*move)));
    }
    suggest_consider(&suggestion, span_of("rewind"));
    return error_set(error, "unknown move '%.*s'%s", SPAN_SHOWN(word),
                     *suggestion.hint ? suggestion.hint
                                      : "; the moves are north, east, south, west, stop, banana, "
                                        "whistle, respawn, wait, rewind and echo");
}

bool move_parse(struct span text, struct move *move, struct error *error)
{
    struct span word;
    if (!span_next_word(&text, &word))
        return error_set(error, "a move is missing");
    if (!find_move(word, move, error))
        return false;
    const struct span number = span_trim(text);
    if (number.length == 0 && move->is_rewind)
        return error_set(error, "rewind needs a number of ticks, as in 'rewind 50'");
    if (number.length == 0)
        return true;
    if (move->command == COMMAND_ECHO)
        return error_set(error, "echo stands alone, without '%.*s'", SPAN_SHOWN(number));
    uint64_t ticks = 0;
    if (!span_to_number(number, 1, WORLD_TICKS_MAX, &ticks))
        return error_set(error, "%s takes a number of ticks from 1 to %d, not '%.*s'",
                         name_of(*move), WORLD_TICKS_MAX, SPAN_SHOWN(number));
    move->ticks = (uint32_t)ticks;
    return true;
}

void move_write(FILE *out, struct move move)
{
    fputs(name_of(move), out);
    if (move.is_rewind || move.ticks > 1)
        fprintf(out, " %" PRIu32, move.ticks);
}

bool moves_parse(struct span text, struct moves *moves, struct span *wrong, struct error *error)
{
    do {
        struct move move;
        *wrong = span_trim(span_cut(&text, ','));
        if (!move_parse(*wrong, &move, error))
            return false;
        moves_add(moves, move);
    } while (span_trim(text).length > 0);
    return true;
}

void moves_write(FILE *out, const struct moves *moves, const char *separator)
{
    for (uint32_t i = 0; i < moves->count; i++) {
        if (i > 0)
            fputs(separator, out);
        move_write(out, moves->items[i]);
    }
}

static bool can_join(struct move last, struct move next)
{
    const bool is_wait = !next.is_rewind && next.command == COMMAND_NONE;
    const bool takes_ticks = !last.is_rewind && last.command != COMMAND_ECHO;
    return is_wait && takes_ticks && last.ticks + next.ticks <= WORLD_TICKS_MAX;
}

void moves_add(struct moves *moves, struct move move)
{
    if (moves->count > 0 && can_join(moves->items[moves->count - 1], move)) {
        moves->items[moves->count - 1].ticks += move.ticks;
        return;
    }
    moves->items = mem_extend(moves->items, moves->count, sizeof *moves->items);
    moves->items[moves->count++] = move;
}

void moves_add_tick(struct moves *moves, enum command command)
{
    moves_add(moves, (struct move){.command = command, .ticks = 1});
}

void moves_add_all(struct moves *moves, const struct moves *more)
{
    for (uint32_t i = 0; i < more->count; i++)
        moves_add(moves, more->items[i]);
}

void moves_release(struct moves *moves)
{
    free(moves->items);
    *moves = (struct moves){0};
}

/* The result is clamped, because moves from a file may rewind too far or run too long. */
static uint32_t tick_after(uint32_t tick, struct move move)
{
    if (move.is_rewind)
        return tick - smaller(tick, move.ticks);
    return smaller(tick + move.ticks, WORLD_TICKS_MAX);
}

uint32_t moves_length(const struct moves *moves)
{
    uint32_t tick = 0;
    for (uint32_t i = 0; i < moves->count; i++)
        tick = tick_after(tick, moves->items[i]);
    return tick;
}

uint32_t moves_rewound(const struct moves *moves)
{
    uint32_t ticks = 0;
    for (uint32_t i = 0; i < moves->count; i++)
        if (moves->items[i].is_rewind)
            ticks = smaller(ticks + moves->items[i].ticks, INT32_MAX);
    return ticks;
}

void moves_to_echo_path(const struct moves *moves, struct echo_path *path)
{
    uint32_t tick = 0;
    for (uint32_t i = 0; i < moves->count; i++) {
        const struct move move = moves->items[i];
        if (!move.is_rewind && tick < ECHO_TICKS_MAX) {
            memset(path->commands + tick, COMMAND_NONE, ECHO_TICKS_MAX - tick);
            path->commands[tick] =
                (uint8_t)(move.command == COMMAND_ECHO ? COMMAND_STOP : move.command);
        }
        tick = tick_after(tick, move);
    }
    path->length = 0;
    while (path->length < tick && path->length < ECHO_TICKS_MAX &&
           path->commands[path->length] != COMMAND_RESPAWN)
        path->length++;
}
