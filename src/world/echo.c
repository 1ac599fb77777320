#include "echo.h"

#include "mind.h"
#include "noise.h"

void echo_release(struct world *world, const struct echo_path *path)
{
    struct echo *echo = &world->echoes[world->echo_count++];
    *echo = (struct echo){.body = world->player.body, .path = *path};
    /* Otherwise an echo could lead a monster to the start, where the player walks through it. */
    world->player.body.sheltered = false;
    world->cues |= CUE_ECHO_RELEASED;
}

void echoes_update(const struct tick *tick)
{
    for (uint32_t i = 0; i < tick->world->echo_count; i++) {
        struct echo *echo = &tick->world->echoes[i];
        if (echo->is_gone)
            continue;
        const enum command command = echo_command(echo);
        body_update(tick->level, tick->world, &echo->body, command);
        noise_make(tick, &echo->body, FIRST_ECHO + i, command);
        echo->body.watched = false;
        echo->age++;
    }
}

void echoes_dissolve(const struct actor *monster)
{
    for (uint32_t i = 0; i < monster->world->echo_count; i++) {
        struct echo *echo = &monster->world->echoes[i];
        if (echo->is_gone || echo->body.sheltered || creature_traits(monster->self)->harmless)
            continue;
        if (mover_touches(monster->level->maze, &monster->self->at, &echo->body.at)) {
            echo->is_gone = true;
            monster->world->cues |= CUE_ECHO_GONE;
            mind_raise(monster, EVENT_CATCH);
        }
    }
}
