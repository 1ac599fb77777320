#include "narration.h"

#include <inttypes.h>

struct phrase narration_title(const struct carve_animation *animation)
{
    static const char *const titles[STAGE_COUNT] = {[STAGE_BRAIDING] = "braiding",
                                                    [STAGE_HALLS] = "halls",
                                                    [STAGE_SEARCH] = "search",
                                                    [STAGE_ROUTE] = "the way out"};
    const enum stage stage = carve_animation_stage(animation);
    if (stage == STAGE_CARVING)
        return describe_strategy(animation->strategy->name);
    return phrase_format("%s", titles[stage]);
}

struct phrase narration_tally(const struct carve_animation *animation)
{
    const enum stage stage = carve_animation_stage(animation);
    const uint32_t steps = animation->played - animation->stage_starts[stage];
    switch (stage) {
    case STAGE_CARVING:
        if (animation->strategy->held)
            return phrase_format("%s %" PRIu32, animation->strategy->held, animation->held);
        return phrase_format("walls tried %" PRIu32, steps);
    case STAGE_BRAIDING:
        return phrase_format("loops %" PRIu32, steps);
    case STAGE_HALLS:
        return phrase_format("walls %" PRIu32, steps);
    case STAGE_SEARCH:
        return phrase_format("queue %" PRIu32, animation->held);
    case STAGE_ROUTE:
        return phrase_format("moves %" PRIu32, steps - 1);
    case STAGE_COUNT:
        break;
    }
    return (struct phrase){""};
}

static struct phrase outcome(const struct carve_animation *animation)
{
    const uint32_t rooms = carve_animation_stage_length(animation, STAGE_ROUTE);
    if (rooms == 0)
        return phrase_format("The queue is empty: no way leads from the start to an exit.");
    return phrase_format("The shortest way out has length %" PRIu32 ". The search took %" PRIu32
                         " of %" PRIu32 " rooms.",
                         rooms - 1, carve_animation_stage_length(animation, STAGE_SEARCH),
                         maze_room_count(animation->maze));
}

struct phrase narration_rule(const struct carve_animation *animation)
{
    static const char *const rules[STAGE_COUNT] = {
        [STAGE_BRAIDING] = "So far there is one way to anywhere. Opening dead ends makes loops.",
        [STAGE_HALLS] = "Halls are cleared, where light carries and there is room to dodge.",
        [STAGE_SEARCH] = "Search breadth first: the queue gives the rooms in order of distance.",
        [STAGE_ROUTE] = "From the exit, step to a nearer room each time. No way is shorter.",
    };
    const enum stage stage = carve_animation_stage(animation);
    if (carve_animation_is_over(animation))
        return outcome(animation);
    return phrase_format("%s", stage == STAGE_CARVING ? animation->strategy->rule : rules[stage]);
}

struct phrase narration_report(const struct carve_animation *animation)
{
    const struct step step = carve_animation_latest(animation);
    const uint32_t room = animation->rooms[step.room].number;
    const uint32_t head = animation->rooms[animation->head].number;
    if (carve_animation_is_over(animation) || animation->played == 1)
        return narration_rule(animation);
    switch (step.kind) {
    case STEP_PUSH:
        return phrase_format("Room %" PRIu32 " goes on top of the stack, so its turn is next.",
                             room);
    case STEP_POP:
        return phrase_format(
            "Room %" PRIu32 " is stuck, so it leaves the stack. Back to %" PRIu32 ".", room, head);
    case STEP_ENQUEUE:
        return phrase_format("Room %" PRIu32 " opens room %" PRIu32
                             ", which waits at the back of the queue.",
                             head, room);
    case STEP_DEQUEUE:
        return phrase_format("Room %" PRIu32 " is stuck, so it leaves the front of the queue.",
                             room);
    case STEP_GROW:
        return phrase_format("This room had the lightest wall. Its neighbours join the frontier.");
    case STEP_JOIN:
        return phrase_format("No way led between these two rooms, so their wall opens.");
    case STEP_KEEP:
        return phrase_format("A way leads between these two rooms already, so their wall stays.");
    case STEP_WALK:
        return phrase_format("A step at random. If the walk meets itself, the loop is forgotten.");
    case STEP_SEARCH:
        return phrase_format(
            "This room is at distance %" PRIu32 ". Its new neighbours join the queue.", room);
    case STEP_BRAID:
    case STEP_CLEAR:
    case STEP_PILLAR:
    case STEP_TRACE:
        break;
    }
    return narration_rule(animation);
}
