#include "monkeymaze/replay/history.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/fields.h"
#include "snapshots.h"

/* An echo, and the tick in which it was released. */
struct release {
    uint32_t tick;
    struct moves path;
};

struct history {
    const struct level *level;
    struct world *world;
    struct flood *flood;
    uint32_t length;
    uint32_t limit; /* the tick at which the run is lost, or 0 */
    uint8_t *commands;
    uint64_t *checkpoints;
    uint32_t moment_count;
    uint32_t undone_count; /* This many moments follow those, in the ticks that were taken back. */
    struct moment *moments;
    struct trail trail;
    struct moves taken_back;
    uint32_t release_count;
    struct release releases[ECHOES_MAX];
    struct snapshots snapshots;
};

struct history *history_new(const struct level *level)
{
    struct history *history = mem_alloc(1, sizeof *history);
    history->level = level;
    history->world = world_new(level);
    history->flood = flood_new(level->maze);
    history->snapshots = snapshots_start(history->world, SNAPSHOT_MEMORY);
    return history;
}

void history_free(struct history *history)
{
    if (!history)
        return;
    snapshots_release(&history->snapshots);
    for (uint32_t i = 0; i < history->release_count; i++)
        moves_release(&history->releases[i].path);
    moves_release(&history->taken_back);
    free(history->trail.incidents);
    free(history->moments);
    free(history->checkpoints);
    free(history->commands);
    flood_free(history->flood);
    free(history->world);
    free(history);
}

static void add_command(struct history *history, enum command command)
{
    history->commands = mem_extend(history->commands, history->length, 1);
    history->commands[history->length++] = (uint8_t)command;
}

/* Stores the hash of the last tick. */
static void add_checkpoint(struct history *history, uint64_t hash)
{
    const uint32_t index = history->length / CHECKPOINT_TICKS - 1;
    history->checkpoints = mem_extend(history->checkpoints, index, sizeof(uint64_t));
    history->checkpoints[index] = hash;
}

static void add_moment(struct history *history, struct moment moment)
{
    history->moments = mem_extend(history->moments, history->moment_count, sizeof moment);
    history->moments[history->moment_count++] = moment;
}

struct history *history_fork(const struct history *history)
{
    struct history *fork = history_new(history->level);
    const struct world *world = history->world;
    for (uint32_t tick = 1; tick <= world->tick; tick++) {
        add_command(fork, history_command(history, tick));
        if (tick % CHECKPOINT_TICKS == 0)
            add_checkpoint(fork, history_checkpoint(history, tick));
    }
    for (uint32_t i = 0; i < history->moment_count; i++)
        if (history->moments[i].tick <= world->tick)
            add_moment(fork, history->moments[i]);
    const struct trail trail = history_trail(history);
    for (uint32_t i = 0; i < trail.count; i++)
        trail_add(&fork->trail, trail.incidents[i]);
    fork->release_count = world->echo_count;
    for (uint32_t i = 0; i < fork->release_count; i++) {
        fork->releases[i].tick = history->releases[i].tick;
        moves_add_all(&fork->releases[i].path, &history->releases[i].path);
    }
    world_copy(fork->world, world);
    snapshots_keep(&fork->snapshots, world);
    return fork;
}

const struct world *history_world(const struct history *history)
{
    return history->world;
}

uint32_t history_length(const struct history *history)
{
    return history->length;
}

static void forget_taken_back(struct history *history)
{
    moves_release(&history->taken_back);
    history->undone_count = 0;
}

void history_cut(struct history *history)
{
    if (history->length > history->world->tick)
        forget_taken_back(history);
    history->length = history->world->tick;
    while (history->release_count > history->world->echo_count) {
        history->release_count--;
        moves_release(&history->releases[history->release_count].path);
    }
    history->trail = history_trail(history);
    snapshots_drop_after(&history->snapshots, history->length);
    while (history->moment_count > 0 &&
           history->moments[history->moment_count - 1].tick > history->length)
        history->moment_count--;
}

void history_set_limit(struct history *history, uint32_t tick)
{
    history->limit = tick;
}

uint32_t history_limit(const struct history *history)
{
    return history->limit;
}

void history_apply_tick(const struct history *history, const struct level *level,
                        struct world *world, struct flood *flood)
{
    const enum command command = history->commands[world->tick];
    if (command == COMMAND_ECHO) {
        struct echo_path path;
        moves_to_echo_path(history_echo(history, world->tick + 1), &path);
        world_tick_with_echo(level, world, &path, flood);
    } else {
        world_tick(level, world, command, flood);
    }
    if (world->tick == history->limit && !world_is_over(world))
        world->status = WORLD_LOST;
}

/* Live play also uses this function, so a recording always matches what was played. */
static void replay_tick(struct history *history)
{
    struct world *world = history->world;
    history_apply_tick(history, history->level, world, history->flood);
    if (world->tick % CHECKPOINT_TICKS == 0)
        snapshots_keep(&history->snapshots, world);
}

struct world *history_world_at(const struct history *history, uint32_t tick)
{
    struct world *world = world_clone(snapshots_before(&history->snapshots, tick));
    while (world->tick < tick)
        history_apply_tick(history, history->level, world, history->flood);
    return world;
}

static void note_tick(struct history *history)
{
    const struct world *world = history->world;
    if (world->tick % CHECKPOINT_TICKS == 0)
        add_checkpoint(history, world_hash(world));
    const struct moment moment = {.tick = world->tick,
                                  .is_catch = world->status == WORLD_CAUGHT,
                                  .is_sighting = world->cues & (CUE_SEEN | CUE_HEARD)};
    if (moment.is_catch || moment.is_sighting)
        add_moment(history, moment);
}

bool history_can_echo(const struct history *history)
{
    return world_accepts(history->world, COMMAND_ECHO) && history_taken_back(history)->count > 0 &&
           world_echoes_left(history->level, history->world) > 0;
}

bool history_play(struct history *history, enum command command)
{
    if (!world_accepts(history->world, command))
        return false;
    if (command == COMMAND_WHISTLE && level_version(history->level) == VERSION_1)
        return false;
    if (command == COMMAND_ECHO && !history_can_echo(history))
        return false;
    history_cut(history);
    if (command == COMMAND_ECHO) {
        history->releases[history->release_count++] =
            (struct release){history->length + 1, history->taken_back};
        history->taken_back = (struct moves){0};
    }
    forget_taken_back(history);
    add_command(history, command);
    const struct trail_before before = trail_before(history->level, history->world);
    replay_tick(history);
    note_tick(history);
    trail_note(&history->trail, history->level, history->world, &before);
    return true;
}

void history_approach(struct history *history, uint32_t tick, struct progress *progress)
{
    struct world *world = history->world;
    const uint32_t target = smaller(tick, history->length);
    const struct world *snapshot = snapshots_before(&history->snapshots, target);
    if (world->tick > target || world->tick < snapshot->tick)
        world_copy(world, snapshot);
    const uint32_t first = world->tick;
    while (world->tick < target) {
        replay_tick(history);
        if (world->tick % CHECKPOINT_TICKS == 0 &&
            !progress_tell(progress, world->tick - first, target - first))
            return;
    }
}

void history_seek(struct history *history, uint32_t tick)
{
    history_approach(history, tick, &(struct progress){0});
}

struct moves history_moves_since(const struct history *history, uint32_t tick)
{
    uint32_t end = history->world->tick;
    const struct moves *later = history_taken_back(history);
    if (tick < end && later->count == 0 && history_command(history, end) == COMMAND_ECHO) {
        later = history_echo(history, end);
        end--;
    }
    struct moves moves = history_moves(history, tick, end);
    moves_add_all(&moves, later);
    return moves;
}

void history_rewind(struct history *history, uint32_t tick)
{
    history_cut(history);
    const uint32_t all_moments = history->moment_count + history->undone_count;
    const struct moves taken_back = history_moves_since(history, tick);
    history_seek(history, tick);
    history_cut(history);
    moves_release(&history->taken_back);
    history->taken_back = taken_back;
    history->undone_count = all_moments - history->moment_count;
}

static void play_move(struct history *history, struct move move)
{
    if (move.is_rewind) {
        history_rewind(history, history->length - smaller(history->length, move.ticks));
        return;
    }
    for (uint32_t i = 0; i < move.ticks; i++)
        if (!history_play(history, i == 0 ? move.command : COMMAND_NONE))
            return;
}

/* The moves may contain echoes, each with a rewind of its own, so they cannot simply be split at a
 * tick. They are all played, and what lies beyond the target is taken back again. */
void history_forward(struct history *history, uint32_t ticks)
{
    history_cut(history);
    const uint32_t target = history->length + smaller(ticks, WORLD_TICKS_MAX);
    struct moves moves = history->taken_back;
    history->taken_back = (struct moves){0};
    for (uint32_t i = 0; i < moves.count; i++)
        play_move(history, moves.items[i]);
    moves_release(&moves);
    if (target < history->length)
        history_rewind(history, target);
}

const struct moves *history_taken_back(const struct history *history)
{
    static const struct moves none = {0};
    return history->world->tick == history->length ? &history->taken_back : &none;
}

/* Returns whether history_moves could have produced these moves, and they last at most `most`
 * ticks. */
static bool is_stretch_of_run(const struct moves *moves, uint32_t most)
{
    uint32_t ticks = 0;
    bool has_rewound = false;
    for (uint32_t i = 0; i < moves->count; i++) {
        const struct move move = moves->items[i];
        if ((move.command == COMMAND_ECHO) != has_rewound)
            return false;
        if (move.ticks > (move.is_rewind ? ticks : most - ticks))
            return false;
        ticks = move.is_rewind ? ticks - move.ticks : ticks + move.ticks;
        has_rewound = move.is_rewind;
    }
    return !has_rewound;
}

bool history_set_taken_back(struct history *history, struct moves moves, struct error *error)
{
    forget_taken_back(history);
    history->taken_back = moves;
    if (world_echoes_left(history->level, history->world) == 0)
        return error_set(error, "there is no echo left to walk these moves");
    if (!is_stretch_of_run(&moves, WORLD_TICKS_MAX - history->length))
        return error_set(error, "no rewind could have taken these moves back");
    return true;
}

const struct moves *history_echo(const struct history *history, uint32_t tick)
{
    const struct release *release = history->releases;
    while (release->tick != tick)
        release++;
    return &release->path;
}

uint32_t history_release_count(const struct history *history)
{
    return history->release_count;
}

uint32_t history_release(const struct history *history, uint32_t number)
{
    return history->releases[number].tick;
}

uint32_t history_latest_release(const struct history *history)
{
    return history->releases[history->world->echo_count - 1].tick;
}

struct moves history_moves(const struct history *history, uint32_t from, uint32_t to)
{
    struct moves moves = {0};
    for (uint32_t tick = from + 1; tick <= to; tick++) {
        const enum command command = history_command(history, tick);
        if (command == COMMAND_ECHO) {
            const struct moves *path = history_echo(history, tick);
            moves_add_all(&moves, path);
            moves_add(&moves, (struct move){.is_rewind = true, .ticks = moves_length(path)});
        }
        moves_add_tick(&moves, command);
    }
    return moves;
}

enum command history_command(const struct history *history, uint32_t tick)
{
    return history->commands[tick - 1];
}

uint64_t history_checkpoint(const struct history *history, uint32_t tick)
{
    return history->checkpoints[tick / CHECKPOINT_TICKS - 1];
}

const struct moment *history_moments(const struct history *history, uint32_t *count)
{
    *count = history->moment_count;
    return history->moments;
}

const struct moment *history_undone_moments(const struct history *history, uint32_t *count)
{
    *count = history->undone_count;
    return *count > 0 ? history->moments + history->moment_count : NULL;
}

struct trail history_trail(const struct history *history)
{
    return trail_until(history->trail, history->world->tick);
}

size_t history_memory(const struct history *history)
{
    return (history->snapshots.count + 1) * world_size(history->world) + history->length +
           history->length / CHECKPOINT_TICKS * sizeof(uint64_t) +
           history->moment_count * sizeof(struct moment) +
           history->trail.count * sizeof(struct incident);
}
