#include "advice.h"

#include "lessons.h"
#include "monkeymaze/game/stuck.h"
#include "monkeymaze/world/weather.h"

struct caption advice_after_rewind(const struct game *game, const char *news,
                                   const struct bindings *bindings)
{
    const struct key_label echo = bindings_label(bindings, ACTION_ECHO);
    if (!history_can_echo(game->run->history))
        return caption_of(STYLE_WALL_REWIND, "%s Plan, then move to go on.", news);
    return caption_of(STYLE_ECHO, "%s %s sends an echo down that path; moving forgets it.", news,
                      echo.text[0] ? echo.text : "The menu");
}

struct caption advice_on_echoes(const struct game *game, const struct bindings *bindings)
{
    const struct level *level = game->run->level;
    if (level_difficulty(level)->echoes == 0)
        return caption_of(STYLE_WARNING, "This game has no echoes.");
    if (world_echoes_left(level, recording_world(game->run)) == 0)
        return caption_of(STYLE_WARNING, "No echo is left.");
    if (game_rewind_left(game) == 0)
        return caption_of(STYLE_WARNING, "An echo needs a rewind, and none is left.");
    return caption_of(STYLE_ECHO,
                      "Rewind with %s, then press %s: an echo walks what you took back.",
                      bindings_mention(bindings, ACTION_REWIND).text,
                      bindings_mention(bindings, ACTION_ECHO).text);
}

static struct caption while_hidden(const struct level *level, const struct world *world)
{
    if (world_hides_key(level, world))
        return caption_of(STYLE_GOOD, "You are hidden. Wait for the hunt to end.");
    return caption_of(STYLE_GOOD, "You are hidden.");
}

static struct caption while_hunted(const struct level *level, const struct world *world)
{
    if (!world_hides_key(level, world))
        return caption_of(STYLE_DANGER, "They know where you were. Get out of sight.");
    const char *cost = world->player.has_key ? "the exit is barred" : "the key is hidden";
    if (world->hunt < level_rules(level)->level.calm)
        return caption_of(STYLE_WARNING, "Stay out of sight: %s until the hunt runs out.", cost);
    return caption_of(STYLE_DANGER, "Hunted, and %s. Get out of their light, then turn off.", cost);
}

/* Gives advice to a player who is on a plate or has stopped at a closed gate. Returns false
 * otherwise. */
static bool explain_gates(const struct level *level, const struct world *world,
                          struct caption *caption)
{
    const struct body *body = &world->player.body;
    const uint32_t room = mover_room(level->maze, &body->at);
    for (uint32_t i = 0; i < level->plate_count; i++) {
        if (level->plates[i].room == room) {
            *caption = caption_of(STYLE_GATE, "Gate %c is open while anyone is on this plate.",
                                  (char)('A' + level->plates[i].letter));
            return true;
        }
    }
    for (enum direction side = NORTH; side < NO_DIRECTION && !body->moved; side++) {
        const uint32_t gate = level_gate_at(level, room, side);
        if (gate != NO_GATE && world->gates_open[gate] == 0) {
            *caption = caption_of(STYLE_GATE,
                                  "Shut. It opens for anyone on plate %c, and behind a creature.",
                                  (char)('a' + level->gates[gate].letter));
            return true;
        }
    }
    return false;
}

static struct caption forecast(struct weather weather)
{
    const unsigned seconds = (weather.ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (weather.sky == SKY_RAINING)
        return caption_of(STYLE_RAIN, "Raining for %u s: they can hardly see.", seconds);
    return caption_of(STYLE_RAIN, "Rain in %u s.", seconds);
}

static struct caption opening_words(const struct level *level, const char *lesson)
{
    if (*lesson)
        return caption_of(STYLE_TEXT, "%s", lesson);
    if (level->par == 0)
        return caption_of(
            STYLE_WARNING,
            "This level is unchecked and may be unwinnable. Get the key, then get out.");
    if (level->conditions.fog)
        return caption_of(
            STYLE_TEXT, "You are @, in fog. Find the monkey m, take its key, then find the exit.");
    return caption_of(
        STYLE_TEXT,
        "You are @. Touch the monkey m while it rests to take its key, then reach [X].");
}

static struct caption while_at_ease(const struct level *level, const struct world *world,
                                    const char *lesson)
{
    const struct weather weather = weather_at(level, world->tick);
    struct caption caption;
    if (world->tick > 0 && explain_gates(level, world, &caption))
        return caption;
    if (weather.sky != SKY_CLEAR)
        return forecast(weather);
    if (world->player.has_key)
        return caption_of(STYLE_TEXT, "You have the key. Get to the exit.");
    if (world->key_holder != MONKEY)
        return caption_of(STYLE_WARNING, "The %s has the key. Touch it to take the key back.",
                          level_kind(level, world->key_holder)->name);
    if (world->tick == 0 || (*lesson && world->tick < LESSON_TICKS))
        return opening_words(level, lesson);
    return caption_of(STYLE_TEXT, "The monkey has the key. Reach it while it rests.");
}

struct caption advice_for(const struct game *game, const char *lesson,
                          const struct bindings *bindings)
{
    const struct recording *run = game->run;
    const struct world *world = recording_world(run);
    if (history_taken_back(run->history)->count > 0)
        return advice_after_rewind(game, "Rewound.", bindings);
    if ((world->cues & CUE_ECHO_RELEASED) && !run->clock.running)
        return caption_of(STYLE_ECHO,
                          "Your echo is ready. Go your own way, or %s to stay and watch.",
                          bindings_mention(bindings, ACTION_STOP).text);
    if (game_is_stuck(game))
        return caption_of(STYLE_DANGER,
                          "No echo is left, and this level needs one. %s tries again.",
                          bindings_mention(bindings, ACTION_RETRY).text);
    if (world->cues & CUE_RESPAWN)
        return caption_of(STYLE_TEXT, "You are safe near the start. The monkey has the key%s.",
                          run->level->gem_count > 0 ? ", and the gems are back" : "");
    if (body_is_hidden(run->level, &world->player.body))
        return while_hidden(run->level, world);
    if (world->player.body.exposed)
        return caption_of(STYLE_DANGER, "You were watched going in: this bush does not hide you.");
    if (world->hunt > 0)
        return while_hunted(run->level, world);
    return while_at_ease(run->level, world, lesson);
}
