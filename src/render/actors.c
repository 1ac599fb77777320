/* This file draws the player, echoes and creatures, and the markers at the edge of the window that
 * point to things outside it. */
#include <stdlib.h>

#include "layers.h"

enum { NEAR_ROOMS = 4 }; /* A monster up to this far outside the window gets a marker. */

static struct point nearest_on_edge(const struct canvas *canvas, struct point at)
{
    return (struct point){clamp(at.x, 1, canvas->width - 2), clamp(at.y, 0, canvas->height - 1)};
}

/* Draws the middle character of a symbol at the nearest point of the edge, between two arrows that
 * point to `at`. */
static void draw_marker(const struct window *window, struct point at, struct symbol symbol)
{
    const struct canvas *canvas = window->canvas;
    const struct point edge = nearest_on_edge(canvas, at);
    enum direction way = at.x < edge.x ? WEST : EAST;
    if (at.y != edge.y)
        way = at.y < edge.y ? NORTH : SOUTH;
    const uint32_t arrow = glyph_code(glyph_route(way), canvas->capability);
    const struct symbol_cell middle = symbol.cells[SYMBOL_MIDDLE];
    window->painter->marker(window, edge, symbol_badge(arrow, middle.code, arrow, middle.style));
}

/* Markers for distant things collect in the corners, so the marker of the exit moves aside if the
 * marker of the monkey would cover it. */
static void mark_exit(const struct window *window, const struct picture *picture)
{
    const struct world *world = picture->world;
    struct point at = window_room(window, picture->level->exit);
    if (window_shows(window, at, 0) || !picture_shows_room(picture, picture->level->exit))
        return;
    const struct point own = nearest_on_edge(window->canvas, at);
    const struct point other = nearest_on_edge(
        window->canvas, window_actor(window, &world->creatures[world->key_holder].at));
    if (!world->player.has_key && own.y == other.y && abs(own.x - other.x) < SYMBOL_WIDTH) {
        if (at.y == own.y)
            at.y += own.y > 0 ? -1 : 1;
        else
            at.x = other.x + (other.x > SYMBOL_WIDTH ? -SYMBOL_WIDTH : SYMBOL_WIDTH);
    }
    struct symbol symbol = symbol_of_exit(picture_exit_state(picture));
    symbol.cells[SYMBOL_MIDDLE].code = 'X';
    draw_marker(window, at, symbol);
}

static void draw_actor(const struct window *window, const struct mover *at, struct symbol symbol)
{
    window->painter->thing(window, mover_position(window->maze, at), symbol);
}

static void draw_creature(const struct window *window, const struct picture *picture, uint32_t who)
{
    const struct world *world = picture->world;
    const struct point at = window_actor(window, &world->creatures[who].at);
    const bool is_sought = world_holds_key(world, who);
    const int margin = who == MONKEY ? 0 : NEAR_ROOMS;
    if (!is_sought && !window_shows(window, at, margin))
        return;
    struct symbol symbol = symbol_of_creature(picture, who, window->canvas->capability);
    if (who == picture->focus) {
        symbol.cells[SYMBOL_MIDDLE].style = STYLE_SELECTED;
        symbol.figure.style = STYLE_SELECTED;
    }
    if (!window_shows(window, at, 0)) {
        draw_marker(window, at, symbol);
        return;
    }
    draw_actor(window, &world->creatures[who].at, symbol);
}

/* A symbol has its own arrow for the turn that the player has asked for, but a sprite does not. */
static void draw_queued_turn(const struct window *window, const struct picture *picture)
{
    const enum direction way = picture_queued_turn(picture);
    if (way == NO_DIRECTION)
        return;
    struct position place = mover_position(window->maze, &picture->world->player.body.at);
    struct point at = window_pixel(window, place);
    at.x += direction_dx(way) * (window->room_size / 2 + 1);
    at.y += direction_dy(way) * (window->room_size / 2 + 1);
    struct figure arrow = symbol_of_turn(way, window->canvas->capability).figure;
    arrow.style = STYLE_PLAYER;
    arrow.layer = LAYER_SIGN;
    figure_draw(window->figures, at, &arrow);
}

/* The player may cover the monster that made a catch, so its letter is drawn again. Sprites are
 * large enough for both to be seen. */
static void draw_player(const struct window *window, const struct picture *picture)
{
    const struct world *world = picture->world;
    const struct canvas *canvas = window->canvas;
    const struct point at = window_actor(window, &world->player.body.at);
    if (window->figures)
        draw_queued_turn(window, picture);
    draw_actor(window, &world->player.body.at, symbol_of_player(picture, canvas->capability));
    if (world->culprit == NOBODY || world->status == WORLD_BROKEN || window->figures)
        return;
    struct point catcher = window_actor(window, &world->creatures[world->culprit].at);
    if (catcher.x == at.x && catcher.y == at.y)
        catcher.x++;
    canvas_put(canvas, catcher.x, catcher.y, STYLE_FLASH,
               level_kind(picture->level, world->culprit)->letter);
}

void draw_actors(const struct draw_context *context)
{
    const struct window *window = &context->window;
    const struct picture *picture = context->picture;
    const struct world *world = picture->world;
    const bool *visible = context->visible;
    for (uint32_t i = 0; i < world->echo_count; i++)
        if (!world->echoes[i].is_gone)
            draw_actor(window, &world->echoes[i].body.at,
                       symbol_of_echo(&world->echoes[i], picture->is_still));
    /* The monkey is drawn under the monsters, which must never be hidden. At the edge of the
     * window, the markers of the monkey and the exit are drawn over those of monsters. */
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
