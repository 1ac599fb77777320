/* This file finds the pixels that each monster lights. A pixel is lit exactly when the player would
 * be seen with the middle of their figure on it. */
#include "layers.h"
#include "monkeymaze/world/senses.h"

struct beam {
    const struct draw_context *context;
    struct light light;
    enum style faintest;
};

/* Light fades in rings of equal width, up to the end of its range. */
static enum style paint_at(const struct beam *beam, struct position point)
{
    const int64_t x = point.x - beam->light.origin.x;
    const int64_t y = point.y - beam->light.origin.y;
    const int64_t width = ((int64_t)beam->light.gaze.reach + 1) * ROOM_SPAN / LIGHT_RINGS;
    int ring = 1;
    while (ring < LIGHT_RINGS && x * x + y * y >= width * width * ring * ring)
        ring++;
    return (enum style)((int)beam->faintest + LIGHT_RINGS - ring);
}

/* A doorway belongs to both of its rooms, so it stays dark if the room beyond is cover. */
static bool lights_doorway(const struct beam *beam, uint32_t room, enum direction side)
{
    const struct picture *picture = beam->context->picture;
    const struct maze *maze = picture->level->maze;
    return maze_is_open(maze, room, side) &&
           !senses_room_is_cover(picture->level, picture->world, maze_step(maze, room, side));
}

/* A room's pixels are its floor and its north and west sides. A painter whose dots are two pixels
 * high is given the lower pixel of each cell, which is where the middle of a room is. Light from
 * before version 3 covers all of each room that it reaches. */
static void draw_room(const struct beam *beam, uint32_t room)
{
    const struct window *window = &beam->context->window;
    const struct rect floor = window_floor(window, room);
    const int step = window->painter->dot_height;
    const int left = lights_doorway(beam, room, WEST) ? floor.x - 1 : floor.x;
    const int top = lights_doorway(beam, room, NORTH) ? floor.y - 1 : floor.y - 1 + step;
    if (!window_shows(window, window_room(window, room), 1))
        return;
    const struct position middle = room_position(window->maze, room);
    const struct point centre = window_pixel(window, middle);
    for (int y = top; y < floor.y + floor.height; y += step) {
        for (int x = left; x < floor.x + floor.width; x++) {
            struct position point = {middle.x + window_span(window, x - centre.x),
                                     middle.y + window_span(window, y - centre.y)};
            /* The centre of a doorway's pixel is on the line between two rooms. It counts as being
             * on the side of the light, so that a light looks the same in all four directions. */
            if (x < floor.x && beam->light.origin.x < point.x)
                point.x--;
            if (y < floor.y && beam->light.origin.y < point.y)
                point.y--;
            if (!beam->light.is_straight || light_covers(window->maze, &beam->light, point))
                window->painter->light(window, (struct point){x, y}, paint_at(beam, point));
        }
    }
}

/* In fog, a monster that is too far away to be shown can still light rooms near the player. */
static bool shows_light(const struct draw_context *context, uint32_t who, uint32_t room)
{
    const struct picture *picture = context->picture;
    return (context->visible[who] || flood_distance(context->flood, room) != FLOOD_FAR) &&
           !senses_room_is_cover(picture->level, picture->world, room);
}

static void draw_beam(const struct draw_context *context, uint32_t who)
{
    const struct picture *picture = context->picture;
    const struct beam beam = {
        .context = context,
        .light = senses_light(picture->level, picture->world, who),
        .faintest = monster_is_alert(&picture->world->creatures[who]) ? STYLE_ALARM : STYLE_LIGHT,
    };
    struct lit_room rooms[LIT_ROOMS_MAX];
    const uint32_t count = light_find_rooms(picture->level->maze, &beam.light, rooms);
    for (uint32_t i = 0; i < count; i++)
        if (shows_light(context, who, rooms[i].room))
            draw_room(&beam, rooms[i].room);
}

void draw_light(const struct draw_context *context)
{
    const struct window *window = &context->window;
    const struct world *world = context->picture->world;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        if (window_shows(window, window_actor(window, &world->creatures[who].at), SIGHT_MAX))
            draw_beam(context, who);
}
