#include "endings.h"

#include <inttypes.h>

#include "../draw/status.h"
#include "monkeymaze/game/stars.h"
#include "win.h"

static void offer(struct panel *panel, const struct bindings *bindings, enum action action,
                  const char *text)
{
    panel_add(panel, STYLE_TEXT, "%s", text);
    panel_set_key(panel, bindings_label(bindings, action));
}

static void offer_rewind(struct panel *panel, const struct game *game,
                         const struct bindings *bindings)
{
    const uint32_t cost = game_escape_cost(game);
    const uint32_t reach = game_rewind_reach(game);
    const struct words seconds = status_seconds(reach);
    if (reach == cost)
        panel_add(panel, STYLE_TEXT, "rewind to before that: %s", seconds.text);
    else if (reach > 0)
        panel_add(panel, STYLE_TEXT, "rewind %s (all of it: %s)", seconds.text,
                  status_seconds(cost).text);
    else
        panel_add(panel, STYLE_DIM, "no rewind left");
    panel_set_key(panel, bindings_label(bindings, ACTION_REWIND));
}

static void teach_echoes(struct panel *panel)
{
    panel_add(panel, STYLE_ECHO, "Let that mistake be the decoy: an");
    panel_add(panel, STYLE_ECHO, "echo repeats it while you slip by.");
    panel_add(panel, STYLE_TEXT, "%s", "");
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
                  status_seconds(world->tick - noticed_at).text);
    else
        panel_add(&panel, STYLE_TEXT, "You and the %s collided.", name);
    panel_add(&panel, STYLE_TEXT, "%s", "");
    const uint32_t echoes = world_echoes_left(game->run->level, world);
    const struct key_label echo_key = bindings_label(bindings, ACTION_ECHO);
    const bool offers_echo = echoes > 0 && game_rewind_reach(game) > 0;
    if (offers_echo && teaches_echoes)
        teach_echoes(&panel);
    offer_rewind(&panel, game, bindings);
    if (offers_echo) {
        panel_add(&panel, STYLE_TEXT, "and then send an echo: %" PRIu32 " left", echoes);
        panel_set_key(&panel, echo_key.text[0] ? echo_key : (struct key_label){"menu"});
    }
    if (world->player.lives > 1)
        panel_add(&panel, STYLE_TEXT, "spend a life: %" PRIu32 " will be left",
                  world->player.lives - 1);
    else
        panel_add(&panel, STYLE_TEXT, "give up: it was your last life");
    panel_set_key(&panel, bindings_label(bindings, ACTION_CONFIRM));
    return panel;
}

static struct panel won_panel(const struct game *game, const struct summary *summary,
                              const struct bindings *bindings)
{
    const uint32_t level = game->run->level->recipe->level;
    struct panel panel = win_panel(game, summary);
    if (summary->ends_pack)
        offer(&panel, bindings, ACTION_CONFIRM, "that was the last level!");
    else
        offer(&panel, bindings, ACTION_CONFIRM, level > 0 ? "next level" : "a new maze");
    offer(&panel, bindings, ACTION_RETRY, "try this one again");
    return panel;
}

/* Without what the player may do next. */
static struct panel loss_panel(const struct game *game)
{
    const bool has_lives = recording_world(game->run)->player.lives > 0;
    struct panel panel = {.title = "You lost", .style = STYLE_DANGER};
    panel_add(&panel, STYLE_TEXT, "%s",
              has_lives ? "Ten hours have passed." : "No lives are left.");
    panel_add(&panel, STYLE_TEXT, "%s", "");
    return panel;
}

static struct panel floor_panel(const struct game *game, const struct summary *summary,
                                const struct bindings *bindings)
{
    const bool is_won = recording_world(game->run)->status == WORLD_WON;
    struct panel panel = is_won ? win_panel(game, summary) : loss_panel(game);
    if (is_won)
        panel.title = game_is_over(game) ? "You made it!" : "Floor cleared!";
    offer(&panel, bindings, ACTION_CONFIRM, game_is_over(game) ? "your score" : "on to the shop");
    return panel;
}

static struct panel lost_panel(const struct game *game, const struct bindings *bindings)
{
    struct panel panel = loss_panel(game);
    offer(&panel, bindings, ACTION_CONFIRM, "try again");
    if (!recipe_is_drawn(game->run->level->recipe))
        offer(&panel, bindings, ACTION_NEW, "a new maze");
    return panel;
}

struct errand errand_to_show(const struct score *score)
{
    const bool is_unseen = score->stars & STAR_UNSEEN;
    return (struct errand){.is_greedy = is_unseen && score->gems < score->gem_count};
}

static const char *words_for_showing(const struct level *level, const struct score *score)
{
    if (errand_to_show(score).is_greedy)
        return "see how to get every gem";
    if (score->stars & STAR_UNSEEN)
        return "watch the pilot's run";
    if (!(score->stars & STAR_WON) && recipe_is_drawn(level->recipe))
        return "a hint";
    return "see how it can be won unseen";
}

struct panel ending_panel(const struct game *game, const struct summary *summary,
                          const struct bindings *bindings)
{
    if (game->logbook)
        return floor_panel(game, summary, bindings);
    struct panel panel = recording_world(game->run)->status == WORLD_WON
                             ? won_panel(game, summary, bindings)
                             : lost_panel(game, bindings);
    if (game->run->level->par > 0)
        offer(&panel, bindings, ACTION_SHOW, words_for_showing(game->run->level, &summary->score));
    return panel;
}
