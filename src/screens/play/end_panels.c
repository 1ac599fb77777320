#include "end_panels.h"

#include "monkeymaze/render/gif.h"
#include "monkeymaze/store/score.h"
#include "win_panel.h"

static struct panel loss_panel(const struct game *game)
{
    const bool has_lives = recording_world(game->run)->player.lives > 0 || !game_has_lives(game);
    struct panel panel = {.title = "You lost", .style = STYLE_DANGER};
    panel_add(&panel, STYLE_TEXT, "%s",
              has_lives ? "Ten hours have passed." : "No lives are left.");
    panel_add_gap(&panel);
    return panel;
}

struct solve_request request_to_show(const struct score *score)
{
    const bool is_unseen = score->stars & STAR_UNSEEN;
    return (struct solve_request){.is_greedy = is_unseen && score->gems < score->gem_count};
}

static const char *words_for_showing(const struct recipe *recipe, const struct score *score)
{
    if (request_to_show(score).is_greedy)
        return "see how to get every gem";
    if (score->stars & STAR_UNSEEN)
        return "watch the pilot's run";
    if (!(score->stars & STAR_WON) && (recipe_is_drawn(recipe) || recipe_is_puzzle(recipe)))
        return "a hint";
    return "see how it can be won unseen";
}

bool offers_gif(const struct game *game)
{
    return recording_world(game->run)->status == WORLD_WON && gif_is_available();
}

static const char *words_for_new_maze(const struct game *game)
{
    if (recipe_is_drawn(game->run->recipe))
        return "play a random maze";
    return recipe_is_puzzle(game->run->recipe) ? "next puzzle" : "a new maze";
}

const char *words_for_going_on(const struct game *game, bool ends_pack)
{
    if (game->mode->after_win == AFTER_WIN_SHOP)
        return game_is_over(game) ? "your score" : "on to the shop";
    if (recording_world(game->run)->status != WORLD_WON)
        return "try again";
    if (game->mode->is_trial)
        return "back to the editor";
    if (game->mode->after_win == AFTER_WIN_NEW_MAZE)
        return words_for_new_maze(game);
    return ends_pack ? "that was the last level!" : "next level";
}

struct panel ending_panel(const struct game *game, const struct game_result *result, bool ends_pack)
{
    const struct level *level = game->run->level;
    const bool is_won = recording_world(game->run)->status == WORLD_WON;
    struct panel panel = is_won ? win_panel(game, result) : loss_panel(game);
    if (is_won && game->mode->after_win == AFTER_WIN_SHOP)
        panel.title = game_is_over(game) ? "You made it!" : "Floor cleared!";
    panel_add_choice(&panel, ACTION_CONFIRM, words_for_going_on(game, ends_pack));
    if (offers_gif(game))
        panel_add_choice(&panel, ACTION_GIF, "save it as a GIF");
    if (!game->mode->allows_retry)
        return panel;
    if (is_won)
        panel_add_choice(&panel, ACTION_RETRY, "try this one again");
    else if (!recipe_is_drawn(game->run->recipe) && game->mode->after_win != AFTER_WIN_NEXT_LEVEL)
        panel_add_choice(&panel, ACTION_NEW, words_for_new_maze(game));
    if (level->par > 0)
        panel_add_choice(&panel, ACTION_SHOW, words_for_showing(game->run->recipe, &result->score));
    return panel;
}
