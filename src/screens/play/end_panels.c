#include "end_panels.h"

#include <inttypes.h>

#include "monkeymaze/store/score.h"
#include "top_line.h"
#include "win_panel.h"

static void offer_rewind(struct panel *panel, const struct game *game)
{
    const uint32_t cost = game_escape_cost(game);
    const uint32_t reach = game_rewind_reach(game);
    const struct phrase seconds = seconds_of(reach);
    struct phrase text = {"no rewind left"};
    if (reach == cost)
        text = phrase_format("rewind to before that: %s", seconds.text);
    else if (reach > 0)
        text = phrase_format("rewind %s (all of it: %s)", seconds.text, seconds_of(cost).text);
    panel_add_choice(panel, ACTION_REWIND, text.text);
}

static void teach_echoes(struct panel *panel)
{
    panel_add(panel, STYLE_ECHO, "Let that mistake be the decoy: an");
    panel_add(panel, STYLE_ECHO, "echo repeats it while you slip by.");
    panel_add_gap(panel);
}

struct panel catch_panel(const struct game *game, const struct bindings *bindings,
                         bool teaches_echoes)
{
    const struct world *world = recording_world(game->run);
    const char *name = level_kind(game->run->level, world->culprit)->name;
    const uint32_t noticed_at = world->creatures[world->culprit].noticed_at;
    struct panel panel = {.title = "Caught!", .style = STYLE_DANGER};
    if (noticed_at > 0 && world->tick - noticed_at >= TICKS_PER_SECOND / 10)
        panel_add(&panel, STYLE_TEXT, "The %s noticed you %s ago.", name,
                  seconds_of(world->tick - noticed_at).text);
    else
        panel_add(&panel, STYLE_TEXT, "You and the %s collided.", name);
    panel_add_gap(&panel);
    const uint32_t echoes = world_echoes_left(game->run->level, world);
    const bool offers_echo = echoes > 0 && game_rewind_reach(game) > 0;
    if (offers_echo && teaches_echoes)
        teach_echoes(&panel);
    offer_rewind(&panel, game);
    if (offers_echo && bindings_label(bindings, ACTION_ECHO).text[0])
        panel_add_choice(&panel, ACTION_ECHO,
                         phrase_format("and then send an echo: %" PRIu32 " left", echoes).text);
    else if (offers_echo)
        panel_add_choice(&panel, ACTION_MENU, "and then send an echo from the menu");
    const uint32_t lives_left = world->player.lives - 1;
    const struct phrase spend = phrase_format("spend a life: %" PRIu32 " will be left", lives_left);
    panel_add_choice(&panel, ACTION_CONFIRM,
                     lives_left > 0 ? spend.text : "give up: it was your last life");
    return panel;
}

static struct panel loss_panel(const struct game *game)
{
    const bool has_lives = recording_world(game->run)->player.lives > 0;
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
    if (!(score->stars & STAR_WON) && recipe_is_drawn(recipe))
        return "a hint";
    return "see how it can be won unseen";
}

static const char *words_for_going_on(const struct game *game, bool ends_pack)
{
    if (game->mode->after_win == AFTER_WIN_SHOP)
        return game_is_over(game) ? "your score" : "on to the shop";
    if (recording_world(game->run)->status != WORLD_WON)
        return "try again";
    if (game->mode->after_win == AFTER_WIN_NEW_MAZE)
        return "a new maze";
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
    if (!game->mode->allows_retry)
        return panel;
    if (is_won)
        panel_add_choice(&panel, ACTION_RETRY, "try this one again");
    else if (!recipe_is_drawn(game->run->recipe))
        panel_add_choice(&panel, ACTION_NEW, "a new maze");
    if (level->par > 0)
        panel_add_choice(&panel, ACTION_SHOW, words_for_showing(game->run->recipe, &result->score));
    return panel;
}
