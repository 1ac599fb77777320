#include "obstacle.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "experiment.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/pilot/fair.h"
#include "monkeymaze/world/senses.h"

enum { NAMED_MAX = 3 }; /* Further obstacles are only counted. */

/* An explanation that is being written. */
struct report {
    const struct level *level;
    const struct search_result *failed;
    struct experiments experiments;
    struct explanation why;
};

static void add_sentence(struct report *report, struct phrase sentence)
{
    struct phrase *text = &report->why.text;
    sentence.text[0] = (char)toupper((unsigned char)sentence.text[0]);
    phrase_append(text, "%s%s.", text->text[0] ? " " : "", sentence.text);
}

static void mark(struct report *report, uint32_t room, enum direction side)
{
    struct explanation *why = &report->why;
    for (uint32_t i = 0; i < why->place_count; i++)
        if (why->places[i].room == room && why->places[i].side == side)
            return;
    if (why->place_count < PLACES_MAX)
        why->places[why->place_count++] = (struct marked_place){room, side};
}

/* Returns words such as "the gem in (3,0)", and marks the room. */
static struct phrase name_thing(struct report *report, const char *noun, uint32_t room)
{
    mark(report, room, NO_DIRECTION);
    return phrase_format("the %s in %s", noun, maze_room_name(report->level->maze, room).text);
}

static struct phrase name_monster(struct report *report, uint32_t monster)
{
    const struct level *level = report->level;
    return name_thing(report, level_kind(level, FIRST_MONSTER + monster)->name,
                      level->posts[monster].room);
}

static struct phrase name_gate(struct report *report, uint32_t number)
{
    const struct maze *maze = report->level->maze;
    const struct gate *gate = &report->level->gates[number];
    mark(report, gate->room, gate->side);
    return phrase_format("gate %s between %s and %s", gate_letters[gate->letter],
                         maze_room_name(maze, gate->room).text,
                         maze_room_name(maze, maze_step(maze, gate->room, gate->side)).text);
}

/* Gates */

/* Returns a bit for the letter of each plate that the player could walk to, if a gate stayed open
 * for good once its plate had been pressed. */
static uint32_t find_reachable_letters(const struct level *level)
{
    struct maze maze = *level->maze;
    maze.rooms = mem_alloc(maze_room_count(&maze), sizeof *maze.rooms);
    struct flood *flood = flood_new(&maze);
    uint32_t letters = 0;
    for (uint32_t round = 0; round < GATE_LETTERS; round++) {
        for (uint32_t room = 0; room < maze_room_count(&maze); room++)
            maze.rooms[room] = level->maze->rooms[room];
        for (uint32_t i = 0; i < level->gate_count; i++)
            if (!(letters & (1u << level->gates[i].letter)))
                maze_close(&maze, level->gates[i].room, level->gates[i].side);
        flood_within(flood, maze.start, FLOOD_FAR);
        for (uint32_t i = 0; i < level->plate_count; i++)
            if (flood_distance(flood, level->plates[i].room) != FLOOD_FAR)
                letters |= 1u << level->plates[i].letter;
    }
    flood_free(flood);
    free(maze.rooms);
    return letters;
}

/* Returns the room of that letter's plate which is nearest to the flood's origin, or NO_ROOM. */
static uint32_t find_nearest_plate(const struct level *level, uint32_t letter,
                                   const struct flood *flood)
{
    uint32_t nearest = NO_ROOM;
    for (uint32_t i = 0; i < level->plate_count; i++) {
        const struct plate *plate = &level->plates[i];
        if (plate->letter == letter && (nearest == NO_ROOM || flood_distance(flood, plate->room) <
                                                                  flood_distance(flood, nearest)))
            nearest = plate->room;
    }
    return nearest;
}

/* Returns the first gate on the shortest way from the flood's origin to `room` whose letter is not
 * among `open_letters`, or NO_GATE. */
static uint32_t find_first_shut_gate(const struct level *level, const struct flood *flood,
                                     uint32_t room, uint32_t open_letters)
{
    uint32_t first = NO_GATE;
    for (enum direction way = flood_way_back(flood, room); way != NO_DIRECTION;
         way = flood_way_back(flood, room)) {
        const uint32_t gate = level_gate_at(level, room, way);
        if (gate != NO_GATE && !(open_letters & (1u << level->gates[gate].letter)))
            first = gate;
        room = maze_step(level->maze, room, way);
    }
    return first;
}

/* Sets `*next` to another gate that keeps the player from this one's plate, or to NO_GATE. */
static struct phrase describe_gate(struct report *report, uint32_t number, uint32_t *next)
{
    const struct level *level = report->level;
    const uint32_t letter = level->gates[number].letter;
    const uint32_t open_letters = find_reachable_letters(level);
    struct flood *from_start = flood_new(level->maze);
    flood_within(from_start, level->maze->start, FLOOD_FAR);
    const uint32_t plate = find_nearest_plate(level, letter, from_start);
    const uint32_t shut =
        plate == NO_ROOM ? NO_GATE : find_first_shut_gate(level, from_start, plate, open_letters);
    flood_free(from_start);

    const char *gate = gate_letters[letter];
    *next = NO_GATE;
    if (plate == NO_ROOM)
        return phrase_format("gate %s has no plate", gate);
    const struct phrase name = name_thing(report, "plate", plate);
    if (open_letters & (1u << letter))
        return phrase_format("gate %s closes before the player can get through it from %s", gate,
                             name.text);
    if (shut == NO_GATE)
        return phrase_format("gate %s stays shut because %s is walled off", gate, name.text);
    *next = shut == number ? NO_GATE : shut;
    return phrase_format("gate %s stays shut because %s is behind %s", gate, name.text,
                         shut == number ? "the gate itself" : name_gate(report, shut).text);
}

/* Follows a chain of gates that each shut off the plate of the one before. */
static void describe_gates(struct report *report, uint32_t gate)
{
    uint32_t described = 0;
    while (gate != NO_GATE && !(described & (1u << report->level->gates[gate].letter))) {
        described |= 1u << report->level->gates[gate].letter;
        add_sentence(report, describe_gate(report, gate, &gate));
    }
}

/* Monsters */

/* Returns whether the room is just outside the safe rooms around the start. */
static bool is_way_out(const struct level *level, uint32_t room)
{
    if (level->ground[room] & GROUND_SAFE)
        return false;
    for (enum direction side = NORTH; side < NO_DIRECTION; side++)
        if (maze_is_open(level->maze, room, side) &&
            (level->ground[maze_step(level->maze, room, side)] & GROUND_SAFE))
            return true;
    return false;
}

/* Lists the rooms that the monster lights when the level begins, and returns how many there are. As
 * in the picture, no light falls on a bush or on the safe rooms around the start. */
static uint32_t list_lit_rooms(const struct level *level, uint32_t monster,
                               uint32_t rooms[LIT_ROOMS_MAX])
{
    struct world *world = world_new(level);
    const uint32_t watched = senses_watched(level, world, FIRST_MONSTER + monster, rooms);
    uint32_t count = 0;
    for (uint32_t i = 0; i < watched; i++)
        if (!senses_room_is_cover(level, world, rooms[i]))
            rooms[count++] = rooms[i];
    free(world);
    return count;
}

/* Returns what the player must visit in the room, or NULL. */
static const char *find_goal_in(const struct report *report, uint32_t room)
{
    const struct level *level = report->level;
    const uint32_t gem = report->experiments.only_gem;
    if (gem != NO_GEM && room == level->gems[gem])
        return "gem";
    if (room == level->monkey_home)
        return "monkey";
    return room == level->exit ? "exit" : NULL;
}

/* Says whether a monster without a route lights a room that the player must visit. Otherwise it
 * says whether the monster starts with its light on a way out of the safe rooms. */
static void describe_light(struct report *report, uint32_t monster)
{
    const struct level *level = report->level;
    const char *kind = level_kind(level, FIRST_MONSTER + monster)->name;
    uint32_t rooms[LIT_ROOMS_MAX];
    const uint32_t count = list_lit_rooms(level, monster, rooms);
    for (uint32_t i = 0; i < count && level->posts[monster].length == 0; i++) {
        const char *goal = find_goal_in(report, rooms[i]);
        if (goal) {
            add_sentence(report, phrase_format("the %s's light falls on %s", kind,
                                               name_thing(report, goal, rooms[i]).text));
            return;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (is_way_out(level, rooms[i])) {
            mark(report, rooms[i], NO_DIRECTION);
            add_sentence(report,
                         phrase_format("the %s's light falls on %s, on a way out from the start",
                                       kind, maze_room_name(level->maze, rooms[i]).text));
            return;
        }
    }
}

/* The pilot avoids every room in a monster's line of sight, even a safe one. */
static bool overlooks_start(const struct level *level, uint32_t monster)
{
    struct world *world = world_new(level);
    const struct light light = senses_light(level, world, FIRST_MONSTER + monster);
    free(world);
    return light_covers(level->maze, &light, room_position(level->maze, level->maze->start));
}

static void describe_monster(struct report *report, uint32_t monster)
{
    const struct script *script = level_script(report->level, FIRST_MONSTER + monster);
    if (script->tracks_player)
        add_sentence(report,
                     phrase_format("the pilot cannot predict %s, which reacts to a player whom it "
                                   "has not noticed, so the level needs a solution",
                                   script->name));
    else
        describe_light(report, monster);
}

/* The obstacles together */

struct obstacle {
    bool is_gate;
    uint32_t number;
};

/* Returns how many obstacles the experiments have removed, and lists the first few. */
static uint32_t list_obstacles(const struct report *report, struct obstacle listed[NAMED_MAX])
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < report->level->gate_count; i++)
        if (report->experiments.is_gate_removed[i] && count++ < NAMED_MAX)
            listed[count - 1] = (struct obstacle){true, i};
    for (uint32_t i = 0; i < report->level->monster_count; i++)
        if (report->experiments.is_monster_removed[i] && count++ < NAMED_MAX)
            listed[count - 1] = (struct obstacle){false, i};
    return count;
}

static struct phrase name_goal(struct report *report)
{
    const uint32_t gem = report->experiments.only_gem;
    if (gem != NO_GEM)
        return phrase_format("taking %s and getting out",
                             name_thing(report, "gem", report->level->gems[gem]).text);
    if (report->experiments.request.is_greedy)
        return phrase_format("winning with every gem");
    if (report->failed->has_key)
        return phrase_format("bringing the key to %s",
                             name_thing(report, "exit", report->level->exit).text);
    return phrase_format("taking the key from %s",
                         name_thing(report, "monkey", report->level->monkey_home).text);
}

static void describe_obstacles(struct report *report, const struct obstacle *listed, uint32_t count)
{
    struct phrase names = {""};
    for (uint32_t i = 0; i < count && i < NAMED_MAX; i++) {
        const uint32_t number = listed[i].number;
        if (i > 0)
            phrase_append(&names, i + 1 == count ? " and " : ", ");
        phrase_append(
            &names, "%s",
            (listed[i].is_gate ? name_gate(report, number) : name_monster(report, number)).text);
    }
    if (count > NAMED_MAX)
        phrase_append(&names, " and %" PRIu32 " more", count - NAMED_MAX);
    /* The pilot is known to win without these, but it may not need all of them to be removed. */
    if (count > 1 && report->experiments.has_doubt) {
        add_sentence(report, phrase_format("the pilot fails at %s, but succeeds without %s",
                                           name_goal(report).text, names.text));
        return;
    }
    /* A player may be able to slip away from such a start, so this only speaks of the pilot. */
    if (count == 1 && !listed[0].is_gate &&
        report->failed->stuck_in == report->level->maze->start &&
        overlooks_start(report->level, listed[0].number)) {
        add_sentence(report,
                     phrase_format("the pilot does not set out, because %s faces towards the start",
                                   names.text));
        describe_monster(report, listed[0].number);
        return;
    }
    add_sentence(report, phrase_format("%s %s the player from %s", names.text,
                                       count == 1 ? "keeps" : "keep", name_goal(report).text));
    if (listed[0].is_gate)
        describe_gates(report, listed[0].number);
    else
        describe_monster(report, listed[0].number);
}

/* Tools */

static bool wins_with_rules(struct experiments *experiments, const struct rules *rules)
{
    experiments->rules = *rules;
    const bool wins = experiments_run(experiments) == EXPERIMENT_WON;
    experiments->rules = *level_rules(experiments->level);
    return wins;
}

/* What the player may be given, in the order in which it is tried. */
enum gift { GIFT_ECHO, GIFT_REWIND, GIFT_ECHOES, GIFT_WHISTLE, GIFT_BANANA, GIFT_COUNT };

/* Gives the player something more. Returns false if the level does not withhold it. */
static bool give(struct rules *rules, enum difficulty difficulty, enum gift gift)
{
    enum { USUAL_WHISTLE = 6, USUAL_BANANAS = 3 };
    struct difficulty_rules *own = &rules->difficulties[difficulty];
    const struct difficulty_rules before = *own;
    if (gift == GIFT_WHISTLE && rules->player.whistle == 0) {
        rules->player.whistle = USUAL_WHISTLE;
        return true;
    }
    if (gift == GIFT_BANANA && rules->player.bananas == 0) {
        rules->player.bananas = USUAL_BANANAS;
        return true;
    }
    const bool has_echo = own->echoes > 0;
    if (gift == (has_echo ? GIFT_ECHOES : GIFT_ECHO))
        own->echoes = ECHOES_MAX;
    if (gift == (has_echo ? GIFT_REWIND : GIFT_ECHO))
        own->rewind = REWIND_UNLIMITED;
    return own->echoes != before.echoes || own->rewind != before.rewind;
}

static void describe_missing_tool(struct report *report)
{
    static const char *const sentences[GIFT_COUNT] = {
        [GIFT_ECHO] = "the level gives no echo, and the pilot wins if it has echoes",
        [GIFT_WHISTLE] = "the level gives no whistle, and the pilot wins if it has one",
        [GIFT_BANANA] = "the level gives no banana, and the pilot wins if it has bananas",
        [GIFT_REWIND] = "the level gives too little rewind, and the pilot wins with more",
        [GIFT_ECHOES] = "the level gives too few echoes, and the pilot wins with more",
    };
    for (enum gift gift = 0; gift < GIFT_COUNT; gift++) {
        struct rules rules = *level_rules(report->level);
        if (give(&rules, report->level->conditions.difficulty, gift) &&
            wins_with_rules(&report->experiments, &rules)) {
            add_sentence(report, phrase_format("%s", sentences[gift]));
            return;
        }
    }
}

/* The whole explanation */

/* Returns a gem that the pilot cannot take even if it leaves the others, or NO_GEM. A search that
 * failed is better evidence than one that was cut short. */
static uint32_t find_hard_gem(struct experiments *experiments)
{
    if (experiments->level->gem_count == 1)
        return 0;
    uint32_t suspect = NO_GEM;
    for (uint32_t gem = 0; gem < experiments->level->gem_count; gem++) {
        experiments->only_gem = gem;
        const enum experiment_result result = experiments_run(experiments);
        if (result == EXPERIMENT_FAILED)
            return gem;
        if (result == EXPERIMENT_CUT_SHORT && suspect == NO_GEM)
            suspect = gem;
    }
    return suspect;
}

/* Explains a level that the pilot cannot win even without its monsters and gates. */
static void describe_empty_level(struct report *report)
{
    const struct level *level = report->level;
    if (report->experiments.request.is_greedy)
        add_sentence(report, phrase_format("%s keeps the player from %s, because passing through "
                                           "it with the key ends the level",
                                           name_thing(report, "exit", level->exit).text,
                                           name_goal(report).text));
    else
        add_sentence(report, phrase_format("%s never rests for long enough to hand over the key",
                                           name_thing(report, "monkey", level->monkey_home).text));
}

struct explanation obstacle_find(const struct level *level, struct solve_request request,
                                 const struct search_result *failed, struct budget budget)
{
    struct report report = {
        .level = level, .failed = failed, .experiments = experiments_start(level, request, budget)};
    struct experiments *experiments = &report.experiments;
    enum experiment_result result = EXPERIMENT_CUT_SHORT;
    /* The pilot's search of a very large level is too short to say anything about its monsters. */
    if (!failed->is_cut_short || maze_room_count(level->maze) <= FAIR_ROOMS_MAX) {
        if (request.is_greedy)
            experiments->only_gem = find_hard_gem(experiments);
        result = experiments_remove_obstacles(experiments);
    }
    struct obstacle listed[NAMED_MAX];
    const uint32_t count = result == EXPERIMENT_WON ? list_obstacles(&report, listed) : 0;
    /* A long list from experiments that were cut short is mostly obstacles that were never tested.
     */
    const bool is_vague = experiments->has_doubt && count > 2 * NAMED_MAX;
    if (count > 0 && !is_vague) {
        describe_obstacles(&report, listed, count);
        experiments_restore_obstacles(experiments);
        describe_missing_tool(&report);
    } else if (result == EXPERIMENT_FAILED) {
        describe_empty_level(&report);
        experiments_restore_obstacles(experiments);
        describe_missing_tool(&report);
    } else {
        add_sentence(&report, phrase_format("the pilot gets no nearer to a win than %s",
                                            maze_room_name(level->maze, failed->stuck_in).text));
        mark(&report, failed->stuck_in, NO_DIRECTION);
    }
    if (failed->is_cut_short)
        add_sentence(&report, phrase_format("the search reached its limit of work, so a win may "
                                            "exist; if you know one, add it as the solution"));
    return report.why;
}
