#include "run_timeline.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "top_line.h"

enum { TICKS_PER_COLUMN = TICKS_PER_SECOND / 2, LABEL_WIDTH = 13 };

struct marks {
    struct timeline_mark *items;
    uint32_t count;
};

static void add_mark(struct marks *marks, enum timeline_kind kind, uint32_t first, uint32_t ticks)
{
    marks->items = mem_extend(marks->items, marks->count, sizeof *marks->items);
    marks->items[marks->count++] = (struct timeline_mark){kind, first, first + ticks};
}

static void add_moments(struct marks *marks, const struct moment *moments, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        add_mark(marks, moments[i].is_catch ? TIMELINE_CATCH : TIMELINE_SIGHTING, moments[i].tick,
                 0);
}

static void add_history(struct marks *marks, const struct history *history)
{
    uint32_t count = 0;
    const struct moment *moments = history_moments(history, &count);
    add_moments(marks, moments, count);
    for (uint32_t i = 0; i < history_release_count(history); i++) {
        const uint32_t tick = history_release(history, i);
        add_mark(marks, TIMELINE_ECHO, tick,
                 smaller(moves_length(history_echo(history, tick)), ECHO_TICKS_MAX));
    }
    const uint32_t taken_back = moves_length(history_taken_back(history));
    if (taken_back == 0)
        return;
    add_mark(marks, TIMELINE_TAKEN_BACK, history_length(history), taken_back);
    moments = history_undone_moments(history, &count);
    add_moments(marks, moments, count);
}

static void draw(const struct canvas *row, struct timeline timeline, struct marks marks)
{
    timeline.marks = marks.items;
    timeline.mark_count = marks.count;
    timeline_draw(row, &timeline);
    free(marks.items);
}

/* The row scrolls by whole columns, and keeps its last quarter for what lies ahead. It scrolls
 * further, and then changes its scale, if that is needed to show all that was taken back. */
static struct timeline around_present(const struct history *history, uint32_t columns)
{
    const uint32_t present = history_world(history)->tick;
    const uint32_t taken_back = moves_length(history_taken_back(history));
    const uint32_t step = larger(TICKS_PER_COLUMN, taken_back / (columns - 2) + 1);
    const uint32_t ahead = larger(taken_back, columns / 4 * step);
    const uint32_t last = larger((present + ahead + step - 1) / step, columns - 1) * step;
    return (struct timeline){
        .first = last - (columns - 1) * step, .last = last, .present = present};
}

void run_timeline_draw_recent(const struct canvas *row, const struct game *game)
{
    const uint32_t left = game_rewind_left(game);
    int x = 1;
    if (left != REWIND_UNLIMITED) {
        const int end = canvas_print(row, x, 0, left > 0 ? STYLE_WALL_REWIND : STYLE_DIM,
                                     "rewind %s", seconds_of(left).text);
        x = at_least(end + 1, LABEL_WIDTH);
    }
    const struct canvas bar = canvas_part(row, (struct rect){x, 0, row->width - x - 1, 1});
    if (bar.width <= 2)
        return;
    struct marks marks = {0};
    add_history(&marks, game->run->history);
    draw(&bar, around_present(game->run->history, (uint32_t)bar.width), marks);
}

void run_timeline_draw_whole(const struct canvas *row, const struct history *history,
                             const struct history *playback)
{
    struct marks marks = {0};
    add_history(&marks, history);
    if (playback)
        add_history(&marks, playback);
    const uint32_t present = history_world(playback ? playback : history)->tick;
    draw(row, (struct timeline){.last = history_length(history), .present = present}, marks);
}
