#include "monkeymaze/render/figure.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/phrase.h"
#include "monkeymaze/world/level.h"

enum { SMALL_SIDE = 5, MEDIUM_SIDE = 7, PATTERN_LENGTH = 5 };

struct art_entry {
    enum sprite_group group;
    char name[KIND_NAME_MAX + 1];
    struct sprite *sprite;
};

void art_release(struct art *art)
{
    for (size_t i = 0; i < art->count; i++)
        sprite_free(art->entries[i].sprite);
    free(art->entries);
    *art = (struct art){0};
}

static struct span find_text(const struct cast *cast, enum sprite_group group, const char *name)
{
    static const char *const paths[] = {
        [GROUP_PEOPLE] = "sprites/%s" SPRITE_ENDING,
        [GROUP_CAST] = CAST_SPRITE_ASSETS "%s" SPRITE_ENDING,
        [GROUP_THINGS] = "sprites/things/%s" SPRITE_ENDING,
        [GROUP_MARKS] = "sprites/marks/%s" SPRITE_ENDING,
        [GROUP_TILES] = TILES_PATH,
    };
    if (group == GROUP_CAST && cast)
        for (uint32_t i = 0; i < cast->script_count; i++)
            if (cast->sprites[i] && strcmp(cast_member_name(cast, i), name) == 0)
                return span_of(cast->sprites[i]);
    const struct asset *asset = asset_find(phrase_format(paths[group], name).text);
    if (!asset)
        asset = asset_find(group == GROUP_TILES ? "tiles/default.tiles" : "sprites/plain.sprite");
    return asset->text;
}

const struct sprite *art_find(struct art *art, const struct cast *cast, enum sprite_group group,
                              const char *name)
{
    for (size_t i = 0; i < art->count; i++)
        if (art->entries[i].group == group && strcmp(art->entries[i].name, name) == 0)
            return art->entries[i].sprite;
    struct error error;
    struct sprite *sprite =
        sprite_parse(name, find_text(cast, group, name),
                     group == GROUP_TILES ? SPRITE_OF_TILES : SPRITE_OF_FIGURE, &error);
    if (!sprite) { /* A cast has checked its sprites, so this is a bug in a built-in file. */
        error_print(stderr, &error);
        abort();
    }
    art->entries = mem_extend(art->entries, art->count, sizeof *art->entries);
    struct art_entry *entry = &art->entries[art->count++];
    *entry = (struct art_entry){.group = group, .sprite = sprite};
    snprintf(entry->name, sizeof entry->name, "%s", name);
    return sprite;
}

uint8_t sprite_colour(const struct sprite *sprite, const struct theme *theme, char letter)
{
    const struct sprite_colour colour = sprite->colours[(uint8_t)letter];
    if (colour.on_dark == colour.on_pale)
        return colour.on_dark;
    return theme_is_pale(theme) ? colour.on_pale : colour.on_dark;
}

/* A stamp is one drawing that is ready to be put on the surface. */
struct stamp {
    const struct figure_context *context;
    const struct figure *figure;
    const struct sprite *sprite;
    const struct sprite_drawing *drawing;
    enum pose derived; /* This is the pose that must be made by rule, or POSE_STAND. */
    uint8_t colour;
};

static char letter_at(const struct stamp *stamp, int x, int y)
{
    return sprite_letter(stamp->drawing, stamp->context->side, x, y);
}

static bool is_eye(const struct stamp *stamp, int x, int y)
{
    return letter_at(stamp, x, y) == 'e';
}

/* Returns the letter to draw for a pixel of an eye. The pupil is at the edge that the figure looks
 * toward. An eye that is one pixel high cannot look up or down, so it is hidden from behind, and
 * looks toward the nose from in front. */
static char eye_letter(const struct stamp *stamp, int x, int y)
{
    const bool is_top = !is_eye(stamp, x, y - 1);
    const bool is_bottom = !is_eye(stamp, x, y + 1);
    const int middle = stamp->context->side / 2;
    const bool is_inner = x == middle || !is_eye(stamp, x < middle ? x + 1 : x - 1, y);
    const bool is_between = is_eye(stamp, x - 1, y) && is_eye(stamp, x + 1, y);
    if (stamp->derived == POSE_SLEEP || stamp->derived == POSE_FALL || stamp->derived == POSE_HOLD)
        return is_bottom ? 'o' : '#';
    if (stamp->figure->facing == NORTH && is_top && is_bottom)
        return '-';
    if (stamp->figure->facing == NORTH)
        return is_top && is_between ? 'o' : 'w';
    if (stamp->figure->facing == SOUTH)
        return is_bottom && (is_top ? is_inner : is_between) ? 'o' : 'w';
    return is_eye(stamp, x + 1, y) ? 'w' : 'o';
}

/* The four patterns differ in where their stripes are, and are the same from either end. */
static char pattern_letter(const struct stamp *stamp, int x)
{
    static const char patterns[GATE_LETTERS][PATTERN_LENGTH + 1] = {"#####", "#w#w#", "##w##",
                                                                    "w###w"};
    return patterns[stamp->figure->pattern]
                   [(2 * x + 1) * PATTERN_LENGTH / (2 * stamp->context->side)];
}

/* Returns the colour of a pixel of the drawing, or 0 if it is empty. */
static uint8_t colour_at(const struct stamp *stamp, int x, int y)
{
    const struct figure *figure = stamp->figure;
    char letter = letter_at(stamp, x, y);
    if (letter == '.' || (letter == '<' && figure->gait == GAIT_RIGHT) ||
        (letter == '>' && figure->gait == GAIT_LEFT))
        return 0;
    const uint8_t own = sprite_colour(stamp->sprite, stamp->context->theme, letter);
    if (own)
        return own;
    if (letter == 'e')
        letter = eye_letter(stamp, x, y);
    else if (letter == '*')
        letter = pattern_letter(stamp, x);
    else if (letter == 'm' && figure->pose == POSE_CHASE)
        letter = x % 2 ? 'w' : 'o';
    switch (letter) {
    case '#':
        return stamp->colour;
    case '+':
        return colour_lighter(stamp->colour);
    case 'o':
        return COLOUR_BLACK;
    case 'w':
        return COLOUR_WHITE;
    default:
        return colour_darker(stamp->colour);
    }
}

/* Returns where a pixel of the drawing goes, counted from the figure's middle. A drawing faces
 * east. A fallen figure lies on its back, and a sleeping one sinks on to its feet. */
static struct point place_of(const struct stamp *stamp, int x, int y)
{
    const int half = stamp->context->side / 2;
    const enum direction facing = stamp->figure->facing;
    struct point at = {x - half, y - half};
    if (stamp->derived == POSE_FALL)
        at.y = -at.y;
    else if (stamp->derived == POSE_SLEEP)
        at.y = at_most(at.y + 1, half);
    if (stamp->figure->rotates && (facing == NORTH || facing == SOUTH))
        return (struct point){at.y, facing == NORTH ? -at.x : at.x};
    return (struct point){facing == WEST ? -at.x : at.x, at.y};
}

/* Bright light would swallow a figure, so the light next to one is turned down to its faintest
 * ring. It stays lit. A wall next to a sign, and a thing under an actor, are darkened too. */
static void draw_rim(const struct stamp *stamp, struct point at)
{
    const struct figure_context *context = stamp->context;
    const enum layer own = stamp->figure->layer;
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        struct pixel *pixel =
            surface_at(context->surface, at.x + direction_dx(way), at.y + direction_dy(way));
        if (!pixel)
            continue;
        if (layer_is_light(pixel->layer))
            pixel->colour = theme_colour(context->theme,
                                         pixel->layer >= LAYER_ALARM ? STYLE_ALARM : STYLE_LIGHT);
        else if ((own == LAYER_SIGN && pixel->layer == LAYER_WALL) ||
                 (own == LAYER_ACTOR && pixel->layer == LAYER_THING))
            pixel->colour = colour_darker(pixel->colour);
    }
}

static void draw_sprite(const struct figure_context *context, struct point middle,
                        const struct figure *figure)
{
    const struct sprite *sprite =
        art_find(context->art, context->cast, figure->group, figure->name);
    const struct sprite_drawing *own = sprite_find(sprite, figure->pose, context->side);
    struct stamp stamp = {
        .context = context,
        .figure = figure,
        .sprite = sprite,
        .drawing = own ? own : sprite_find(sprite, POSE_STAND, context->side),
        .derived = own ? POSE_STAND : figure->pose,
        .colour = theme_colour(context->theme, figure->style),
    };
    for (int y = 0; y < context->side; y++) {
        for (int x = 0; x < context->side; x++) {
            const uint8_t colour = colour_at(&stamp, x, y);
            if (!colour || (figure->is_faint && (x + y) % 2))
                continue;
            const struct point offset = place_of(&stamp, x, y);
            const struct point at = {middle.x + offset.x, middle.y + offset.y};
            surface_put(context->surface, at.x, at.y, colour, figure->layer);
            if (figure->layer >= LAYER_THING)
                draw_rim(&stamp, at);
        }
    }
}

/* The sign goes over the monster's head. If it would cover the monster's own light there, or
 * would be cut off, it goes at the monster's back or else below it. */
static void draw_sign(const struct figure_context *context, struct point middle,
                      const struct figure *figure)
{
    struct figure_context small = *context;
    small.side = context->side > MEDIUM_SIDE ? MEDIUM_SIDE : SMALL_SIDE;
    const int distance = (context->side + small.side) / 2;
    struct point at = {middle.x, middle.y - distance - 1};
    if (figure->facing == NORTH || at.y < small.side / 2) {
        const int back = middle.x + (figure->facing == WEST ? distance : -distance);
        const bool fits = back > 0 && back + 1 < context->surface->width;
        at = fits ? (struct point){back, middle.y}
                  : (struct point){middle.x, middle.y + distance + 1};
    }
    draw_sprite(&small, at,
                &(struct figure){"sign", GROUP_MARKS, STYLE_DANGER, LAYER_SIGN, figure->pose,
                                 .facing = EAST});
}

/* The bar lies where the wall above the figure would be, and empties from right to left. */
static void draw_bar(const struct figure_context *context, struct point middle,
                     const struct figure *figure)
{
    const int length = context->side + 2;
    const int thickness = context->side > MEDIUM_SIDE ? 2 : 1;
    const uint32_t time = larger(figure->time, figure->time_left);
    const int full = (int)((figure->time_left * (uint32_t)length + time - 1) / time);
    struct rect bar = {middle.x - length / 2, middle.y - context->side / 2 - thickness, length,
                       thickness};
    surface_fill(context->surface, bar, theme_colour(context->theme, STYLE_TIME_SPENT), LAYER_SIGN);
    bar.width = full;
    surface_fill(context->surface, bar, theme_colour(context->theme, STYLE_TIME_LEFT), LAYER_SIGN);
}

void figure_draw(const struct figure_context *context, struct point middle,
                 const struct figure *figure)
{
    const struct point body = {middle.x + figure->shake, middle.y};
    if (figure->has_umbrella)
        draw_sprite(
            context, (struct point){middle.x, middle.y - context->side / 2 - 2},
            &(struct figure){"umbrella", GROUP_CAST, STYLE_MONKEY, LAYER_SIGN, .facing = EAST});
    draw_sprite(context, body, figure);
    if (figure->has_key)
        draw_sprite(context, body,
                    &(struct figure){prize_names[figure->prize], GROUP_THINGS, STYLE_TREASURE,
                                     LAYER_ACTOR, .facing = figure->facing});
    if (figure->has_sign)
        draw_sign(context, middle, figure);
    if (figure->time_left > 0)
        draw_bar(context, middle, figure);
}

void figure_show_star(const struct canvas *canvas, enum style style)
{
    if (!canvas_shows_sprites(canvas))
        return;
    struct art art = {0};
    struct surface surface =
        surface_create(canvas->width, MEDIUM_SIDE + 1, theme_colour(canvas->theme, STYLE_GROUND));
    figure_draw(&(struct figure_context){&surface, canvas->theme, &art, NULL, MEDIUM_SIDE},
                (struct point){canvas->width / 2, MEDIUM_SIDE / 2 + 2},
                &(struct figure){"star", GROUP_MARKS, style, LAYER_THING, .facing = EAST});
    surface_show(&surface, canvas);
    surface_release(&surface);
    art_release(&art);
}
