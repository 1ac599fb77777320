#include "mind.h"

#include <string.h>

#include "activities.h"
#include "mechanics.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/world/observer.h"
#include "monkeymaze/world/senses.h"
#include "monkeymaze/world/weather.h"
#include "tracking.h"

/* The context of the callbacks while a machine handles one event. */
struct handling {
    const struct actor *actor;
    const struct meanings *meanings;
    struct job next; /* the job that a transition's actions chose for its target state */
};

/* Limits the work in a tick. Many creatures with a large machine could otherwise make one tick take
 * minutes. */
static void count_work(const struct actor *actor)
{
    actor->world->work++;
    if (actor->world->work > WORK_MAX)
        actor_fail(actor, FAULT_TOO_MUCH_WORK);
}

static void act(void *context, uint32_t action)
{
    struct handling *handling = context;
    struct creature *self = handling->actor->self;
    const struct instruction *instruction = &handling->meanings->actions[action];
    count_work(handling->actor);
    switch (instruction->verb) {
    case VERB_BEGIN:
    case VERB_EXIT:
        self->job = (struct job){.activity = instruction->activity, .timer = self->job.timer};
        handling->next.activity = instruction->activity;
        break;
    case VERB_AFTER:
        self->job.timer = instruction->ticks;
        handling->next.timer = instruction->ticks;
        break;
    case VERB_COUNT:
        self->counter = smaller(self->counter + 1, INT32_MAX);
        break;
    case VERB_RECOUNT:
        self->counter = 0;
        break;
    case VERB_AIM:
        tracking_aim(handling->actor, instruction->ahead);
        break;
    case VERB_SHOUT:
    case VERB_TELL:
    case VERB_REPLY:
    case VERB_REMIND:
        mail_post(handling->actor, action);
        break;
    }
}

/* A monster's `home` field moves along its route, so the guard `atHome` uses the start of the
 * route. */
static uint32_t home_of(const struct actor *actor)
{
    return actor->who == MONKEY ? actor->self->home : level_post(actor->level, actor->who)->room;
}

static bool sees_anyone(const struct actor *actor)
{
    for (uint32_t body = 0; body < world_body_count(actor->world); body++)
        if (senses_sees(actor->level, actor->world, actor->who, body))
            return true;
    return false;
}

static bool hears_anyone(const struct actor *actor)
{
    for (uint32_t body = 0; body < world_body_count(actor->world); body++)
        if (senses_hears(actor->level, actor->world, actor->who, body, actor->flood))
            return true;
    return false;
}

static int32_t sense(void *context, uint32_t number)
{
    const struct handling *handling = context;
    const struct actor *actor = handling->actor;
    count_work(actor);
    switch (handling->meanings->senses[number]) {
    case SENSE_SEES:
        return sees_anyone(actor);
    case SENSE_HEARS:
        return hears_anyone(actor);
    case SENSE_RAINING:
        return weather_is_raining(actor->level, actor->world->tick);
    case SENSE_KEY_TAKEN:
        return actor->world->player.has_key;
    case SENSE_AT_HOME:
        return actor_room(actor) == home_of(actor);
    case SENSE_AGE:
        return (int32_t)actor->self->job.age;
    case SENSE_COUNTER:
        return (int32_t)actor->self->counter;
    case SENSE_DICE:
        return (int32_t)rng_below(&actor->self->rng, 100);
    case SENSE_DISTANCE:
        return (int32_t)tracking_nearest(actor).distance;
    case SENSE_WATCHED:
        return tracking_is_watched(actor);
    case SENSE_COUNT: /* This was refused when the machine was loaded. */
        break;
    }
    return 0;
}

static void suspend(void *context, uint32_t slot)
{
    struct handling *handling = context;
    handling->actor->self->suspended[slot] = handling->actor->self->job;
    handling->next = (struct job){0};
}

static void resume(void *context, uint32_t slot)
{
    const struct handling *handling = context;
    handling->actor->self->job = handling->actor->self->suspended[slot];
}

/* Is called after a change of state, which ends the old state's activity and timer. */
static void moved(void *context, uint32_t event)
{
    struct handling *handling = context;
    struct creature *self = handling->actor->self;
    self->job = handling->next;
    handling->next = (struct job){0};
    memmove(self->transitions + 1, self->transitions,
            sizeof self->transitions - sizeof *self->transitions);
    self->transitions[0] =
        (struct transition){handling->actor->world->tick, event, self->place.state};
    self->transition_count = smaller(self->transition_count + 1, TRANSITIONS_KEPT);
    const struct observer *observer = handling->actor->level->observer;
    if (observer)
        observer->changed_state(observer->context, handling->actor->world, handling->actor->who,
                                event);
}

static struct fsm_runner runner_for(const struct actor *actor, struct handling *handling)
{
    static const struct fsm_host host = {
        .act = act, .sense = sense, .suspend = suspend, .resume = resume, .moved = moved};
    const struct script *script = level_script(actor->level, actor->who);
    *handling = (struct handling){.actor = actor, .meanings = script->meanings};
    return (struct fsm_runner){
        .machine = script->machine,
        .place = &actor->self->place,
        .stack = actor->self->stack,
        .stack_limit = STACK_MAX,
        .host = &host,
        .context = handling,
    };
}

void mind_start(const struct actor *actor)
{
    struct handling handling;
    const struct fsm_runner runner = runner_for(actor, &handling);
    fsm_start(&runner);
}

void mind_send(const struct actor *actor, uint32_t event)
{
    static const enum fault faults[] = {
        [FSM_EMPTY_STACK] = FAULT_EMPTY_STACK,
        [FSM_FULL_STACK] = FAULT_FULL_STACK,
        [FSM_ENDLESS_CHAIN] = FAULT_ENDLESS_CHAIN,
    };
    count_work(actor);
    if (actor->world->status == WORLD_BROKEN)
        return; /* The creature stays in the state that caused the fault. */
    struct handling handling;
    const struct fsm_runner runner = runner_for(actor, &handling);
    const enum fsm_fault fault = fsm_send(&runner, event);
    if (fault != FSM_FINE)
        actor_fail(actor, faults[fault]);
}

bool mind_awaits(const struct actor *actor, enum event event)
{
    return event != NO_EVENT && level_script(actor->level, actor->who)->meanings->is_raised[event];
}

void mind_raise(const struct actor *actor, enum event event)
{
    if (mind_awaits(actor, event))
        mind_send(actor, level_script(actor->level, actor->who)->meanings->events[event]);
}

void mind_point_out(const struct actor *actor, enum event event, uint32_t room)
{
    if (!mind_awaits(actor, event))
        return;
    if (!creature_traits(actor->self)->hunts)
        creature_set_goal(actor->self, room);
    mind_raise(actor, event);
}

/* The timer of a fall does not start until the kind's `daze` ticks have passed. */
static bool is_dazed(const struct actor *actor)
{
    return creature_has_fallen(actor->self) &&
           actor->self->job.age < level_kind(actor->level, actor->who)->daze;
}

void mind_update(const struct actor *actor)
{
    struct job *job = &actor->self->job;
    if (job->timer > 0 && !is_dazed(actor)) {
        job->timer--;
        if (job->timer == 0)
            mind_raise(actor, EVENT_TIMEOUT);
    }
    job->age++;
    activity_update *update = activity_updates[job->activity];
    if (update)
        mind_raise(actor, update(actor));
}
