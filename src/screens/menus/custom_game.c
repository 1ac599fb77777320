#include "custom_game.h"

#include <string.h>

#include "maze_preview.h"
#include "monkeymaze/level/options.h"
#include "monkeymaze/modes/describe.h"
#include "monkeymaze/render/carve_view.h"
#include "monkeymaze/ui/form.h"
#include "play/flow.h"

enum { VALUE_WIDTH = 19 };

enum { PREVIEW_COLUMNS_MIN = 12 }; /* A narrower preview shows too little of the maze. */

struct editing {
    struct app *app;
    struct custom_game *custom;
    struct screen screen;
    struct maze_preview preview;
    struct text_field seed;
    enum level_option options[LEVEL_OPTION_COUNT]; /* of each field. The first is the seed. */
    struct form_field fields[LEVEL_OPTION_COUNT];
    struct form form;
};

/* Returns NULL after the last value. */
static const char *value_at(enum level_option option, size_t index)
{
    if (option == OPTION_ALGORITHM)
        return index < strategy_count() ? strategy_at(index)->name : NULL;
    return level_options[option].form.values[index];
}

/* An option that has its usual value is not set, so that it stays out of the printed command. */
static struct recipe recipe_of(const struct editing *editing)
{
    const struct ui *ui = &editing->app->ui;
    struct recipe recipe = recipe_default();
    struct error ignored;
    recipe_set(&recipe, OPTION_SEED, editing->custom->seed, &ignored);
    screens_apply_settings(&ui->settings, &recipe);
    for (int row = 1; row < editing->form.count; row++) {
        const enum level_option option = editing->options[row];
        const char *value = value_at(option, editing->custom->choices[option]);
        char usual[RECIPE_TEXT_MAX];
        if (strcmp(value, "fit") == 0)
            recipe_set(&recipe, option,
                       screens_fitting_size(ui_canvas(ui)->width, ui_canvas(ui)->height).text,
                       &ignored);
        else if (strcmp(value, recipe_get(&recipe, option, usual)) != 0)
            recipe_set(&recipe, option, value, &ignored);
    }
    return recipe;
}

static void pick_seed(struct editing *editing)
{
    struct recipe recipe = recipe_default();
    recipe_set_random_seed(&recipe);
    memcpy(editing->custom->seed, recipe.seed, sizeof recipe.seed);
    editing->seed.is_edited = false;
}

static void fill_in_usual_values(struct editing *editing)
{
    struct recipe usual = recipe_default();
    screens_apply_settings(&editing->app->ui.settings, &usual);
    pick_seed(editing);
    for (int row = 1; row < editing->form.count; row++) {
        const enum level_option option = editing->options[row];
        char text[RECIPE_TEXT_MAX];
        while (strcmp(value_at(option, editing->custom->choices[option]),
                      recipe_get(&usual, option, text)) != 0)
            editing->custom->choices[option]++;
    }
    editing->custom->is_filled_in = true;
}

static void change(struct editing *editing, int step)
{
    const enum level_option option = editing->options[editing->form.menu.selected];
    size_t count = 0;
    while (value_at(option, count))
        count++;
    size_t *choice = &editing->custom->choices[option];
    if (count == 0)
        pick_seed(editing);
    else
        *choice = (*choice + (step > 0 ? 1 : count - 1)) % count;
}

/* An empty seed, or a number that is too large, keeps the form open with a notice. */
static void input(void *context, enum action action, const struct event *event)
{
    struct editing *editing = context;
    struct recipe trial = recipe_default();
    const int step = form_input(&editing->form, action, event);
    if (step != 0)
        change(editing, step);
    else if (action == ACTION_MENU)
        editing->screen.result = RESULT_BACK;
    else if (action == ACTION_CONFIRM &&
             recipe_set(&trial, OPTION_SEED, editing->custom->seed, &editing->app->ui.notice))
        editing->screen.result = RESULT_DONE;
    editing->screen.takes_text = form_takes_text(&editing->form);
}

static struct phrase describe_value(enum level_option option, const char *value)
{
    if (option == OPTION_ALGORITHM)
        return describe_strategy(value);
    if (!value[0])
        return option == OPTION_HALLS ? (struct phrase){"0"} : (struct phrase){"usual"};
    if (option == OPTION_MONSTERS)
        return describe_monsters(value);
    if (strcmp(value, "fit") == 0)
        return (struct phrase){"fit the window"};
    return phrase_format("%s%s", value, option == OPTION_BRAID ? "%" : "");
}

/* A value that is too long for the form is shown in full instead of the note. */
static const char *note_for(const struct editing *editing, const struct recipe *recipe)
{
    const int row = editing->form.menu.selected;
    if (strlen(editing->fields[row].value.text) > VALUE_WIDTH)
        return editing->fields[row].value.text;
    if (editing->options[row] == OPTION_ALGORITHM)
        return recipe->carving.strategy->feel;
    return level_options[editing->options[row]].form.note;
}

static void draw(void *context, const struct canvas *canvas)
{
    static const struct key_hint hints[] = {{ACTION_CONFIRM, "play"},
                                            {ACTION_MENU, "back"},
                                            {KEYS_UP_DOWN, "select"},
                                            {KEYS_LEFT_RIGHT, "change"},
                                            {0}};
    struct editing *editing = context;
    struct ui *ui = &editing->app->ui;
    const struct recipe recipe = recipe_of(editing);
    for (int row = 1; row < editing->form.count; row++) {
        const enum level_option option = editing->options[row];
        editing->fields[row].value =
            describe_value(option, value_at(option, editing->custom->choices[option]));
    }
    const char *note = note_for(editing, &recipe);
    const struct canvas body = canvas_part(
        canvas, (struct rect){0, 0, canvas->width,
                              canvas->height - 1 - footer_message_rows(canvas, note, true)});
    const struct canvas beside = form_draw(ui, &editing->form, &body);
    if (beside.width >= PREVIEW_COLUMNS_MIN)
        carve_view_draw(&beside, maze_preview_of(&editing->preview, &recipe.carving),
                        CARVE_VIEW_ORNAMENT);
    footer_draw_notice_or(ui, canvas, note, true);
    footer_draw_keys(ui, canvas, hints);
}

enum result custom_game_run(struct app *app, struct custom_game *custom)
{
    struct editing editing = {.app = app,
                              .custom = custom,
                              .preview.is_still = app->ui.settings.reduced_motion,
                              .seed = {.text = custom->seed, .size = sizeof custom->seed}};
    /* The cursor starts below the seed, where the keys in the footer are not taken as text. */
    editing.form =
        (struct form){.title = "Custom game", .fields = editing.fields, .menu.selected = 1};
    for (enum level_option option = 0; option < LEVEL_OPTION_COUNT; option++) {
        editing.options[editing.form.count] = option;
        if (level_options[option].form.label)
            editing.fields[editing.form.count++].label = level_options[option].form.label;
    }
    editing.fields[0].text = &editing.seed;
    if (!custom->is_filled_in)
        fill_in_usual_values(&editing);
    editing.screen = (struct screen){.context = &editing, .input = input, .draw = draw};
    maze_preview_attach(&editing.preview, &editing.screen);
    enum result result = RESULT_BACK;
    while (result == RESULT_BACK && ui_run(&app->ui, &editing.screen) == RESULT_DONE)
        result = play_level(app, recipe_of(&editing));
    menu_clear(&editing.form.menu);
    maze_preview_release(&editing.preview);
    return result;
}
