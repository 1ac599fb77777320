#include <stdlib.h>

#include "layers.h"
#include "monkeymaze/render/sprites.h"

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
    const uint32_t arrow = glyph_code(glyph_route(way), canvas->capability);
    const struct sprite_cell middle = sprite.cells[SPRITE_MIDDLE];
    sprite_draw(canvas, edge,
                sprite_as_badge(sprite_in_style(arrow, middle.code, arrow, middle.style)));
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
    struct sprite sprite = sprite_of_creature(picture, who, window->canvas->capability);
    if (who == picture->focus)
        sprite.cells[SPRITE_MIDDLE].style = STYLE_SELECTED;
    if (!window_shows(window, at, 0)) {
        draw_marker(window, at, sprite);
        return;
    }
    sprite_place(window, at, sprite);
    if (who == MONKEY && creature_traits(&world->creatures[UMBRELLA])->shelters)
        pixels_mark(window->canvas, at.x, at.y - 1, STYLE_MONKEY,
                    glyph_code(GLYPH_UMBRELLA, window->canvas->capability));
}

/* The player's sprite may cover a catcher, and both must show. */
static void draw_player(const struct window *window, const struct picture *picture)
{
    const struct world *world = picture->world;
    const struct canvas *canvas = window->canvas;
    const struct point at = window_actor(window, &world->player.body.at);
    sprite_place(window, at, sprite_of_player(picture, canvas->capability));
    if (world->culprit == NOBODY || world->status == WORLD_BROKEN)
        return;
    struct point catcher = window_actor(window, &world->creatures[world->culprit].at);
    if (catcher.x == at.x && catcher.y == at.y)
        catcher.x++;
    canvas_put(canvas, catcher.x, catcher.y, STYLE_FLASH,
               level_kind(picture->level, world->culprit)->letter);
}

void draw_ghost(const struct easel *easel)
{
    const struct canvas *canvas = easel->window.canvas;
    if (!easel->picture->ghost)
        return;
    const struct point at = window_actor(&easel->window, easel->picture->ghost);
    pixels_hint(canvas, at.x, at.y, STYLE_DIM, glyph_code(GLYPH_GHOST, canvas->capability));
}

void draw_actors(const struct easel *easel)
{
    const struct window *window = &easel->window;
    const struct picture *picture = easel->picture;
    const struct world *world = picture->world;
    const bool *visible = easel->visible;
    for (uint32_t i = 0; i < world->echo_count; i++) {
        const struct mover *at = &world->echoes[i].body.at;
        if (!world->echoes[i].is_gone)
            sprite_place(window, window_actor(window, at), sprite_of_echo(at));
    }
    /* The monkey is drawn under the monsters, which must never be hidden. But at the window's edge
     * its marker and the exit's go over theirs. */
    const bool is_monkey_inside =
        window_shows(window, window_actor(window, &world->creatures[MONKEY].at), 0);
    if (is_monkey_inside && visible[MONKEY])
        draw_creature(window, picture, MONKEY);
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        if (visible[who] && !picture->route)
            draw_creature(window, picture, who);
    mark_exit(window, picture);
    if (!is_monkey_inside && visible[MONKEY])
        draw_creature(window, picture, MONKEY);
    draw_player(window, picture);
}
