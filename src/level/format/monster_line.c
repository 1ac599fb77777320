#include "monster_line.h"

#include "monkeymaze/world/command.h"

/* A monster's line that is being read. */
struct reading {
    const struct level_grid *grid;
    struct post *post;
    struct stop last; /* the end of the route so far */
    enum direction facing;
};

/* Extends the route to `stop`. If several paths are equally short, it takes the first direction
 * clockwise from north. */
static bool walk_to(struct reading *reading, struct stop stop, const char *at)
{
    struct flood *flood = reading->grid->flood;
    struct post *post = reading->post;
    const struct stop from = reading->last;
    const uint32_t distance = flood_until(flood, stop.room, from.room);
    if (post->length + distance > ROUTE_MAX)
        return level_text_fail(reading->grid->level_text, at, "a route has at most %d steps",
                               ROUTE_MAX);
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

/* Reads `word`. If that is "via", it also reads the next word of `*rest`. */
static bool read_word(struct reading *reading, struct span word, struct span *rest)
{
    const struct level_text *level_text = reading->grid->level_text;
    if (reading->facing != NO_DIRECTION)
        return level_text_fail(level_text, word.start, "nothing may follow the facing");
    struct stop stop = {.is_via = span_spells(word, "via")};
    if (stop.is_via && !level_text_next_word(rest, &word))
        return level_text_fail(level_text, word.start, "a point must follow 'via'");
    if (stop.is_via || is_point(word))
        return level_grid_find_point(reading->grid, word, &stop.room) &&
               walk_to(reading, stop, word.start);
    reading->facing = (enum direction)span_find_word(word, direction_names, DIRECTION_COUNT);
    if (reading->facing == NO_DIRECTION)
        return level_text_fail(level_text, word.start,
                               "expected a point, via, north, east, south or west; found '%.*s'",
                               SPAN_SHOWN(word));
    return true;
}

static bool read_points(const struct level_grid *grid, struct post *post, struct span points)
{
    const char *at = points.start;
    struct span word;
    level_text_next_word(&points, &word);
    if (!level_grid_find_point(grid, word, &post->room))
        return false;
    const struct stop first = {.room = post->room};
    struct reading reading = {grid, post, first, NO_DIRECTION};
    while (level_text_next_word(&points, &word))
        if (!read_word(&reading, word, &points))
            return false;
    if (!walk_to(&reading, first, at))
        return false;
    if (reading.facing == NO_DIRECTION && post->length == 0)
        return level_text_fail(
            grid->level_text, at,
            "a monster needs a second point to walk to, or a facing such as north");
    post->facing = reading.facing == NO_DIRECTION ? post->route[0].way : reading.facing;
    return true;
}

bool monster_line_read(const struct level_grid *grid, uint32_t kind, struct span points)
{
    if (grid->level->monster_count == MONSTERS_MAX)
        return level_text_fail(grid->level_text, points.start, "a level has at most %d monsters",
                               MONSTERS_MAX);
    return read_points(grid, level_add_post(grid->level, kind, NO_ROOM), points);
}

static uint32_t room_after(const struct maze *maze, uint32_t room, const struct leg *legs,
                           uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        room = maze_step(maze, room, legs[i].way);
    return room;
}

/* Returns whether walk_to would choose exactly these legs between their two ends. */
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

uint32_t monster_line_stops(const struct post *post, struct flood *flood,
                            struct stop stops[ROUTE_MAX])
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
