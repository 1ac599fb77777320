#include "calendar.h"

#include <inttypes.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/store/score.h"
#include "monkeymaze/ui/ui.h"
#include "play/flow.h"
#include "play/intro.h"

enum { WEEKS_MAX = 6, MONTH_DAYS_MAX = 31, WIDE_DAY = 9, NARROW_DAY = 5 };

struct calendar {
    struct app *app;
    struct screen screen;
    struct dailies dailies;
    struct date chosen;
    bool is_on_today;
    size_t attempt; /* the selected one among those of the chosen day */
    bool wants_to_watch;
    struct rect places[MONTH_DAYS_MAX + 1]; /* where each day of the month was drawn, for clicks */
};

static bool is_won(const struct day *day)
{
    return day && day->best.score.stars != 0;
}

/* Returns the entry whose stars stand for the date, or NULL. If a date has a result for both its
 * puzzle and the maze of release 2.0, it is the one with more stars. */
static const struct day *day_to_show(const struct dailies *dailies, struct date date)
{
    const struct day *puzzle = dailies_find_level(dailies, date, true);
    const struct day *maze = dailies_find_level(dailies, date, false);
    if (!puzzle || !maze)
        return puzzle ? puzzle : maze;
    return stars_count(maze->best.score.stars) > stars_count(puzzle->best.score.stars) ? maze
                                                                                       : puzzle;
}

/* A day has no room for the spaces that star_columns puts between stars. */
static struct phrase tight_stars(const struct score *score, enum capability capability)
{
    struct phrase phrase = {""};
    for (uint32_t i = 0; i < stars_count(stars_on_offer(score->gem_count)); i++)
        phrase_append(&phrase, "%s", glyph_star(score->stars & (1u << i), capability).text);
    return phrase;
}

struct phrase calendar_label(const struct dailies *dailies, struct date today)
{
    const uint32_t streak = dailies_streak(dailies, today).current;
    const char *state = is_won(dailies_find(dailies, today)) ? "done" : "to do";
    if (streak > 0)
        return phrase_format("Daily level: %s, streak %" PRIu32, state, streak);
    return dailies->count > 0 ? phrase_format("Daily level: %s", state)
                              : phrase_format("Daily level");
}

/* Weeks begin on Monday. */
static int column_of(struct date date)
{
    return (date_parts(date).tm_wday + DAYS_PER_WEEK - 1) % DAYS_PER_WEEK;
}

static const char *const weekdays[DAYS_PER_WEEK] = {"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};

struct phrase calendar_week(const struct dailies *dailies, struct date today,
                            const struct canvas *canvas)
{
    const int days = at_most(canvas->width / (int)sizeof "Mo ****   ", DAYS_PER_WEEK);
    if (dailies->count == 0)
        return phrase_format("The same %s for everyone today.",
                             daily_is_puzzle(today) ? "puzzle" : "level");
    struct phrase phrase = {""};
    for (int ago = days - 1; ago >= 0; ago--) {
        const struct date date = date_after(today, -ago);
        const struct day *day = day_to_show(dailies, date);
        const struct phrase stars =
            is_won(day) ? tight_stars(&day->best.score, canvas->capability) : phrase_format("-");
        phrase_append(&phrase, "%s %s   ", ago == 0 ? "today" : weekdays[column_of(date)],
                      stars.text);
    }
    return phrase;
}

static struct date today(const struct calendar *calendar)
{
    return ui_today(&calendar->app->ui);
}

/* An attempt that the player can select, with the entry that it belongs to. */
struct listed_attempt {
    const struct day *day;
    const struct attempt *attempt;
};

struct attempt_list {
    struct listed_attempt items[4]; /* the best and the first, of a puzzle and of a maze */
    size_t count;
};

static bool has_two_attempts(const struct day *day)
{
    return day && day->first.number != day->best.number;
}

static void list_day(struct attempt_list *list, const struct day *day)
{
    if (day)
        list->items[list->count++] = (struct listed_attempt){day, &day->best};
    if (has_two_attempts(day))
        list->items[list->count++] = (struct listed_attempt){day, &day->first};
}

static struct attempt_list list_attempts(const struct calendar *calendar)
{
    struct attempt_list list = {0};
    list_day(&list, dailies_find_level(&calendar->dailies, calendar->chosen, true));
    list_day(&list, dailies_find_level(&calendar->dailies, calendar->chosen, false));
    return list;
}

/* It is zeroed if the day has no attempt. */
static struct listed_attempt chosen_attempt(const struct calendar *calendar)
{
    return list_attempts(calendar).items[calendar->attempt];
}

/* The share is zeroed if the day has no recording. */
static struct share chosen_share(const struct calendar *calendar)
{
    const struct listed_attempt chosen = chosen_attempt(calendar);
    return chosen.day ? daily_share(chosen.day, chosen.attempt) : (struct share){0};
}

static void move(struct calendar *calendar, int days)
{
    const struct date date = date_after(calendar->chosen, days);
    calendar->chosen = date_compare(date, today(calendar)) < 0 ? date : today(calendar);
    calendar->is_on_today = date_compare(calendar->chosen, today(calendar)) == 0;
    calendar->attempt = 0;
}

static void move_with_mouse(struct calendar *calendar, const struct event *event)
{
    const int chosen = date_parts(calendar->chosen).tm_mday;
    if (event->mouse.action == MOUSE_WHEEL_UP || event->mouse.action == MOUSE_WHEEL_DOWN)
        move(calendar, event->mouse.action == MOUSE_WHEEL_UP ? -DAYS_PER_WEEK : DAYS_PER_WEEK);
    for (int day = 1; day <= MONTH_DAYS_MAX; day++) {
        if (!ui_is_click_in(event, calendar->places[day]))
            continue;
        if (day == chosen)
            calendar->screen.result = RESULT_DONE;
        move(calendar, day - chosen);
    }
}

static void input(void *context, enum action action, const struct event *event)
{
    struct calendar *calendar = context;
    calendar->wants_to_watch = action == ACTION_SHOW && chosen_share(calendar).line[0];
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        move(calendar, action == ACTION_LEFT ? -1 : 1);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        move(calendar, action == ACTION_UP ? -DAYS_PER_WEEK : DAYS_PER_WEEK);
    else if (action == ACTION_NEXT)
        calendar->attempt =
            calendar->attempt + 1 < list_attempts(calendar).count ? calendar->attempt + 1 : 0;
    else if (action == ACTION_CONFIRM || action == ACTION_STOP || calendar->wants_to_watch)
        calendar->screen.result = RESULT_DONE;
    else if (action == ACTION_MENU)
        calendar->screen.result = RESULT_BACK;
    else if (event->kind == EVENT_MOUSE)
        move_with_mouse(calendar, event);
}

/* If the cursor was on today, it moves to the new today. */
static void on_new_day(void *context)
{
    struct calendar *calendar = context;
    if (calendar->is_on_today)
        calendar->chosen = today(calendar);
    move(calendar, 0);
}

/* A day that was won late does not count for a streak, and gets brackets or a hollow star. */
static struct phrase describe_result(const struct day *day, bool is_wide,
                                     enum capability capability)
{
    if (!is_won(day))
        return phrase_format(is_wide ? " lost" : " x");
    const struct score *score = &day->best.score;
    if (is_wide)
        return phrase_format(day->is_on_time ? " %s" : "(%s)", tight_stars(score, capability).text);
    return phrase_format("%s%" PRIu32, glyph_star(day->is_on_time, capability).text,
                         stars_count(score->stars));
}

/* The result goes below the day's number if `cell` has two rows, and otherwise beside it. */
static void draw_day(const struct calendar *calendar, const struct canvas *cell, struct date date)
{
    const struct day *day = day_to_show(&calendar->dailies, date);
    const bool is_wide = cell->height > 1;
    enum style style = date_compare(date, today(calendar)) > 0 ? STYLE_DIM : STYLE_TEXT;
    enum style result_style = day && day->is_on_time ? STYLE_TREASURE : STYLE_DIM;
    if (date_compare(date, calendar->chosen) == 0) {
        style = STYLE_SELECTED;
        result_style = STYLE_SELECTED;
        canvas_fill(cell, (struct rect){0, 0, cell->width, cell->height}, style, ' ');
    }
    const int end = canvas_print(cell, is_wide ? 1 : 0, 0, style, "%2d", date_parts(date).tm_mday);
    if (day)
        canvas_text(cell, is_wide ? 0 : end, cell->height - 1, result_style,
                    describe_result(day, is_wide, cell->capability).text);
    else if (date_compare(date, today(calendar)) == 0)
        canvas_text(cell, 1, 1, style, "today");
}

static void draw_month(struct calendar *calendar, const struct canvas *area, int day_width,
                       int day_height)
{
    const struct date chosen = calendar->chosen;
    const struct tm month = date_parts(chosen);
    struct date date = date_after(chosen, 1 - month.tm_mday);
    memset(calendar->places, 0, sizeof calendar->places);
    for (int column = 0; column < DAYS_PER_WEEK; column++)
        canvas_text(area, column * day_width + day_height - 1, 0, STYLE_DIM, weekdays[column]);
    for (int place = column_of(date); date_parts(date).tm_mon == month.tm_mon; place++) {
        const struct rect cell = {place % DAYS_PER_WEEK * day_width,
                                  1 + place / DAYS_PER_WEEK * day_height, day_width - 1,
                                  day_height};
        const struct canvas part = canvas_part(area, cell);
        calendar->places[date_parts(date).tm_mday] = ui_place_of(&calendar->app->ui, &part);
        draw_day(calendar, &part, date);
        date = date_after(date, 1);
    }
}

static void draw_attempt(const struct canvas *area, int y, const char *name,
                         const struct attempt *attempt, bool is_chosen)
{
    const struct score *score = &attempt->score;
    const enum style style = is_chosen ? STYLE_TEXT : STYLE_DIM;
    const int x = canvas_print(area, 0, y, style, "%c %-5s %6s ", is_chosen ? '>' : ' ', name,
                               score->stars != 0 ? score_time(score->ticks).text : "lost");
    if (score->stars != 0)
        canvas_text(area, x, y, is_chosen ? STYLE_TREASURE : style,
                    tight_stars(score, area->capability).text);
    canvas_text(area, x + STARS_PER_LEVEL + 1, y, style, share_details(score).text);
}

/* They take the last two rows of `area`. */
static void draw_attempts(const struct calendar *calendar, const struct canvas *area)
{
    const struct listed_attempt chosen = chosen_attempt(calendar);
    const struct day *day = chosen.day;
    const bool is_first = day && chosen.attempt == &day->first;
    if (day && day->first.number > 0)
        draw_attempt(area, area->height - 2, "first", &day->first,
                     is_first || !has_two_attempts(day));
    if (day && (has_two_attempts(day) || day->first.number == 0))
        draw_attempt(area, area->height - 1, "best", &day->best, !is_first);
}

static void draw_top_line(const struct calendar *calendar, const struct canvas *canvas)
{
    const struct streak streak = dailies_streak(&calendar->dailies, today(calendar));
    const struct tm month = date_parts(calendar->chosen);
    char name[32];
    strftime(name, sizeof name, "%B %Y", &month);
    int x = canvas_text(canvas, 1, 0, STYLE_TITLE, name);
    x = canvas_print(canvas, x + 2, 0, STYLE_TEXT, "streak %" PRIu32, streak.current);
    canvas_print(canvas, x + 2, 0, STYLE_DIM, "longest %" PRIu32, streak.longest);
}

static struct phrase advice(const struct calendar *calendar)
{
    const struct share share = chosen_share(calendar);
    if (share.line[0])
        return phrase_format("%s", share.line);
    if (date_compare(calendar->chosen, today(calendar)) != 0)
        return phrase_format("A past day earns stars, but no streak.");
    const time_t midnight =
        (calendar->app->ui.console.calendar_time(NULL) / SECONDS_PER_DAY + 1) * SECONDS_PER_DAY;
    struct tm local;
    localtime_r(&midnight, &local);
    return phrase_format("The same for everyone until %02d:%02d.", local.tm_hour, local.tm_min);
}

static const char *word_for_next(const struct calendar *calendar)
{
    const struct attempt_list list = list_attempts(calendar);
    if (list.count < 2)
        return "";
    return list.items[0].day == list.items[list.count - 1].day ? "first/best" : "other results";
}

static void draw(void *context, const struct canvas *canvas)
{
    enum { WIDE_WIDTH = DAYS_PER_WEEK * WIDE_DAY + 3, WIDE_HEIGHT = 2 * WEEKS_MAX + 6 };
    struct calendar *calendar = context;
    struct app *app = calendar->app;
    const struct canvas body = ui_body(canvas);
    const bool is_wide = body.width >= WIDE_WIDTH && body.height >= WIDE_HEIGHT;
    const int width = is_wide ? WIDE_WIDTH : at_most(body.width, WINDOW_WIDTH_MIN) - 1;
    const int height = is_wide ? WIDE_HEIGHT : WEEKS_MAX + 3;
    const struct rect frame = {(body.width - width + 1) / 2, (body.height - height) / 2, width,
                               height};
    const struct canvas box =
        is_wide ? canvas_box(&body, frame, STYLE_FRAME) : canvas_part(&body, frame);
    const struct canvas area =
        canvas_part(&box, (struct rect){is_wide ? 1 : 0, 0, box.width, box.height});
    if (is_wide)
        canvas_text(&body, frame.x + 2, frame.y, STYLE_TITLE, " Daily levels ");
    draw_top_line(calendar, canvas);
    draw_month(calendar, &area, is_wide ? WIDE_DAY : NARROW_DAY, is_wide ? 2 : 1);
    draw_attempts(calendar, &area);
    footer_draw_notice_or(&app->ui, canvas, advice(calendar).text, false);
    const struct key_hint hints[] = {{ACTION_CONFIRM, "play"},
                                     {KEYS_MOVE, "day"},
                                     {ACTION_MENU, "back"},
                                     {ACTION_SHOW, chosen_share(calendar).line[0] ? "watch" : ""},
                                     {ACTION_NEXT, word_for_next(calendar)},
                                     {0}};
    footer_draw_keys(&app->ui, canvas, hints);
}

/* A carved maze that the player has not seen before is shown being carved. */
static enum result play_day(struct calendar *calendar)
{
    struct recipe recipe = recipe_default();
    struct error ignored;
    recipe_set(&recipe, OPTION_DAILY, calendar->chosen.text, &ignored);
    recipe_complete(&recipe);
    if (recipe_is_carved(&recipe) && !dailies_find(&calendar->dailies, calendar->chosen))
        intro_run(&calendar->app->ui, &recipe, NULL, NULL);
    return calendar->app->ui.is_quitting ? RESULT_QUIT : play_level(calendar->app, recipe);
}

enum result calendar_run(struct app *app)
{
    struct calendar calendar = {.app = app, .chosen = ui_today(&app->ui), .is_on_today = true};
    struct error ignored; /* The title menu has reported any damage. */
    dailies_load(&calendar.dailies, &ignored);
    calendar.screen =
        (struct screen){.context = &calendar, .input = input, .draw = draw, .new_day = on_new_day};
    enum result result = RESULT_BACK;
    while (result == RESULT_BACK && ui_run(&app->ui, &calendar.screen) == RESULT_DONE)
        result = calendar.wants_to_watch ? watch_recording(app, chosen_share(&calendar).recording)
                                         : play_day(&calendar);
    if (result == RESULT_BACK && app->ui.is_quitting && chosen_share(&calendar).line[0])
        app->share = chosen_share(&calendar);
    dailies_release(&calendar.dailies);
    return result;
}
