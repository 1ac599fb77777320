/* Messages are events that creatures send each other. Even a message without a delay is queued
 * until the end of the tick, so that a machine is never interrupted during an action. */
#include "mechanics.h"

#include <string.h>

#include "mind.h"
#include "monkeymaze/world/observer.h"

enum { DELIVERIES_MAX = 4 * MAIL_MAX }; /* in one tick; more than this means an endless loop */

static const struct instruction *instruction_of(const struct level *level, uint32_t who,
                                                uint32_t action)
{
    return &level_script(level, who)->meanings->actions[action];
}

void mail_post(const struct actor *sender, uint32_t action)
{
    const struct instruction *instruction = instruction_of(sender->level, sender->who, action);
    const struct creature *self = sender->self;
    struct world *world = sender->world;
    if (instruction->verb == VERB_REPLY && self->last_sender == NOBODY)
        return;
    if (world->mail_count == MAIL_MAX) {
        actor_fail(sender, FAULT_TOO_MUCH_MAIL);
        return;
    }
    const bool has_news = self->noticed_at > 0 || self->is_after_echo;
    struct message message = {
        .due = world->tick + instruction->ticks,
        .sender = sender->who,
        .action = action,
        .origin = actor_room(sender),
        .about = has_news ? self->goal : actor_room(sender),
        .recipient = instruction->verb == VERB_REPLY ? self->last_sender : NOBODY,
    };
    if (instruction->verb == VERB_REMIND)
        message.recipient = sender->who;
    if (instruction->verb == VERB_SHOUT && has_news)
        world->cues |= CUE_SHOUT;
    uint32_t slot = world->mail_count++;
    while (slot > 0 && world->mail[slot - 1].due > message.due) {
        world->mail[slot] = world->mail[slot - 1];
        slot--;
    }
    world->mail[slot] = message;
    const struct observer *observer = sender->level->observer;
    if (observer)
        observer->sent(observer->context, world, &message, instruction->message);
}

static uint32_t event_for(const struct level *level, const struct message *message, uint32_t who)
{
    const char *name = instruction_of(level, message->sender, message->action)->message;
    return fsm_find_event(level_script(level, who)->machine, span_of(name));
}

/* A message sets a monster's goal, unless the monster is chasing. */
static void receive(const struct actor *actor, const struct message *message)
{
    struct creature *self = actor->self;
    if (actor->who != message->sender) {
        self->last_sender = message->sender;
        if (actor->who >= FIRST_MONSTER && !creature_traits(self)->hunts) {
            const struct creature *sender = &actor->world->creatures[message->sender];
            creature_set_goal(self, message->about);
            self->is_after_echo = sender->is_after_echo;
            if (self->noticed_at == 0)
                self->noticed_at = sender->noticed_at;
        }
    }
    const struct observer *observer = actor->level->observer;
    if (observer)
        observer->received(observer->context, actor->world, actor->who, message->sender,
                           instruction_of(actor->level, message->sender, message->action)->message);
    mind_send(actor, event_for(actor->level, message, actor->who));
}

/* Lists the recipients of a message, and returns how many there are. A message without a named
 * recipient goes only to machines that name its event. */
static uint32_t address(const struct tick *tick, const struct message *message,
                        uint32_t *recipients)
{
    const struct level *level = tick->level;
    const struct world *world = tick->world;
    if (message->recipient != NOBODY) {
        recipients[0] = message->recipient;
        return 1;
    }
    const struct instruction *instruction = instruction_of(level, message->sender, message->action);
    flood_within(tick->flood, message->origin, instruction->range);
    uint32_t count = 0;
    uint32_t least = FLOOD_FAR;
    for (uint32_t who = 0; who < world->creature_count; who++) {
        const uint32_t room = mover_room(level->maze, &world->creatures[who].at);
        const uint32_t distance = flood_distance(tick->flood, room);
        if (distance >= least || who == message->sender || who == UMBRELLA ||
            event_for(level, message, who) == FSM_NONE)
            continue;
        if (instruction->verb == VERB_TELL) { /* Keep only the nearest so far. */
            count = 0;
            least = distance;
        }
        recipients[count++] = who;
    }
    return count;
}

static void deliver_first(const struct tick *tick)
{
    struct world *world = tick->world;
    const struct message message = world->mail[0];
    world->mail_count--;
    memmove(world->mail, world->mail + 1, world->mail_count * sizeof message);
    uint32_t recipients[FIRST_MONSTER + MONSTERS_MAX];
    const uint32_t count = address(tick, &message, recipients);
    for (uint32_t i = 0; i < count; i++) {
        const struct actor actor = actor_of(tick, recipients[i]);
        receive(&actor, &message);
    }
}

static bool is_mail_due(const struct world *world)
{
    return world->mail_count > 0 && world->mail[0].due <= world->tick;
}

void mail_deliver(const struct tick *tick)
{
    struct world *world = tick->world;
    for (uint32_t done = 0; is_mail_due(world) && world->status != WORLD_BROKEN; done++) {
        if (done == DELIVERIES_MAX) {
            const struct actor sender = actor_of(tick, world->mail[0].sender);
            actor_fail(&sender, FAULT_ENDLESS_CHAIN);
            return;
        }
        deliver_first(tick);
    }
}
