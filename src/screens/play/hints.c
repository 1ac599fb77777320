#include "hints.h"

#include <inttypes.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/game/saves.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/store/puzzles.h"
#include "viewer.h"

enum { RETRIES_BEFORE_OFFER = 2 };

/* A level has a par only if a win is known. */
uint32_t hints_count(const struct game *game)
{
    const struct recording *run = game->run;
    const uint32_t in_words = run->metadata->hint_count;
    if (!recipe_is_drawn(run->recipe) && !recipe_is_puzzle(run->recipe))
        return 0;
    return run->level->par > 0 ? larger(in_words, 1) + 1 : in_words;
}

enum hint_kind hints_kind(const struct game *game, uint32_t step)
{
    if (step <= game->run->metadata->hint_count)
        return HINT_WORDS;
    return step < hints_count(game) ? HINT_FIRST_HALF : HINT_SOLUTION;
}

uint32_t hints_next(const struct game *game, uint32_t shown)
{
    if (game->run->metadata->hint_count == 0)
        return smaller(game->run->assists.hints + 1, hints_count(game));
    return shown < hints_count(game) ? shown + 1 : 1;
}

void hints_take(struct game *game, uint32_t step)
{
    if (step <= game->run->assists.hints)
        return;
    game->run->assists.hints = step;
    game->has_unsaved_play = true;
    if (recipe_is_puzzle(game->run->recipe))
        puzzles_note_hints(game->run);
}

void hints_recall(struct game *game)
{
    struct recording *run = game->run;
    if (recipe_is_puzzle(run->recipe) && !world_is_over(recording_world(run)))
        run->assists.hints = larger(run->assists.hints, puzzles_hints_shown(run->level));
}

struct caption hints_caption(const struct game *game, uint32_t step)
{
    const struct hint *hint = &game->run->metadata->hints[step - 1];
    return caption_of(STYLE_TITLE, "Hint %" PRIu32 " of %" PRIu32 ": %s%s", step, hints_count(game),
                      hint->text, hint->room != NO_ROOM ? " See the room marked [ ]." : "");
}

uint32_t hints_marked_room(const struct game *game, uint32_t shown)
{
    const struct metadata *metadata = game->run->metadata;
    uint32_t step = smaller(shown > 0 ? shown : game->run->assists.hints, metadata->hint_count);
    while (step > 0 && metadata->hints[step - 1].room == NO_ROOM)
        step--;
    return step > 0 ? metadata->hints[step - 1].room : NO_ROOM;
}

/* The two recordings share a level, so their contents are exchanged, and pointers to the game's
 * recording stay valid. */
static void adopt_run(struct game *game, struct recording *taken_over)
{
    const struct recording own = *game->run;
    game_forget_save(game);
    *game->run = *taken_over;
    *taken_over = own;
    game->run->assists.hints = own.assists.hints;
    game->is_rewinding = false;
}

bool hints_watch(struct app *app, struct game *game, uint32_t step)
{
    struct game shown = {.run = recording_new(recording_bundle(game->run)), .mode = game->mode};
    struct busy busy;
    bool is_taken_over = false;
    if (game_hand_to_pilot(&shown, (struct solve_request){0},
                           busy_start(&busy, &app->ui, "Looking for a way"))) {
        hints_take(game, step);
        if (!world_is_over(recording_world(game->run)))
            game_autosave(game, &app->ui.notice);
        if (hints_kind(game, step) == HINT_FIRST_HALF) {
            recording_seek(shown.run, history_length(shown.run->history) / 2);
            history_cut(shown.run->history);
        }
        is_taken_over = viewer_run(app, &shown, false) == VIEWER_TAKEN_OVER;
    }
    if (is_taken_over)
        adopt_run(game, shown.run);
    recording_return_bundle(shown.run);
    game_release(&shown);
    return is_taken_over;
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

bool hints_are_due(const struct hints *hints, const struct game *game)
{
    const struct world *world = recording_world(game->run);
    return world->status == WORLD_CAUGHT && hints_count(game) > 0 &&
           (world->echo_count > 0 || hints->catches > 1);
}

struct caption hints_offer(const struct hints *hints, const struct game *game,
                           const struct bindings *bindings)
{
    if (hints->retries < RETRIES_BEFORE_OFFER || recording_world(game->run)->tick > 0 ||
        hints_count(game) == 0 || game->run->assists.hints > 0)
        return (struct caption){0};
    struct phrase offer =
        phrase_format("Stuck? %s gives a hint", bindings_mention(bindings, ACTION_SHOW).text);
    if (hints_allow_skip(game))
        phrase_append(&offer, ", and %s lets you skip this level",
                      bindings_mention(bindings, ACTION_MENU).text);
    return caption_of(STYLE_TEXT, "%s.", offer.text);
}
