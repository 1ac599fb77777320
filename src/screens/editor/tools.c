#include "tools.h"

#include <string.h>

#include "monkeymaze/base/memory.h"

const struct tool_row tool_rows[TOOL_COUNT] = {
    [TOOL_WALL] = {"Wall", "on a wall or an opening toggles it. Drag for many.", '1', true},
    [TOOL_START] = {"Start", "in a room makes the player start there.", '2', false},
    [TOOL_EXIT] = {"Exit", "in a room puts the exit there.", '3', false},
    [TOOL_MONKEY] = {"Monkey", "in a room moves the monkey, who has the key.", '4', false},
    [TOOL_GEM] = {"Gem", "in a room adds or removes a gem.", '5', false},
    [TOOL_BUSH] = {"Bush", "in a room adds or removes a bush to hide in.", '6', false},
    [TOOL_GATE] = {"Gate", "adds one. A plate, the monkey or a monster opens it.", '7', true},
    [TOOL_PLATE] = {"Plate", "in a room adds a plate. An echo can hold it down.", '8', false},
    [TOOL_MONSTER] = {"Monster", "on a monster turns it. A drag moves it.", '9', false},
    [TOOL_ROUTE] = {"Route", "on a monster, then in each room that it walks to.", '0', false},
    [TOOL_ERASE] = {"Erase", "removes a monster, a thing, a gate or a wall.", 'x', true},
};

const char *tool_kind_behaviour(const char *kind)
{
    static const struct {
        const char *kind, *behaviour;
    } kinds[] = {
        {"guard", "It patrols and chases, so it can be decoyed."},
        {"brute", "It sees far and chases, but soon gives up."},
        {"sentry", "It never chases, so it cannot be decoyed."},
        {"hound", "It patrols and chases, and it hears steps."},
        {"watchman", "It faces one way until it is lured away."},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(kinds[i].kind, kind) == 0)
            return kinds[i].behaviour;
    return "";
}

enum { EXIT_MOVE, EXIT_ADD, EXIT_VARIANT_COUNT };
enum { STOP_PAUSE, STOP_PASS, STOP_VARIANT_COUNT };

/* Gates and plates share their letter, so that a new plate opens the gate that was just placed. */
static enum tool owner_of_variant(enum tool tool)
{
    return tool == TOOL_PLATE ? TOOL_GATE : tool;
}

uint32_t toolbox_variant_count(const struct toolbox *toolbox, const struct rules *rules)
{
    static const uint32_t counts[TOOL_COUNT] = {[TOOL_EXIT] = EXIT_VARIANT_COUNT,
                                                [TOOL_GATE] = GATE_LETTERS,
                                                [TOOL_PLATE] = GATE_LETTERS,
                                                [TOOL_ROUTE] = STOP_VARIANT_COUNT};
    return toolbox->tool == TOOL_MONSTER ? rules->kind_count : counts[toolbox->tool];
}

const char *toolbox_variant_name(const struct toolbox *toolbox, const struct rules *rules,
                                 uint32_t variant)
{
    static const char *const names[TOOL_COUNT][GATE_LETTERS] = {
        [TOOL_EXIT] = {[EXIT_MOVE] = "move it", [EXIT_ADD] = "add one"},
        [TOOL_GATE] = {"gate A", "gate B", "gate C", "gate D"},
        [TOOL_PLATE] = {"opens A", "opens B", "opens C", "opens D"},
        [TOOL_ROUTE] = {[STOP_PAUSE] = "pause", [STOP_PASS] = "pass by"},
    };
    return toolbox->tool == TOOL_MONSTER ? rules->kinds[variant].name
                                         : names[toolbox->tool][variant];
}

uint32_t toolbox_variant(const struct toolbox *toolbox, const struct rules *rules)
{
    const uint32_t variant = toolbox->variants[owner_of_variant(toolbox->tool)];
    return variant < toolbox_variant_count(toolbox, rules) ? variant : 0;
}

void toolbox_set_variant(struct toolbox *toolbox, uint32_t variant)
{
    toolbox->variants[owner_of_variant(toolbox->tool)] = variant;
}

static char side_at(const struct draft *draft, struct spot spot)
{
    return draft_side(draft, spot_room(draft_maze(draft), spot), spot_side(spot));
}

static void set_side(struct draft *draft, struct spot spot, char mark, struct error *error)
{
    draft_set_side(draft, spot_room(draft_maze(draft), spot), spot_side(spot), mark, error);
}

static void set_mark(struct draft *draft, uint32_t room, char mark, bool is_wanted,
                     struct error *error)
{
    if (is_wanted && !draft_has_mark(draft, room, mark))
        draft_add_mark(draft, room, mark, error);
    else if (!is_wanted)
        draft_remove_mark(draft, room, mark, error);
}

static void toggle_mark(struct draft *draft, uint32_t room, char mark, struct error *error)
{
    set_mark(draft, room, mark, !draft_has_mark(draft, room, mark), error);
}

/* A stroke that begins at a corner builds walls, and one that begins in a room digs a passage. */
static void press_wall(struct toolbox *toolbox, struct draft *draft, struct spot spot,
                       struct error *error)
{
    toolbox->builds = spot_is_corner(spot);
    if (spot_is_side(spot)) {
        toolbox->builds = side_at(draft, spot) != MARK_WALL;
        set_side(draft, spot, toolbox->builds ? MARK_WALL : MARK_OPENING, error);
    }
}

static void press_gate(struct draft *draft, struct spot spot, char gate, struct error *error)
{
    if (spot_is_side(spot))
        set_side(draft, spot, (char)(side_at(draft, spot) == gate ? MARK_OPENING : gate), error);
    else
        error_set(error, "A gate stands between two rooms. Choose a wall or an opening.");
}

static void press_monster(struct toolbox *toolbox, struct draft *draft, const struct kind *kind,
                          uint32_t room, struct error *error)
{
    toolbox->monster = draft_monster_at(draft, room);
    toolbox->turns_monster = toolbox->monster != NO_MONSTER;
    if (toolbox->turns_monster)
        return;
    struct draft_monster monster = {.facing = NO_DIRECTION, .stop_count = 1, .stops[0].room = room};
    memcpy(monster.kind, kind->name, sizeof monster.kind);
    if (draft_add_monster(draft, &monster, error))
        toolbox->monster = draft_monster_at(draft, room);
}

/* A room that is already a stop is taken off the route. The monster then faces along its route. */
static void press_route(struct toolbox *toolbox, struct draft *draft, uint32_t room, bool is_via,
                        struct error *error)
{
    const uint32_t chosen = draft_monster_at(draft, room);
    if (chosen != NO_MONSTER) {
        toolbox->monster = chosen;
        return;
    }
    if (toolbox->monster >= draft_monster_count(draft)) {
        error_set(error, "Choose a monster first. The Monster tool adds one.");
        return;
    }
    struct draft_monster monster = draft_monster(draft, toolbox->monster);
    const uint32_t count = monster.stop_count;
    monster.stop_count = 0;
    for (uint32_t i = 0; i < count; i++)
        if (monster.stops[i].room != room)
            monster.stops[monster.stop_count++] = monster.stops[i];
    if (monster.stop_count == count && count < ROUTE_MAX)
        monster.stops[monster.stop_count++] = (struct draft_stop){room, is_via};
    monster.facing = NO_DIRECTION;
    draft_change_monster(draft, toolbox->monster, &monster);
}

static void erase_in_room(struct toolbox *toolbox, struct draft *draft, uint32_t room,
                          struct error *error)
{
    static const char marks[] = {MARK_GEM,       MARK_PLATE,     MARK_PLATE + 1,
                                 MARK_PLATE + 2, MARK_PLATE + 3, MARK_BUSH,
                                 MARK_EXIT,      MARK_MONKEY,    MARK_START};
    const uint32_t monster = draft_monster_at(draft, room);
    if (monster != NO_MONSTER) {
        draft_remove_monster(draft, monster);
        toolbox->monster = NO_MONSTER;
        return;
    }
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (draft_has_mark(draft, room, marks[i])) {
            draft_remove_mark(draft, room, marks[i], error);
            return;
        }
    }
}

void toolbox_erase(struct toolbox *toolbox, struct draft *draft, struct spot spot,
                   struct error *error)
{
    if (spot_is_side(spot))
        set_side(draft, spot, MARK_OPENING, error);
    else if (spot_is_room(spot))
        erase_in_room(toolbox, draft, spot_room(draft_maze(draft), spot), error);
}

void toolbox_press(struct toolbox *toolbox, struct draft *draft, const struct rules *rules,
                   struct spot spot, struct error *error)
{
    const uint32_t variant = toolbox_variant(toolbox, rules);
    const uint32_t room = spot_room(draft_maze(draft), spot);
    toolbox->is_down = true;
    toolbox->turns_monster = false;
    toolbox->reached = spot;
    switch (toolbox->tool) {
    case TOOL_WALL:
        press_wall(toolbox, draft, spot, error);
        break;
    case TOOL_START:
        draft_move_mark(draft, room, MARK_START, error);
        break;
    case TOOL_EXIT:
        if (variant == EXIT_MOVE)
            draft_move_mark(draft, room, MARK_EXIT, error);
        else
            toggle_mark(draft, room, MARK_EXIT, error);
        break;
    case TOOL_MONKEY:
        draft_move_mark(draft, room, MARK_MONKEY, error);
        break;
    case TOOL_GEM:
        toggle_mark(draft, room, MARK_GEM, error);
        break;
    case TOOL_BUSH:
        toolbox->builds = !draft_has_mark(draft, room, MARK_BUSH);
        set_mark(draft, room, MARK_BUSH, toolbox->builds, error);
        break;
    case TOOL_GATE:
        press_gate(draft, spot, (char)(MARK_GATE + variant), error);
        break;
    case TOOL_PLATE:
        toggle_mark(draft, room, (char)(MARK_PLATE + variant), error);
        break;
    case TOOL_MONSTER:
        press_monster(toolbox, draft, &rules->kinds[variant], room, error);
        break;
    case TOOL_ROUTE:
        press_route(toolbox, draft, room, variant == STOP_PASS, error);
        break;
    case TOOL_ERASE:
    case TOOL_COUNT:
        toolbox_erase(toolbox, draft, spot, error);
        break;
    }
}

/* A wall is built only by moving along its line, so a hand that strays into a room builds nothing.
 * A stroke leaves gates alone. */
static void drag_wall(const struct toolbox *toolbox, struct draft *draft, struct spot spot,
                      struct error *error)
{
    if (!toolbox->builds && side_at(draft, spot) == MARK_WALL)
        set_side(draft, spot, MARK_OPENING, error);
    if (toolbox->builds && side_at(draft, spot) == MARK_OPENING && spot_is_corner(toolbox->reached))
        set_side(draft, spot, MARK_WALL, error);
}

static void drag_monster(struct toolbox *toolbox, struct draft *draft, uint32_t room)
{
    if (toolbox->monster >= draft_monster_count(draft) ||
        draft_monster_at(draft, room) != NO_MONSTER)
        return;
    struct draft_monster monster = draft_monster(draft, toolbox->monster);
    monster.stops[0].room = room;
    draft_change_monster(draft, toolbox->monster, &monster);
    toolbox->turns_monster = false;
}

void toolbox_drag(struct toolbox *toolbox, struct draft *draft, struct spot spot,
                  struct error *error)
{
    const uint32_t room = spot_room(draft_maze(draft), spot);
    const enum tool tool = toolbox->tool;
    if (tool == TOOL_WALL && spot_is_side(spot))
        drag_wall(toolbox, draft, spot, error);
    else if (tool == TOOL_ERASE)
        toolbox_erase(toolbox, draft, spot, error);
    else if (tool == TOOL_BUSH && spot_is_room(spot))
        set_mark(draft, room, MARK_BUSH, toolbox->builds, error);
    else if (tool == TOOL_MONSTER && spot_is_room(spot))
        drag_monster(toolbox, draft, room);
    toolbox->reached = spot;
}

void toolbox_release(struct toolbox *toolbox, struct draft *draft)
{
    if (toolbox->is_down && toolbox->turns_monster) {
        struct draft_monster monster = draft_monster(draft, toolbox->monster);
        monster.facing =
            monster.facing == NO_DIRECTION ? NORTH : direction_turned(monster.facing, 1);
        draft_change_monster(draft, toolbox->monster, &monster);
    }
    toolbox->is_down = false;
}
