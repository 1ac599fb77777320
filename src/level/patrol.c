#include "patrol.h"

#include "monkeymaze/world/command.h"

/* A monster's line that is being read. */
struct reading {
    const struct sketch *sketch;
    struct post *post;
    struct stop last; /* to which the route has come */
    enum direction facing;
};

/* Of several shortest ways it takes the one that turns first clockwise from north. */
static bool walk_to(struct reading *reading, struct stop stop, const char *at)
{
    struct flood *flood = reading->sketch->flood;
    struct post *post = reading->post;
    const struct stop from = reading->last;
    const uint32_t distance = flood_until(flood, stop.room, from.room);
    if (post->length + distance > ROUTE_MAX)
        return sheet_fail(reading->sketch->sheet, at, "a route has at most %d steps", ROUTE_MAX);
    uint32_t room = from.room;
    while (room != stop.room) {
        const enum direction way = flood_way_back(flood, room);
        post_add_leg(post, way, room == from.room && !from.is_via);
        room = maze_step(flood->maze, room, way);
    }
    reading->last = stop;
    return true;
}

static bool is_point(struct span word)
{
    return word.start[0] == '(' || ascii_is_digit(word.start[0]);
}

/* `word` and, if it is "via", the next of `*rest`. */
static bool read_word(struct reading *reading, struct span word, struct span *rest)
{
    const struct sheet *sheet = reading->sketch->sheet;
    if (reading->facing != NO_DIRECTION)
        return sheet_fail(sheet, word.start, "nothing may follow the facing");
    struct stop stop = {.is_via = span_spells(word, "via")};
    if (stop.is_via && !sheet_next_word(rest, &word))
        return sheet_fail(sheet, word.start, "a point must follow 'via'");
    if (stop.is_via || is_point(word))
        return sketch_find_point(reading->sketch, word, &stop.room) &&
               walk_to(reading, stop, word.start);
    reading->facing = (enum direction)span_find_word(word, direction_names, DIRECTION_COUNT);
    if (reading->facing == NO_DIRECTION)
        return sheet_fail(sheet, word.start,
                          "expected a point, via, north, east, south or west; found '%.*s'",
                          SPAN_SHOWN(word));
    return true;
}

static bool read_points(const struct sketch *sketch, struct post *post, struct span points)
{
    const char *at = points.start;
    struct span word;
    sheet_next_word(&points, &word);
    if (!sketch_find_point(sketch, word, &post->room))
        return false;
    const struct stop first = {.room = post->room};
    struct reading reading = {sketch, post, first, NO_DIRECTION};
    while (sheet_next_word(&points, &word))
        if (!read_word(&reading, word, &points))
            return false;
    if (!walk_to(&reading, first, at))
        return false;
    if (reading.facing == NO_DIRECTION && post->length == 0)
        return sheet_fail(sketch->sheet, at,
                          "a monster needs a second point to walk to, or a facing such as north");
    post->facing = reading.facing == NO_DIRECTION ? post->route[0].way : reading.facing;
    return true;
}

bool patrol_read(const struct sketch *sketch, uint32_t kind, struct span points)
{
    if (sketch->level->monster_count == MONSTERS_MAX)
        return sheet_fail(sketch->sheet, points.start, "a level has at most %d monsters",
                          MONSTERS_MAX);
    return read_points(sketch, level_add_post(sketch->level, kind, NO_ROOM), points);
}

static uint32_t room_after(const struct maze *maze, uint32_t room, const struct leg *legs,
                           uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        room = maze_step(maze, room, legs[i].way);
    return room;
}

/* Whether walk_to would lay these legs between their two ends. */
static bool is_usual_way(struct flood *flood, uint32_t room, const struct leg *legs, uint32_t count)
{
    flood_until(flood, room_after(flood->maze, room, legs, count), room);
    for (uint32_t i = 0; i < count; i++) {
        if (flood_way_back(flood, room) != legs[i].way)
            return false;
        room = maze_step(flood->maze, room, legs[i].way);
    }
    return true;
}

uint32_t patrol_stops(const struct post *post, struct flood *flood, struct stop stops[ROUTE_MAX])
{
    uint32_t count = 0;
    uint32_t room = post->room;
    uint32_t done = 0;
    stops[0] = (struct stop){.room = room};
    while (done < post->length) {
        const struct leg *legs = &post->route[done];
        stops[count++] = (struct stop){room, !legs[0].waypoint};
        uint32_t length = 1;
        while (done + length < post->length && !legs[length].waypoint)
            length++;
        while (!is_usual_way(flood, room, legs, length))
            length--;
        room = room_after(flood->maze, room, legs, length);
        done += length;
    }
    return post->length > 0 ? count : 1;
}
