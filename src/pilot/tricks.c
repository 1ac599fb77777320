#include "tricks.h"

#include "monkeymaze/base/memory.h"

enum {
    ROUNDS = 6, /* Each trick is tried again later, when the patrols are elsewhere. */
    STRIDES_PER_ROUND = 9,
    LURE_ROOMS = 48, /* A banana is tried in this many of the nearest reached rooms. */
    DECOY_ROOMS = 6, /* An echo is sent from this many. */
    DECOY_RANGE = 20,
    TRICK_PAUSE = 6, /* A person would pause this many ticks before and after a trick. */
};

struct lister {
    const struct level *level;
    const struct search *search;
    struct flood *from_stuck, *flood;
    uint32_t round;
    struct tricks tricks;
};

static void add(struct lister *lister, enum aid aid, struct spot spot, uint32_t target)
{
    struct tricks *tricks = &lister->tricks;
    tricks->items = mem_extend(tricks->items, tricks->count, sizeof *tricks->items);
    tricks->items[tricks->count++] = (struct trick){aid, spot, target};
}

/* Finds when to play a trick in `room` in this round. The spot has the best stage reached there,
 * and is still safe one stride later. */
static bool find_spot(const struct lister *lister, uint32_t room, struct spot *spot)
{
    const struct search *search = lister->search;
    if (!search->ever[room])
        return false;
    const uint32_t stage = search_best_stage(search, room, search->ever[room]);
    uint32_t to_skip = lister->round * STRIDES_PER_ROUND;
    for (uint32_t stride = 0; stride + 1 < search->forecast.strides; stride++) {
        const uint32_t lasting =
            search_row(search, stride)[room] & search_row(search, stride + 1)[room];
        if (!(lasting & (1u << stage)))
            continue;
        if (to_skip == 0) {
            *spot = (struct spot){stride, room, stage};
            return true;
        }
        to_skip--;
    }
    return false;
}

static bool is_monster_within(const struct lister *lister, struct spot spot, uint32_t range)
{
    const outlook_bits *outlook = forecast_row(&lister->search->forecast, spot.stride);
    flood_within(lister->flood, spot.room, range);
    for (uint32_t i = 0; i < lister->flood->count; i++)
        if (outlook[lister->flood->reached[i]] & OUTLOOK_MONSTER)
            return true;
    return false;
}

static void list_whistles(struct lister *lister)
{
    const uint32_t carry = level_rules(lister->level)->player.whistle;
    for (uint32_t i = 0; i < lister->from_stuck->count; i++) {
        struct spot spot;
        if (find_spot(lister, lister->from_stuck->reached[i], &spot) &&
            is_monster_within(lister, spot, carry))
            add(lister, AID_WHISTLE, spot, NO_ROOM);
    }
}

static bool is_worth_a_banana(const struct lister *lister, struct spot spot)
{
    const struct search *search = lister->search;
    for (uint32_t stride = spot.stride; stride < search->forecast.strides; stride++)
        if (forecast_row(&search->forecast, stride)[spot.room] & OUTLOOK_MONSTER)
            return true;
    const struct rules *rules = level_rules(lister->level);
    flood_within(lister->flood, spot.room, rules->monkey.smell + rules->monkey.range);
    return flood_distance(lister->flood, lister->level->monkey_home) != FLOOD_FAR;
}

static void list_bananas(struct lister *lister)
{
    uint32_t tried = 0;
    for (uint32_t i = 0; i < lister->from_stuck->count && tried < LURE_ROOMS; i++) {
        struct spot spot;
        if (!find_spot(lister, lister->from_stuck->reached[i], &spot))
            continue;
        tried++;
        if (is_worth_a_banana(lister, spot))
            add(lister, AID_BANANA, spot, NO_ROOM);
    }
}

/* For each plate, lists an echo that walks onto it from the nearest other room that was reached. */
static void list_plates(struct lister *lister)
{
    for (uint32_t i = 0; i < lister->level->plate_count; i++) {
        const uint32_t plate = lister->level->plates[i].room;
        flood_within(lister->flood, plate, DECOY_RANGE);
        struct spot spot;
        for (uint32_t near = 1; near < lister->flood->count; near++) {
            if (find_spot(lister, lister->flood->reached[near], &spot)) {
                add(lister, AID_ECHO, spot, plate);
                break;
            }
        }
    }
}

/* Returns whether an echo that runs from the flood's origin to `room` would be noticed on the
 * way. */
static bool is_noticed_running(const struct lister *lister, struct spot from, uint32_t room)
{
    const struct forecast *forecast = &lister->search->forecast;
    while (room != from.room) {
        const uint32_t stride = from.stride + flood_distance(lister->flood, room);
        if (stride < forecast->strides &&
            (forecast_row(forecast, stride)[room] & (OUTLOOK_DANGER | OUTLOOK_LOUD)))
            return true;
        room = maze_step(lister->level->maze, room, flood_way_back(lister->flood, room));
    }
    return false;
}

static void list_decoys(struct lister *lister)
{
    uint32_t tried = 0;
    for (uint32_t i = 0; i < lister->from_stuck->count && tried < DECOY_ROOMS; i++) {
        struct spot spot;
        if (!find_spot(lister, lister->from_stuck->reached[i], &spot))
            continue;
        tried++;
        flood_within(lister->flood, spot.room, DECOY_RANGE);
        for (uint32_t near = 1; near < lister->flood->count; near++)
            if (is_noticed_running(lister, spot, lister->flood->reached[near]))
                add(lister, AID_ECHO, spot, lister->flood->reached[near]);
    }
}

struct tricks tricks_list(const struct branch *branch, const struct search *search,
                          uint32_t without)
{
    const struct level *level = branch->level;
    const bool may_whistle =
        !(without & AID_BIT(AID_WHISTLE)) && level_rules(level)->player.whistle > 0;
    const bool may_drop = !(without & AID_BIT(AID_BANANA)) && branch->world->player.bananas > 0;
    const bool may_echo =
        !(without & AID_BIT(AID_ECHO)) && world_echoes_left(level, branch->world) > 0;
    struct lister lister = {.level = level,
                            .search = search,
                            .from_stuck = flood_new(level->maze),
                            .flood = flood_new(level->maze)};
    flood_within(lister.from_stuck, search->best.room, FLOOD_FAR);
    for (lister.round = 0; lister.round < ROUNDS; lister.round++) {
        if (may_echo)
            list_plates(&lister);
        if (may_whistle)
            list_whistles(&lister);
        if (may_drop)
            list_bananas(&lister);
        if (may_echo)
            list_decoys(&lister);
    }
    const uint64_t spots = (uint64_t)maze_room_count(level->maze) * search->forecast.strides;
    budget_spend(branch->budget, lister.flood->work + spots * ROUNDS);
    flood_free(lister.from_stuck);
    flood_free(lister.flood);
    return lister.tricks;
}

/* The walk is played first, as a player would have to play it, so it ends early if the player is
 * caught. */
static bool send_echo(struct branch *branch, uint32_t target)
{
    struct branch walk = branch_copy(branch);
    moves_release(&walk.moves);
    struct flood *to_target = flood_new(branch->level->maze);
    const struct mover *at = &walk.world->player.body.at;
    const uint32_t distance = flood_until(to_target, target, at->room);
    for (uint32_t i = 0; i < distance; i++)
        branch_stride(&walk, flood_way_back(to_target, at->room));
    const bool is_sent = !world_is_over(walk.world) && branch_echo(branch, &walk);
    flood_free(to_target);
    branch_release(&walk);
    return is_sent;
}

bool trick_play(struct branch *branch, struct trick trick)
{
    branch_press(branch, COMMAND_STOP, TRICK_PAUSE);
    if (branch->world->status != WORLD_PLAYING)
        return false;
    if (trick.aid == AID_WHISTLE)
        branch_press(branch, COMMAND_WHISTLE, 1);
    else if (trick.aid == AID_BANANA)
        branch_press(branch, COMMAND_BANANA, 1);
    else if (!send_echo(branch, trick.target))
        return false;
    branch_press(branch, COMMAND_NONE, TRICK_PAUSE);
    return branch->world->status == WORLD_PLAYING && branch->world->sightings == 0;
}
