#include "race.h"

#include <inttypes.h>

#include "monkeymaze/base/bounds.h"
#include "waiting.h"

static bool find_ghost(struct app *app, struct screen *screen, struct error *error)
{
    struct game *game = &app->game;
    struct wait wait;
    const bool is_found = ghost_find_best(&game->ghost, game->run->level,
                                          waiting_start(&wait, app, "Loading the ghost"), error);
    if (wait.must_quit)
        screen->next = PAGE_QUIT;
    clock_skip(&game->run->clock, clock_hardware_now()); /* the wait is not played */
    return is_found;
}

struct caption race_begin(struct app *app, struct screen *screen)
{
    struct error unasked; /* most levels have no ghost, and that is no news */
    if (app->settings.ghost) {
        find_ghost(app, screen, &unasked);
    } else if (app->game.ghost && !app->game.ghost->is_given) {
        ghost_free(app->game.ghost); /* it may no longer be the best */
        app->game.ghost = NULL;
    }
    const struct ghost *ghost = app->game.ghost;
    if (!app->settings.ghost || !ghost || recording_world(app->game.run)->tick > 0)
        return (struct caption){0};
    return caption_of(STYLE_TEXT, "Race the ghost of %s (%s).",
                      ghost->is_given ? file_name(ghost->path) : "your best run",
                      ghost->has_won ? score_time(ghost->ticks).text : "no win");
}

struct caption race_switch(struct app *app, struct screen *screen)
{
    struct error reason;
    if (app->game.run->level->recipe->floor > 0 && !app->game.ghost)
        return caption_of(STYLE_WARNING, "No ghost: a floor keeps no record.");
    app->settings.ghost = !app->settings.ghost || !app->game.ghost;
    if (!app->settings.ghost)
        return caption_of(STYLE_TEXT, "The ghost is off.");
    if (!app->game.ghost && !find_ghost(app, screen, &reason))
        return caption_of(STYLE_WARNING, "No ghost: %s.", reason.message);
    return caption_of(STYLE_TEXT, "The ghost is on.");
}

const struct mover *race_ghost(const struct app *app)
{
    const struct recording *run = app->game.run;
    if (!app->settings.ghost || !app->game.ghost)
        return NULL;
    return ghost_at(app->game.ghost, run->level->maze, recording_world(run)->tick, run->seen);
}

/* To the tick, since a race is often closer than the tenths that a time is shown in. */
static struct words margin(uint32_t ours, uint32_t theirs)
{
    const uint32_t ticks = larger(ours, theirs) - smaller(ours, theirs);
    const uint32_t hundredths = ticks * (100 / TICKS_PER_SECOND);
    return words_printed("%" PRIu32 ".%02" PRIu32 "s", hundredths / 100, hundredths % 100);
}

/* A hunt has more urgent things to say. */
struct caption race_news(const struct app *app)
{
    const struct ghost *ghost = app->game.ghost;
    const struct world *world = recording_world(app->game.run);
    if (!app->settings.ghost || !ghost || world->hunt > 0)
        return (struct caption){0};
    if ((world->cues & CUE_KEY) && ghost->key_tick > 0 && world->tick != ghost->key_tick)
        return caption_of(STYLE_TREASURE, "You have the key! %s %s the ghost.",
                          margin(world->tick, ghost->key_tick).text,
                          world->tick < ghost->key_tick ? "before" : "after");
    if (ghost->has_won && world->tick == ghost->ticks)
        return caption_of(STYLE_TEXT, "The ghost is out.");
    return (struct caption){0};
}

struct caption race_result(const struct game *game)
{
    const uint32_t ours = recording_world(game->run)->tick;
    const uint32_t theirs = game->ghost->ticks;
    if (!game->ghost->has_won)
        return caption_of(STYLE_GOOD, "The ghost never got out.");
    if (ours < theirs)
        return caption_of(STYLE_GOOD, "You beat the ghost by %s.", margin(ours, theirs).text);
    if (ours > theirs)
        return caption_of(STYLE_TEXT, "The ghost beat you by %s.", margin(ours, theirs).text);
    return caption_of(STYLE_TEXT, "A dead heat with the ghost.");
}
