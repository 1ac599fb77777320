#include "advice.h"

#include "lessons.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/stuck.h"
#include "monkeymaze/world/weather.h"
#include "top_line.h"

static unsigned whole_seconds(uint32_t ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

static struct phrase how_to_echo(const struct bindings *bindings)
{
    const struct key_label key = bindings_label(bindings, ACTION_ECHO);
    return key.text[0] ? phrase_format("Press %s to send an echo", key.text)
                       : phrase_format("Send an echo from the menu");
}

/* Returns a list such as "whistle and draw a monster". */
static struct phrase list_deeds(uint32_t deeds)
{
    static const struct {
        enum echo_deed deed;
        const char *words;
    } names[] = {{DEED_PRESSES_PLATE, "press a plate"},
                 {DEED_WHISTLES, "whistle"},
                 {DEED_RAISES_ALARM, "raise an alarm"},
                 {DEED_DRAWS_MONSTER, "draw a monster"}};
    struct phrase list = phrase_format("%s", deeds == 0 ? "be noticed" : "");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (!(deeds & names[i].deed))
            continue;
        deeds &= ~(uint32_t)names[i].deed;
        if (list.text[0])
            phrase_append(&list, "%s", deeds == 0 ? " and " : ", ");
        phrase_append(&list, "%s", names[i].words);
    }
    return list;
}

/* The forecast cannot know the player's plan, so these messages say what an echo would do, and not
 * whether that is good. */
struct caption advice_after_rewind(struct echo_forecast forecast, const char *news,
                                   const struct bindings *bindings)
{
    const struct phrase send = how_to_echo(bindings);
    switch (forecast.effect) {
    case ECHO_CLEARS_WAY:
        return caption_of(STYLE_ECHO, "%s %s, wait until it is held, then run past.", news,
                          send.text);
    case ECHO_HELD:
        return caption_of(STYLE_ECHO, "%s %s. A monster will catch it and hold it.", news,
                          send.text);
    case ECHO_PRESSES_PLATE:
    case ECHO_NOTICED:
    case ECHO_IDLE:
    case ECHO_EXPOSES:
        break;
    case ECHO_UNAVAILABLE:
        return caption_of(STYLE_WALL_REWIND, "%s Plan, then move to go on.", news);
    }
    const bool is_exposed = forecast.effect == ECHO_EXPOSES;
    if (echo_helps(forecast))
        return caption_of(STYLE_ECHO, "%s %s. It will %s.%s", news, send.text,
                          list_deeds(forecast.deeds).text, is_exposed ? " Do not wait here." : "");
    if (is_exposed)
        return caption_of(STYLE_WALL_REWIND,
                          "%s It is not safe to wait here. Move, even if you send an echo.", news);
    return caption_of(STYLE_WALL_REWIND,
                      "%s An echo from here would not be noticed. Move to go on.", news);
}

struct caption advice_when_caught(const struct game *game, struct rewind_plan plan,
                                  bool offers_hint, const struct bindings *bindings)
{
    const struct world *world = recording_world(game->run);
    const struct phrase news =
        phrase_format("Caught by the %s!", level_kind(game->run->level, world->culprit)->name);
    const struct phrase rewind =
        phrase_format("Press %s to rewind %s", bindings_mention(bindings, ACTION_REWIND).text,
                      seconds_of(plan.ticks).text);
    const struct key_label hint = bindings_mention(bindings, ACTION_SHOW);
    if (plan.ticks == 0 && offers_hint)
        return caption_of(STYLE_DANGER, "%s No rewind is left. Press %s for a hint.", news.text,
                          hint.text);
    if (plan.ticks == 0)
        return caption_of(STYLE_DANGER, "%s No rewind is left.", news.text);
    if (offers_hint)
        return caption_of(STYLE_DANGER, "%s %s, or %s for a hint.", news.text, rewind.text,
                          hint.text);
    if (plan.forecast.effect >= ECHO_HELD)
        return caption_of(STYLE_DANGER, "%s %s and use this run as a decoy.", news.text,
                          rewind.text);
    if (plan.ticks > world->tick - game_danger_start(game))
        return caption_of(STYLE_DANGER, "%s %s and try another way.", news.text, rewind.text);
    return caption_of(STYLE_DANGER, "%s %s. You will still be hunted.", news.text, rewind.text);
}

/* Returns whether that monster is on a shortest way from the player to the key, or with the key to
 * the nearest exit. */
static bool is_in_the_way(const struct level *level, const struct world *world, uint32_t who)
{
    const struct maze *maze = level->maze;
    const uint32_t room = mover_room(maze, &world->creatures[who].at);
    struct flood *flood = flood_new(maze);
    flood_within(flood, mover_room(maze, &world->player.body.at), FLOOD_FAR);
    const uint32_t goal = world->player.has_key
                              ? flood_nearest_exit(flood)
                              : mover_room(maze, &world->creatures[world->key_holder].at);
    const uint32_t to_monster = flood_distance(flood, room);
    const uint32_t to_goal = goal == NO_ROOM ? FLOOD_FAR : flood_distance(flood, goal);
    bool is_between = to_goal != FLOOD_FAR && to_monster <= to_goal;
    if (is_between) {
        flood_within(flood, room, FLOOD_FAR);
        is_between = flood_distance(flood, goal) == to_goal - to_monster;
    }
    flood_free(flood);
    return is_between;
}

static struct caption at_gate(const struct level *level, uint32_t letter, bool has_letters)
{
    if (level_rules(level)->level.gate_alarm > 0)
        return caption_of(STYLE_GATE,
                          "An echo can get this gate opened. A whistle forces it, with an alarm.");
    bool has_plate = false;
    for (uint32_t i = 0; i < level->plate_count; i++)
        has_plate |= level->plates[i].letter == letter;
    if (!has_plate)
        return caption_of(
            STYLE_GATE,
            "This gate has no plate. It opens briefly when a creature walks through it.");
    if (has_letters)
        return caption_of(STYLE_GATE,
                          "This gate opens while anyone is on plate %c, or when a creature passes.",
                          (char)('a' + letter));
    return caption_of(
        STYLE_GATE, "A plate of the same colour opens this gate, and so does a passing creature.");
}

/* A player whom a closed gate has stopped cannot run, and is told about the gate instead. */
static struct caption while_held(const struct level *level, const struct world *world, uint32_t who)
{
    const struct body *body = &world->player.body;
    const uint32_t gate = level_gate_at(level, body->at.room, body->at.facing);
    if (!body->moved && gate != NO_GATE && world->gates_open[gate] == 0)
        return at_gate(level, level->gates[gate].letter, false);
    const char *advice = body->moved ? "Keep going." : "Go now!";
    return caption_of(STYLE_GOOD, "%s The %s holds your echo, and is harmless for %u s.",
                      is_in_the_way(level, world, who) ? "Run past now!" : advice,
                      level_kind(level, who)->name, whole_seconds(world_hold_left(world, who)));
}

struct caption advice_on_decoy(const struct game *game, uint32_t held_at,
                               const struct bindings *bindings)
{
    const struct world *world = recording_world(game->run);
    const struct caption none = {0};
    if (world->status != WORLD_PLAYING || game_danger_start(game) > 0 ||
        history_taken_back(game->run->history)->count > 0)
        return none;
    if ((world->cues & CUE_ECHO_RELEASED) && held_at > 0)
        return caption_of(STYLE_ECHO,
                          "Your echo is ready. Press %s to wait here until a monster holds it.",
                          bindings_mention(bindings, ACTION_STOP).text);
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        if (world_hold_left(world, who) > 0)
            return while_held(game->run->level, world, who);
    if (world->tick < held_at)
        return caption_of(STYLE_ECHO, "Wait. A monster will hold your echo in %u s.",
                          whole_seconds(held_at - world->tick));
    return none;
}

struct caption advice_on_echoes(const struct game *game, const struct bindings *bindings)
{
    const struct level *level = game->run->level;
    if (level_difficulty(level)->echoes == 0)
        return caption_of(STYLE_WARNING, "This level has no echoes.");
    if (world_echoes_left(level, recording_world(game->run)) == 0)
        return caption_of(STYLE_WARNING, "No echo is left.");
    if (game_rewind_left(game) == 0)
        return caption_of(STYLE_WARNING, "An echo needs a rewind, and none is left.");
    return caption_of(STYLE_ECHO,
                      "Rewind with %s, then press %s. An echo repeats the moves that you rewound.",
                      bindings_mention(bindings, ACTION_REWIND).text,
                      bindings_mention(bindings, ACTION_ECHO).text);
}

static struct caption while_hidden(const struct level *level, const struct world *world)
{
    if (world_hides_key(level, world))
        return caption_of(STYLE_GOOD, "You are hidden. Wait for the hunt to end.");
    return caption_of(STYLE_GOOD, "You are hidden.");
}

static struct caption while_hunted(const struct game *game, const struct bindings *bindings)
{
    const struct level *level = game->run->level;
    const struct world *world = recording_world(game->run);
    if (world->player.has_key && world_bars_exit(level, world))
        return caption_of(STYLE_DANGER,
                          "You are hunted. The exit stays shut until you get out of sight.");
    if (world->player.has_key)
        return caption_of(STYLE_DANGER, "You are hunted. Run for the exit!");
    if (world->hunt < level_rules(level)->level.calm && world_hides_key(level, world))
        return caption_of(STYLE_WARNING,
                          "Stay out of sight. The monkey hides the %s until the hunt ends.",
                          prize_names[game->run->metadata->prize]);
    if (game_escape_cost(game) > game_rewind_left(game))
        return caption_of(STYLE_DANGER, "You are hunted. Get out of sight.");
    return caption_of(STYLE_DANGER, "You are hunted. Get out of sight, or press %s to rewind.",
                      bindings_mention(bindings, ACTION_REWIND).text);
}

struct caption advice_on_being_seen(const struct game *game, const struct bindings *bindings)
{
    const struct world *world = recording_world(game->run);
    if (!level_rules(game->run->level)->level.must_be_unseen || world->sightings == 0)
        return (struct caption){0};
    const bool can_undo = world->tick - game_danger_start(game) < game_rewind_left(game);
    return caption_of(STYLE_DANGER,
                      "You were seen, and this level must be won unseen. Press %s to %s.",
                      bindings_mention(bindings, can_undo ? ACTION_REWIND : ACTION_RETRY).text,
                      can_undo ? "rewind" : "try again");
}

/* Pictures show no letters, so there a gate and its plate are matched by their colour. */
static struct caption on_plate(const struct game *game, uint32_t letter, bool has_letters,
                               const struct bindings *bindings)
{
    if (decoy_walk_to_plate(game) > 0)
        return caption_of(
            STYLE_GATE, "This plate holds its gate open. Press %s to rewind this walk for an echo.",
            bindings_mention(bindings, ACTION_REWIND).text);
    if (has_letters)
        return caption_of(STYLE_GATE, "Gate %c is open while anyone is on this plate.",
                          (char)('A' + letter));
    return caption_of(STYLE_GATE,
                      "The gate of the same colour is open while anyone is on this plate.");
}

/* Gives advice to a player who is on a plate or has stopped at a closed gate. Otherwise the text is
 * "". Of several gates, it explains the one that the player faces. */
static struct caption explain_gates(const struct game *game, bool has_letters,
                                    const struct bindings *bindings)
{
    const struct level *level = game->run->level;
    const struct world *world = recording_world(game->run);
    const struct body *body = &world->player.body;
    const uint32_t room = mover_room(level->maze, &body->at);
    struct caption caption = {0};
    for (uint32_t i = 0; i < level->plate_count; i++)
        if (level->plates[i].room == room)
            return on_plate(game, level->plates[i].letter, has_letters, bindings);
    for (enum direction side = NORTH; side < NO_DIRECTION && !body->moved; side++) {
        const uint32_t gate = level_gate_at(level, room, side);
        if (gate != NO_GATE && world->gates_open[gate] == 0 &&
            (!caption.text[0] || side == body->at.facing))
            caption = at_gate(level, level->gates[gate].letter, has_letters);
    }
    return caption;
}

static struct caption forecast(struct weather weather)
{
    const unsigned seconds = whole_seconds(weather.ticks_left);
    if (weather.sky == SKY_RAINING)
        return caption_of(STYLE_RAIN, "Raining for %u s. Monsters can hardly see.", seconds);
    return caption_of(STYLE_RAIN, "Rain in %u s.", seconds);
}

static struct caption opening_words(const struct recording *run, const char *prize,
                                    const char *lesson, bool has_letters)
{
    const struct level *level = run->level;
    const struct level_source *source = &run->recipe->source;
    if (*lesson)
        return caption_of(STYLE_TEXT, "%s", lesson);
    if (level->par == 0)
        return caption_of(
            STYLE_WARNING,
            "This level is unchecked and may be unwinnable. Get the %s, then get out.", prize);
    /* A player who is past the first level of a pack already knows the goal and the symbols. Fog
     * still needs its explanation. */
    if ((source->kind == SOURCE_PACK || source->kind == SOURCE_CLASSIC) && source->number > 1 &&
        !level->conditions.fog)
        return caption_of(STYLE_TEXT, "Take your time. The level starts when you move.");
    const char *you = has_letters ? "You are @. " : "";
    const char *monkey = has_letters ? "monkey m" : "monkey";
    if (level->conditions.fog)
        return caption_of(STYLE_TEXT, "%sFind the %s in the fog, take its %s, then find the exit.",
                          you, monkey, prize);
    return caption_of(STYLE_TEXT, "%sTouch the %s while it rests to take its %s, then reach %s.",
                      you, monkey, prize, has_letters ? "[X]" : "the door");
}

static struct caption while_at_ease(const struct recording *run, const char *prize,
                                    const char *lesson, bool has_letters)
{
    const struct level *level = run->level;
    const struct world *world = recording_world(run);
    const struct weather weather = weather_at(level, world->tick);
    if (weather.sky != SKY_CLEAR)
        return forecast(weather);
    if (world->player.has_key)
        return caption_of(STYLE_TEXT, "You have the %s. Get to the exit.", prize);
    if (world->key_holder != MONKEY)
        return caption_of(STYLE_WARNING, "The %s has the %s. Touch it to take the %s back.",
                          level_kind(level, world->key_holder)->name, prize, prize);
    if (world->tick == 0 || (*lesson && world->tick < LESSON_TICKS))
        return opening_words(run, prize, lesson, has_letters);
    return caption_of(STYLE_TEXT, "The monkey has the %s. Reach it while it rests.", prize);
}

struct caption advice_for(const struct game *game, const char *lesson, bool has_letters,
                          const struct bindings *bindings)
{
    const struct recording *run = game->run;
    const struct world *world = recording_world(run);
    const char *prize = prize_names[run->metadata->prize];
    if ((world->cues & CUE_ECHO_RELEASED) && !run->clock.running)
        return caption_of(STYLE_ECHO, "Your echo is ready. Move, or press %s to wait here.",
                          bindings_mention(bindings, ACTION_STOP).text);
    if (game_is_stuck(game))
        return caption_of(STYLE_DANGER,
                          "No echo is left, and this level needs one. %s tries again.",
                          bindings_mention(bindings, ACTION_RETRY).text);
    if (world->cues & CUE_RESPAWN)
        return caption_of(STYLE_TEXT, "You are safe near the start. The monkey has the %s%s.",
                          prize, run->level->gem_count > 0 ? ", and the gems are back" : "");
    const struct caption gates = explain_gates(game, has_letters, bindings);
    if (gates.text[0] && world->tick > 0 && world->hunt == 0 && !world->player.body.exposed)
        return gates;
    if (body_is_hidden(run->level, &world->player.body))
        return while_hidden(run->level, world);
    if (world->player.body.exposed)
        return caption_of(STYLE_DANGER,
                          "A monster saw you enter this bush, so it does not hide you.");
    if (world->hunt > 0)
        return while_hunted(game, bindings);
    return while_at_ease(run, prize, lesson, has_letters);
}
