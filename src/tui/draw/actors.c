#include <stdlib.h>

#include "layers.h"
#include "sprites.h"

enum { NEAR_ROOMS = 4 }; /* a monster this far outside the window gets a marker */

static struct point nearest_on_edge(const struct canvas *canvas, struct point at)
{
    return (struct point){clamp(at.x, 1, canvas->width - 2), clamp(at.y, 0, canvas->height - 1)};
}

/* The thing's letter at the nearest point of the edge, with an arrow toward it. */
static void draw_marker(const struct window *window, struct point at, struct sprite sprite)
{
    const struct canvas *canvas = window->canvas;
    const struct point edge = nearest_on_edge(canvas, at);
    enum direction way = at.x < edge.x ? WEST : EAST;
    if (at.y != edge.y)
        way = at.y < edge.y ? NORTH : SOUTH;
    const uint32_t arrow = glyph_code(glyph_route(way), canvas->tier);
    const struct sprite_cell middle = sprite.cells[SPRITE_MIDDLE];
    sprite_draw(canvas, edge, sprite_in_style(arrow, middle.code, arrow, middle.style));
}

/* Far things gather in the corners, so the exit's marker steps aside for the monkey's. */
static void mark_exit(const struct window *window, const struct picture *picture)
{
    const struct world *world = picture->world;
    struct point at = window_room(window, picture->level->exit);
    if (window_shows(window, at, 0) || !picture_shows_room(picture, picture->level->exit))
        return;
    const struct point own = nearest_on_edge(window->canvas, at);
    const struct point other = nearest_on_edge(
        window->canvas, window_actor(window, &world->creatures[world->key_holder].at));
    if (!world->player.has_key && own.y == other.y && abs(own.x - other.x) < SPRITE_WIDTH) {
        if (at.y == own.y)
            at.y += own.y > 0 ? -1 : 1;
        else
            at.x = other.x + (other.x > SPRITE_WIDTH ? -SPRITE_WIDTH : SPRITE_WIDTH);
    }
    struct sprite sprite = sprite_of_exit(picture_exit_state(picture));
    sprite.cells[SPRITE_MIDDLE].code = 'X';
    draw_marker(window, at, sprite);
}

static void draw_creature(const struct window *window, const struct picture *picture, uint32_t who)
{
    const struct world *world = picture->world;
    const struct point at = window_actor(window, &world->creatures[who].at);
    const bool is_sought = world_holds_key(world, who);
    const int margin = who == MONKEY ? 0 : NEAR_ROOMS;
    if (!is_sought && !window_shows(window, at, margin))
        return;
    struct sprite sprite = sprite_of_creature(picture, who, window->canvas->tier);
    if (who == picture->focus)
        sprite.cells[SPRITE_MIDDLE].style = STYLE_SELECTED;
    if (!window_shows(window, at, 0)) {
        draw_marker(window, at, sprite);
        return;
    }
    sprite_draw(window->canvas, at, sprite);
    if (who == MONKEY && creature_traits(&world->creatures[UMBRELLA])->shelters)
        canvas_glyph(window->canvas, at.x, at.y - 1, STYLE_MONKEY, GLYPH_UMBRELLA);
}

/* The player's sprite may cover a catcher, and both must show. */
static void draw_player(const struct window *window, const struct picture *picture)
{
    const struct world *world = picture->world;
    const struct canvas *canvas = window->canvas;
    const struct point at = window_actor(window, &world->player.body.at);
    sprite_draw(canvas, at, sprite_of_player(picture, canvas->tier));
    if (world->culprit == NOBODY || world->status == WORLD_BROKEN)
        return;
    struct point catcher = window_actor(window, &world->creatures[world->culprit].at);
    if (catcher.x == at.x && catcher.y == at.y)
        catcher.x++;
    canvas_put(canvas, catcher.x, catcher.y, STYLE_FLASH,
               level_kind(picture->level, world->culprit)->letter);
}

void draw_ghost(const struct window *window, const struct picture *picture)
{
    if (!picture->ghost)
        return;
    const struct point at = window_actor(window, picture->ghost);
    canvas_glyph(window->canvas, at.x, at.y, STYLE_DIM, GLYPH_GHOST);
}

void draw_actors(const struct window *window, const struct picture *picture, const bool *visible)
{
    const struct world *world = picture->world;
    for (uint32_t i = 0; i < world->banana_count; i++)
        sprite_draw(window->canvas, window_room(window, world->bananas[i].room),
                    sprite_of_banana(world->bananas[i].eaten));
    for (uint32_t i = 0; i < world->echo_count; i++)
        if (!world->echoes[i].is_gone)
            sprite_draw(window->canvas, window_actor(window, &world->echoes[i].body.at),
                        sprite_of_echo());
    /* The monkey is drawn under the monsters, which must never be hidden. But at the window's edge
     * its marker and the exit's go over theirs. */
    const bool is_monkey_inside =
        window_shows(window, window_actor(window, &world->creatures[MONKEY].at), 0);
    if (is_monkey_inside && visible[MONKEY])
        draw_creature(window, picture, MONKEY);
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        if (visible[who])
            draw_creature(window, picture, who);
    mark_exit(window, picture);
    if (!is_monkey_inside && visible[MONKEY])
        draw_creature(window, picture, MONKEY);
    draw_player(window, picture);
}
