#include "hints.h"

#include "monkeymaze/level/pack.h"
#include "monkeymaze/modes/pack.h"

enum { RETRIES_BEFORE_OFFER = 2 };

bool hints_exist(const struct game *game)
{
    return recipe_is_drawn(game->run->recipe) && game->run->level->par > 0;
}

bool hints_next_is_whole(const struct hints *hints, const struct game *game)
{
    return hints->hinted_level == level_hash(game->run->level);
}

void hints_cut_run(struct hints *hints, struct recording *run)
{
    hints->has_just_shown_half = hints->hinted_level != level_hash(run->level);
    hints->hinted_level = level_hash(run->level);
    if (hints->has_just_shown_half) {
        recording_seek(run, history_length(run->history) / 2);
        history_cut(run->history);
    }
}

bool hints_allow_skip(const struct game *game)
{
    struct recipe recipe = *game->run->recipe;
    if (recipe.source.kind != SOURCE_PACK || !pack_follow_level(&recipe))
        return false;
    struct pack_progress progress;
    struct error ignored; /* The title menu and the list of levels report any damage. */
    pack_progress_load(&progress, recipe.source.path, &ignored);
    return pack_progress_is_open(&progress, recipe.source.number + 1);
}

struct caption hints_offer(struct hints *hints, const struct game *game,
                           const struct bindings *bindings)
{
    const bool has_just_shown_half = hints->has_just_shown_half;
    hints->has_just_shown_half = false;
    if (!hints_exist(game) || recording_world(game->run)->tick > 0)
        return (struct caption){0};
    if (has_just_shown_half)
        return caption_of(STYLE_TEXT, "That was the first half. Ask again for the whole way.");
    if (hints->retries < RETRIES_BEFORE_OFFER || hints_next_is_whole(hints, game))
        return (struct caption){0};
    return caption_of(STYLE_TEXT, "Stuck? %s has a hint%s.",
                      bindings_mention(bindings, ACTION_MENU).text,
                      hints_allow_skip(game) ? ", and lets you skip this level" : "");
}
