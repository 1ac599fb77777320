/* A month of daily levels with their stars, from which a day is played or watched. */
#include "calendar.h"

#include <inttypes.h>

#include "loop.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/game/stars.h"
#include "opener.h"
#include "prelude.h"

enum { WEEKS_MAX = 6, WIDE_DAY = 9, NARROW_DAY = 5 };

struct calendar {
    struct app *app; /* which has the chosen day */
    struct screen screen;
    struct dailies dailies;
    bool shows_first; /* attempt, instead of the best */
};

static bool is_won(const struct day *day)
{
    return day && day->best.score.stars != 0;
}

/* Without the spaces of star_words, for which a day has no room. */
static struct words tight_stars(const struct score *score, enum glyph_tier tier)
{
    struct words words = {""};
    for (uint32_t i = 0; i < stars_count(stars_on_offer(score->gem_count)); i++)
        words_append(&words, "%s", glyph_star(score->stars & (1u << i), tier).text);
    return words;
}

struct words calendar_label(const struct dailies *dailies, struct date today)
{
    const uint32_t streak = dailies_streak(dailies, today).current;
    const char *state = is_won(dailies_find(dailies, today)) ? "done" : "to do";
    if (streak > 0)
        return words_printed("Daily level: %s, streak %" PRIu32, state, streak);
    return dailies->count > 0 ? words_printed("Daily level: %s", state)
                              : words_printed("Daily level");
}

/* Weeks begin on Monday. */
static int column_of(struct date date)
{
    return (date_parts(date).tm_wday + DAYS_PER_WEEK - 1) % DAYS_PER_WEEK;
}

static const char *const weekdays[DAYS_PER_WEEK] = {"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};

struct words calendar_week(const struct dailies *dailies, struct date today,
                           const struct canvas *canvas)
{
    const int days = at_most(canvas->width / (int)sizeof "Mo ****   ", DAYS_PER_WEEK);
    if (dailies->count == 0)
        return words_printed("The same level for everyone today.");
    struct words words = {""};
    for (int ago = days - 1; ago >= 0; ago--) {
        const struct date date = date_after(today, -ago);
        const struct day *day = dailies_find(dailies, date);
        const struct words stars =
            is_won(day) ? tight_stars(&day->best.score, canvas->tier) : words_printed("-");
        words_append(&words, "%s %s   ", ago == 0 ? "today" : weekdays[column_of(date)],
                     stars.text);
    }
    return words;
}

static struct date today(void)
{
    return date_at(time(NULL));
}

static const struct day *chosen_day(const struct calendar *calendar)
{
    return dailies_find(&calendar->dailies, calendar->app->chosen_day);
}

/* Zeroed if the day has no recording. */
static struct share chosen_share(const struct calendar *calendar)
{
    const struct day *day = chosen_day(calendar);
    if (!day)
        return (struct share){0};
    return daily_share(day->date, calendar->shows_first ? &day->first : &day->best);
}

static bool has_two_attempts(const struct day *day)
{
    return day && day->first.number != day->best.number;
}

static void move(struct calendar *calendar, int days)
{
    const struct date date = date_after(calendar->app->chosen_day, days);
    calendar->app->chosen_day = date_compare(date, today()) < 0 ? date : today();
    calendar->shows_first = false;
}

static void press(void *context, enum action action, uint32_t key)
{
    (void)key;
    struct calendar *calendar = context;
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        move(calendar, action == ACTION_LEFT ? -1 : 1);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        move(calendar, action == ACTION_UP ? -DAYS_PER_WEEK : DAYS_PER_WEEK);
    else if (action == ACTION_NEXT && has_two_attempts(chosen_day(calendar)))
        calendar->shows_first = !calendar->shows_first;
    else if (action == ACTION_SHOW && chosen_share(calendar).line[0])
        calendar->screen.next = PAGE_WATCH;
    else if (action == ACTION_CONFIRM || action == ACTION_STOP)
        calendar->screen.next = PAGE_PLAY;
    else if (action == ACTION_MENU)
        calendar->screen.next = PAGE_TITLE;
}

/* A day that was won late, and so is in no streak, has brackets or a hollow star. */
static struct words result_words(const struct day *day, bool is_wide, enum glyph_tier tier)
{
    if (!is_won(day))
        return words_printed(is_wide ? " lost" : " x");
    const struct score *score = &day->best.score;
    if (is_wide)
        return words_printed(day->is_on_time ? " %s" : "(%s)", tight_stars(score, tier).text);
    return words_printed("%s%" PRIu32, glyph_star(day->is_on_time, tier).text,
                         stars_count(score->stars));
}

/* `cell` has the day's number, and its result below that if there is a second row. */
static void draw_day(const struct calendar *calendar, const struct canvas *cell, struct date date)
{
    const struct day *day = dailies_find(&calendar->dailies, date);
    const bool is_wide = cell->height > 1;
    enum style style = date_compare(date, today()) > 0 ? STYLE_DIM : STYLE_TEXT;
    enum style result_style = day && day->is_on_time ? STYLE_TREASURE : STYLE_DIM;
    if (date_compare(date, calendar->app->chosen_day) == 0) {
        style = STYLE_SELECTED;
        result_style = STYLE_SELECTED;
        canvas_fill(cell, (struct rect){0, 0, cell->width, cell->height}, style, ' ');
    }
    const int end = canvas_print(cell, is_wide ? 1 : 0, 0, style, "%2d", date_parts(date).tm_mday);
    if (day)
        canvas_text(cell, is_wide ? 0 : end, cell->height - 1, result_style,
                    result_words(day, is_wide, cell->tier).text);
    else if (date_compare(date, today()) == 0)
        canvas_text(cell, 1, 1, style, "today");
}

static void draw_month(const struct calendar *calendar, const struct canvas *area, int day_width,
                       int day_height)
{
    const struct date chosen = calendar->app->chosen_day;
    const struct tm month = date_parts(chosen);
    struct date date = date_after(chosen, 1 - month.tm_mday);
    for (int column = 0; column < DAYS_PER_WEEK; column++)
        canvas_text(area, column * day_width + day_height - 1, 0, STYLE_DIM, weekdays[column]);
    for (int place = column_of(date); date_parts(date).tm_mon == month.tm_mon; place++) {
        const struct rect cell = {place % DAYS_PER_WEEK * day_width,
                                  1 + place / DAYS_PER_WEEK * day_height, day_width - 1,
                                  day_height};
        const struct canvas part = canvas_part(area, cell);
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
                    tight_stars(score, area->tier).text);
    canvas_print(area, x + STARS_PER_LEVEL + 1, y, style, "seen %" PRIu32 ", rewinds %" PRIu32,
                 score->sightings, score->rewinds);
}

/* In the last two rows. */
static void draw_attempts(const struct calendar *calendar, const struct canvas *area)
{
    const struct day *day = chosen_day(calendar);
    if (day && day->first.number > 0)
        draw_attempt(area, area->height - 2, "first", &day->first,
                     calendar->shows_first || !has_two_attempts(day));
    if (day && (has_two_attempts(day) || day->first.number == 0))
        draw_attempt(area, area->height - 1, "best", &day->best, !calendar->shows_first);
}

static void draw_top_line(const struct calendar *calendar, const struct canvas *canvas)
{
    const struct streak streak = dailies_streak(&calendar->dailies, today());
    const struct tm month = date_parts(calendar->app->chosen_day);
    char name[32];
    strftime(name, sizeof name, "%B %Y", &month);
    int x = canvas_text(canvas, 1, 0, STYLE_TITLE, name);
    x = canvas_print(canvas, x + 2, 0, STYLE_TEXT, "streak %" PRIu32, streak.current);
    canvas_print(canvas, x + 2, 0, STYLE_DIM, "longest %" PRIu32, streak.longest);
}

static struct words advice(const struct calendar *calendar)
{
    const struct share share = chosen_share(calendar);
    if (share.line[0])
        return words_printed("%s", share.line);
    if (date_compare(calendar->app->chosen_day, today()) != 0)
        return words_printed("A past day earns stars, but no streak.");
    const time_t midnight = (time(NULL) / SECONDS_PER_DAY + 1) * SECONDS_PER_DAY;
    struct tm local;
    localtime_r(&midnight, &local);
    return words_printed("The same for everyone until %02d:%02d.", local.tm_hour, local.tm_min);
}

static void draw(void *context, const struct canvas *canvas)
{
    enum { WIDE_WIDTH = DAYS_PER_WEEK * WIDE_DAY + 3, WIDE_HEIGHT = 2 * WEEKS_MAX + 6 };
    const struct calendar *calendar = context;
    const struct app *app = calendar->app;
    const struct canvas body = loop_body(canvas);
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
    loop_draw_message(app, canvas, advice(calendar).text, false);
    const struct hint hints[] = {
        {ACTION_CONFIRM, "play"},
        {KEYS_MOVE, "day"},
        {ACTION_MENU, "back"},
        {ACTION_SHOW, chosen_share(calendar).line[0] ? "watch" : ""},
        {ACTION_NEXT, has_two_attempts(chosen_day(calendar)) ? "first/best" : ""},
        {0}};
    footer_draw_keys(canvas, &app->settings.bindings, hints);
}

/* A maze that is new to the player is seen being carved. */
static enum page open_day(struct app *app, bool is_new)
{
    struct recipe recipe = recipe_default();
    struct error ignored;
    recipe_set(&recipe, OPTION_DAILY, app->chosen_day.text, &ignored);
    campaign_complete(&recipe);
    if (is_new && !show_prelude(app, &recipe, level_title(&recipe).text))
        return PAGE_QUIT;
    return open_level(app, recipe, PAGE_CALENDAR);
}

enum page page_calendar(struct app *app)
{
    struct calendar calendar = {.app = app};
    struct error told; /* by the title menu, which is the way here */
    dailies_load(&calendar.dailies, &told);
    if (app->previous == PAGE_TITLE)
        app->chosen_day = today();
    calendar.screen = (struct screen){.context = &calendar, .press = press, .draw = draw};
    const enum page next = loop_run(app, &calendar.screen);
    const struct share share = chosen_share(&calendar);
    const bool is_new = !chosen_day(&calendar);
    dailies_release(&calendar.dailies);
    if (next == PAGE_QUIT && share.line[0])
        app->share = share;
    if (next == PAGE_WATCH)
        return open_recording(app, share.recording, PAGE_CALENDAR);
    return next == PAGE_PLAY ? open_day(app, is_new) : next;
}
