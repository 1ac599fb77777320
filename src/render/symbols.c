#include "monkeymaze/render/symbols.h"

#include "monkeymaze/world/senses.h"

enum { STRUGGLE_TICKS = 6 };

static bool is_open_exit(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_at(canvas, x, y);
    return cell && cell->kind != CELL_COLOURS && cell->style == STYLE_EXIT_OPEN;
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

/* The figure has the colour of the symbol's middle, and faces east. */
static struct symbol with_figure(struct symbol symbol, enum sprite_group group, const char *name,
                                 enum layer layer)
{
    symbol.figure =
        (struct figure){name, group, symbol.cells[SYMBOL_MIDDLE].style, layer, .facing = EAST};
    return symbol;
}

/* An actor takes two steps for each room. */
static struct symbol as_actor(struct symbol symbol, enum sprite_group group, const char *name,
                              const struct mover *at)
{
    symbol = with_figure(symbol, group, name, LAYER_ACTOR);
    symbol.is_badge = true;
    symbol.figure.facing = at->facing;
    if (at->step > 0)
        symbol.figure.gait = 2 * at->step > at->pace ? GAIT_RIGHT : GAIT_LEFT;
    return symbol;
}

/* A held echo and its holder pull to and fro. */
static void struggle(struct figure *figure, uint32_t hold_left, bool is_still)
{
    const bool is_pulling = !is_still && hold_left / STRUGGLE_TICKS % 2;
    figure->pose = POSE_HOLD;
    figure->gait = is_pulling ? GAIT_LEFT : GAIT_STANDING;
    figure->shake = is_pulling ? 1 : 0;
}

/* A thing that has no characters of its own here is shown as its mark in a level file. */
static struct symbol characters_of_thing(enum thing thing, enum capability capability)
{
    const uint32_t leaves = glyph_code(GLYPH_BUSH, capability);
    const uint8_t mark = (uint8_t)things[thing].mark;
    switch (thing) {
    case THING_BUSH:
        return symbol_plain(leaves, leaves, leaves, STYLE_BUSH);
    case THING_START:
        return symbol_plain(0, glyph_code(GLYPH_ENTRANCE, capability), 0, STYLE_SAFE);
    case THING_EXIT:
        return symbol_plain('[', 'X', ']', STYLE_EXIT_LOCKED);
    case THING_GEM:
        return symbol_plain(0, glyph_code(GLYPH_GEM, capability), 0, STYLE_GEM);
    case THING_PLATE:
        return symbol_plain('(', 'a', ')', STYLE_GATE);
    case THING_GATE:
        return symbol_badge(0, 'A', 0, STYLE_GATE);
    case THING_BANANA:
        return symbol_plain(0, 0, ')', STYLE_BANANA);
    case THING_PEEL:
        return symbol_plain(0, 0, '%', STYLE_BANANA);
    default:
        return symbol_plain(0, mark, 0, STYLE_TEXT);
    }
}

struct symbol symbol_of_thing(enum thing thing, enum capability capability)
{
    struct symbol symbol = with_figure(characters_of_thing(thing, capability), GROUP_THINGS,
                                       things[thing].name, LAYER_THING);
    if (thing == THING_PLATE || thing == THING_GATE)
        symbol.figure.style = STYLE_GATE_A;
    return symbol;
}

struct symbol symbol_of_exit(enum exit_state state)
{
    if (state == EXIT_LOCKED)
        return symbol_of_thing(THING_EXIT, CAPABILITY_ASCII);
    struct symbol symbol = state == EXIT_OPEN ? symbol_plain('O', 'U', 'T', STYLE_EXIT_OPEN)
                                              : symbol_plain('#', 'X', '#', STYLE_DANGER);
    symbol = with_figure(symbol, GROUP_THINGS, things[THING_EXIT].name, LAYER_THING);
    symbol.figure.pose = state == EXIT_OPEN ? POSE_OPEN : POSE_BARRED;
    return symbol;
}

static struct symbol with_letter(enum thing thing, uint32_t letter)
{
    _Static_assert(STYLE_GATE_D - STYLE_GATE_A + 1 == GATE_LETTERS, "each letter needs a paint");
    struct symbol symbol = symbol_of_thing(thing, CAPABILITY_ASCII);
    symbol.cells[SYMBOL_MIDDLE].code += letter;
    symbol.figure.style = (enum style)(STYLE_GATE_A + letter);
    symbol.figure.pattern = letter;
    return symbol;
}

struct symbol symbol_of_plate(uint32_t letter)
{
    return with_letter(THING_PLATE, letter);
}

struct symbol symbol_of_gate(uint32_t letter, bool is_open)
{
    struct symbol symbol = with_letter(THING_GATE, letter);
    symbol.figure.pose = is_open ? POSE_OPEN : POSE_STAND;
    symbol.figure.rotates = true;
    return symbol;
}

struct symbol symbol_of_mark(const char *name, uint32_t code, enum style style)
{
    return with_figure(symbol_plain(0, code, 0, style), GROUP_MARKS, name, LAYER_HINT);
}

struct symbol symbol_of_route_mark(uint32_t code, enum style style, const char *name,
                                   enum pose pose)
{
    struct symbol symbol =
        with_figure(symbol_badge(0, code, 0, style), GROUP_MARKS, name, LAYER_SIGN);
    symbol.figure.pose = pose;
    return symbol;
}

struct symbol symbol_of_turn(enum direction way, enum capability capability)
{
    struct symbol symbol =
        symbol_of_mark("arrow", glyph_code(glyph_route(way), capability), STYLE_TURN);
    symbol.figure.facing = way;
    symbol.figure.rotates = true;
    return symbol;
}

struct symbol symbol_of_ghost(uint32_t code, enum style style)
{
    struct symbol symbol =
        with_figure(symbol_plain(0, code, 0, style), GROUP_PEOPLE, "echo", LAYER_PATH);
    symbol.figure.is_faint = true;
    return symbol;
}

struct symbol symbol_of_echo(const struct echo *echo, bool is_still)
{
    struct symbol symbol =
        as_actor(symbol_plain('{', '@', '}', STYLE_ECHO), GROUP_PEOPLE, "echo", &echo->body.at);
    if (echo->hold_left > 0) {
        struggle(&symbol.figure, echo->hold_left, is_still);
        symbol.figure.shake = -symbol.figure.shake;
    }
    return symbol;
}

/* The arrow goes on the left if it points west, and otherwise on the right. `other` goes on the
 * opposite side. */
static struct symbol facing_symbol(uint32_t middle, enum direction facing, uint32_t other,
                                   enum style style, enum capability capability)
{
    const uint32_t arrow =
        facing == NO_DIRECTION ? 0 : glyph_code(glyph_facing(facing), capability);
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
    struct symbol symbol =
        facing_symbol('@', picture_queued_turn(picture), key, STYLE_TEXT, capability);
    symbol.cells[SYMBOL_MIDDLE].style = is_hidden ? STYLE_HIDDEN : STYLE_PLAYER;
    const bool is_alarmed =
        picture->is_startled || world->status == WORLD_CAUGHT || world->status == WORLD_LOST;
    if (is_alarmed)
        symbol.cells[SYMBOL_MIDDLE].style = STYLE_FLASH;
    symbol = as_actor(with_key_as_treasure(symbol), GROUP_PEOPLE, "player", &world->player.body.at);
    symbol.figure.style = STYLE_PLAYER;
    symbol.figure.has_key = world->player.has_key;
    symbol.figure.prize = picture->prize;
    if (is_alarmed)
        symbol.figure.pose = POSE_CHASE;
    else if (is_hidden && world->player.body.at.step == 0)
        symbol.figure.pose = POSE_REST;
    return symbol;
}

static uint32_t seconds_digit(uint32_t ticks)
{
    const uint32_t seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return seconds < 10 ? '0' + seconds : '+';
}

/* The monkey is the only actor that is not a badge, so that it does not look dangerous. */
static struct symbol symbol_of_monkey(const struct picture *picture, enum capability capability)
{
    const struct world *world = picture->world;
    const struct creature *monkey = &world->creatures[MONKEY];
    const uint32_t rest = level_rules(picture->level)->monkey.rest;
    const bool shows_key =
        world_holds_key(world, MONKEY) && !world_hides_key(picture->level, world);
    const bool is_resting = creature_traits(monkey)->gives_key;
    const uint32_t rest_left = is_resting && monkey->job.age < rest ? rest - monkey->job.age : 0;
    const uint32_t key = shows_key ? '*' : 0;
    struct symbol symbol =
        is_resting ? symbol_plain(rest_left ? seconds_digit(rest_left) : 0, 'm', key, STYLE_MONKEY)
                   : facing_symbol('m', monkey->at.facing, key, STYLE_MONKEY, capability);
    symbol = as_actor(with_key_as_treasure(symbol), GROUP_CAST, "monkey", &monkey->at);
    symbol.is_badge = false;
    symbol.figure.pose = is_resting ? POSE_REST : POSE_STAND;
    symbol.figure.has_key = shows_key;
    symbol.figure.prize = picture->prize;
    symbol.figure.has_umbrella = creature_traits(&world->creatures[UMBRELLA])->shelters;
    symbol.figure.time_left = shows_key ? rest_left : 0;
    symbol.figure.time = rest;
    return symbol;
}

bool monster_is_alert(const struct creature *monster)
{
    return creature_traits(monster)->mood == MOOD_ALERT;
}

enum style monster_style(const struct kind *kind)
{
    return (enum style)(STYLE_RED + (int)kind->colour);
}

static struct symbol characters_of_monster(const struct picture *picture, uint32_t who,
                                           enum capability capability)
{
    static const uint8_t marks[] = {[MOOD_CALM] = ' ',
                                    [MOOD_CURIOUS] = '?',
                                    [MOOD_ALERT] = '!',
                                    [MOOD_ASLEEP] = 'z',
                                    [MOOD_HOLDING] = '&'};
    const struct creature *monster = &picture->world->creatures[who];
    const struct kind *kind = level_kind(picture->level, who);
    const struct job *job = &monster->job;
    const enum mood mood = creature_traits(monster)->mood;
    const bool has_key = world_holds_key(picture->world, who);
    if (mood == MOOD_FALLEN)
        return with_key_as_treasure(symbol_plain(has_key ? '*' : 'x', kind->letter,
                                                 job->timer ? seconds_digit(job->timer) : 'x',
                                                 STYLE_DIM));
    if (mood == MOOD_HOLDING)
        return symbol_plain(seconds_digit(world_hold_left(picture->world, who)), kind->letter, '@',
                            STYLE_ECHO);
    /* A calm monster has a space beside it. That hides any arrow of its route, which would look
     * like a second direction. */
    return with_key_as_treasure(
        facing_symbol(kind->letter, monster->at.facing, has_key ? '*' : marks[mood],
                      monster_is_alert(monster) ? STYLE_FLASH : monster_style(kind), capability));
}

static struct symbol symbol_of_monster(const struct picture *picture, uint32_t who,
                                       enum capability capability)
{
    static const enum pose poses[] = {
        [MOOD_CALM] = POSE_STAND,   [MOOD_CURIOUS] = POSE_SCAN, [MOOD_ALERT] = POSE_CHASE,
        [MOOD_ASLEEP] = POSE_SLEEP, [MOOD_FALLEN] = POSE_FALL,  [MOOD_HOLDING] = POSE_HOLD,
    };
    const struct creature *monster = &picture->world->creatures[who];
    const struct kind *kind = level_kind(picture->level, who);
    struct symbol symbol = as_actor(characters_of_monster(picture, who, capability), GROUP_CAST,
                                    kind->name, &monster->at);
    struct figure *figure = &symbol.figure;
    figure->style = monster_style(kind);
    figure->pose = poses[creature_traits(monster)->mood];
    figure->has_key = world_holds_key(picture->world, who);
    figure->prize = picture->prize;
    if (figure->pose == POSE_HOLD) {
        figure->time_left = world_hold_left(picture->world, who);
        figure->time = level_rules(picture->level)->level.hold;
        struggle(figure, figure->time_left, picture->is_still);
    } else if (figure->pose == POSE_FALL) {
        figure->gait = GAIT_STANDING;
        figure->time_left = monster->job.timer;
        figure->time = monster->job.timer + monster->job.age;
    } else {
        /* A sentry scans without a timer, so its sign would hide the next room for good. */
        const bool always_scans = figure->pose == POSE_SCAN && monster->job.timer == 0;
        figure->has_sign = figure->pose != POSE_STAND && !always_scans;
    }
    return symbol;
}

struct symbol symbol_of_creature(const struct picture *picture, uint32_t who,
                                 enum capability capability)
{
    return who < FIRST_MONSTER ? symbol_of_monkey(picture, capability)
                               : symbol_of_monster(picture, who, capability);
}
