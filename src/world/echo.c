/* An echo is a body that follows the commands which a rewind took back. */
#include "mechanics.h"

#include "mind.h"

void echo_release(struct world *world, const struct echo_path *path)
{
    struct echo *echo = &world->echoes[world->echo_count++];
    *echo = (struct echo){.body = world->player.body, .path = *path};
    /* Without this, an echo could lead a monster to the start, where the sheltered player could
     * walk through it. */
    world->player.body.sheltered = false;
    world->cues |= CUE_ECHO_RELEASED;
}

static void fade(struct world *world, struct echo *echo)
{
    echo->is_gone = true;
    echo->hold_left = 0;
    world->cues |= CUE_ECHO_GONE;
}

/* Counts down a held echo, which fades early if no monster is holding it any more. Monsters that
 * are still chasing the echo are given its position, so that they join in and do not run past. */
static void struggle(const struct tick *tick, uint32_t number)
{
    struct world *world = tick->world;
    struct echo *echo = &world->echoes[number - FIRST_ECHO];
    const struct creature *holder = NULL;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        struct creature *monster = &world->creatures[who];
        if (monster->quarry == number && monster->job.activity == ACTIVITY_HOLD)
            holder = monster;
        if (monster->quarry == number && monster->is_after_echo && creature_traits(monster)->hunts)
            monster->goal = mover_room(tick->level->maze, &echo->body.at);
    }
    echo->hold_left--;
    if (echo->hold_left == 0 && holder)
        banana_drop_for_echo(tick, number, mover_room(tick->level->maze, &holder->at));
    if (echo->hold_left == 0 || !holder)
        fade(world, echo);
}

void echoes_update(const struct tick *tick)
{
    for (uint32_t i = 0; i < tick->world->echo_count; i++) {
        struct echo *echo = &tick->world->echoes[i];
        if (echo->hold_left > 0) {
            struggle(tick, FIRST_ECHO + i);
        } else if (!echo->is_gone) {
            const enum command command = echo_command(echo);
            body_update(tick->level, tick->world, &echo->body, command);
            noise_make(tick, &echo->body, FIRST_ECHO + i, command);
            echo->body.watched = false;
            echo->age++;
        }
    }
}

static void grab(const struct actor *monster, uint32_t number)
{
    monster->self->quarry = number;
    monster->self->is_after_echo = true;
    mind_raise(monster, EVENT_GRAB);
}

/* A machine that does not name "grab" makes the echo vanish, and gets "catch" instead. */
static void catch_echo(const struct actor *monster, uint32_t number)
{
    struct echo *echo = &monster->world->echoes[number - FIRST_ECHO];
    const uint32_t hold = level_rules(monster->level)->level.hold;
    if (hold == 0 || !mind_awaits(monster, EVENT_GRAB)) {
        fade(monster->world, echo);
        mind_raise(monster, EVENT_CATCH);
        return;
    }
    echo->hold_left = hold;
    echo->body.moved = false;
    echo->body.running = false;
    monster->world->cues |= CUE_ECHO_HELD;
    grab(monster, number);
}

/* A monster that is answering an alarm has not noticed anyone itself, so it treats the held echo as
 * its target. */
static bool joins_struggle(const struct creature *monster, uint32_t number)
{
    if (!creature_traits(monster)->hunts)
        return false;
    return monster->is_after_echo ? monster->quarry == number : monster->noticed_at == 0;
}

void echoes_catch(const struct actor *monster)
{
    for (uint32_t i = 0; i < monster->world->echo_count; i++) {
        const struct echo *echo = &monster->world->echoes[i];
        if (echo->is_gone || echo->body.sheltered || creature_traits(monster->self)->harmless ||
            !mover_touches(monster->level->maze, &monster->self->at, &echo->body.at))
            continue;
        if (echo->hold_left == 0)
            catch_echo(monster, FIRST_ECHO + i);
        else if (joins_struggle(monster->self, FIRST_ECHO + i))
            grab(monster, FIRST_ECHO + i);
    }
}
