#include "monkeymaze/render/symbols.h"

#include "monkeymaze/world/senses.h"

static bool is_open_exit(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_at(canvas, x, y);
    return cell && cell->style == STYLE_EXIT_OPEN;
}

static void erase_open_exit(const struct canvas *canvas, int x, int y)
{
    if (!is_open_exit(canvas, x, y))
        return;
    while (is_open_exit(canvas, x - 1, y))
        x--;
    for (; is_open_exit(canvas, x, y); x++)
        canvas_badge(canvas, (struct point){x, y}, STYLE_EXIT_OPEN, ' ');
}

void symbol_erase_exit(const struct canvas *canvas, struct point middle, struct symbol symbol,
                       bool covers_all)
{
    for (int i = 0; i < SYMBOL_WIDTH; i++)
        if (covers_all || symbol.cells[i].code)
            erase_open_exit(canvas, middle.x - SYMBOL_MIDDLE + i, middle.y);
}

struct symbol symbol_plain(uint32_t left, uint32_t middle, uint32_t right, enum style style)
{
    return (struct symbol){.cells = {{left, style}, {middle, style}, {right, style}}};
}

struct symbol symbol_badge(uint32_t left, uint32_t middle, uint32_t right, enum style style)
{
    struct symbol symbol = symbol_plain(left, middle, right, style);
    symbol.is_badge = true;
    return symbol;
}

static struct symbol with_sprite(struct symbol symbol, enum sprite sprite)
{
    symbol.sprite = sprite;
    return symbol;
}

/* An actor takes two steps for each room. Every actor except the monkey is a badge, so that the
 * monkey does not look dangerous. */
static struct symbol as_actor(struct symbol symbol, enum sprite sprite, const struct mover *at)
{
    if (at->step > 0)
        symbol.gait = 2 * at->step > at->pace ? GAIT_RIGHT : GAIT_LEFT;
    symbol.is_badge = sprite != SPRITE_MONKEY;
    return with_sprite(symbol, sprite);
}

struct symbol symbol_of_start(enum capability capability)
{
    const uint32_t house = glyph_code(GLYPH_ENTRANCE, capability);
    return with_sprite(symbol_plain(0, house, 0, STYLE_SAFE), SPRITE_HOUSE);
}

struct symbol symbol_of_exit(enum exit_state state)
{
    struct symbol symbol = symbol_plain('[', 'X', ']', STYLE_EXIT_LOCKED);
    if (state == EXIT_OPEN)
        symbol = symbol_plain('O', 'U', 'T', STYLE_EXIT_OPEN);
    else if (state == EXIT_BARRED)
        symbol = symbol_plain('#', 'X', '#', STYLE_DANGER);
    return with_sprite(symbol, SPRITE_DOOR);
}

struct symbol symbol_of_echo(const struct mover *at)
{
    return as_actor(symbol_plain('{', '@', '}', STYLE_ECHO), SPRITE_ECHO, at);
}

struct symbol symbol_of_gem(enum capability capability)
{
    return with_sprite(symbol_plain(0, glyph_code(GLYPH_GEM, capability), 0, STYLE_GEM),
                       SPRITE_GEM);
}

struct symbol symbol_of_plate(uint32_t letter)
{
    return with_sprite(symbol_plain('(', 'a' + letter, ')', STYLE_GATE), SPRITE_PLATE);
}

struct symbol symbol_of_bush(enum capability capability)
{
    const uint32_t leaves = glyph_code(GLYPH_BUSH, capability);
    return with_sprite(symbol_plain(leaves, leaves, leaves, STYLE_BUSH), SPRITE_BUSH);
}

struct symbol symbol_of_banana(bool is_eaten)
{
    return with_sprite(symbol_plain(0, 0, is_eaten ? '%' : ')', STYLE_BANANA),
                       is_eaten ? SPRITE_PEEL : SPRITE_BANANA);
}

/* The arrow goes on the left if it points west, and otherwise on the right. `other` goes on the
 * opposite side. */
static struct symbol facing_symbol(uint32_t middle, enum direction facing, uint32_t other,
                                   enum style style, enum capability capability)
{
    const uint32_t arrow =
        facing == NO_DIRECTION ? 0 : glyph_code(GLYPH_FACING + facing, capability);
    return facing == WEST ? symbol_plain(arrow, middle, other, style)
                          : symbol_plain(other, middle, arrow, style);
}

static struct symbol with_key_as_treasure(struct symbol symbol)
{
    for (int i = 0; i < SYMBOL_WIDTH; i++)
        if (symbol.cells[i].code == '*')
            symbol.cells[i].style = STYLE_TREASURE;
    return symbol;
}

struct symbol symbol_of_player(const struct picture *picture, enum capability capability)
{
    const struct world *world = picture->world;
    const bool is_hidden = body_is_hidden(picture->level, &world->player.body);
    const uint32_t key = world->player.has_key ? '*' : 0;
    /* A turn back happens in the next tick, so while time runs its arrow would only flicker. */
    const bool turns_back = picture->queued == direction_opposite(world->player.body.at.facing);
    const enum direction arrow =
        turns_back && !picture->shows_routes ? NO_DIRECTION : picture->queued;
    struct symbol symbol = facing_symbol('@', arrow, key, STYLE_TEXT, capability);
    symbol.cells[SYMBOL_MIDDLE].style = is_hidden ? STYLE_HIDDEN : STYLE_PLAYER;
    if (picture->is_startled || world->status == WORLD_CAUGHT || world->status == WORLD_LOST)
        symbol.cells[SYMBOL_MIDDLE].style = STYLE_FLASH;
    return as_actor(with_key_as_treasure(symbol), SPRITE_PERSON, &world->player.body.at);
}

static uint32_t seconds_digit(uint32_t ticks)
{
    const uint32_t seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return seconds < 10 ? '0' + seconds : '+';
}

static struct symbol symbol_of_monkey(const struct picture *picture, enum capability capability)
{
    const struct creature *monkey = &picture->world->creatures[MONKEY];
    const uint32_t rest = level_rules(picture->level)->monkey.rest;
    const bool is_key_hidden = world_hides_key(picture->level, picture->world);
    const uint32_t key = world_holds_key(picture->world, MONKEY) && !is_key_hidden ? '*' : 0;
    if (!creature_traits(monkey)->gives_key)
        return with_key_as_treasure(
            facing_symbol('m', monkey->at.facing, key, STYLE_MONKEY, capability));
    const uint32_t countdown = monkey->job.age < rest ? seconds_digit(rest - monkey->job.age) : 0;
    return with_key_as_treasure(symbol_plain(countdown, 'm', key, STYLE_MONKEY));
}

bool monster_is_alert(const struct creature *monster)
{
    return creature_traits(monster)->mood == MOOD_ALERT;
}

enum style monster_style(const struct kind *kind)
{
    return (enum style)(STYLE_RED + (int)kind->colour);
}

static struct symbol symbol_of_monster(const struct picture *picture, uint32_t who,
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
        return with_key_as_treasure(symbol_plain(has_key ? '*' : 'x', kind->letter,
                                                 job->timer ? seconds_digit(job->timer) : 'x',
                                                 STYLE_DIM));
    /* A calm monster has a space beside it. That hides any arrow of its route, which would look
     * like a second direction. */
    return with_key_as_treasure(
        facing_symbol(kind->letter, monster->at.facing, has_key ? '*' : marks[mood],
                      monster_is_alert(monster) ? STYLE_FLASH : monster_style(kind), capability));
}

struct symbol symbol_of_creature(const struct picture *picture, uint32_t who,
                                 enum capability capability)
{
    const struct creature *creature = &picture->world->creatures[who];
    if (who < FIRST_MONSTER)
        return as_actor(symbol_of_monkey(picture, capability), SPRITE_MONKEY, &creature->at);
    const bool is_floored = creature_traits(creature)->mood == MOOD_FLOORED;
    return as_actor(symbol_of_monster(picture, who, capability),
                    is_floored ? SPRITE_FALLEN : SPRITE_MONSTER, &creature->at);
}
