#include "endings.h"
#include "monkeymaze/game/store.h"
#include "opener.h"
#include "play.h"

static bool has_other_saves(void)
{
    struct file_list saves;
    struct error ignored;
    store_list(FOLDER_SAVES, &saves, &ignored);
    const bool has_any = saves.count > 0;
    file_list_release(&saves);
    return has_any;
}

/* A level that was only looked at must not take the place of a run: not in the player's file, and
 * not as the latest game to continue. */
static void save_on_leaving(struct app *app)
{
    struct game *game = &app->game;
    const bool is_begun = game_is_begun(game) || game->save_path;
    if (is_begun || (!app->has_left_a_run && !has_other_saves()))
        app->is_saved = game_save(game, &app->failure);
    else if (!app->has_left_a_run)
        game_save_copy(game, &app->failure);
}

enum page play_quit(struct play *play)
{
    struct app *app = play->scene.app;
    rewinder_finish(&play->rewinder, play->game, 0);
    if (!app->is_saved && !game_is_over(play->game))
        save_on_leaving(app);
    error_add(&app->failure, &play->summary.trouble);
    return PAGE_QUIT;
}

static enum page go_on(const struct play *play)
{
    struct app *app = play->scene.app;
    const struct recipe *recipe = play->game->run->level->recipe;
    if (play->summary.ends_pack && play_world(play)->status == WORLD_WON)
        return show_finale(app, campaign_pack(recipe));
    return open_level_instead(app, campaign_next(recipe));
}

enum page play_leave(const struct play *play)
{
    struct app *app = play->scene.app;
    const struct recipe *recipe = app->game.run->level->recipe;
    app->has_left_a_run = true;
    switch (play->destination) {
    case TO_RETRY:
    case TO_EDITED:
        return open_again(app, play->destination == TO_EDITED);
    case TO_DEMONSTRATION:
        return open_demonstration(app, errand_to_show(&play->summary.score));
    case TO_NEW_MAZE:
        return open_level_instead(app, campaign_vary(recipe));
    case TO_NEXT_LEVEL:
        return go_on(play);
    case TO_GIVING_UP:
        game_give_up(play->game);
        return PAGE_EXPEDITION;
    case TO_SHOP:
        app->after_watching = PAGE_TITLE;
        return game_is_over(play->game) ? PAGE_LAST : PAGE_EXPEDITION;
    case TO_TITLE:
        break;
    }
    return PAGE_TITLE;
}
