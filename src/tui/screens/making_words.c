#include "making_words.h"

#include <inttypes.h>

struct words making_title(const struct making *making)
{
    static const char *const titles[STAGE_COUNT] = {[STAGE_BRAIDING] = "braiding",
                                                    [STAGE_HALLS] = "halls",
                                                    [STAGE_SEARCH] = "search",
                                                    [STAGE_ROUTE] = "the way out"};
    const enum stage stage = making_stage(making);
    if (stage == STAGE_CARVING)
        return strategy_words(making->strategy->name);
    return words_printed("%s", titles[stage]);
}

struct words making_tally(const struct making *making)
{
    const enum stage stage = making_stage(making);
    const uint32_t steps = making->played - making->stage_starts[stage];
    switch (stage) {
    case STAGE_CARVING:
        if (making->strategy->held)
            return words_printed("%s %" PRIu32, making->strategy->held, making->held);
        return words_printed("walls tried %" PRIu32, steps);
    case STAGE_BRAIDING:
        return words_printed("loops %" PRIu32, steps);
    case STAGE_HALLS:
        return words_printed("walls %" PRIu32, steps);
    case STAGE_SEARCH:
        return words_printed("queue %" PRIu32, making->held);
    case STAGE_ROUTE:
        return words_printed("moves %" PRIu32, steps - 1);
    case STAGE_COUNT:
        break;
    }
    return (struct words){""};
}

static struct words outcome(const struct making *making)
{
    const uint32_t rooms = making_stage_length(making, STAGE_ROUTE);
    if (rooms == 0)
        return words_printed("The queue is empty: no way leads from the start to an exit.");
    return words_printed("The shortest way out has length %" PRIu32 ". The search took %" PRIu32
                         " of %" PRIu32 " rooms.",
                         rooms - 1, making_stage_length(making, STAGE_SEARCH),
                         maze_room_count(making->maze));
}

struct words making_rule(const struct making *making)
{
    static const char *const rules[STAGE_COUNT] = {
        [STAGE_BRAIDING] = "So far there is one way to anywhere. Opening dead ends makes loops.",
        [STAGE_HALLS] = "Halls are cleared, where light carries and there is room to dodge.",
        [STAGE_SEARCH] = "Search breadth first: the queue gives the rooms in order of distance.",
        [STAGE_ROUTE] = "From the exit, step to a nearer room each time. No way is shorter.",
    };
    const enum stage stage = making_stage(making);
    if (making_is_over(making))
        return outcome(making);
    return words_printed("%s", stage == STAGE_CARVING ? making->strategy->rule : rules[stage]);
}

struct words making_report(const struct making *making)
{
    const struct step step = making_latest(making);
    const uint32_t room = making->rooms[step.room].number;
    const uint32_t head = making->rooms[making->head].number;
    if (making_is_over(making) || making->played == 1)
        return making_rule(making);
    switch (step.kind) {
    case STEP_PUSH:
        return words_printed("Room %" PRIu32 " goes on top of the stack, so its turn is next.",
                             room);
    case STEP_POP:
        return words_printed(
            "Room %" PRIu32 " is stuck, so it leaves the stack. Back to %" PRIu32 ".", room, head);
    case STEP_ENQUEUE:
        return words_printed("Room %" PRIu32 " opens room %" PRIu32
                             ", which waits at the back of the queue.",
                             head, room);
    case STEP_DEQUEUE:
        return words_printed("Room %" PRIu32 " is stuck, so it leaves the front of the queue.",
                             room);
    case STEP_GROW:
        return words_printed("This room had the lightest wall. Its neighbours join the frontier.");
    case STEP_JOIN:
        return words_printed("No way led between these two rooms, so their wall opens.");
    case STEP_KEEP:
        return words_printed("A way leads between these two rooms already, so their wall stays.");
    case STEP_WALK:
        return words_printed("A step at random. If the walk meets itself, the loop is forgotten.");
    case STEP_SEARCH:
        return words_printed(
            "This room is at distance %" PRIu32 ". Its new neighbours join the queue.", room);
    case STEP_BRAID:
    case STEP_CLEAR:
    case STEP_PILLAR:
    case STEP_TRACE:
        break;
    }
    return making_rule(making);
}
