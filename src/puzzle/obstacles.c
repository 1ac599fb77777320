#include "obstacles.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/senses.h"

enum {
    FIRST_STEP = 3,       /* Nothing stands nearer to the start. */
    GAP_MAX = 14,         /* steps between two obstacles of one trip */
    DETOUR_MAX = 14,      /* rooms from an obstacle to its plate */
    ESCAPE_STEPS_MAX = 2, /* from where a chased echo is sent to the turning into which it flees */
    POST_DISTANCE_MAX = 3,
    BEAT_MIN = 2, /* rooms that a patrol walks */
    BEAT_MAX = 5,
    SENTRY_DISTANCE_MAX = 4, /* from the gate to the room in which the sentry sees the echo */
    SENTRY_STEPS_MAX = 1, /* from the turning to the sentry to the gate, which soon shuts again */
};

/* Chooses evenly among values that are offered one at a time. */
struct choice {
    uint32_t offers, value;
};

static void offer(struct draft *draft, struct choice *choice, uint32_t value)
{
    choice->offers++;
    if (rng_below(draft->rng, choice->offers) == 0)
        choice->value = value;
}

static struct trip *last_trip(struct draft *draft)
{
    return &draft->trips.items[draft->trips.count - 1];
}

static bool is_free_bridge(const struct draft *draft, uint32_t index)
{
    const struct route_step *step = &draft->route[index];
    return index + 1 < draft->step_count && step->is_bridge && step->first_pass == index &&
           !draft->taken[step->room] && !draft->taken[step[1].room];
}

static enum passes passes_at(const struct draft *draft, uint32_t step)
{
    const struct rules *rules = level_rules(draft->level);
    const uint32_t ticks_away = (draft->route[step].last_pass - step) * rules->player.pace;
    if (ticks_away == 0)
        return ONCE;
    return ticks_away < rules->level.hold ? TWICE_SOON : TWICE_LATE;
}

/* Chooses the step whose opening an obstacle will block. */
static bool choose_step(struct draft *draft, enum passes passes, uint32_t *index)
{
    const struct trip *trip = last_trip(draft);
    uint32_t from = FIRST_STEP;
    uint32_t to = draft->step_count;
    if (trip->task_count > 0) {
        const struct task *before = &trip->tasks[trip->task_count - 1];
        from = before->first_pass + 2;
        to = smaller(to, before->last_pass + GAP_MAX);
    }
    struct choice choice = {0};
    for (uint32_t step = from; step < to; step++)
        if (is_free_bridge(draft, step) && (passes & passes_at(draft, step)))
            offer(draft, &choice, step);
    *index = choice.value;
    return choice.offers > 0;
}

/* Floods the rooms that the trip's echo can reach without passing one of its own gates, running
 * into one of its own monsters, or going beyond that step. */
static void flood_reach(struct draft *draft, uint32_t origin, uint32_t radius, uint32_t step)
{
    const struct trip *trip = last_trip(draft);
    uint8_t *barred = mem_alloc(maze_room_count(draft->level->maze), 1);
    barred[draft->route[step + 1].room] = true;
    for (uint32_t i = 0; i < trip->task_count; i++) {
        const struct task *task = &trip->tasks[i];
        if (task->kind == TASK_PRESS)
            barred[draft->route[task->first_pass + 1].room] = true;
        else if (task->monster_room != NO_ROOM)
            barred[task->monster_room] = true;
    }
    barred[origin] = false;
    flood_within_avoiding(draft->flood, origin, radius, barred);
    free(barred);
}

/* The room from which the echo sets out for a new task at that step. */
static uint32_t echo_room(struct draft *draft, uint32_t step)
{
    const struct trip *trip = last_trip(draft);
    return trip->task_count > 0 ? trip->tasks[trip->task_count - 1].room : draft->route[step].room;
}

/* The last step, up to that one, at which the route passes the way to a room. */
static uint32_t turning_to(const struct draft *draft, uint32_t room, uint32_t step)
{
    const uint32_t first = draft->places[room].step;
    while (step > first && draft->route[step].room != draft->route[first].room)
        step--;
    return step;
}

/* An echo that is being chased must lead the chase back from the obstacle. Nearly every other
 * choice leaves the monster in the player's way, and is not worth playing. */
static bool is_escape(struct draft *draft, uint32_t room)
{
    const struct trip *trip = last_trip(draft);
    return trip->task_count == 0 || trip->tasks[trip->task_count - 1].kind != TASK_SHOW ||
           draft->places[room].step <= trip->release + ESCAPE_STEPS_MAX;
}

/* Chooses a dead end, because the player stops there without pressing a key. */
static bool choose_dead_end(struct draft *draft, uint32_t origin, uint32_t step, uint32_t *room)
{
    struct choice choice = {0};
    flood_reach(draft, origin, DETOUR_MAX, step);
    for (uint32_t i = 0; i < draft->flood->count; i++) {
        const uint32_t other = draft->flood->reached[i];
        if (!draft->taken[other] && draft->places[other].depth > 0 &&
            maze_room(draft->level->maze, other)->exit_count == 1 && is_escape(draft, other))
            offer(draft, &choice, other);
    }
    *room = choice.value;
    if (choice.offers > 0)
        draft->taken[*room] = true;
    return choice.offers > 0;
}

/* The echo leaves before the player has passed either its turning or its obstacle. */
static bool add_task(struct draft *draft, enum task_kind kind, uint32_t room, uint32_t monster_room,
                     uint32_t step)
{
    struct trip *trip = last_trip(draft);
    flood_reach(draft, echo_room(draft, step), FLOOD_FAR, step);
    if (flood_distance(draft->flood, room) == FLOOD_FAR)
        return false;
    /* A monster that the player would pass before sending the echo is nearly always in the way. */
    if (kind == TASK_SHOW && trip->task_count > 0 && draft->places[room].step < trip->release)
        return false;
    const uint32_t turning = turning_to(draft, room, step);
    if (trip->task_count == 0)
        trip->release =
            turning - smaller(turning, kind == TASK_SHOW ? 1 + rng_below(draft->rng, 4) : 0);
    trip->tasks[trip->task_count++] =
        (struct task){kind, room, monster_room, step, draft->route[step].last_pass};
    return true;
}

static uint32_t unused_letter(const struct level *level)
{
    uint32_t letter = 0;
    for (uint32_t i = 0; i < level->gate_count; i++)
        letter = larger(letter, level->gates[i].letter + 1);
    return letter;
}

/* `plate` may be NO_ROOM. */
static bool add_gate(struct draft *draft, uint32_t room, enum direction side, uint32_t plate)
{
    struct level *level = draft->level;
    const uint32_t letter = unused_letter(level);
    const uint32_t beyond = maze_step(level->maze, room, side);
    if (letter == GATE_LETTERS || level->gate_count == GATES_MAX ||
        level->plate_count == PLATES_MAX)
        return false;
    level->gates[level->gate_count++] =
        side == EAST || side == SOUTH ? (struct gate){room, side, letter}
                                      : (struct gate){beyond, direction_opposite(side), letter};
    if (plate != NO_ROOM)
        level->plates[level->plate_count++] = (struct plate){plate, letter};
    draft->taken[room] = true;
    draft->taken[beyond] = true;
    return true;
}

/* Returns NULL if the room is taken, or if a mod has removed that kind. */
static struct post *add_monster(struct draft *draft, const char *name, uint32_t room,
                                enum direction facing)
{
    const uint32_t kind = rules_find_kind(level_rules(draft->level), span_of(name));
    if (kind == NO_KIND || draft->taken[room] || draft->level->monster_count == MONSTERS_MAX)
        return NULL;
    struct post *post = level_add_post(draft->level, kind, room);
    post->facing = facing;
    draft->taken[room] = true;
    return post;
}

/* Returns the room that is `distance` rooms away in a straight line, or NO_ROOM behind a wall. */
static uint32_t room_in_line(const struct maze *maze, uint32_t room, enum direction way,
                             uint32_t distance)
{
    for (; distance > 0; distance--) {
        if (!maze_is_open(maze, room, way))
            return NO_ROOM;
        room = maze_step(maze, room, way);
    }
    return room;
}

/* Chooses a free side of a room that leads away from the route. */
static enum direction choose_side_turning(struct draft *draft, uint32_t room)
{
    const struct maze *maze = draft->level->maze;
    const struct room *sides = maze_room(maze, room);
    struct choice choice = {.value = NO_DIRECTION};
    for (uint8_t i = 0; i < sides->exit_count; i++) {
        const uint32_t next = maze_step(maze, room, sides->exits[i]);
        if (draft->places[next].depth > draft->places[room].depth && !draft->taken[next])
            offer(draft, &choice, sides->exits[i]);
    }
    return (enum direction)choice.value;
}

/* Puts a monster up to `most` rooms along that way from `room`, looking back at it. */
static struct post *add_monster_facing(struct draft *draft, const char *name, uint32_t room,
                                       enum direction way, uint32_t most)
{
    if (way == NO_DIRECTION)
        return NULL;
    uint32_t distance = 1 + rng_below(draft->rng, most);
    while (room_in_line(draft->level->maze, room, way, distance) == NO_ROOM)
        distance--;
    return add_monster(draft, name, room_in_line(draft->level->maze, room, way, distance),
                       direction_opposite(way));
}

static uint32_t find_lit_rooms(const struct level *level, const struct post *post,
                               enum direction facing, uint32_t rooms[LIT_ROOMS_MAX])
{
    const struct kind *kind = &level_rules(level)->kinds[post->kind];
    const struct light light =
        senses_light_of_gaze(level, (struct gaze){post->room, facing, kind->sight, kind->width});
    return light_find_middles(level->maze, &light, rooms);
}

/* Takes the rooms that a standing monster lights, and returns the first step among them. Returns 0
 * if its light falls on the start or on another obstacle. */
static uint32_t take_lit_rooms(struct draft *draft, const struct post *post, uint32_t step)
{
    uint32_t rooms[LIT_ROOMS_MAX];
    const uint32_t count = find_lit_rooms(draft->level, post, post->facing, rooms);
    for (uint32_t i = 0; i < count; i++) {
        if (draft->taken[rooms[i]] && rooms[i] != post->room)
            return 0;
        draft->taken[rooms[i]] = true;
        if (draft->places[rooms[i]].depth == 0)
            step = smaller(step, draft->places[rooms[i]].step);
    }
    return step;
}

static bool add_watch_task(struct draft *draft, const struct post *post, uint32_t step)
{
    const uint32_t first_lit = post ? take_lit_rooms(draft, post, step) : 0;
    return first_lit > 1 &&
           add_task(draft, TASK_SHOW, draft->route[first_lit].room, post->room, step);
}

bool place_lookout(struct draft *draft, enum passes passes)
{
    uint32_t step = 0;
    if (!choose_step(draft, passes, &step))
        return false;
    const uint32_t room = draft->route[step].room;
    const enum direction way = choose_side_turning(draft, room);
    return add_watch_task(
        draft, add_monster_facing(draft, "watchman", room, way, POST_DISTANCE_MAX), step);
}

bool place_watchman(struct draft *draft, enum passes passes)
{
    uint32_t step = 0;
    if (rng_below(draft->rng, 4) > 0)
        return place_lookout(draft, passes);
    if (!choose_step(draft, passes, &step))
        return false;
    const struct route_step *at = &draft->route[step];
    return add_watch_task(
        draft, add_monster_facing(draft, "watchman", at->room, at->way, POST_DISTANCE_MAX), step);
}

/* Takes the rooms that a standing monster hears, and has the echo make a noise at that step. */
static bool add_listening_task(struct draft *draft, const struct post *post, uint32_t monster_room,
                               uint32_t step)
{
    const uint32_t room = draft->route[step].room;
    const uint32_t hearing = level_rules(draft->level)->kinds[post->kind].hearing;
    flood_within(draft->flood, post->room, hearing);
    for (uint32_t i = 1; i < draft->flood->count; i++) {
        if (draft->taken[draft->flood->reached[i]])
            return false;
        draft->taken[draft->flood->reached[i]] = true;
    }
    if (flood_distance(draft->flood, room) >= hearing ||
        !add_task(draft, TASK_SHOW, room, monster_room, step))
        return false;
    struct trip *trip = last_trip(draft);
    trip->release = smaller(trip->release, step - smaller(step, hearing + 1));
    return true;
}

/* It looks away from the route, so that it is plainly its hearing that is in the way. */
bool place_hound(struct draft *draft, enum passes passes)
{
    uint32_t step = 0;
    if (!choose_step(draft, passes, &step))
        return false;
    const uint32_t room = draft->route[step].room;
    const enum direction way = choose_side_turning(draft, room);
    struct post *post = add_monster_facing(draft, "hound", room, way, 2);
    if (!post)
        return false;
    post->facing = way;
    return add_listening_task(draft, post, post->room, step);
}

/* Adds a monster that walks `beat` rooms along the route from that step, and back. */
static bool add_patrol(struct draft *draft, const char *name, uint32_t step, uint32_t beat)
{
    const struct route_step *first = &draft->route[step];
    struct post *post = add_monster(draft, name, first->room, first->way);
    if (!post)
        return false;
    for (uint32_t i = 0; i < beat; i++)
        post_add_leg(post, first[i].way, i == 0);
    for (uint32_t i = beat; i > 0; i--) {
        post_add_leg(post, direction_opposite(first[i - 1].way), i == beat);
        draft->taken[first[i].room] = true;
    }
    return true;
}

bool place_patrol(struct draft *draft, enum passes passes)
{
    uint32_t step = 0;
    if (!choose_step(draft, passes, &step))
        return false;
    const struct route_step *first = &draft->route[step];
    uint32_t rooms = 0;
    while (rooms <= BEAT_MAX && is_free_bridge(draft, step + rooms) &&
           maze_room(draft->level->maze, first[rooms].room)->exit_count == 2)
        rooms++;
    if (rooms <= BEAT_MIN)
        return false;
    const uint32_t beat = rooms - 1;
    const char *name = rng_below(draft->rng, 4) == 0 ? "hound" : "guard";
    return add_patrol(draft, name, step, beat) &&
           add_task(draft, TASK_SHOW, first->room, first[beat].room, step);
}

bool place_monster(struct draft *draft, enum passes passes)
{
    static obstacle_placer *const placers[] = {place_watchman, place_hound, place_patrol,
                                               place_patrol};
    return placers[rng_below(draft->rng, COUNT_OF(placers))](draft, passes);
}

bool place_gate(struct draft *draft, enum passes passes)
{
    uint32_t step = 0;
    uint32_t plate = NO_ROOM;
    return choose_step(draft, passes, &step) &&
           choose_dead_end(draft, echo_room(draft, step), step, &plate) &&
           add_task(draft, TASK_PRESS, plate, NO_ROOM, step) &&
           add_gate(draft, draft->route[step].room, draft->route[step].way, plate);
}

/* The monkey's room is taken, so the key is at least two rooms inside. A player could reach a
 * nearer one while standing in the gate. */
bool place_trapdoor(struct draft *draft, enum passes passes)
{
    uint32_t step = 0;
    if (!choose_step(draft, passes, &step))
        return false;
    const struct route_step *at = &draft->route[step];
    if (!add_task(draft, TASK_PRESS, at->room, NO_ROOM, step))
        return false;
    /* The walk for the echo ends on the plate without a stop, which would overshoot if it were
     * late. */
    struct trip *trip = last_trip(draft);
    trip->release = smaller(trip->release, step - 2);
    return add_gate(draft, at->room, at->way, at->room);
}

bool place_doorman(struct draft *draft, enum passes passes)
{
    uint32_t step = 0;
    if (!choose_step(draft, passes, &step))
        return false;
    const struct route_step *at = &draft->route[step];
    struct post *post = add_monster_facing(draft, "watchman", at->room, at->way, POST_DISTANCE_MAX);
    if (!add_watch_task(draft, post, step))
        return false;
    last_trip(draft)->tasks[last_trip(draft)->task_count - 1].monster_room = NO_ROOM;
    return add_gate(draft, at->room, at->way, NO_ROOM);
}

/* His beat begins in line with the gate, so that he looks through it each time he comes back. */
bool place_porter(struct draft *draft, enum passes passes)
{
    uint32_t step = 0;
    if (!choose_step(draft, passes, &step))
        return false;
    const struct route_step *at = &draft->route[step];
    const uint32_t beat = 1 + rng_below(draft->rng, BEAT_MIN);
    for (uint32_t i = 1; i <= beat; i++)
        if (!is_free_bridge(draft, step + i))
            return false;
    return at[1].way == at->way && add_patrol(draft, "guard", step + 1, beat) &&
           add_task(draft, TASK_SHOW, at->room, NO_ROOM, step) &&
           add_gate(draft, at->room, at->way, NO_ROOM);
}

bool place_gate_hound(struct draft *draft, enum passes passes)
{
    uint32_t step = 0;
    if (!choose_step(draft, passes, &step) || !is_free_bridge(draft, step + 1))
        return false;
    const struct route_step *at = &draft->route[step];
    if (at[2].way == NO_DIRECTION)
        return false;
    const struct post *post = add_monster(draft, "hound", at[2].room, at[2].way);
    return post && add_listening_task(draft, post, NO_ROOM, step) &&
           add_gate(draft, at->room, at->way, NO_ROOM);
}

bool place_opener(struct draft *draft, enum passes passes)
{
    static obstacle_placer *const placers[] = {place_doorman, place_porter, place_gate_hound};
    return placers[rng_below(draft->rng, COUNT_OF(placers))](draft, passes);
}

static bool ever_lights_route(const struct draft *draft, const struct post *post)
{
    uint32_t rooms[LIT_ROOMS_MAX];
    for (enum direction facing = NORTH; facing < NO_DIRECTION; facing++)
        for (uint32_t i = find_lit_rooms(draft->level, post, facing, rooms); i > 0; i--)
            if (draft->places[rooms[i - 1]].depth == 0)
                return true;
    return false;
}

/* The sentry stands round a corner of a side passage, where it cannot see the route. */
static bool add_sentry(struct draft *draft, uint32_t step, uint32_t *lit_room)
{
    struct choice choice = {0};
    flood_reach(draft, draft->route[step].room, SENTRY_DISTANCE_MAX, step);
    for (uint32_t i = 0; i < draft->flood->count; i++) {
        const uint32_t room = draft->flood->reached[i];
        if (!draft->taken[room] && draft->places[room].depth > 0 &&
            turning_to(draft, room, step) + SENTRY_STEPS_MAX >= step)
            offer(draft, &choice, room);
    }
    if (choice.offers == 0)
        return false;
    *lit_room = choice.value;
    draft->taken[*lit_room] = true;
    const enum direction way = choose_side_turning(draft, *lit_room);
    const struct post *post = add_monster_facing(draft, "sentry", *lit_room, way, 2);
    return post && !ever_lights_route(draft, post);
}

bool place_alarm(struct draft *draft, enum passes passes)
{
    uint32_t step = 0;
    uint32_t lit_room = NO_ROOM;
    if (!choose_step(draft, passes, &step) || !add_sentry(draft, step, &lit_room))
        return false;
    const struct route_step *at = &draft->route[step];
    return at[1].way != NO_DIRECTION && add_monster(draft, "watchman", at[1].room, at[1].way) &&
           add_task(draft, TASK_SHOW, lit_room, NO_ROOM, step) &&
           add_gate(draft, at->room, at->way, NO_ROOM);
}

bool place_hideout(struct draft *draft, enum passes passes)
{
    (void)passes;
    const struct trip *trip = last_trip(draft);
    const struct task *shown = &trip->tasks[trip->task_count - 1];
    uint32_t room = NO_ROOM;
    return choose_dead_end(draft, shown->room, shown->first_pass, &room) &&
           add_task(draft, TASK_HIDE, room, NO_ROOM, shown->first_pass);
}

/* The new trip goes before the one that it opens the gate for, and is sent from the same step. */
bool place_side_gate(struct draft *draft, enum passes passes)
{
    (void)passes;
    const struct maze *maze = draft->level->maze;
    struct trip inner = *last_trip(draft);
    const struct task *task = &inner.tasks[inner.task_count - 1];
    const enum direction out = maze_room(maze, task->room)->exits[0];
    const uint32_t porch = maze_step(maze, task->room, out);
    uint32_t plate = NO_ROOM;
    if (draft->taken[porch] || !choose_dead_end(draft, porch, task->first_pass, &plate) ||
        !add_gate(draft, task->room, out, plate))
        return false;
    inner.release = smaller(inner.release, draft->places[plate].step);
    *last_trip(draft) = (struct trip){
        .release = inner.release,
        .task_count = 1,
        .tasks = {{TASK_PRESS, plate, NO_ROOM, task->first_pass, task->first_pass}},
    };
    draft->trips.items[draft->trips.count++] = inner;
    return true;
}
