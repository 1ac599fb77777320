/* Random play that always began at the start would seldom get past a second obstacle. So the search
 * keeps some of the unnoticed positions that it has reached, and plays on from one of those. It
 * files them by the player's room and by what has been taken, and prefers those that it has tried
 * least. Now and then it forgets them all, in case they have used up something that a win needs. */
#include "monkeymaze/pilot/random.h"

#include <stdlib.h>

#include "branch.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"

enum {
    ROUNDS = 3,             /* Each round starts again from tick 0. */
    VARIANTS = 8,           /* positions that are kept for one place */
    PLACES_MAX = 512,       /* If there are more rooms, some share a place. */
    CREATURES_KEPT = 65536, /* in all positions together, which limits memory use */
    REPLACE_ONE_IN = 4,     /* the odds that a later position replaces an earlier one */
    CANDIDATES = 3,         /* It picks the least tried of this many random places. */
    ACTIONS_MAX = 8,        /* from one kept position */
    ECHO_ACTIONS_MAX = 4,
    NEAR_ROOMS = 16,
    SHORT_WAIT = TICKS_PER_SECOND / 2,
    LONG_WAIT = 6 * TICKS_PER_SECOND,
    TICKS_MAX = 10 * 60 * TICKS_PER_SECOND,
    NODES_PER_COPY = 400,
};

/* The positions that have the player in one room, with the same things taken. */
struct place {
    struct branch variants[VARIANTS]; /* an empty one has no world */
    uint32_t tries;
};

struct searcher {
    const struct level *level;
    struct solve_request request;
    struct budget *budget;
    struct rng rng;
    struct flood *flood;
    struct place *places;
    uint32_t place_count;
    uint32_t reached[PLACES_MAX]; /* indexes of the places that have a saved world */
    uint32_t reached_count;
};

/* One stretch of play. A rehearsal will be rewound and become an echo, so being noticed during it
 * does not matter. */
struct play {
    struct branch branch;
    bool is_rehearsal;
    bool is_spoiled;
};

static uint32_t draw(struct searcher *searcher, uint32_t bound)
{
    return rng_below(&searcher->rng, bound);
}

static bool may_use(const struct searcher *searcher, enum aid aid)
{
    return !(searcher->request.without & AID_BIT(aid));
}

static bool goes_on(const struct play *play)
{
    return !play->is_spoiled && play->branch.world->status == WORLD_PLAYING;
}

static struct play play_from(struct searcher *searcher, const struct branch *branch)
{
    budget_spend(searcher->budget, NODES_PER_COPY + 2 * (uint64_t)branch->moves.count +
                                       maze_room_count(searcher->level->maze) / 8);
    return (struct play){.branch = branch_copy(branch)};
}

static void judge_tick(const struct searcher *searcher, struct play *play)
{
    const struct world *world = play->branch.world;
    if (!play->is_rehearsal && (world->sightings > 0 || world->tick > TICKS_MAX ||
                                pilot_relies_on(searcher->level, world, searcher->request.without)))
        play->is_spoiled = true;
}

static void press(const struct searcher *searcher, struct play *play, enum command command,
                  uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks && goes_on(play); i++) {
        branch_press(&play->branch, i == 0 ? command : COMMAND_NONE, 1);
        judge_tick(searcher, play);
    }
}

static uint64_t mixed(uint64_t hash, uint32_t value)
{
    struct rng rng = {hash + value};
    return rng_next(&rng);
}

static uint32_t place_of(const struct searcher *searcher, const struct world *world)
{
    const uint32_t gems = searcher->request.is_greedy ? world->player.gems : 0;
    const uint32_t taken = 2 * gems + (world->player.has_key ? 1 : 0);
    const uint32_t rooms = maze_room_count(searcher->level->maze);
    return (taken * rooms + world->player.body.at.room) % searcher->place_count;
}

/* Positions that differ in their supplies, or in what the creatures do, are kept side by side. */
static uint32_t variant_of(const struct world *world)
{
    uint64_t hash = mixed(world->player.bananas, world->echo_count << 8);
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        hash = mixed(hash, world->creatures[who].job.activity);
    return (uint32_t)(hash % VARIANTS);
}

static void keep(struct searcher *searcher, const struct branch *branch)
{
    const uint32_t index = place_of(searcher, branch->world);
    struct place *place = &searcher->places[index];
    struct branch *kept = &place->variants[variant_of(branch->world)];
    if (kept->world && kept->world->tick <= branch->world->tick &&
        draw(searcher, REPLACE_ONE_IN) > 0)
        return;
    if (kept->world)
        branch_release(kept);
    *kept = play_from(searcher, branch).branch;
    if (place->tries == 0) {
        place->tries = 1;
        searcher->reached[searcher->reached_count++] = index;
    }
}

static const struct branch *pick(struct searcher *searcher)
{
    struct place *least = NULL;
    for (uint32_t i = 0; i < CANDIDATES; i++) {
        struct place *place =
            &searcher->places[searcher->reached[draw(searcher, searcher->reached_count)]];
        if (!least || place->tries < least->tries)
            least = place;
    }
    least->tries++;
    for (;;) {
        const struct branch *variant = &least->variants[draw(searcher, VARIANTS)];
        if (variant->world)
            return variant;
    }
}

static void forget_all(struct searcher *searcher)
{
    for (uint32_t i = 0; i < searcher->reached_count; i++) {
        struct place *place = &searcher->places[searcher->reached[i]];
        for (uint32_t variant = 0; variant < VARIANTS; variant++)
            if (place->variants[variant].world)
                branch_release(&place->variants[variant]);
        *place = (struct place){0};
    }
    searcher->reached_count = 0;
}

/* Returns a random room to run to. It is usually nearby, and otherwise has a plate, a gem, the key
 * or the exit. */
static uint32_t draw_target(struct searcher *searcher, const struct world *world)
{
    const struct level *level = searcher->level;
    const uint32_t choice = draw(searcher, 8);
    if (choice == 0 && level->plate_count > 0)
        return level->plates[draw(searcher, level->plate_count)].room;
    if (choice == 1 && searcher->request.is_greedy && level->gem_count > 0)
        return level->gems[draw(searcher, level->gem_count)];
    if (choice == 2 || choice == 3)
        return world->player.has_key ? level->exit : world->creatures[world->key_holder].at.room;
    flood_within(searcher->flood, world->player.body.at.room, 1 + draw(searcher, NEAR_ROOMS));
    return searcher->flood->reached[draw(searcher, searcher->flood->count)];
}

/* Takes a shortest way, and stops at a shut gate. */
static void run_somewhere(struct searcher *searcher, struct play *play)
{
    const struct level *level = searcher->level;
    const struct world *world = play->branch.world;
    const struct mover *at = &world->player.body.at;
    flood_until(searcher->flood, draw_target(searcher, world), at->room);
    budget_spend(searcher->budget, searcher->flood->work);
    searcher->flood->work = 0;
    while (goes_on(play)) {
        const enum direction way = flood_way_back(searcher->flood, at->room);
        if (way == NO_DIRECTION || !body_may_pass(level, world, at->room, way))
            return;
        press(searcher, play, command_toward(way), level_rules(level)->player.pace);
        if (goes_on(play) && !play->is_rehearsal &&
            searcher->places[place_of(searcher, world)].tries == 0)
            keep(searcher, &play->branch);
    }
}

/* Every action begins and ends in the middle of a room. */
static void act(struct searcher *searcher, struct play *play)
{
    const struct player *player = &play->branch.world->player;
    const bool may_whistle =
        may_use(searcher, AID_WHISTLE) && level_rules(searcher->level)->player.whistle > 0;
    const bool may_drop =
        may_use(searcher, AID_BANANA) && player->bananas > 0 && !play->is_rehearsal;
    const uint32_t choice = draw(searcher, 16);
    if (choice < 2 && may_whistle) {
        press(searcher, play, COMMAND_STOP, 1);
        press(searcher, play, COMMAND_WHISTLE, 1);
    } else if (choice == 2 && may_drop) {
        press(searcher, play, COMMAND_STOP, 1);
        press(searcher, play, COMMAND_BANANA, 1);
    } else if (choice >= 3 && choice < 8) {
        press(searcher, play, COMMAND_STOP,
              1 + draw(searcher, choice < 5 ? LONG_WAIT : SHORT_WAIT));
    } else {
        run_somewhere(searcher, play);
    }
}

static void send_echo(struct searcher *searcher, struct play *play)
{
    struct play walk = play_from(searcher, &play->branch);
    walk.is_rehearsal = true;
    moves_release(&walk.branch.moves);
    for (uint32_t left = 1 + draw(searcher, ECHO_ACTIONS_MAX); left > 0 && goes_on(&walk); left--)
        act(searcher, &walk);
    if (walk.branch.moves.count > 0 && !world_is_over(walk.branch.world)) {
        play->is_spoiled = !branch_echo(&play->branch, &walk.branch);
        judge_tick(searcher, play);
    }
    branch_release(&walk.branch);
}

/* Plays a few actions from a kept position, and returns whether they win. */
static bool play_on(struct searcher *searcher, struct moves *win)
{
    const struct level *level = searcher->level;
    struct play play = play_from(searcher, pick(searcher));
    const struct world *world = play.branch.world;
    for (uint32_t left = 1 + draw(searcher, ACTIONS_MAX); left > 0 && goes_on(&play); left--) {
        const bool may_echo = may_use(searcher, AID_ECHO) && world_echoes_left(level, world) > 0;
        if (may_echo && draw(searcher, 12) == 0)
            send_echo(searcher, &play);
        else
            act(searcher, &play);
        if (goes_on(&play))
            keep(searcher, &play.branch);
    }
    const bool is_won =
        !play.is_spoiled && world->status == WORLD_WON &&
        (!searcher->request.is_greedy || world_gems_taken(world) == level->gem_count);
    if (is_won)
        moves_add_all(win, &play.branch.moves);
    branch_release(&play.branch);
    return is_won;
}

bool random_search(const struct level *level, struct solve_request request, uint64_t seed,
                   struct budget *budget, struct moves *win)
{
    struct branch start = branch_start(level, budget);
    const uint32_t place_count =
        smaller(PLACES_MAX, CREATURES_KEPT / VARIANTS / start.world->creature_count);
    struct searcher searcher = {.level = level,
                                .request = request,
                                .budget = budget,
                                .rng = {seed},
                                .flood = flood_new(level->maze),
                                .places = mem_alloc(place_count, sizeof *searcher.places),
                                .place_count = place_count};
    bool is_won = false;
    for (uint32_t left = ROUNDS; left > 0 && !is_won && budget_is_left(budget); left--) {
        const uint64_t round_end = budget->spent + (budget->nodes - budget->spent) / left;
        keep(&searcher, &start);
        while (!is_won && budget->spent <= round_end && budget_is_left(budget))
            is_won = play_on(&searcher, win);
        forget_all(&searcher);
    }
    free(searcher.places);
    flood_free(searcher.flood);
    branch_release(&start);
    return is_won;
}
