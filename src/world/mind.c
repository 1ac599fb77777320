#include "mind.h"

#include <string.h>

#include "activity.h"
#include "mail.h"
#include "monkeymaze/world/senses.h"
#include "monkeymaze/world/weather.h"

/* The handling of one event. */
struct thought {
    const struct actor *actor;
    const struct meanings *meanings;
    struct job next; /* what a transition's own actions chose for the state that it leads to */
};

/* Many creatures with a large machine could otherwise make one tick take minutes. */
static void count_work(const struct actor *actor)
{
    if (++actor->world->work > WORK_MAX)
        actor_fail(actor, FAULT_TOO_MUCH_WORK);
}

static void act(void *context, uint32_t action)
{
    struct thought *thought = context;
    struct creature *self = thought->actor->self;
    const struct deed *deed = &thought->meanings->deeds[action];
    count_work(thought->actor);
    switch (deed->verb) {
    case VERB_BEGIN:
    case VERB_EXIT:
        self->job = (struct job){.activity = deed->activity, .timer = self->job.timer};
        thought->next.activity = deed->activity;
        break;
    case VERB_AFTER:
        self->job.timer = thought->next.timer = deed->ticks;
        break;
    case VERB_COUNT:
        self->counter += self->counter < INT32_MAX;
        break;
    case VERB_RECOUNT:
        self->counter = 0;
        break;
    default:
        mail_post(thought->actor, action);
    }
}

/* A monster's own `home` moves along its route, so for a machine it is where that route starts. */
static uint32_t home_of(const struct actor *actor)
{
    return actor->who == MONKEY ? actor->self->home : level_post(actor->level, actor->who)->room;
}

static int32_t sense(void *context, uint32_t number)
{
    const struct thought *thought = context;
    const struct actor *actor = thought->actor;
    count_work(actor);
    switch (thought->meanings->senses[number]) {
    case SENSE_SEES:
        return senses_sees_player(actor->level, actor->world, actor->who);
    case SENSE_HEARS:
        return senses_hears_player(actor->level, actor->world, actor->who);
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
    default:
        return (int32_t)rng_below(&actor->self->rng, 100);
    }
}

static void suspend(void *context, uint32_t slot)
{
    struct thought *thought = context;
    thought->actor->self->suspended[slot] = thought->actor->self->job;
    thought->next = (struct job){0};
}

static void resume(void *context, uint32_t slot)
{
    const struct thought *thought = context;
    thought->actor->self->job = thought->actor->self->suspended[slot];
}

/* The activity and the timer of the state that was left end with it. */
static void moved(void *context, uint32_t event)
{
    struct thought *thought = context;
    struct creature *self = thought->actor->self;
    self->job = thought->next;
    thought->next = (struct job){0};
    memmove(self->trail + 1, self->trail, sizeof self->trail - sizeof *self->trail);
    self->trail[0] = (struct transition){thought->actor->world->tick, event, self->place.state};
    self->trail_length += self->trail_length < TRAIL_MAX;
}

static struct fsm_runner runner_for(const struct actor *actor, struct thought *thought)
{
    static const struct fsm_host host = {
        .act = act, .sense = sense, .suspend = suspend, .resume = resume, .moved = moved};
    const struct script *script = level_script(actor->level, actor->who);
    *thought = (struct thought){.actor = actor, .meanings = script->meanings};
    return (struct fsm_runner){
        .machine = script->machine,
        .place = &actor->self->place,
        .stack = actor->self->stack,
        .stack_limit = STACK_MAX,
        .host = &host,
        .context = thought,
    };
}

void mind_start(const struct actor *actor)
{
    struct thought thought;
    const struct fsm_runner runner = runner_for(actor, &thought);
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
        return; /* the culprit stays in the state that is to blame */
    struct thought thought;
    const struct fsm_runner runner = runner_for(actor, &thought);
    const enum fsm_fault fault = fsm_send(&runner, event);
    if (fault != FSM_FINE)
        actor_fail(actor, faults[fault]);
}

void mind_raise(const struct actor *actor, enum event event)
{
    if (event != NO_EVENT)
        mind_send(actor, level_script(actor->level, actor->who)->meanings->events[event]);
}

void mind_update(const struct actor *actor)
{
    struct job *job = &actor->self->job;
    if (job->timer > 0 && --job->timer == 0)
        mind_raise(actor, EVENT_TIMEOUT);
    job->age++;
    if (activities[job->activity].update)
        mind_raise(actor, activities[job->activity].update(actor));
}
