#include "bot_json.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/json.h"
#include "monkeymaze/base/phrase.h"
#include "monkeymaze/world/fields.h"
#include "monkeymaze/world/senses.h"
#include "monkeymaze/world/weather.h"

static void write_room(struct json *json, const char *key, const struct maze *maze, uint32_t room)
{
    json_open_list(json, key);
    json_number(json, NULL, maze_x(maze, room));
    json_number(json, NULL, maze_y(maze, room));
    json_close_list(json);
}

static void write_rooms(struct json *json, const char *key, const struct maze *maze,
                        const uint32_t *rooms, uint32_t count)
{
    json_open_list(json, key);
    for (uint32_t i = 0; i < count; i++)
        write_room(json, NULL, maze, rooms[i]);
    json_close_list(json);
}

/* `marks` has one byte for each room. This lists the rooms in whose byte `bit` is set. */
static void write_marked(struct json *json, const char *key, const struct maze *maze,
                         const uint8_t *marks, uint8_t bit)
{
    json_open_list(json, key);
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        if (marks[room] & bit)
            write_room(json, NULL, maze, room);
    json_close_list(json);
}

/* A hash is written as a string, because many JSON readers keep only 53 bits of a number. */
static void write_hash(struct json *json, const char *key, uint64_t hash)
{
    json_string(json, key, phrase_format("%016" PRIx64, hash).text);
}

static void end_line(struct json *json)
{
    json_close_object(json);
    fputc('\n', json->out);
}

static void write_walls(struct json *json, const struct maze *maze)
{
    json_open_list(json, "walls");
    for (uint32_t y = 0; y < maze->height; y++) {
        json_open_list(json, NULL);
        for (uint32_t x = 0; x < maze->width; x++)
            json_number(json, NULL, maze->rooms[y * maze->width + x] & ALL_WALLS);
        json_close_list(json);
    }
    json_close_list(json);
}

static void write_plates(struct json *json, const struct level *level)
{
    json_open_list(json, "plates");
    for (uint32_t i = 0; i < level->plate_count; i++) {
        json_open_object(json, NULL);
        write_room(json, "room", level->maze, level->plates[i].room);
        json_string(json, "letter", gate_letters[level->plates[i].letter]);
        json_close_object(json);
    }
    json_close_list(json);
}

/* If `world` is not NULL, each gate also gets the key "open". */
static void write_gates(struct json *json, const struct level *level, const struct world *world)
{
    json_open_list(json, "gates");
    for (uint32_t i = 0; i < level->gate_count; i++) {
        json_open_object(json, NULL);
        write_room(json, "room", level->maze, level->gates[i].room);
        json_string(json, "side", direction_names[level->gates[i].side]);
        json_string(json, "letter", gate_letters[level->gates[i].letter]);
        if (world)
            json_bool(json, "open", world->gates_open[i] > 0);
        json_close_object(json);
    }
    json_close_list(json);
}

/* A route is a loop. Its last leg returns to the first room, which is not listed again. */
static void write_route(struct json *json, const struct maze *maze, const struct post *post)
{
    json_open_list(json, "route");
    uint32_t room = post->room;
    write_room(json, NULL, maze, room);
    for (uint32_t leg = 0; leg + 1 < post->length; leg++) {
        room = maze_step(maze, room, post->route[leg].way);
        write_room(json, NULL, maze, room);
    }
    json_close_list(json);
}

static void write_posts(struct json *json, const struct level *level)
{
    json_open_list(json, "monsters");
    for (uint32_t i = 0; i < level->monster_count; i++) {
        json_open_object(json, NULL);
        json_string(json, "kind", level_kind(level, FIRST_MONSTER + i)->name);
        write_route(json, level->maze, &level->posts[i]);
        json_close_object(json);
    }
    json_close_list(json);
}

void bot_write_level(FILE *out, const struct recording *run)
{
    const struct level *level = run->level;
    const struct maze *maze = level->maze;
    struct json json = {.out = out};
    json_open_object(&json, NULL);
    json_number(&json, "width", maze->width);
    json_number(&json, "height", maze->height);
    write_walls(&json, maze);
    write_room(&json, "start", maze, maze->start);
    write_marked(&json, things[THING_EXIT].plural, maze, maze->rooms, MAZE_EXIT_BIT);
    for (enum thing thing = 0; thing < GROUND_THING_COUNT; thing++)
        write_marked(&json, things[thing].plural, maze, level->ground, (uint8_t)GROUND_BIT(thing));
    json_number(&json, "pace", level_rules(level)->player.pace);
    json_number(&json, "whistle", level_rules(level)->player.whistle);
    write_marked(&json, "shelter", maze, level->ground, GROUND_SAFE);
    write_plates(&json, level);
    write_gates(&json, level, NULL);
    write_posts(&json, level);
    if (level->par > 0)
        json_number(&json, "par", level->par);
    else
        json_null(&json, "par");
    write_hash(&json, "level", level_hash(level));
    char *options = recipe_text(run->recipe);
    json_string(&json, "options", options);
    free(options);
    if (history_limit(run->history) > 0)
        json_number(&json, "tick_limit", history_limit(run->history));
    else
        json_null(&json, "tick_limit");
    end_line(&json);
}

static void write_place(struct json *json, const struct maze *maze, const struct mover *at)
{
    write_room(json, "room", maze, mover_room(maze, at));
    json_number(json, "step", at->step);
    json_string(json, "facing", direction_names[at->facing]);
}

static void write_player(struct json *json, const struct game *game)
{
    const struct level *level = game->run->level;
    const struct world *world = recording_world(game->run);
    const struct player *player = &world->player;
    json_open_object(json, "player");
    write_place(json, level->maze, &player->body.at);
    json_bool(json, "key", player->has_key);
    json_number(json, "lives", player->lives);
    json_number(json, "bananas", player->bananas);
    json_number(json, "gems", world_gems_taken(world));
    json_number(json, "echoes", world_echoes_left(level, world));
    if (game_rewind_left(game) == REWIND_UNLIMITED)
        json_null(json, "rewind");
    else
        json_number(json, "rewind", game_rewind_left(game));
    json_number(json, "whistle_wait", player->body.whistle_wait);
    json_bool(json, "running", player->body.running);
    json_bool(json, "hidden", body_is_hidden(level, &player->body));
    json_bool(json, "sheltered", player->body.sheltered);
    json_close_object(json);
}

static void write_creature(struct json *json, const struct level *level, const struct world *world,
                           uint32_t who)
{
    const struct creature *creature = &world->creatures[who];
    write_place(json, level->maze, &creature->at);
    json_number(json, "pace", creature->at.pace);
    json_string(json, "state",
                fsm_state_name(level_script(level, who)->machine, creature->place.state));
    json_string(json, "activity", creature_traits(creature)->name);
    json_bool(json, "key", world_holds_key(world, who));
}

static void write_monsters(struct json *json, const struct level *level, const struct world *world,
                           struct flood *flood)
{
    json_open_list(json, "monsters");
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        uint32_t watched[LIT_ROOMS_MAX];
        const uint32_t watched_count = senses_watched(level, world, who, watched);
        const uint32_t heard_count = senses_earshot(level, world, who, flood) ? flood->count : 0;
        json_open_object(json, NULL);
        json_string(json, "kind", level_kind(level, who)->name);
        write_creature(json, level, world, who);
        write_rooms(json, "watches", level->maze, watched, watched_count);
        write_rooms(json, "earshot", level->maze, flood->reached, heard_count);
        if (world->creatures[who].goal == NO_ROOM)
            json_null(json, "goal");
        else
            write_room(json, "goal", level->maze, world->creatures[who].goal);
        json_close_object(json);
    }
    json_close_list(json);
}

static void write_bananas(struct json *json, const char *key, const struct maze *maze,
                          const struct world *world, bool are_eaten)
{
    json_open_list(json, key);
    for (uint32_t i = 0; i < world->banana_count; i++)
        if (world->bananas[i].eaten == are_eaten)
            write_room(json, NULL, maze, world->bananas[i].room);
    json_close_list(json);
}

static void write_gems(struct json *json, const struct level *level, const struct world *world)
{
    json_open_list(json, "gems");
    for (uint32_t gem = 0; gem < level->gem_count; gem++)
        if (!(world->player.gems & (1u << gem)))
            write_room(json, NULL, level->maze, level->gems[gem]);
    json_close_list(json);
}

static void write_echoes(struct json *json, const struct maze *maze, const struct world *world)
{
    json_open_list(json, "echoes");
    for (uint32_t i = 0; i < world->echo_count; i++) {
        if (world->echoes[i].is_gone)
            continue;
        json_open_object(json, NULL);
        write_place(json, maze, &world->echoes[i].body.at);
        json_close_object(json);
    }
    json_close_list(json);
}

static const char *status_name(const struct world *world)
{
    if (world_is_over(world))
        return world_result(world);
    return world->status == WORLD_CAUGHT ? "caught" : "playing";
}

void bot_write_state(FILE *out, const struct game *game, struct flood *flood)
{
    const struct level *level = game->run->level;
    const struct world *world = recording_world(game->run);
    struct json json = {.out = out};
    json_open_object(&json, NULL);
    json_number(&json, "tick", world->tick);
    json_string(&json, "status", status_name(world));
    json_number(&json, "seen", world->sightings);
    json_bool(&json, "hunted", world->hunt > 0);
    json_bool(&json, "raining", weather_is_raining(level, world->tick));
    write_player(&json, game);
    json_open_object(&json, "monkey");
    write_creature(&json, level, world, MONKEY);
    json_close_object(&json);
    write_monsters(&json, level, world, flood);
    write_bananas(&json, "bananas", level->maze, world, false);
    write_bananas(&json, "peels", level->maze, world, true);
    write_gems(&json, level, world);
    write_echoes(&json, level->maze, world);
    write_gates(&json, level, world);
    write_hash(&json, "hash", world_hash(world));
    end_line(&json);
}

void bot_write_error(FILE *out, const struct error *error)
{
    struct json json = {.out = out};
    json_open_object(&json, NULL);
    json_string(&json, "error", error->message);
    end_line(&json);
}
