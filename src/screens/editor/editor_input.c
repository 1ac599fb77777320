/* Handles the editor's keys, the mouse, and the menu that Esc opens. */
#include <stdlib.h>

#include "editor.h"
#include "monkeymaze/term/keys.h"

enum { SCRUB_TICKS = TICKS_PER_SECOND / 2 };

/* The editor's own keys are fixed. The commands that every screen has use the player's bindings. */
static const struct {
    const char *word;
    uint32_t key;
    enum action action;
} commands[EDIT_COMMAND_COUNT] = {
    [EDIT_SAVE] = {"save", KEYCODE_SAVE, ACTION_NONE},
    [EDIT_UNDO] = {"undo", 'u', ACTION_NONE},
    [EDIT_REDO] = {"redo", 'y', ACTION_NONE},
    [EDIT_PLAY] = {"play", 'p', ACTION_NONE},
    [EDIT_PATROLS] = {"patrols", 'r', ACTION_NONE},
    [EDIT_SETTINGS] = {"options", 'o', ACTION_NONE},
    [EDIT_MENU] = {"menu", KEYCODE_NONE, ACTION_MENU},
    [EDIT_HELP] = {"help", KEYCODE_NONE, ACTION_HELP},
    [EDIT_LEAVE] = {"leave", KEYCODE_NONE, ACTION_NONE},
    [EDIT_SAVE_AS] = {"save as", KEYCODE_NONE, ACTION_NONE},
    [EDIT_CARVE] = {"carve", 'n', ACTION_NONE},
    [EDIT_WATCH] = {"watch", 'v', ACTION_NONE},
    [EDIT_REMOVE_SOLUTION] = {"remove the solution", KEYCODE_NONE, ACTION_NONE},
    [EDIT_NEXT_VARIANT] = {"change", 'c', ACTION_NONE},
    [EDIT_DRAG] = {"drag", 'g', ACTION_NONE},
};

struct key_label editor_command_key(const struct editor *editor, enum editor_command command)
{
    const enum action action = command == EDIT_LEAVE ? ACTION_QUIT : commands[command].action;
    if (action != ACTION_NONE)
        return bindings_label(&editor->ui->settings.bindings, action);
    if (command == EDIT_SAVE)
        return (struct key_label){"Ctrl-S"};
    return (struct key_label){{(char)commands[command].key}};
}

const char *editor_command_word(enum editor_command command)
{
    return commands[command].word;
}

/* Strokes. All that one stroke changes is undone together. */

static void record_stroke(struct editor *editor)
{
    editor->has_stroke_changed |= editor_record(editor, editor->has_stroke_changed);
}

static bool is_skipped_corner(const struct editor *editor, struct spot spot)
{
    return editor->toolbox.tool == TOOL_GATE && spot_is_corner(spot);
}

/* The Gate tool takes the side to the west of a corner. A tool that works only in rooms takes the
 * room beside a wall. */
static struct spot within_reach(const struct editor *editor, struct spot spot)
{
    const struct maze *maze = editor_maze(editor);
    spot = (struct spot){clamp(spot.x, 1, 2 * (int)maze->width - 1),
                         clamp(spot.y, 1, 2 * (int)maze->height - 1)};
    if (is_skipped_corner(editor, spot))
        spot.x--;
    if (tool_rows[editor->toolbox.tool].reaches_sides)
        return spot;
    return spot_of(maze, spot_room(maze, spot), NO_DIRECTION);
}

static void stop_patrols(struct editor *editor)
{
    clock_stop(&editor->clock);
    editor_seek(editor, 0);
}

/* Choosing a monster does not change the level, so the editor confirms it in words. */
static void announce_choice(struct editor *editor)
{
    const struct draft *draft = editor->document.draft;
    const uint32_t number = draft_monster_at(draft, spot_room(editor_maze(editor), editor->cursor));
    if (editor->toolbox.tool == TOOL_ROUTE && number != NO_MONSTER)
        editor->news = phrase_format("This %s is %schosen. Now choose each room that it walks to.",
                                     draft_monster(draft, number).kind,
                                     number == editor->toolbox.monster ? "already " : "");
}

static void begin_stroke(struct editor *editor)
{
    announce_choice(editor);
    stop_patrols(editor);
    editor->has_stroke_changed = false;
    toolbox_press(&editor->toolbox, editor->document.draft, editor_rules(editor), editor->cursor,
                  &editor->ui->notice);
    record_stroke(editor);
}

static void end_stroke(struct editor *editor)
{
    editor->is_dragging_by_key = false;
    editor->is_scrubbing = false;
    toolbox_release(&editor->toolbox, editor->document.draft);
    record_stroke(editor);
}

/* A fast mouse skips cells, so a stroke visits every spot on the way. */
static void move_cursor(struct editor *editor, struct spot to)
{
    struct toolbox *toolbox = &editor->toolbox;
    editor->cursor = within_reach(editor, to);
    to = editor->cursor;
    while (toolbox->is_down && (toolbox->reached.x != to.x || toolbox->reached.y != to.y)) {
        struct spot next = toolbox->reached;
        if (abs(to.x - next.x) >= abs(to.y - next.y))
            next.x += to.x > next.x ? 1 : -1;
        else
            next.y += to.y > next.y ? 1 : -1;
        toolbox_drag(toolbox, editor->document.draft, next, &editor->ui->notice);
    }
    record_stroke(editor);
}

static void choose_tool(struct editor *editor, enum tool tool)
{
    editor->toolbox.tool = tool;
    editor->cursor = within_reach(editor, editor->cursor);
}

/* Commands. */

static void next_variant(struct editor *editor)
{
    struct toolbox *toolbox = &editor->toolbox;
    const uint32_t count = toolbox_variant_count(toolbox, editor_rules(editor));
    if (count > 0)
        toolbox_set_variant(toolbox, (toolbox_variant(toolbox, editor_rules(editor)) + 1) % count);
}

static void step_history(struct editor *editor, bool (*step)(struct document *), const char *word)
{
    if (step(&editor->document))
        editor_refresh(editor);
    else
        editor->news = phrase_format("There is nothing to %s.", word);
}

/* Returns false, and says why, if the level cannot run. */
static bool check_is_playable(struct editor *editor)
{
    return !editor_has_mistake(editor) ||
           error_set(&editor->ui->notice, "The level cannot run until its mistake is fixed.");
}

static void toggle_patrols(struct editor *editor)
{
    const struct world *world = recording_world(editor->run);
    if (editor->clock.running) {
        clock_stop(&editor->clock);
    } else if (check_is_playable(editor)) {
        if (world->tick == PATROL_TICKS || world->status != WORLD_PLAYING)
            editor_seek(editor, 0);
        clock_start(&editor->clock);
    }
}

static void scrub_to(struct editor *editor, int tick)
{
    clock_stop(&editor->clock);
    if (check_is_playable(editor))
        editor_seek(editor, (uint32_t)at_least(tick, 0));
}

static void add_row(const struct editor *editor, struct menu *menu, enum editor_command command,
                    const char *label)
{
    const struct key_label key = editor_command_key(editor, command);
    menu_add(menu, command, phrase_format("%-24s%s", label, key.text).text, "");
}

/* Returns EDIT_COMMAND_COUNT if nothing was chosen. */
static enum editor_command choose_from_menu(struct editor *editor)
{
    struct list list = {.title = "Editor", .verb = "choose", .screen.is_overlay = true};
    struct menu *menu = &list.menu;
    add_row(editor, menu, EDIT_SAVE, "Save");
    add_row(editor, menu, EDIT_SAVE_AS, "Save as");
    add_row(editor, menu, EDIT_SETTINGS, "Title, size and rules");
    add_row(editor, menu, EDIT_CARVE, "Carve new walls");
    add_row(editor, menu, EDIT_PLAY, "Play the level");
    add_row(editor, menu, EDIT_WATCH, "Watch the pilot");
    add_row(editor, menu, EDIT_PATROLS, "Run the patrols");
    if (draft_entry(editor->document.draft, "solution").text[0])
        add_row(editor, menu, EDIT_REMOVE_SOLUTION, "Remove the solution");
    add_row(editor, menu, EDIT_UNDO, "Undo");
    add_row(editor, menu, EDIT_REDO, "Redo");
    add_row(editor, menu, EDIT_HELP, "Help");
    add_row(editor, menu, EDIT_LEAVE, "Leave the editor");
    const bool is_chosen = list_run(editor->ui, &list) == RESULT_DONE;
    const enum editor_command command = is_chosen ? menu_selected(menu) : EDIT_COMMAND_COUNT;
    menu_clear(menu);
    return command;
}

/* These commands may cover the editor, which then gets no frame to write its recovery copy in. */
static void open_screen(struct editor *editor, enum editor_command command)
{
    editor->screen.pause(editor);
    if (command == EDIT_SAVE)
        editor_save(editor);
    else if (command == EDIT_SAVE_AS)
        editor_save_as(editor);
    else if (command == EDIT_PLAY && check_is_playable(editor))
        editor_play(editor);
    else if (command == EDIT_WATCH && check_is_playable(editor))
        editor_watch_pilot(editor);
    else if (command == EDIT_SETTINGS)
        editor_run_settings(editor);
    else if (command == EDIT_CARVE)
        editor_carve(editor);
    else if (command == EDIT_HELP)
        editor_show_help(editor);
    else if (command == EDIT_LEAVE && editor_may_leave(editor))
        editor->screen.result = RESULT_BACK;
}

static void run_command(struct editor *editor, enum editor_command command)
{
    if (command == EDIT_MENU) {
        editor->screen.pause(editor);
        command = choose_from_menu(editor);
    }
    if (command == EDIT_UNDO) {
        step_history(editor, document_undo, "undo");
    } else if (command == EDIT_REDO) {
        step_history(editor, document_redo, "redo");
    } else if (command == EDIT_PATROLS) {
        toggle_patrols(editor);
    } else if (command == EDIT_REMOVE_SOLUTION) {
        draft_set_entry(editor->document.draft, "solution", "", &editor->ui->notice);
        editor_record(editor, false);
    } else if (command == EDIT_NEXT_VARIANT) {
        next_variant(editor);
    } else if (command == EDIT_DRAG) {
        begin_stroke(editor);
        editor->is_dragging_by_key = true;
    } else {
        open_screen(editor, command);
    }
}

/* Keys. */

static enum tool tool_of_key(uint32_t key)
{
    enum tool tool = 0;
    while (tool < TOOL_COUNT && (uint32_t)tool_rows[tool].key != key)
        tool++;
    return tool;
}

static enum editor_command command_of_key(uint32_t key, enum action action)
{
    enum editor_command command = 0;
    while (command < EDIT_COMMAND_COUNT && commands[command].key != key &&
           (action == ACTION_NONE || commands[command].action != action))
        command++;
    return command;
}

static void step_cursor(struct editor *editor, enum direction direction)
{
    const struct spot next = {editor->cursor.x + direction_dx(direction),
                              editor->cursor.y + direction_dy(direction)};
    const bool stops_there =
        tool_rows[editor->toolbox.tool].reaches_sides && !is_skipped_corner(editor, next);
    const int step = stops_there ? 1 : 2;
    editor->follows_cursor = true;
    move_cursor(editor, (struct spot){editor->cursor.x + step * direction_dx(direction),
                                      editor->cursor.y + step * direction_dy(direction)});
}

static void use_tool(struct editor *editor)
{
    if (editor->toolbox.tool == TOOL_WALL && !spot_is_side(editor->cursor))
        editor->news = phrase_format("Move the cursor between two rooms, where a wall can stand.");
    begin_stroke(editor);
    end_stroke(editor);
}

static void press_key(struct editor *editor, enum action action, uint32_t key)
{
    key = key < 0x80 ? (uint32_t)ascii_lower((char)key) : key;
    const enum tool tool = tool_of_key(key);
    const enum editor_command command = command_of_key(key, action);
    const bool is_use = action == ACTION_CONFIRM || action == ACTION_STOP;
    const bool was_dragging = editor->is_dragging_by_key;
    const int tick = (int)recording_world(editor->run)->tick;
    const bool is_move =
        action <= ACTION_LEFT && tool == TOOL_COUNT && command == EDIT_COMMAND_COUNT;
    if (!is_move || !was_dragging)
        end_stroke(editor);
    if (is_move) {
        step_cursor(editor, (enum direction)(action - ACTION_UP));
    } else if (tool != TOOL_COUNT) {
        choose_tool(editor, tool);
    } else if (was_dragging && (is_use || command == EDIT_DRAG || command == EDIT_MENU)) {
        return;
    } else if (command != EDIT_COMMAND_COUNT) {
        run_command(editor, command);
    } else if (key == KEYCODE_TAB || key == KEYCODE_SHIFT_TAB) {
        const uint32_t step = key == KEYCODE_TAB ? 1 : TOOL_COUNT - 1;
        choose_tool(editor, (editor->toolbox.tool + step) % TOOL_COUNT);
    } else if (key == KEYCODE_DELETE || key == KEYCODE_BACKSPACE) {
        toolbox_erase(&editor->toolbox, editor->document.draft, editor->cursor,
                      &editor->ui->notice);
        editor_record(editor, false);
    } else if (key == ',' || key == '.') {
        scrub_to(editor, key == ',' ? tick - SCRUB_TICKS : tick + SCRUB_TICKS);
    } else if (is_use) {
        use_tool(editor);
    }
}

/* The mouse. */

static void scroll(struct editor *editor, enum direction direction)
{
    editor->follows_cursor = false;
    editor->board.camera.x += 2 * editor->board.pitch.x * direction_dx(direction);
    editor->board.camera.y += 2 * editor->board.pitch.y * direction_dy(direction);
}

static void click_target(struct editor *editor, struct target target)
{
    if (target.kind == TARGET_COMMAND)
        run_command(editor, target.number);
    else if (target.kind == TARGET_TOOL)
        choose_tool(editor, target.number);
    else if (target.kind == TARGET_VARIANT)
        toolbox_set_variant(&editor->toolbox, target.number);
    else
        scroll(editor, target.number);
}

static struct spot spot_under(const struct editor *editor, const struct mouse *mouse)
{
    return board_spot_at(
        &editor->board,
        (struct point){mouse->x - editor->board_place.x, mouse->y - editor->board_place.y},
        tool_rows[editor->toolbox.tool].reaches_sides);
}

static void press_on_board(struct editor *editor, struct spot spot)
{
    const struct maze *maze = editor_maze(editor);
    if (spot_is_inside(maze, spot)) {
        editor->follows_cursor = false;
        editor->cursor = within_reach(editor, spot);
        begin_stroke(editor);
    } else if (spot.x >= 0 && spot.y >= 0 && spot.x <= 2 * (int)maze->width &&
               spot.y <= 2 * (int)maze->height) {
        editor->news = phrase_format("The outer wall stays whole. The options change the size.");
    }
}

static void scrub_with_mouse(struct editor *editor, const struct mouse *mouse)
{
    const struct rect place = editor->timeline_place;
    const struct timeline timeline = editor_timeline(editor);
    editor->is_scrubbing = true;
    scrub_to(editor, (int)timeline_tick_at(&timeline, place.width,
                                           clamp(mouse->x - place.x, 0, place.width - 1)));
}

static void press_button(struct editor *editor, const struct event *event)
{
    end_stroke(editor);
    for (int i = 0; i < editor->target_count; i++) {
        if (ui_is_click_in(event, editor->targets[i].place)) {
            click_target(editor, editor->targets[i]);
            return;
        }
    }
    if (ui_is_click_in(event, editor->timeline_place))
        scrub_with_mouse(editor, &event->mouse);
    else if (ui_is_click_in(event, editor->board_place))
        press_on_board(editor, spot_under(editor, &event->mouse));
}

static void take_mouse(struct editor *editor, const struct event *event)
{
    const struct mouse *mouse = &event->mouse;
    if (mouse->action == MOUSE_PRESS)
        press_button(editor, event);
    else if (mouse->action == MOUSE_RELEASE)
        end_stroke(editor);
    else if (mouse->action != MOUSE_DRAG)
        scroll(editor, mouse->action == MOUSE_WHEEL_UP ? NORTH : SOUTH);
    else if (editor->is_scrubbing)
        scrub_with_mouse(editor, mouse);
    else if (editor->toolbox.is_down)
        move_cursor(editor, spot_under(editor, mouse));
}

void editor_input(void *context, enum action action, const struct event *event)
{
    struct editor *editor = context;
    if (event->kind == EVENT_KEY || event->mouse.action == MOUSE_PRESS)
        editor->news.text[0] = '\0';
    if (event->kind == EVENT_KEY)
        press_key(editor, action, event->key);
    else
        take_mouse(editor, event);
    editor_ask_for_frame(editor);
}
