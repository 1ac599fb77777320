/* A form for the level options, beside a preview of the maze that they carve. */
#include <string.h>

#include "../draw/making_view.h"
#include "glimpse.h"
#include "level_words.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/game/campaign.h"
#include "opener.h"

enum { FORM_WIDTH = 36, LABEL_WIDTH = 11, VALUE_WIDTH = 20, CHOICES_MAX = 12 };

#define FIRST_HALLS "3" /* a game without the form has none, so that a seed keeps its walls */

static const struct field {
    enum level_option option;
    const char *label;
    const char *note;
    const char *choices[CHOICES_MAX]; /* the seed is typed, and the strategies have a table */
} fields[] = {
    {OPTION_SEED, "Seed", "Type a word or a number. Left or right picks one at random.", {0}},
    {OPTION_SIZE,
     "Size",
     "In rooms. A maze that is larger than the window scrolls.",
     {"9x5", "13x7", "19x10", "fit", "29x15", "39x20", "64x64", "128x128", "256x256"}},
    {OPTION_ALGORITHM, "Carving", NULL, {0}},
    {OPTION_BRAID,
     "Loops",
     "The percentage of dead ends that are opened into loops.",
     {"0", "25", "50", "75", "100"}},
    {OPTION_HALLS,
     "Halls",
     "Open places, where light spreads. A small maze gets as many as fit.",
     {"", "1", "2", "3", "5", "10", "30", "100"}},
    {OPTION_MONSTERS,
     "Monsters",
     "Usually there is one guard for every 60 rooms.",
     {"", "0", "1", "2", "4", "6", "guard=2,hound=1", "brute=2,sentry=2",
      "guard=2,brute=1,sentry=1,hound=1"}},
    {OPTION_GEMS,
     "Gems",
     "Usually there are three. Taking them all earns a star.",
     {"", "0", "1", "2", "5", "8"}},
    {OPTION_DIFFICULTY,
     "Difficulty",
     "It sets lives, rewind, echoes, sight and the pace of a chase.",
     {"easy", "normal", "hard"}},
    {OPTION_RAIN, "Rain", "Showers cut the monsters' sight to one room.", {"no", "yes"}},
    {OPTION_FOG, "Fog", "Only the rooms that you have seen are drawn.", {"no", "yes"}},
};

enum { FIELD_COUNT = COUNT_OF(fields) };

struct form {
    struct app *app;
    struct screen screen;
    struct glimpse preview;
    int row;
    bool is_seed_typed; /* until then, a character replaces the random seed */
};

static const char *choice_of(const struct field *field, int index)
{
    if (field->option == OPTION_ALGORITHM)
        return (size_t)index < strategy_count() ? strategy_at((size_t)index)->name : NULL;
    return field->choices[index];
}

/* Options that are left as they usually are stay out of the printed command. */
static struct recipe recipe_of(const struct app *app)
{
    const struct custom *custom = &app->custom;
    struct recipe recipe = recipe_default();
    struct error error;
    recipe_set(&recipe, OPTION_SEED, custom->seed, &error);
    for (size_t row = 1; row < FIELD_COUNT; row++) {
        const enum level_option option = fields[row].option;
        const char *value = choice_of(&fields[row], custom->choices[option]);
        char text[RECIPE_TEXT_MAX];
        if (strcmp(value, "fit") == 0)
            recipe_set(&recipe, option, tui_fitting_size().text, &error);
        else if (strcmp(value, recipe_get(&recipe, option, text)) != 0 ||
                 (option == OPTION_DIFFICULTY &&
                  strcmp(value, difficulty_names[app->settings.difficulty]) != 0))
            recipe_set(&recipe, option, value, &error);
    }
    return recipe;
}

static void pick_seed(struct custom *custom)
{
    struct recipe recipe = recipe_default();
    campaign_set_random_seed(&recipe);
    memcpy(custom->seed, recipe.seed, sizeof custom->seed);
}

static void fill_in_usual(struct app *app)
{
    struct recipe usual = recipe_default();
    struct error error;
    recipe_set(&usual, OPTION_HALLS, FIRST_HALLS, &error);
    tui_apply_settings(&app->settings, &usual);
    pick_seed(&app->custom);
    for (size_t row = 1; row < FIELD_COUNT; row++) {
        char text[RECIPE_TEXT_MAX];
        int *choice = &app->custom.choices[fields[row].option];
        while (strcmp(choice_of(&fields[row], *choice),
                      recipe_get(&usual, fields[row].option, text)) != 0)
            *choice += 1;
    }
}

static void change(struct form *form, int step)
{
    const struct field *field = &fields[form->row];
    int count = 0;
    while (choice_of(field, count))
        count++;
    int *choice = &form->app->custom.choices[field->option];
    if (count > 0) {
        *choice = (*choice + step + count) % count;
    } else {
        pick_seed(&form->app->custom);
        form->is_seed_typed = false;
    }
}

static void drop_last_character(char *text)
{
    size_t last = 0;
    struct span rest = span_of(text);
    while (rest.length > 0) {
        last = (size_t)(rest.start - text);
        quote_next_visible(&rest);
    }
    text[last] = '\0';
}

static void add_character(char *seed, uint32_t code)
{
    char character[CHARACTER_MAX] = "";
    quote_encode(code, character);
    if (strlen(seed) + strlen(character) <= SEED_TEXT_MAX)
        memcpy(seed + strlen(seed), character, strlen(character) + 1);
}

static void type(struct form *form, uint32_t key)
{
    char *seed = form->app->custom.seed;
    if (key == KEYCODE_BACKSPACE) {
        drop_last_character(seed);
    } else {
        if (!form->is_seed_typed)
            seed[0] = '\0';
        add_character(seed, key);
    }
    form->is_seed_typed = true;
}

/* An empty seed, or a number that is too large, keeps the form open with a notice. */
static void submit(struct form *form)
{
    struct recipe trial = recipe_default();
    if (recipe_set(&trial, OPTION_SEED, form->app->custom.seed, &form->app->notice))
        form->screen.next = PAGE_PLAY;
}

static void press(void *context, enum action action, uint32_t key)
{
    struct form *form = context;
    if (form->screen.takes_text && (key < KEYCODE_UP || key == KEYCODE_BACKSPACE))
        type(form, key);
    else if (action == ACTION_UP)
        form->row = (form->row + FIELD_COUNT - 1) % FIELD_COUNT;
    else if (action == ACTION_DOWN || action == ACTION_NEXT)
        form->row = (form->row + 1) % FIELD_COUNT;
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        change(form, action == ACTION_LEFT ? -1 : 1);
    else if (action == ACTION_MENU)
        form->screen.next = PAGE_TITLE;
    else if (action == ACTION_CONFIRM)
        submit(form);
    form->screen.takes_text = fields[form->row].option == OPTION_SEED;
}

static struct words value_words(const struct custom *custom, const struct field *field)
{
    const enum level_option option = field->option;
    const char *value =
        option == OPTION_SEED ? custom->seed : choice_of(field, custom->choices[option]);
    if (option == OPTION_ALGORITHM)
        return strategy_words(value);
    if (option != OPTION_SEED && !value[0])
        return option == OPTION_HALLS ? (struct words){"0"} : (struct words){"usual"};
    if (option == OPTION_MONSTERS)
        return monster_words(value);
    if (option == OPTION_SIZE && strcmp(value, "fit") == 0)
        return (struct words){"fit the window"};
    return words_printed("%s%s", value, option == OPTION_BRAID ? "%" : "");
}

static void draw_note(const struct form *form, const struct canvas *canvas,
                      const struct recipe *recipe)
{
    const struct field *field = &fields[form->row];
    const struct words value = value_words(&form->app->custom, field);
    const char *note = field->note ? field->note : recipe->carving.strategy->feel;
    if (field->option == OPTION_MONSTERS && strlen(value.text) > VALUE_WIDTH)
        note = value.text; /* which the form has no room for */
    loop_draw_message(form->app, canvas, note, false);
}

static void draw_field(const struct form *form, const struct canvas *box, int row, int y)
{
    const struct custom *custom = &form->app->custom;
    const struct field *field = &fields[row];
    const bool is_seed = field->option == OPTION_SEED;
    const struct words value = value_words(custom, field);
    const enum style style = row == form->row ? STYLE_SELECTED : STYLE_TEXT;
    canvas_fill(box, (struct rect){0, y, box->width, 1}, style, ' ');
    canvas_print(box, 0, y, style, "%c %s", row == form->row ? '>' : ' ', field->label);
    const int end = canvas_text_within(box, LABEL_WIDTH + 2, y, VALUE_WIDTH, style, value.text);
    if (is_seed && row == form->row)
        canvas_put(box, end, y, style, '_');
}

static void draw(void *context, const struct canvas *canvas)
{
    static const struct hint hints[] = {{ACTION_CONFIRM, "play"},
                                        {ACTION_MENU, "back"},
                                        {KEYS_UP_DOWN, "select"},
                                        {KEYS_LEFT_RIGHT, "change"},
                                        {0}};
    struct form *form = context;
    const struct app *app = form->app;
    const struct recipe recipe = recipe_of(app);
    const int height = canvas->height - FOOTER_ROWS;
    const int margin = canvas->width >= 2 * FORM_WIDTH ? 1 : 0;
    const int shown = at_most(FIELD_COUNT, height - 2);
    const int first = clamp(form->row - shown / 2, 0, FIELD_COUNT - shown);
    const struct rect frame = {margin, (height - shown - 2) / 2, FORM_WIDTH, shown + 2};
    const struct canvas box = canvas_box(canvas, frame, STYLE_FRAME);
    canvas_text(canvas, frame.x + 2, frame.y, STYLE_TITLE, " Custom game ");
    for (int y = 0; y < shown; y++)
        draw_field(form, &box, first + y, y);
    const int left = frame.x + FORM_WIDTH + 1;
    const struct canvas area =
        canvas_part(canvas, (struct rect){left, 0, canvas->width - left, height});
    making_draw(&area, glimpse_of(&form->preview, &recipe.carving), MAKING_ORNAMENT);
    draw_note(form, canvas, &recipe);
    if (form->screen.takes_text) /* where the keys for help and quit are only letters */
        footer_draw_hints(canvas, &app->settings.bindings, hints, canvas->width);
    else
        footer_draw_keys(canvas, &app->settings.bindings, hints);
}

enum page page_custom(struct app *app)
{
    if (!app->custom.is_filled_in)
        fill_in_usual(app);
    app->custom.is_filled_in = true;
    /* It opens below the seed, where every key that the bottom line names still works. */
    struct form form = {.app = app, .row = 1, .preview.is_still = app->settings.reduced_motion};
    form.screen = (struct screen){.context = &form, .press = press, .draw = draw};
    glimpse_attach(&form.preview, &form.screen);
    const enum page next = loop_run(app, &form.screen);
    glimpse_release(&form.preview);
    return next == PAGE_PLAY ? open_level(app, recipe_of(app), PAGE_CUSTOM) : next;
}
