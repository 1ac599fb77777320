#include "assist.h"

#include "monkeymaze/game/journey.h"

enum { RETRIES_BEFORE_OFFER = 2 };

bool assist_has_hint(const struct app *app)
{
    const struct level *level = app->game.run->level;
    return recipe_is_drawn(level->recipe) && level->par > 0;
}

bool assist_hint_is_whole(const struct app *app)
{
    return app->hinted_level == level_hash(app->game.run->level);
}

bool assist_may_skip(const struct app *app)
{
    const struct recipe *recipe = app->game.run->level->recipe;
    if (!recipe_is_drawn(recipe) || recipe->level == 0)
        return false;
    struct journey journey;
    struct error ignored; /* the title and the list tell of damage */
    journey_load(&journey, recipe->pack, &ignored);
    return journey_is_open(&journey, recipe->level + 1);
}

void assist_make_hint(struct app *app)
{
    struct recording *run = app->game.run;
    app->has_seen_half = !assist_hint_is_whole(app);
    app->hinted_level = level_hash(run->level);
    if (app->has_seen_half) {
        recording_seek(run, history_length(run->history) / 2);
        history_cut(run->history);
    }
}

struct caption assist_offer(const struct app *app)
{
    const struct key_label menu = bindings_mention(&app->settings.bindings, ACTION_MENU);
    if (!assist_has_hint(app) || recording_world(app->game.run)->tick > 0)
        return (struct caption){0};
    if (app->previous == PAGE_WATCH && app->has_seen_half)
        return caption_of(STYLE_TEXT, "That was the first half. Ask again for the whole way.");
    if (app->retries < RETRIES_BEFORE_OFFER || assist_hint_is_whole(app))
        return (struct caption){0};
    return caption_of(STYLE_TEXT, "Stuck? %s has a hint%s.", menu.text,
                      assist_may_skip(app) ? ", and lets you skip this level" : "");
}
