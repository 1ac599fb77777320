#include "app.h"

#include <inttypes.h>
#include <stdlib.h>

#include "editor/open.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/modes/expedition/game.h"
#include "play/flow.h"

static enum result run_first_screen(struct app *app, struct opening *opening)
{
    struct game game = opening->game;
    opening->game = (struct game){0};
    switch (opening->kind) {
    case OPENING_TITLE:
        break;
    case OPENING_LEVEL_LIST:
        return level_list_run(app, opening->recipe.source.path);
    case OPENING_PLAY:
        return play_new_game(app, game);
    case OPENING_RESUME:
        return resume_game(app, game);
    case OPENING_WATCH:
        return watch_game(app, game) == RESULT_TITLE ? RESULT_TITLE : RESULT_QUIT;
    case OPENING_CARVING:
        carving_run(app, opening->recipe, opening->animation);
        return RESULT_QUIT;
    case OPENING_EDITOR:
        editor_run(app, opening->document);
        return RESULT_QUIT;
    }
    return RESULT_TITLE;
}

void app_run(struct app *app, struct opening *opening)
{
    settings_errors_run(app, opening->kind != OPENING_WATCH && opening->kind != OPENING_CARVING);
    if (run_first_screen(app, opening) != RESULT_QUIT && !app->ui.is_quitting)
        title_run(app, opening->kind == OPENING_TITLE);
}

static void write_how_to_continue(FILE *out, const struct game_files *files)
{
    const char *path = files->is_continued_from_copy ? files->copy_path : files->save_path;
    if (!path || !file_exists(path)) /* Another game has finished it. */
        return;
    fputs("Saved. To go on with it: monkeymaze --continue", out);
    if (files->is_continued_from_copy) {
        fputc(' ', out);
        quote_shell(out, path);
    }
    fputc('\n', out);
}

/* Returns a recording from which --ghost can start the level, if its options cannot make it here.
 */
static const char *recording_to_play_from(const struct game *game)
{
    if (game->ghost && game->ghost->is_given)
        return game->ghost->path;
    const char *path = game->files.loaded_path;
    return path && !source_is_here(game->run->recipe, game->run->level->maze) &&
                   file_write_would_replace(path)
               ? path
               : NULL;
}

static void write_how_to_play_again(FILE *out, const struct game *game)
{
    struct recipe recipe = *game->run->recipe;
    const struct expedition_log *log = game_expedition(game);
    const char *recording = recording_to_play_from(game);
    pack_follow_level(&recipe);
    fprintf(out, "To play this %s again: monkeymaze", game->mode->noun);
    if (recording) {
        fputs(" --ghost ", out);
        quote_shell(out, recording);
        if (recipe.source.kind == SOURCE_EXPEDITION)
            fprintf(out, " --floor %" PRIu32, recipe.source.number);
    } else {
        recipe_print(out, log ? &log->expedition.recipe : &recipe);
    }
    fputc('\n', out);
}

void app_close_game(struct app *app, struct game *game, bool is_saved)
{
    struct mem_stream text;
    mem_stream_open(&text);
    if (is_saved)
        write_how_to_continue(text.file, &game->files);
    if (game->run)
        write_how_to_play_again(text.file, game);
    free(app->farewell);
    app->farewell = mem_stream_close(&text);
    game_release(game);
}

struct phrase star_columns(uint32_t earned, uint32_t on_offer, enum capability capability)
{
    struct phrase phrase = {""};
    for (uint32_t i = 0; i < STARS_PER_LEVEL; i++) {
        const uint32_t star = 1u << i;
        const struct glyph_text glyph = glyph_star(earned & star, capability);
        phrase_append(&phrase, "%s%s", i > 0 ? " " : "", on_offer & star ? glyph.text : " ");
    }
    return phrase;
}
