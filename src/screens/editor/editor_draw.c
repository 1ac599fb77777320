/* Draws the editor: the top line, the palette, the level with its marks, the timeline, the verdict,
 * the line about the tool and the line of keys. */
#include <inttypes.h>
#include <string.h>

#include "editor.h"
#include "monkeymaze/store/score.h"

enum { PALETTE_WIDTH = 11, VERDICT_ROWS = 2, LOW_WINDOW = 18, GAP = 2 };

static void add_target(struct editor *editor, const struct canvas *part, enum target_kind kind,
                       uint32_t number)
{
    if (editor->target_count < TARGETS_MAX)
        editor->targets[editor->target_count++] =
            (struct target){ui_place_of(editor->ui, part), kind, number};
}

/* Returns the words that go before the name of the spot's room. */
static const char *describe_spot(struct spot spot)
{
    if (spot_is_room(spot))
        return "room";
    if (spot_is_corner(spot))
        return "corner of";
    return spot_side(spot) == EAST ? "east of" : "south of";
}

static void draw_top_line(const struct editor *editor, const struct canvas *window)
{
    const struct document *document = &editor->document;
    const struct maze *maze = editor_maze(editor);
    const uint32_t room = spot_room(maze, editor->cursor);
    const char *state = "saved";
    if (document_is_modified(document))
        state = "changed";
    else if (document->file_hash == NO_FILE_HASH)
        state = "new";
    const struct phrase right =
        phrase_format("%s  %" PRIu32 "x%" PRIu32 "  %s %s ", state, maze->width, maze->height,
                      describe_spot(editor->cursor), maze_room_name(maze, room).text);
    const int end = window->width - (int)strlen(right.text) - 1;
    const int x = canvas_text_within(window, 1, 0, end - 1, STYLE_TITLE,
                                     document->path ? file_name(document->path) : "New level");
    canvas_text_within(window, x + GAP, 0, end - x - GAP, STYLE_TEXT,
                       draft_entry(document->draft, "title").text);
    canvas_text(window, end + 1, 0, STYLE_DIM, right.text);
}

static struct phrase describe_proved(const struct editor *editor,
                                     const struct level_verdict *verdict)
{
    const uint32_t needs = editor->run->metadata->needs;
    struct phrase text =
        phrase_format("Proved by %s. Par %s. Tools used: %s.",
                      verdict->prover == BY_SOLUTION ? "its solution" : "the pilot",
                      score_time(verdict->par).text, verdict_list_aids(verdict->tools).text);
    if (editor->proof.report.stage == PROOF_TESTING_NEEDS)
        phrase_append(&text, " Looking for an unseen win without %s...",
                      verdict_list_aids(needs).text);
    else if (needs)
        phrase_append(&text, " It needs %s: the pilot found no unseen win without %s.",
                      verdict_list_aids(needs).text,
                      needs & (needs - 1) ? "any one of them" : "it");
    else if (verdict->tools)
        phrase_append(&text, " To test whether a tool is needed, set Needs in the options.");
    else
        phrase_append(&text, " Press %s to watch that win.",
                      editor_command_key(editor, EDIT_WATCH).text);
    return text;
}

/* A tool that the win uses in place of the needed one can be taken away. A win without any such
 * tool can only be stopped by changing the level. */
static struct phrase describe_wrong_needs(const struct editor *editor,
                                          const struct level_verdict *verdict)
{
    uint32_t others = 0;
    for (enum aid aid = 0; aid < AID_COUNT; aid++)
        if (verdict->refutation.aids & AID_BIT(aid))
            others |= verdict->refutation.tools[aid] & ~editor->run->metadata->needs;
    struct phrase text = phrase_format("%s Press %s to watch that win.", verdict->why.text.text,
                                       editor_command_key(editor, EDIT_WATCH).text);
    if (others)
        phrase_append(&text, " Press %s and set Tools to leave %s out.",
                      editor_command_key(editor, EDIT_SETTINGS).text,
                      others & (others - 1) ? "those" : "that");
    else
        phrase_append(&text, " Then change the level to stop it.");
    return text;
}

struct verdict_text editor_describe_verdict(const struct editor *editor)
{
    const struct level_verdict *verdict = background_proof_verdict(&editor->proof);
    if (editor_has_mistake(editor))
        return (struct verdict_text){STYLE_DANGER,
                                     phrase_format("Mistake: %s.", editor->mistake.error.message)};
    if (editor->proof.report.stage == PROOF_FAILED)
        return (struct verdict_text){STYLE_DANGER,
                                     {"The proof could not be run. The next change tries again."}};
    if (!verdict)
        return (struct verdict_text){STYLE_DIM,
                                     {"The pilot is looking for a way to win unseen..."}};
    if (verdict->result == VERDICT_PROVED)
        return (struct verdict_text){STYLE_GOOD, describe_proved(editor, verdict)};
    const char *why = verdict->why.text.text;
    if (verdict->result == VERDICT_WRONG_NEEDS)
        return (struct verdict_text){STYLE_WARNING, describe_wrong_needs(editor, verdict)};
    return (struct verdict_text){STYLE_WARNING, phrase_format("Not proved. %s", why)};
}

/* The verdict has a fixed height, so that the level never moves under the mouse. One that is too
 * long says where to read all of it. */
static void draw_verdict(const struct editor *editor, const struct canvas *area)
{
    const struct verdict_text verdict = editor_describe_verdict(editor);
    const struct phrase more =
        phrase_format("... %s for more", editor_command_key(editor, EDIT_HELP).text);
    paragraph_draw(area, verdict.style, verdict.text.text);
    if (paragraph_rows(area, verdict.text.text, area->width, VERDICT_ROWS + 1) > VERDICT_ROWS)
        canvas_text(area, area->width - canvas_text_width(area, more.text), VERDICT_ROWS - 1,
                    STYLE_KEY, more.text);
}

struct canvas editor_draw_frame(const struct editor *editor, const struct canvas *window)
{
    const int bottom = window->height - FOOTER_ROWS - VERDICT_ROWS;
    const struct canvas verdict =
        canvas_part(window, (struct rect){1, bottom, window->width - 2, VERDICT_ROWS});
    draw_top_line(editor, window);
    draw_verdict(editor, &verdict);
    return canvas_part(window, (struct rect){0, 1, window->width, bottom - 1});
}

/* While a route is being edited, each of its stops shows the last digit of its number. */
static void draw_stops(const struct editor *editor, const struct canvas *area)
{
    const struct draft *draft = editor->document.draft;
    if (editor->toolbox.tool != TOOL_ROUTE || editor->toolbox.monster >= draft_monster_count(draft))
        return;
    const struct draft_monster monster = draft_monster(draft, editor->toolbox.monster);
    for (uint32_t i = monster.stop_count; i-- > 0;)
        board_draw_label(&editor->board, area,
                         spot_of(editor_maze(editor), monster.stops[i].room, NO_DIRECTION),
                         STYLE_KEY, '0' + (i + 1) % 10);
}

/* Large rooms may be drawn with sprites, which do not show which plate opens which gate. */
static void draw_letters(const struct editor *editor, const struct canvas *area)
{
    const struct level *level = editor->run->level;
    for (uint32_t i = 0; i < level->gate_count; i++) {
        const struct gate *gate = &level->gates[i];
        board_draw_label(&editor->board, area, spot_of(level->maze, gate->room, gate->side),
                         STYLE_GATE, MARK_GATE + gate->letter);
    }
    for (uint32_t i = 0; i < level->plate_count; i++) {
        const struct plate *plate = &level->plates[i];
        board_draw_label(&editor->board, area, spot_of(level->maze, plate->room, NO_DIRECTION),
                         STYLE_GATE, MARK_PLATE + plate->letter);
    }
}

static void draw_problems(const struct editor *editor, const struct canvas *area)
{
    const struct maze *maze = editor_maze(editor);
    const struct level_verdict *verdict = background_proof_verdict(&editor->proof);
    if (editor->mistake.room != NO_ROOM)
        board_draw_label(&editor->board, area, spot_of(maze, editor->mistake.room, NO_DIRECTION),
                         STYLE_DANGER, '!');
    for (uint32_t i = 0; verdict && i < verdict->why.place_count; i++) {
        const struct marked_place *place = &verdict->why.places[i];
        board_draw_label(&editor->board, area, spot_of(maze, place->room, place->side),
                         STYLE_WARNING, '!');
    }
}

void editor_draw_level(struct editor *editor, const struct canvas *area)
{
    const struct spot cursor = editor->cursor;
    const bool is_on_wall =
        spot_is_side(cursor) &&
        !maze_is_open(editor_maze(editor), spot_room(editor_maze(editor), cursor),
                      spot_side(cursor));
    board_draw(&editor->board, area, editor->run, editor->follows_cursor ? &cursor : NULL);
    board_draw_cursor(&editor->board, area, cursor, is_on_wall);
    if (board_has_large_rooms(&editor->board) && area->capability == CAPABILITY_SOLID)
        draw_letters(editor, area);
    draw_stops(editor, area);
    draw_problems(editor, area);
}

/* An arrow stands at each edge beyond which there is more of the level. */
static void draw_scroll_arrows(struct editor *editor, const struct canvas *area)
{
    const struct board *board = &editor->board;
    const bool has_more[DIRECTION_COUNT] = {
        [NORTH] = board->camera.y > 0,
        [EAST] = board->camera.x + area->width < board->extent.x,
        [SOUTH] = board->camera.y + area->height<board->extent.y, [WEST] = board->camera.x> 0};
    for (enum direction side = NORTH; side < NO_DIRECTION; side++) {
        const struct point at = {(area->width - 1) * (1 + direction_dx(side)) / 2,
                                 (area->height - 1) * (1 + direction_dy(side)) / 2};
        const struct canvas arrow = canvas_part(area, (struct rect){at.x, at.y, 1, 1});
        if (!has_more[side])
            continue;
        canvas_badge(area, at, STYLE_KEY, glyph_code(glyph_facing(side), area->capability));
        add_target(editor, &arrow, TARGET_SCROLL, side);
    }
}

static struct canvas draw_choice(const struct canvas *area, int y, char key, const char *name,
                                 bool is_chosen)
{
    const struct canvas row = canvas_part(area, (struct rect){0, y, PALETTE_WIDTH - 1, 1});
    const enum style style = is_chosen ? STYLE_SELECTED : STYLE_TEXT;
    canvas_fill(&row, (struct rect){0, 0, row.width, 1}, style, ' ');
    canvas_put(&row, 0, 0, is_chosen ? style : STYLE_KEY, (uint32_t)key);
    canvas_put(&row, 1, 0, style, is_chosen ? '>' : ' ');
    canvas_text_within(&row, 2, 0, row.width - 2, style, name);
    return row;
}

/* Returns the first of `count` rows to show in `rows`, so that the chosen one is near the middle.
 */
static uint32_t first_shown(uint32_t chosen, uint32_t count, int rows)
{
    return (uint32_t)clamp((int)chosen - rows / 2, 0, (int)count - rows);
}

/* The variants of the tool are listed below the tools. A low window shows only the chosen one. */
static void draw_palette(struct editor *editor, const struct canvas *area)
{
    const struct toolbox *toolbox = &editor->toolbox;
    const struct rules *rules = editor_rules(editor);
    const int tool_lines = at_most(TOOL_COUNT, area->height - 2);
    for (int y = 0; y < tool_lines; y++) {
        const enum tool tool = first_shown(toolbox->tool, TOOL_COUNT, tool_lines) + (uint32_t)y;
        const struct canvas row =
            draw_choice(area, y, tool_rows[tool].key, tool_rows[tool].name, tool == toolbox->tool);
        add_target(editor, &row, TARGET_TOOL, tool);
    }
    const uint32_t count = toolbox_variant_count(toolbox, rules);
    const uint32_t chosen = toolbox_variant(toolbox, rules);
    const int lines = at_most((int)count, area->height - tool_lines - 1);
    const struct canvas heading =
        canvas_part(area, (struct rect){0, tool_lines, PALETTE_WIDTH - 1, 1});
    if (count == 0)
        return;
    canvas_text(&heading, 0, 0, STYLE_KEY, editor_command_key(editor, EDIT_NEXT_VARIANT).text);
    canvas_print(&heading, 2, 0, STYLE_DIM, "%s:", editor_command_word(EDIT_NEXT_VARIANT));
    add_target(editor, &heading, TARGET_COMMAND, EDIT_NEXT_VARIANT);
    for (int y = 0; y < lines; y++) {
        const uint32_t variant = first_shown(chosen, count, lines) + (uint32_t)y;
        const struct canvas row =
            draw_choice(area, tool_lines + 1 + y, ' ',
                        toolbox_variant_name(toolbox, rules, variant), variant == chosen);
        add_target(editor, &row, TARGET_VARIANT, variant);
    }
}

static void draw_timeline(struct editor *editor, const struct canvas *row)
{
    const uint32_t tick = recording_world(editor->run)->tick;
    const int x = canvas_print(row, 0, 0, STYLE_DIM, "Patrols %s ", score_time(tick).text);
    const struct canvas bar = canvas_part(row, (struct rect){x, 0, row->width - x - 1, 1});
    editor->timeline_place = ui_place_of(editor->ui, &bar);
    const struct timeline timeline = editor_timeline(editor);
    timeline_draw(&bar, &timeline);
}

/* The Monster tool describes the chosen kind, unless the cursor is on a monster of that kind. */
static struct phrase describe_tool(const struct editor *editor, const char *use)
{
    const struct toolbox *toolbox = &editor->toolbox;
    const struct tool_row *tool = &tool_rows[toolbox->tool];
    const struct draft *draft = editor->document.draft;
    if (toolbox->tool == TOOL_MONSTER) {
        const struct rules *rules = editor_rules(editor);
        const char *kind = toolbox_variant_name(toolbox, rules, toolbox_variant(toolbox, rules));
        const uint32_t here =
            draft_monster_at(draft, spot_room(editor_maze(editor), editor->cursor));
        const bool has_mod = draft_entry(draft, "mod").text[0] != '\0';
        if (here == NO_MONSTER || strcmp(draft_monster(draft, here).kind, kind) != 0)
            return phrase_format("A click or %s adds a %s. %s", use, kind,
                                 has_mod ? "The mod decides what it does."
                                         : tool_kind_behaviour(kind));
    }
    return phrase_format("%s: a click or %s %s", tool->name, use, tool->usage);
}

static void draw_message(const struct editor *editor, const struct canvas *window)
{
    const struct tool_row *tool = &tool_rows[editor->toolbox.tool];
    const struct key_label use = bindings_mention(&editor->ui->settings.bindings, ACTION_CONFIRM);
    struct phrase text = describe_tool(editor, use.text);
    if (editor->is_dragging_by_key)
        text = phrase_format("%s: moving the cursor now drags the tool. %s ends the drag.",
                             tool->name, use.text);
    footer_draw_notice_or(editor->ui, window, editor->news.text[0] ? editor->news.text : text.text,
                          editor->news.text[0] != '\0');
}

/* The menu and the help always have their hints, because they lead to everything else. */
static void draw_keys(struct editor *editor, const struct canvas *window)
{
    enum { COUNT = EDIT_HELP + 1 };
    struct footer_hint hints[COUNT];
    for (enum editor_command command = 0; command <= EDIT_HELP; command++)
        hints[command] = (struct footer_hint){.key = editor_command_key(editor, command),
                                              .word = editor_command_word(command)};
    footer_draw_hints(window, hints, COUNT, COUNT - EDIT_MENU);
    for (uint32_t command = 0; command < COUNT; command++)
        if (hints[command].is_drawn)
            add_target(editor, &hints[command].place, TARGET_COMMAND, command);
}

void editor_draw(void *context, const struct canvas *window)
{
    struct editor *editor = context;
    const struct canvas body = editor_draw_frame(editor, window);
    const int width = body.width - PALETTE_WIDTH;
    const int height = body.height - (window->height < LOW_WINDOW ? 0 : 1);
    const struct canvas level = canvas_part(&body, (struct rect){PALETTE_WIDTH, 0, width, height});
    const struct canvas timeline =
        canvas_part(&body, (struct rect){PALETTE_WIDTH, height, width, 1});
    editor->target_count = 0;
    editor->board_place = ui_place_of(editor->ui, &level);
    draw_palette(editor, &body);
    editor_draw_level(editor, &level);
    draw_scroll_arrows(editor, &level);
    draw_timeline(editor, &timeline);
    draw_message(editor, window);
    draw_keys(editor, window);
}
