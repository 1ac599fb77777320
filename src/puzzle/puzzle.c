/* Chooses the ideas and the maze of a puzzle, and writes down its solution and its hints. */
#include "monkeymaze/puzzle/puzzle.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "ideas.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/phrase.h"
#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/puzzle_rules.h"
#include "monkeymaze/pilot/fair.h"
#include "slips.h"
#include "solver.h"

enum {
    IDEAS_MAX = 3,
    MIXES_MAX = 4,
    ROUTE_STEPS_MIN = 40,
    ROUTE_STEPS_MAX = 72,
    KEY_STEPS_MIN = 6,  /* from the start to the key, and from the key to the exit */
    END_TRIES = 12,     /* choices of the start, the monkey and the exit in one maze */
    PLACING_TRIES = 40, /* random places for one idea */
    SOLVING_TRIES = 4,  /* placings of one idea that are played in one maze */
    STYLE_TRIES = 100,  /* mazes of one size and strategy that may lack a long enough route */
    /* Past either of these, other ideas are drawn. That keeps the slowest seeds quick. */
    MAZES_FOR_A_MIX = 400,
    PLAYS_FOR_A_MIX = 100,
};

#define SIMPLE (IDEA_DECOY | IDEA_DETOUR)

/* Each grade draws one of its mixes, which gives the kinds that each of its ideas may have. The
 * idea that is hardest to place comes first. Decoys alone never make more than a gentle puzzle. */
static const uint32_t mixes[GRADE_COUNT][MIXES_MAX][IDEAS_MAX] = {
    [GRADE_GENTLE] = {{SIMPLE}, {SIMPLE}, {SIMPLE}, {IDEA_DETOUR}},
    [GRADE_TRICKY] = {{IDEA_DOUBLE}, {IDEA_DOUBLE | IDEA_TWIST}, {IDEA_TWIST}},
    [GRADE_FIENDISH] = {{IDEA_DOUBLE, IDEA_DOUBLE},
                        {IDEA_TWIST, IDEA_DOUBLE},
                        {IDEA_TRIPLE, SIMPLE},
                        {IDEA_DOUBLE, IDEA_DECOY, IDEA_DETOUR}},
};

struct mix {
    uint32_t count;
    const struct idea *ideas[IDEAS_MAX];
    uint32_t steps[IDEAS_MAX]; /* where each one begins, once it has been placed */
    uint32_t mazes, plays;     /* that have been tried for it */
};

static struct mix draw_mix(struct rng *rng, enum grade grade)
{
    uint32_t count = 0;
    while (count < MIXES_MAX && mixes[grade][count][0] != 0)
        count++;
    const uint32_t *kinds = mixes[grade][rng_below(rng, count)];
    struct mix mix = {0};
    while (mix.count < IDEAS_MAX && kinds[mix.count] != 0) {
        const struct idea *idea = idea_draw(rng, kinds[mix.count]);
        if (mix.count == 0 || idea != mix.ideas[mix.count - 1])
            mix.ideas[mix.count++] = idea;
    }
    return mix;
}

static struct carving draw_style(struct rng *rng, enum grade grade)
{
    static const uint32_t narrowest[GRADE_COUNT] = {8, 9, 11};
    static const uint32_t lowest[GRADE_COUNT] = {4, 5, 5};
    struct carving plan = {0};
    plan.width = narrowest[grade] + rng_below(rng, PUZZLE_WIDTH_MAX + 1 - narrowest[grade]);
    plan.height = lowest[grade] + rng_below(rng, PUZZLE_HEIGHT_MAX + 1 - lowest[grade]);
    plan.strategy = strategy_at(rng_below(rng, (uint32_t)strategy_count()));
    plan.braid = rng_below(rng, 3) == 0 ? 10 : 0;
    plan.halls = rng_below(rng, 2);
    return plan;
}

/* Draws a room, which is nearly always a dead end. */
static uint32_t draw_end(struct rng *rng, const struct maze *maze)
{
    uint32_t room = 0;
    for (uint32_t tries = 0; tries < maze_room_count(maze); tries++) {
        room = rng_below(rng, maze_room_count(maze));
        if (maze_room(maze, room)->exit_count == 1)
            break;
    }
    return room;
}

/* Chooses the start and the exit. Returns the monkey's room, or NO_ROOM if no route was long
 * enough. */
static uint32_t choose_ends(struct rng *rng, struct maze *maze)
{
    struct flood *flood = flood_new(maze);
    uint32_t found = NO_ROOM;
    for (uint32_t tries = 0; tries < END_TRIES && found == NO_ROOM; tries++) {
        const uint32_t monkey = draw_end(rng, maze);
        const uint32_t exit = draw_end(rng, maze);
        maze->start = draw_end(rng, maze);
        flood_within(flood, monkey, FLOOD_FAR);
        const uint32_t in = flood_distance(flood, maze->start);
        const uint32_t out = flood_distance(flood, exit);
        if (exit != maze->start && in >= KEY_STEPS_MIN && out >= KEY_STEPS_MIN &&
            in + out >= ROUTE_STEPS_MIN && in + out <= ROUTE_STEPS_MAX) {
            maze->rooms[exit] |= MAZE_EXIT_BIT;
            found = monkey;
        }
    }
    flood_free(flood);
    return found;
}

/* The level borrows the cast. A style is kept for many tries, because otherwise nearly every puzzle
 * would have the strategy with the longest corridors, and no hall. */
static struct level *make_empty_level(const struct recipe *recipe, struct cast *cast,
                                      struct rng *rng)
{
    struct carving plan = {0};
    for (uint32_t tries = 0;; tries++) {
        if (tries % STYLE_TRIES == 0)
            plan = draw_style(rng, recipe->source.grade);
        plan.seed = rng_next(rng);
        struct maze *maze = maze_carve(&plan);
        maze->rooms[maze_room_count(maze) - 1] &= ALL_WALLS; /* It has no exit yet. */
        const uint32_t monkey = choose_ends(rng, maze);
        if (monkey != NO_ROOM) {
            struct level *level = recipe_make_level(recipe, maze, cast);
            level->monkey_home = monkey;
            return level;
        }
        maze_free(maze);
    }
}

/* Places the idea so that everything so far can be solved, and replaces the solution. */
static bool add_idea(struct draft *draft, const struct idea *idea, struct solution *solution,
                     uint32_t *plays)
{
    const struct draft_mark mark = draft_mark(draft);
    bool is_added = false;
    for (uint32_t tries = 0; tries < SOLVING_TRIES && !is_added; tries++) {
        draft_restore(draft, &mark);
        if (!idea_place(idea, draft, PLACING_TRIES))
            break;
        moves_release(&solution->moves);
        (*plays)++;
        is_added = solver_play(draft, &draft->trips, solution) &&
                   solution->longest_wait <= PUZZLE_WAIT_MAX && !solver_finds_shortcut(draft);
    }
    free(mark.taken);
    return is_added;
}

/* Playing costs far more than placing, so this first checks that each idea fits the maze at all. */
static bool has_room_for(struct draft *draft, const struct mix *mix)
{
    const struct draft_mark empty = draft_mark(draft);
    bool fits = true;
    for (uint32_t i = 0; i < mix->count && fits; i++)
        fits = idea_place(mix->ideas[i], draft, PLACING_TRIES);
    draft_restore(draft, &empty);
    free(empty.taken);
    return fits;
}

static bool build(struct level *level, struct rng *rng, struct mix *mix, struct solution *solution)
{
    struct draft draft = draft_start(level, rng);
    bool is_built = has_room_for(&draft, mix);
    for (uint32_t i = 0; i < mix->count && is_built; i++) {
        is_built = add_idea(&draft, mix->ideas[i], solution, &mix->plays);
        if (is_built)
            mix->steps[i] = draft.trips.items[draft.trips.count - 1].release;
    }
    const uint32_t ticks = moves_length(&solution->moves);
    is_built = is_built && ticks >= PUZZLE_TICKS_MIN && ticks <= PUZZLE_TICKS_MAX &&
               slips_are_harmless(level, &solution->moves, draft.flood);
    if (is_built)
        puzzle_rules_apply(&level->cast->rules, draft.trips.count);
    draft_release(&draft);
    return is_built;
}

static int compare_gates(const void *a, const void *b)
{
    const struct gate *one = a;
    const struct gate *other = b;
    return one->room != other->room ? (int)one->room - (int)other->room
                                    : (int)one->side - (int)other->side;
}

static int compare_plates(const void *a, const void *b)
{
    return (int)((const struct plate *)a)->room - (int)((const struct plate *)b)->room;
}

/* A level file gives them in reading order, and the file of a puzzle must be the same level. */
static void sort_gates_and_plates(struct level *level)
{
    qsort(level->gates, level->gate_count, sizeof *level->gates, compare_gates);
    qsort(level->plates, level->plate_count, sizeof *level->plates, compare_plates);
}

/* Lists the ideas, and their hints, in the order in which the player meets them. */
static void describe_ideas(struct metadata *metadata, const struct mix *mix)
{
    struct phrase hint = {""};
    struct error ignored;
    for (uint32_t step = 0; step <= ROUTE_STEPS_MAX; step++) {
        for (uint32_t i = 0; i < mix->count; i++) {
            if (mix->steps[i] != step)
                continue;
            metadata_add_idea(metadata, span_of(mix->ideas[i]->name), &ignored);
            phrase_append(&hint, "%s%s", hint.text[0] ? " " : "", mix->ideas[i]->hint);
        }
    }
    metadata_add_hint(metadata, NO_ROOM, span_of(hint.text), &ignored);
}

static void add_offset(struct phrase *phrase, int32_t rooms, const char *negative,
                       const char *positive)
{
    if (rooms != 0)
        phrase_append(phrase, "%s%d room%s %s", phrase->text[0] ? " and " : "", abs(rooms),
                      abs(rooms) == 1 ? "" : "s", rooms < 0 ? negative : positive);
}

static void describe_first_end(struct level_bundle bundle, const struct solution *solution)
{
    static const char *const endings[] = {
        [TASK_PRESS] = "on the plate",
        [TASK_SHOW] = "where it is sure to be noticed,",
        [TASK_HIDE] = "in the dead end",
    };
    const struct maze *maze = bundle.level->maze;
    const struct trip *trip = &solution->first_trip;
    const uint32_t room = solution->first_end;
    struct phrase place = {""};
    add_offset(&place, (int32_t)maze_x(maze, room) - (int32_t)maze_x(maze, maze->start), "west",
               "east");
    add_offset(&place, (int32_t)maze_y(maze, room) - (int32_t)maze_y(maze, maze->start), "north",
               "south");
    phrase_append(&place, "%s", place.text[0] ? " of" : "at");
    const struct task *last = &trip->tasks[trip->task_count - 1];
    const struct phrase hint =
        phrase_format("The first echo should end %s %s the start.%s",
                      endings[room == last->room ? last->kind : TASK_SHOW], place.text,
                      trip->task_count > 1 ? " It has something to do on the way." : "");
    metadata_add_hint(bundle.metadata, room, span_of(hint.text), &(struct error){""});
}

/* Consecutive seeds have different tile sets. */
static void choose_tiles(struct metadata *metadata, const struct recipe *recipe)
{
    static const char *const names[] = {"cellar", "gallery", "garden", "temple"};
    snprintf(metadata->tiles, sizeof metadata->tiles, "%s",
             names[recipe->carving.seed % COUNT_OF(names)]);
}

static struct level_bundle finish(struct level *level, const struct recipe *recipe,
                                  const struct mix *mix, const struct solution *solution)
{
    const struct level_bundle bundle = level_bundle_new(level, recipe);
    struct error ignored; /* A puzzle is far below the limits of the metadata. */
    sort_gates_and_plates(level);
    level->par = fair_par(level, &solution->moves);
    bundle.metadata->needs = AID_BIT(AID_ECHO);
    bundle.metadata->echo_par = level_difficulty(level)->echoes;
    for (uint32_t i = 0; i < solution->moves.count; i++)
        metadata_add_step(bundle.metadata, (struct placed_move){.move = solution->moves.items[i]},
                          &ignored);
    choose_tiles(bundle.metadata, recipe);
    describe_ideas(bundle.metadata, mix);
    describe_first_end(bundle, solution);
    return bundle;
}

/* The ideas are drawn before the mazes, so that those that are easy to place are no more common. */
struct level_bundle puzzle_make(const struct recipe *recipe)
{
    struct rng rng = rng_seeded(recipe->carving.seed, RNG_PUZZLE, recipe->source.grade);
    struct cast *cast = cast_load(NULL, 0, NULL, false);
    puzzle_rules_apply(&cast->rules, ECHOES_MAX);
    struct mix mix = draw_mix(&rng, recipe->source.grade);
    struct level_bundle bundle = NO_LEVEL_BUNDLE;
    while (!bundle.level) {
        if (mix.mazes == MAZES_FOR_A_MIX || mix.plays >= PLAYS_FOR_A_MIX)
            mix = draw_mix(&rng, recipe->source.grade);
        mix.mazes++;
        struct level *level = make_empty_level(recipe, cast, &rng);
        struct solution solution = {0};
        if (build(level, &rng, &mix, &solution)) {
            bundle = finish(level, recipe, &mix, &solution);
        } else {
            level->cast = NULL;
            level_free(level);
        }
        moves_release(&solution.moves);
    }
    return bundle;
}

struct maze *puzzle_make_maze(const struct recipe *recipe)
{
    const struct level_bundle bundle = puzzle_make(recipe);
    struct maze *maze = bundle.level->maze;
    bundle.level->maze = NULL;
    level_bundle_free(bundle);
    return maze;
}
