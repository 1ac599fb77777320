#include "monkeymaze/world/fields.h"

#include <inttypes.h>

#include "monkeymaze/base/hash.h"

/* One traversal of the fields produces both the text and the hash, so they cannot disagree.
 *
 * The fields of a released version must never change, so a new field needs a test of the version.
 * Version 1 also includes fields that are only displayed. Later versions leave those out, so that
 * they can change freely. */
struct walk {
    enum version version;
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

static void walk_body(struct walk *walk, const struct body *body)
{
    walk_mover(walk, &body->at);
    field(walk, "running", body->running);
    field(walk, "reversed", body->reversed);
    field(walk, "moved", body->moved);
    field(walk, "sheltered", body->sheltered);
    field(walk, "exposed", body->exposed);
    if (walk->version >= VERSION_2)
        field(walk, "whistle-wait", body->whistle_wait);
}

static void walk_player(struct walk *walk, const struct player *player)
{
    text(walk, "\nplayer");
    walk_body(walk, &player->body);
    field(walk, "key", player->has_key);
    field(walk, "lives", player->lives);
    field(walk, "bananas", player->bananas);
    if (walk->version >= VERSION_2)
        field(walk, "gems", player->gems);
}

static void walk_echo(struct walk *walk, const struct echo *echo)
{
    text(walk, "\necho");
    field(walk, "gone", echo->is_gone);
    if (echo->is_gone)
        return;
    uint64_t rest = HASH_START;
    for (uint32_t i = echo->age; i < echo->path.length; i++)
        rest = hash_number(rest, echo->path.commands[i]);
    walk_body(walk, &echo->body);
    field(walk, "watched", echo->body.watched);
    field(walk, "path", rest);
    if (walk->version >= VERSION_3)
        field(walk, "hold", echo->hold_left);
}

static void walk_version_2(struct walk *walk, const struct world *world)
{
    text(walk, "\nkey");
    field(walk, "holder", world->key_holder);
    field(walk, "in-reach", world->is_key_in_reach);
    for (uint32_t i = 0; i < GATES_MAX; i++) {
        if (world->gates_open[i] == 0)
            continue;
        text(walk, "\ngate");
        field(walk, "number", i);
        field(walk, "open", world->gates_open[i]);
    }
    for (uint32_t i = 0; i < world->echo_count; i++)
        walk_echo(walk, &world->echoes[i]);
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
    if (walk->version == VERSION_1)
        field(walk, "previous", creature->place.previous);
    field(walk, "depth", creature->place.depth);
    field(walk, "counter", creature->counter);
    if (walk->version == VERSION_1)
        field(walk, "transitions", creature->transition_count);
    for (uint32_t i = 0; i < creature->place.depth; i++) {
        text(walk, "\n  suspended");
        walk_state(walk, creature->stack[i], &creature->suspended[i]);
    }
    if (walk->version > VERSION_1)
        return;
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
    if (walk->version >= VERSION_2) {
        field(walk, "follow", creature->follow_left);
        field(walk, "after-echo", creature->is_after_echo);
        field(walk, "bananas-seen", creature->bananas_seen);
    }
    if (walk->version >= VERSION_3) {
        field(walk, "quarry", creature->quarry);
        field(walk, "light", creature->light_angle);
    }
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
    if (walk->version == VERSION_1)
        field(walk, "cues", world->cues & CUES_OF_VERSION_1);
    field(walk, "culprit", world->culprit);
    field(walk, "fault", world->fault);
    field(walk, "sightings", world->sightings);
    field(walk, "hunt", world->hunt);
    field(walk, "watched", world->player.body.watched);
    field(walk, "bananas", world->banana_count);
    field(walk, "messages", world->mail_count);
    field(walk, "creatures", world->creature_count);
    walk_player(walk, &world->player);
    if (walk->version >= VERSION_2)
        walk_version_2(walk, world);
    for (uint32_t i = 0; i < world->banana_count; i++) {
        text(walk, "\nbanana");
        field(walk, "room", world->bananas[i].room);
        field(walk, "eaten", world->bananas[i].eaten);
        if (walk->version >= VERSION_2)
            field(walk, "number", world->bananas[i].number);
    }
    for (uint32_t i = 0; i < world->mail_count; i++)
        walk_message(walk, &world->mail[i]);
    for (uint32_t i = 0; i < world->creature_count; i++)
        walk_creature(walk, &world->creatures[i]);
    text(walk, "\n");
}

void world_write(FILE *out, const struct world *world)
{
    walk_world(&(struct walk){.version = world->version, .out = out}, world);
}

uint64_t world_hash(const struct world *world)
{
    struct walk walk = {.version = world->version, .hash = HASH_START};
    walk_world(&walk, world);
    return walk.hash;
}
