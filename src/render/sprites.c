#include "monkeymaze/render/sprites.h"

#include "monkeymaze/world/senses.h"

static bool is_open_exit(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_at(canvas, x, y);
    return cell && cell->style == STYLE_EXIT_OPEN;
}

/* The open exit is a word, and a part of it would be read with whatever covers the rest. So all its
 * letters go, and its colour stays. */
static void erase_open_exit(const struct canvas *canvas, int x, int y)
{
    if (!is_open_exit(canvas, x, y))
        return;
    while (is_open_exit(canvas, x - 1, y))
        x--;
    for (; is_open_exit(canvas, x, y); x++)
        pixels_badge(canvas, x, y, STYLE_EXIT_OPEN, ' ');
}

static void draw_badge(const struct canvas *canvas, struct point middle, struct sprite sprite)
{
    for (int i = 0; i < SPRITE_WIDTH; i++) {
        const struct sprite_cell cell = sprite.cells[i];
        const bool is_key = cell.style == STYLE_TREASURE;
        pixels_badge(canvas, middle.x - SPRITE_MIDDLE + i, middle.y,
                     is_key ? cell.style : sprite.cells[SPRITE_MIDDLE].style,
                     cell.code ? cell.code : ' ');
    }
}

/* The key always shines, and so does a gem where light would make it dark. */
static void draw_mark(const struct canvas *canvas, int x, int y, struct sprite_cell cell)
{
    const bool shines =
        cell.style == STYLE_TREASURE || (cell.style == STYLE_GEM && pixels_are_lit(canvas, x, y));
    if (shines && canvas->capability == CAPABILITY_SOLID)
        pixels_badge(canvas, x, y, cell.style, cell.code);
    else
        pixels_mark(canvas, x, y, cell.style, cell.code);
}

void sprite_draw(const struct canvas *canvas, struct point middle, struct sprite sprite)
{
    const int left = middle.x - SPRITE_MIDDLE;
    const bool is_badge = sprite.is_badge && canvas->capability == CAPABILITY_SOLID;
    for (int i = 0; i < SPRITE_WIDTH; i++)
        if (is_badge || sprite.cells[i].code)
            erase_open_exit(canvas, left + i, middle.y);
    if (is_badge) {
        draw_badge(canvas, middle, sprite);
        return;
    }
    for (int i = 0; i < SPRITE_WIDTH; i++)
        if (sprite.cells[i].code)
            draw_mark(canvas, left + i, middle.y, sprite.cells[i]);
}

void sprite_place(const struct window *window, struct point middle, struct sprite sprite)
{
    const struct canvas *canvas = window->canvas;
    if (!window->is_large || canvas->capability != CAPABILITY_SOLID ||
        sprite.figure == FIGURE_NONE) {
        sprite_draw(canvas, middle, sprite);
        return;
    }
    enum style style = sprite.cells[SPRITE_MIDDLE].style;
    if (sprite.figure == FIGURE_PERSON && style == STYLE_FLASH)
        style = STYLE_PLAYER; /* only the face flashes, or it would merge with its catcher */
    figure_draw(canvas, middle, sprite.figure, style, sprite.gait);
    if (figure_bears_text(sprite.figure))
        sprite_draw(canvas, middle, sprite_as_badge(sprite));
}

struct sprite sprite_in_style(uint32_t left, uint32_t middle, uint32_t right, enum style style)
{
    return (struct sprite){.cells = {{left, style}, {middle, style}, {right, style}}};
}

struct sprite sprite_as_badge(struct sprite sprite)
{
    sprite.is_badge = true;
    return sprite;
}

static struct sprite with_figure(struct sprite sprite, enum figure figure)
{
    sprite.figure = figure;
    return sprite;
}

/* It takes two steps to a room. You, your echoes and the monsters are badges, and the monkey is
 * not, so that nobody takes it for a danger. */
static struct sprite as_actor(struct sprite sprite, enum figure figure, const struct mover *at)
{
    if (at->step > 0)
        sprite.gait = 2 * at->step > at->pace ? GAIT_RIGHT : GAIT_LEFT;
    sprite.is_badge = figure != FIGURE_MONKEY;
    return with_figure(sprite, figure);
}

struct sprite sprite_of_start(enum capability capability)
{
    const uint32_t house = glyph_code(GLYPH_ENTRANCE, capability);
    return with_figure(sprite_in_style(0, house, 0, STYLE_SAFE), FIGURE_HOUSE);
}

struct sprite sprite_of_exit(enum exit_state state)
{
    struct sprite sprite = sprite_in_style('[', 'X', ']', STYLE_EXIT_LOCKED);
    if (state == EXIT_OPEN)
        sprite = sprite_in_style('O', 'U', 'T', STYLE_EXIT_OPEN);
    else if (state == EXIT_BARRED)
        sprite = sprite_in_style('#', 'X', '#', STYLE_DANGER);
    return with_figure(sprite, FIGURE_DOOR);
}

struct sprite sprite_of_echo(const struct mover *at)
{
    return as_actor(sprite_in_style('{', '@', '}', STYLE_ECHO), FIGURE_ECHO, at);
}

struct sprite sprite_of_gem(enum capability capability)
{
    return with_figure(sprite_in_style(0, glyph_code(GLYPH_GEM, capability), 0, STYLE_GEM),
                       FIGURE_GEM);
}

struct sprite sprite_of_plate(uint32_t letter)
{
    return with_figure(sprite_in_style('(', 'a' + letter, ')', STYLE_GATE), FIGURE_PLATE);
}

struct sprite sprite_of_bush(enum capability capability)
{
    const uint32_t leaves = glyph_code(GLYPH_BUSH, capability);
    return with_figure(sprite_in_style(leaves, leaves, leaves, STYLE_BUSH), FIGURE_BUSH);
}

struct sprite sprite_of_banana(bool is_eaten)
{
    return with_figure(sprite_in_style(0, 0, is_eaten ? '%' : ')', STYLE_BANANA),
                       is_eaten ? FIGURE_PEEL : FIGURE_BANANA);
}

struct sprite sprite_of_route_mark(enum route_mark mark, enum capability capability)
{
    switch (mark) {
    case ROUTE_GEM:
        return sprite_of_gem(capability);
    case ROUTE_NEAR_MISS:
        return sprite_as_badge(sprite_in_style(0, '?', 0, STYLE_WARNING));
    case ROUTE_SEEN:
        return sprite_as_badge(sprite_in_style(0, '!', 0, STYLE_FLASH));
    case ROUTE_CAUGHT:
        return sprite_as_badge(sprite_in_style(0, 'X', 0, STYLE_FLASH));
    case ROUTE_STEP:
    case ROUTE_MARKS:
        break;
    }
    return (struct sprite){0};
}

/* The arrow goes on the side that it points to, if it can, and `other` opposite. */
static struct sprite facing_sprite(uint32_t middle, enum direction facing, uint32_t other,
                                   enum style style, enum capability capability)
{
    const uint32_t arrow =
        facing == NO_DIRECTION ? 0 : glyph_code(glyph_facing(facing), capability);
    return facing == WEST ? sprite_in_style(arrow, middle, other, style)
                          : sprite_in_style(other, middle, arrow, style);
}

static struct sprite with_key_as_treasure(struct sprite sprite)
{
    for (int i = 0; i < SPRITE_WIDTH; i++)
        if (sprite.cells[i].code == '*')
            sprite.cells[i].style = STYLE_TREASURE;
    return sprite;
}

struct sprite sprite_of_player(const struct picture *picture, enum capability capability)
{
    const struct world *world = picture->world;
    const bool is_hidden = body_is_hidden(picture->level, &world->player.body);
    const uint32_t key = world->player.has_key ? '*' : 0;
    /* Turning back is done in the next tick, so while time runs its arrow would only flicker. */
    const bool turns_back = picture->queued == direction_opposite(world->player.body.at.facing);
    const enum direction arrow =
        turns_back && !picture->shows_routes ? NO_DIRECTION : picture->queued;
    struct sprite sprite = facing_sprite('@', arrow, key, STYLE_TEXT, capability);
    sprite.cells[SPRITE_MIDDLE].style = is_hidden ? STYLE_HIDDEN : STYLE_PLAYER;
    if (picture->is_startled || world->status == WORLD_CAUGHT || world->status == WORLD_LOST)
        sprite.cells[SPRITE_MIDDLE].style = STYLE_FLASH;
    return as_actor(with_key_as_treasure(sprite), FIGURE_PERSON, &world->player.body.at);
}

static uint32_t seconds_digit(uint32_t ticks)
{
    const uint32_t seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return seconds < 10 ? '0' + seconds : '+';
}

static struct sprite sprite_of_monkey(const struct picture *picture, enum capability capability)
{
    const struct creature *monkey = &picture->world->creatures[MONKEY];
    const uint32_t rest = level_rules(picture->level)->monkey.rest;
    const bool is_key_hidden = world_is_locked_down(picture->level, picture->world);
    const uint32_t key = world_holds_key(picture->world, MONKEY) && !is_key_hidden ? '*' : 0;
    if (!creature_traits(monkey)->gives_key)
        return with_key_as_treasure(
            facing_sprite('m', monkey->at.facing, key, STYLE_MONKEY, capability));
    const uint32_t countdown = monkey->job.age < rest ? seconds_digit(rest - monkey->job.age) : 0;
    return with_key_as_treasure(sprite_in_style(countdown, 'm', key, STYLE_MONKEY));
}

bool sprite_is_alert(const struct creature *monster)
{
    return creature_traits(monster)->mood == MOOD_ALERT;
}

enum style sprite_style_of(const struct kind *kind)
{
    return (enum style)(STYLE_RED + (int)kind->colour);
}

static struct sprite sprite_of_monster(const struct picture *picture, uint32_t who,
                                       enum capability capability)
{
    static const uint8_t marks[] = {
        [MOOD_CALM] = ' ', [MOOD_CURIOUS] = '?', [MOOD_ALERT] = '!', [MOOD_ASLEEP] = 'z'};
    const struct creature *monster = &picture->world->creatures[who];
    const struct kind *kind = level_kind(picture->level, who);
    const struct job *job = &monster->job;
    const enum mood mood = creature_traits(monster)->mood;
    const bool has_key = world_holds_key(picture->world, who);
    if (mood == MOOD_FLOORED)
        return with_key_as_treasure(sprite_in_style(has_key ? '*' : 'x', kind->letter,
                                                    job->timer ? seconds_digit(job->timer) : 'x',
                                                    STYLE_DIM));
    /* The blank hides any arrow of a route, which would read as a second facing. */
    return with_key_as_treasure(
        facing_sprite(kind->letter, monster->at.facing, has_key ? '*' : marks[mood],
                      sprite_is_alert(monster) ? STYLE_FLASH : sprite_style_of(kind), capability));
}

struct sprite sprite_of_creature(const struct picture *picture, uint32_t who,
                                 enum capability capability)
{
    const struct creature *creature = &picture->world->creatures[who];
    if (who < FIRST_MONSTER)
        return as_actor(sprite_of_monkey(picture, capability), FIGURE_MONKEY, &creature->at);
    const bool is_floored = creature_traits(creature)->mood == MOOD_FLOORED;
    return as_actor(sprite_of_monster(picture, who, capability),
                    is_floored ? FIGURE_FALLEN : FIGURE_MONSTER, &creature->at);
}
