/* The changes to a level as a whole: the form with its title, size and rules, and new walls. */
#include <inttypes.h>

#include "editor.h"
#include "monkeymaze/term/keys.h"
#include "monkeymaze/ui/form.h"

enum field {
    FIELD_TITLE,
    FIELD_WIDTH,
    FIELD_HEIGHT,
    FIELD_TOOLS,
    FIELD_NEEDS,
    FIELD_STAKES,
    FIELD_UNSEEN,
    FIELD_DIFFICULTY,
    FIELD_RAIN,
    FIELD_FOG,
    FIELD_COUNT
};

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A field with `choices` is the line called `name`. Its first choice is what the level has without
 * that line. A file may have a value that is not listed, which is shown until it is changed. */
static const struct field_row {
    const char *label, *name, *note;
    const char *const *choices;
} field_rows[FIELD_COUNT] = {
    [FIELD_TITLE] = {"Title", "title", "Type the title that players see above the maze.", NULL},
    [FIELD_WIDTH] = {"Width", NULL, "Rooms are added or removed on the right.", NULL},
    [FIELD_HEIGHT] = {"Height", NULL, "Rooms are added or removed at the bottom.", NULL},
    [FIELD_TOOLS] = {"Tools", "tools", "The player has only these tools.",
                     CHOICES("all", "echo", "whistle", "banana", "whistle, echo", "banana, echo",
                             "whistle, banana", "none")},
    [FIELD_NEEDS] = {"Needs", "needs", "The pilot checks that it cannot win unseen without these.",
                     CHOICES("nothing", "echo", "whistle", "banana", "bush", "rain",
                             "whistle, echo", "banana, echo", "whistle, banana")},
    [FIELD_STAKES] = {"Stakes", "stakes",
                      "Without stakes there are no lives to lose, and rewind is unlimited.",
                      CHOICES("yes", "no")},
    [FIELD_UNSEEN] = {"Unseen", NULL,
                      "With yes, the exit stays barred once the player has been seen.", NULL},
    [FIELD_DIFFICULTY] = {"Difficulty", "difficulty",
                          "This applies unless the player chooses another.",
                          CHOICES("normal", "hard", "easy")},
    [FIELD_RAIN] = {"Rain", "rain", "Showers shorten the monsters' sight.", CHOICES("no", "yes")},
    [FIELD_FOG] = {"Fog", "fog", "The player sees only what they have explored.",
                   CHOICES("no", "yes")},
};

struct settings_form {
    struct editor *editor;
    struct screen screen;
    struct form form;
    struct form_field fields[FIELD_COUNT];
    char title[TITLE_MAX + 1];
    struct text_field title_field;
    enum field changed; /* Changes to one field in a row are undone together. */
};

static struct phrase value_of(const struct editor *editor, enum field field)
{
    const struct field_row *row = &field_rows[field];
    if (field == FIELD_WIDTH)
        return phrase_format("%" PRIu32, editor_maze(editor)->width);
    if (field == FIELD_HEIGHT)
        return phrase_format("%" PRIu32, editor_maze(editor)->height);
    if (field == FIELD_UNSEEN)
        return phrase_format("%s", editor_rules(editor)->level.must_be_unseen ? "yes" : "no");
    const struct phrase value = draft_entry(editor->document.draft, row->name);
    return value.text[0] || !row->choices ? value : phrase_format("%s", row->choices[0]);
}

static void change_choice(struct editor *editor, enum field field, int step)
{
    const struct field_row *row = &field_rows[field];
    uint32_t count = 1;
    while (row->choices[count])
        count++;
    const uint32_t present =
        span_find_word(span_of(value_of(editor, field).text), row->choices, count);
    const uint32_t next = (present + (step > 0 ? 1 : count - 1)) % count;
    draft_set_entry(editor->document.draft, row->name, next == 0 ? "" : row->choices[next],
                    &editor->ui->notice);
}

static void change_field(struct editor *editor, enum field field, int step)
{
    struct draft *draft = editor->document.draft;
    const struct maze *maze = editor_maze(editor);
    if (field == FIELD_WIDTH)
        draft_resize(draft, (uint32_t)((int)maze->width + step), maze->height, &editor->ui->notice);
    else if (field == FIELD_HEIGHT)
        draft_resize(draft, maze->width, (uint32_t)((int)maze->height + step), &editor->ui->notice);
    else if (field == FIELD_UNSEEN)
        draft_set_rule(draft, "level", "must-be-unseen",
                       editor_rules(editor)->level.must_be_unseen ? "no" : "yes");
    else if (field_rows[field].choices)
        change_choice(editor, field, step);
}

/* Returns -1 for a click on the "<" before a value, 1 for one on the ">" after it, and otherwise 0.
 */
static int arrow_clicked(const struct settings_form *settings, const struct event *event)
{
    const struct menu *menu = &settings->form.menu;
    const struct rect row = menu->rows[menu->selected].place;
    const struct cell *cell =
        canvas_at(ui_canvas(settings->editor->ui), event->mouse.x, event->mouse.y);
    if (!ui_is_click_in(event, row) || !cell || event->mouse.x < row.x + 2)
        return 0;
    return (cell->code == '>') - (cell->code == '<');
}

static void take_input(void *context, enum action action, const struct event *event)
{
    struct settings_form *settings = context;
    struct editor *editor = settings->editor;
    if (action == ACTION_MENU || action == ACTION_CONFIRM || event->key == KEYCODE_SAVE) {
        settings->screen.result = event->key == KEYCODE_SAVE ? RESULT_DONE : RESULT_BACK;
        return;
    }
    const int step = form_input(&settings->form, action, event);
    const int arrow = arrow_clicked(settings, event);
    const enum field field = (enum field)settings->form.menu.selected;
    if (field == FIELD_TITLE && settings->title_field.is_edited)
        draft_set_entry(editor->document.draft, "title", settings->title, &editor->ui->notice);
    else if (step != 0 || arrow != 0)
        change_field(editor, field, arrow != 0 ? arrow : step);
    if (editor_record(editor, field == settings->changed))
        settings->changed = field;
    settings->screen.takes_text = form_takes_text(&settings->form);
    editor_ask_for_frame(editor);
}

static void draw(void *context, const struct canvas *window)
{
    static const struct key_hint hints[] = {
        {ACTION_CONFIRM, "done"}, {KEYS_UP_DOWN, "select"}, {KEYS_LEFT_RIGHT, "change"}, {0}};
    struct settings_form *settings = context;
    struct editor *editor = settings->editor;
    for (enum field field = FIELD_TITLE + 1; field < FIELD_COUNT; field++)
        settings->fields[field].value = phrase_format("< %-3s >", value_of(editor, field).text);
    const struct canvas body = editor_draw_frame(editor, window);
    const struct canvas beside = form_draw(editor->ui, &settings->form, &body);
    if (beside.width > 0)
        editor_draw_level(editor, &beside);
    form_draw(editor->ui, &settings->form, &body); /* This gives it the terminal's cursor again. */
    footer_draw_notice_or(editor->ui, window, field_rows[settings->form.menu.selected].note, false);
    footer_draw_keys(editor->ui, window, hints);
}

/* The quit key goes back to the editor, which asks about unsaved changes. */
static bool pass_on_quit(void *context)
{
    struct settings_form *settings = context;
    settings->screen.result = RESULT_BACK;
    ui_press(settings->editor->ui, ACTION_QUIT);
    return false;
}

void editor_run_settings(struct editor *editor)
{
    struct settings_form settings = {.editor = editor, .changed = FIELD_COUNT};
    settings.form =
        (struct form){.title = "Options", .fields = settings.fields, .count = FIELD_COUNT};
    settings.screen = (struct screen){.context = &settings,
                                      .input = take_input,
                                      .draw = draw,
                                      .may_quit = pass_on_quit,
                                      .takes_text = true};
    for (enum field field = 0; field < FIELD_COUNT; field++)
        settings.fields[field].label = field_rows[field].label;
    snprintf(settings.title, sizeof settings.title, "%s", value_of(editor, FIELD_TITLE).text);
    settings.title_field = (struct text_field){settings.title, sizeof settings.title, false};
    settings.fields[FIELD_TITLE].text = &settings.title_field;
    editor_work_behind(editor, &settings.screen);
    if (ui_run(editor->ui, &settings.screen) == RESULT_DONE)
        editor_save(editor);
    menu_clear(&settings.form.menu);
}

static struct maze *make_one_hall(uint32_t width, uint32_t height)
{
    struct maze *maze = maze_new(width, height);
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        for (enum direction side = EAST; side <= SOUTH; side++)
            if (maze_has_neighbour(maze, room, side))
                maze_open(maze, room, side);
    return maze;
}

void editor_carve(struct editor *editor)
{
    struct list list = {.title = "Carve new walls", .verb = "carve", .screen.is_overlay = true};
    const uint32_t count = (uint32_t)strategy_count();
    for (uint32_t i = 0; i < count; i++)
        menu_add(&list.menu, i,
                 phrase_format("%-8s %s", strategy_at(i)->name, strategy_at(i)->feel).text, "");
    menu_add(&list.menu, count, "none     no walls inside", "");
    if (list_run(editor->ui, &list) == RESULT_DONE) {
        const uint32_t choice = menu_selected(&list.menu);
        const struct carving plan = {.seed = (uint64_t)clock_hardware_now(),
                                     .width = editor_maze(editor)->width,
                                     .height = editor_maze(editor)->height,
                                     .strategy = choice < count ? strategy_at(choice) : NULL,
                                     .braid = recipe_default().carving.braid};
        struct maze *walls =
            plan.strategy ? maze_carve(&plan) : make_one_hall(plan.width, plan.height);
        draft_set_walls(editor->document.draft, walls);
        maze_free(walls);
        editor_record(editor, false);
    }
    menu_clear(&list.menu);
}
