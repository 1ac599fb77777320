#include "monkeymaze/world/fields.h"

#include <inttypes.h>

#include "monkeymaze/base/hash.h"

/* One walk over the fields serves both the text and the hash, so they cannot disagree. */
struct walk {
    FILE *out; /* NULL to hash instead */
    uint64_t hash;
};

static void text(const struct walk *walk, const char *words)
{
    if (walk->out)
        fputs(words, walk->out);
}

static void field(struct walk *walk, const char *name, uint64_t value)
{
    if (!walk->out)
        walk->hash = hash_number(walk->hash, value);
    else if (value == UINT32_MAX) /* NO_ROOM, NOBODY or FSM_NONE */
        fprintf(walk->out, " %s=none", name);
    else
        fprintf(walk->out, " %s=%" PRIu64, name, value);
}

static void walk_mover(struct walk *walk, const struct mover *mover)
{
    field(walk, "room", mover->room);
    field(walk, "facing", mover->facing);
    field(walk, "step", mover->step);
    field(walk, "pace", mover->pace);
}

static void walk_player(struct walk *walk, const struct player *player)
{
    text(walk, "\nplayer");
    walk_mover(walk, &player->body.at);
    field(walk, "running", player->body.running);
    field(walk, "reversed", player->body.reversed);
    field(walk, "moved", player->body.moved);
    field(walk, "sheltered", player->body.sheltered);
    field(walk, "exposed", player->body.exposed);
    field(walk, "key", player->has_key);
    field(walk, "lives", player->lives);
    field(walk, "bananas", player->bananas);
}

static void walk_state(struct walk *walk, uint32_t state, const struct job *job)
{
    field(walk, "state", state);
    field(walk, "activity", job->activity);
    field(walk, "age", job->age);
    field(walk, "timer", job->timer);
    field(walk, "lingered", job->lingered);
}

static void walk_mind(struct walk *walk, const struct creature *creature)
{
    text(walk, "\n  mind");
    walk_state(walk, creature->place.state, &creature->job);
    field(walk, "previous", creature->place.previous);
    field(walk, "depth", creature->place.depth);
    field(walk, "counter", creature->counter);
    field(walk, "transitions", creature->transition_count);
    for (uint32_t i = 0; i < creature->place.depth; i++) {
        text(walk, "\n  suspended");
        walk_state(walk, creature->stack[i], &creature->suspended[i]);
    }
    for (uint32_t i = 0; i < creature->transition_count; i++) {
        text(walk, "\n  transition");
        field(walk, "tick", creature->transitions[i].tick);
        field(walk, "event", creature->transitions[i].event);
        field(walk, "state", creature->transitions[i].state);
    }
}

static void walk_creature(struct walk *walk, const struct creature *creature)
{
    text(walk, "\ncreature");
    walk_mover(walk, &creature->at);
    field(walk, "home", creature->home);
    field(walk, "leg", creature->leg);
    field(walk, "goal", creature->goal);
    field(walk, "hunch", creature->goal_heading);
    field(walk, "noticed", creature->noticed_at);
    field(walk, "stamina", creature->stamina);
    field(walk, "correspondent", creature->last_sender);
    field(walk, "rng", creature->rng.state);
    walk_mind(walk, creature);
}

static void walk_message(struct walk *walk, const struct message *message)
{
    text(walk, "\nmessage");
    field(walk, "due", message->due);
    field(walk, "sender", message->sender);
    field(walk, "action", message->action);
    field(walk, "origin", message->origin);
    field(walk, "about", message->about);
    field(walk, "recipient", message->recipient);
}

static void walk_world(struct walk *walk, const struct world *world)
{
    text(walk, "world");
    field(walk, "tick", world->tick);
    field(walk, "status", world->status);
    field(walk, "cues", world->cues);
    field(walk, "culprit", world->culprit);
    field(walk, "fault", world->fault);
    field(walk, "sightings", world->sightings);
    field(walk, "hunt", world->hunt);
    field(walk, "watched", world->watched);
    field(walk, "bananas", world->banana_count);
    field(walk, "messages", world->mail_count);
    field(walk, "creatures", world->creature_count);
    walk_player(walk, &world->player);
    for (uint32_t i = 0; i < world->banana_count; i++) {
        text(walk, "\nbanana");
        field(walk, "room", world->bananas[i].room);
        field(walk, "eaten", world->bananas[i].eaten);
    }
    for (uint32_t i = 0; i < world->mail_count; i++)
        walk_message(walk, &world->mail[i]);
    for (uint32_t i = 0; i < world->creature_count; i++)
        walk_creature(walk, &world->creatures[i]);
    text(walk, "\n");
}

void world_write(FILE *out, const struct world *world)
{
    walk_world(&(struct walk){.out = out}, world);
}

uint64_t world_hash(const struct world *world)
{
    struct walk walk = {.hash = HASH_START};
    walk_world(&walk, world);
    return walk.hash;
}
