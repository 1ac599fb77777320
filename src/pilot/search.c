#include "search.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"

static bool may_leave(outlook_bits outlook, enum direction way)
{
    return !(outlook & (OUTLOOK_LOUD | wall_bit(way) | wall_bit(way) * OUTLOOK_LIT_WAY));
}

static bool may_enter(outlook_bits outlook, enum direction way)
{
    return !(outlook &
             (OUTLOOK_LOUD | OUTLOOK_DANGER | wall_bit(direction_opposite(way)) * OUTLOOK_LIT_WAY));
}

static void spread(struct search *search, uint32_t stride)
{
    const struct maze *maze = search->goals.maze;
    const uint32_t rooms = maze_room_count(maze);
    const outlook_bits *outlook_before = forecast_row(&search->forecast, stride - 1);
    const outlook_bits *outlook = forecast_row(&search->forecast, stride);
    const uint32_t *before = search_row(search, stride - 1);
    uint32_t *now = search_row(search, stride);
    search->is_trapped = true;
    for (uint32_t room = 0; room < rooms; room++) {
        const uint32_t stages = before[room];
        if (!stages)
            continue;
        search->is_trapped = false;
        if (!(outlook[room] & OUTLOOK_DANGER))
            now[room] |= stages;
        const struct room *sides = maze_room(maze, room);
        for (uint8_t i = 0; i < sides->exit_count; i++) {
            const uint32_t next = maze_step(maze, room, sides->exits[i]);
            if (may_leave(outlook_before[room], sides->exits[i]) &&
                may_enter(outlook[next], sides->exits[i]))
                now[next] |= stages;
        }
    }
}

/* Returns NO_ROOM for the key while the monkey is moving. */
static uint32_t room_of_goal(const struct search *search, uint32_t goal, uint32_t stride)
{
    if (goal < search->goals.gem_count)
        return search->goals.rooms[goal];
    return search->forecast.key_rooms[stride];
}

static void take_goals(const struct search *search, uint32_t stride)
{
    const struct goals *goals = &search->goals;
    uint32_t *now = search_row(search, stride);
    for (uint32_t goal = 0; goal < goals->count; goal++) {
        const uint32_t room = room_of_goal(search, goal, stride);
        if (room == NO_ROOM)
            continue;
        for (uint32_t stage = 0; stage < goals->stage_count; stage++)
            if (now[room] & (1u << stage))
                now[room] |= 1u << goals->after[stage][goal];
    }
}

uint32_t search_best_stage(const struct search *search, uint32_t room, uint32_t stages)
{
    uint32_t best = 0;
    uint32_t least = FLOOD_FAR;
    for (uint32_t stage = 0; stage < search->goals.stage_count; stage++) {
        if ((stages & (1u << stage)) && goals_rooms_left(&search->goals, stage, room) < least) {
            best = stage;
            least = goals_rooms_left(&search->goals, stage, room);
        }
    }
    return best;
}

static void note_progress(struct search *search, uint32_t stride)
{
    const struct goals *goals = &search->goals;
    const uint32_t rooms = maze_room_count(goals->maze);
    uint32_t *now = search_row(search, stride);
    for (uint32_t room = 0; room < rooms; room++) {
        if (!(now[room] & ~search->ever[room]))
            continue;
        /* Entering with the key would end the level too soon. */
        if (maze_is_exit(goals->maze, room))
            now[room] &= goals->at_exit;
        if (!(now[room] & ~search->ever[room]))
            continue;
        search->ever[room] |= now[room];
        const uint32_t stage = search_best_stage(search, room, now[room]);
        if (goals_rooms_left(goals, stage, room) < search->rooms_left) {
            search->rooms_left = goals_rooms_left(goals, stage, room);
            search->best = (struct spot){stride, room, stage};
        }
    }
}

static void add_stride(struct search *search)
{
    const uint32_t rooms = maze_room_count(search->goals.maze);
    const uint32_t stride = search->forecast.strides;
    forecast_extend(&search->forecast);
    search->reached = mem_extend(search->reached, stride, rooms * sizeof *search->reached);
    if (stride > 0)
        spread(search, stride);
    if (stride == 0 || search->is_sheltered)
        search_row(search, stride)[search->first_room] |= 1;
    take_goals(search, stride);
    note_progress(search, stride);
    budget_spend(search->forecast.budget, (uint64_t)rooms * 2);
}

void search_run(struct search *search, uint32_t patience)
{
    const struct forecast *forecast = &search->forecast;
    const uint32_t pace = level_rules(forecast->level)->player.pace;
    while (search->rooms_left > 0 && budget_is_left(forecast->budget) &&
           !world_is_over(forecast->world)) {
        const uint32_t delay = (forecast->strides - 1 - search->best.stride) * pace;
        search->longest_delay = larger(search->longest_delay, delay);
        if (delay >= patience || search->is_trapped)
            return;
        add_stride(search);
    }
}

struct search search_start(const struct level *level, const struct world *world,
                           struct solve_request request, struct budget *budget)
{
    const uint32_t rooms = maze_room_count(level->maze);
    struct search search = {
        .forecast = forecast_start(level, world, request.without, budget),
        .goals = goals_of(level, world, request.is_greedy),
        .first_room = world->player.body.at.room,
        .is_sheltered = world->player.body.sheltered,
        .ever = mem_alloc(rooms, sizeof *search.ever),
        .rooms_left = FLOOD_FAR,
    };
    budget_spend(budget, (uint64_t)rooms * search.goals.stage_count * (search.goals.count + 1));
    add_stride(&search);
    return search;
}

void search_release(struct search *search)
{
    forecast_release(&search->forecast);
    goals_release(&search->goals);
    free(search->reached);
    free(search->ever);
}

uint32_t search_final_rooms_left(const struct search *search)
{
    const uint32_t *last = search_row(search, search->forecast.strides - 1);
    uint32_t least = FLOOD_FAR;
    for (uint32_t room = 0; room < maze_room_count(search->goals.maze); room++) {
        if (!last[room])
            continue;
        const uint32_t stage = search_best_stage(search, room, last[room]);
        least = smaller(least, goals_rooms_left(&search->goals, stage, room));
    }
    return least;
}

/* Returns the player's stage on arriving at the spot, before taking what is there. */
static uint32_t stage_on_arrival(const struct search *search, struct spot spot)
{
    const struct goals *goals = &search->goals;
    const uint32_t reached = search_row(search, spot.stride)[spot.room];
    for (uint32_t from_last = 1; from_last <= goals->count; from_last++) {
        const uint32_t goal = goals->count - from_last;
        if (room_of_goal(search, goal, spot.stride) != spot.room)
            continue;
        for (uint32_t stage = 0; stage < spot.stage; stage++)
            if ((reached & (1u << stage)) && goals->after[stage][goal] == spot.stage)
                spot.stage = stage;
    }
    return spot.stage;
}

/* Returns the direction in which the player moved to reach the spot, or NO_DIRECTION for a wait.
 * Among equally quick routes it prefers long runs and long waits, as a person would. */
static enum direction way_here(const struct search *search, struct spot spot, bool runs_on)
{
    const struct goals *goals = &search->goals;
    const outlook_bits *outlook_before = forecast_row(&search->forecast, spot.stride - 1);
    const uint32_t *before = search_row(search, spot.stride - 1);
    const uint32_t stage_bit = 1u << spot.stage;
    const bool could_wait = before[spot.room] & stage_bit;
    const struct room *sides = maze_room(goals->maze, spot.room);
    enum direction chosen = NO_DIRECTION;
    const outlook_bits outlook = forecast_row(&search->forecast, spot.stride)[spot.room];
    for (uint8_t i = 0; i < sides->exit_count; i++) {
        const uint32_t from = maze_step(goals->maze, spot.room, sides->exits[i]);
        const enum direction way = direction_opposite(sides->exits[i]);
        if (!(before[from] & stage_bit) || !may_leave(outlook_before[from], way) ||
            !may_enter(outlook, way))
            continue;
        const bool is_onward = goals_rooms_left(goals, spot.stage, from) >
                               goals_rooms_left(goals, spot.stage, spot.room);
        const bool is_better =
            could_wait ? runs_on && is_onward : chosen == NO_DIRECTION || is_onward;
        if (is_better)
            chosen = way;
    }
    return chosen;
}

enum direction *search_trace(const struct search *search, struct spot spot)
{
    enum direction *ways = mem_alloc(spot.stride + 1, sizeof *ways);
    ways[spot.stride] = NO_DIRECTION;
    while (spot.stride > 0) {
        spot.stage = stage_on_arrival(search, spot);
        const enum direction way = way_here(search, spot, ways[spot.stride] != NO_DIRECTION);
        spot.stride--;
        ways[spot.stride] = way;
        if (way != NO_DIRECTION)
            spot.room = maze_step(search->goals.maze, spot.room, direction_opposite(way));
    }
    return ways;
}
