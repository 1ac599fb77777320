#include "monkeymaze/ui/timeline.h"

#include "monkeymaze/base/bounds.h"

/* Returns the nearest column to a tick, which must lie between the two ends. */
static int column_of(const struct timeline *timeline, int width, uint32_t tick)
{
    const int64_t span = larger(timeline->last - timeline->first, 1);
    return (int)(((int64_t)(tick - timeline->first) * (width - 1) + span / 2) / span);
}

uint32_t timeline_tick_at(const struct timeline *timeline, int width, int column)
{
    const int64_t steps = at_least(width - 1, 1);
    const int64_t span = timeline->last - timeline->first;
    return timeline->first + (uint32_t)((clamp(column, 0, (int)steps) * span + steps / 2) / steps);
}

static void draw_mark(const struct canvas *row, const struct timeline *timeline,
                      struct timeline_mark mark)
{
    if (mark.last < timeline->first || mark.first > timeline->last)
        return;
    const int x = column_of(timeline, row->width, larger(mark.first, timeline->first));
    const int end = column_of(timeline, row->width, smaller(mark.last, timeline->last));
    const struct rect stretch = {x, 0, end - x + 1, 1};
    switch (mark.kind) {
    case TIMELINE_ECHO:
        for (int i = x; i <= end; i++)
            if (canvas_at(row, i, 0)->code != 'e')
                canvas_put(row, i, 0, STYLE_ECHO,
                           i == x && mark.first >= timeline->first ? 'e' : '=');
        break;
    case TIMELINE_TAKEN_BACK:
        canvas_fill(row, stretch, STYLE_WALL_REWIND, '<');
        break;
    case TIMELINE_SIGHTING:
        canvas_put(row, x, 0, STYLE_WARNING, '!');
        break;
    case TIMELINE_CATCH:
        canvas_put(row, x, 0, STYLE_DANGER, 'X');
        break;
    }
}

/* A sighting or a catch at the present stays visible, in reverse. */
static void draw_present(const struct canvas *row, int x)
{
    const struct cell under = *canvas_at(row, x, 0);
    if (under.code == '!' || under.code == 'X')
        canvas_badge(row, (struct point){x, 0}, (enum style)under.style, under.code);
    else
        canvas_glyph(row, x, 0, STYLE_TEXT, GLYPH_BLOCK);
}

void timeline_draw(const struct canvas *row, const struct timeline *timeline)
{
    if (row->width < 1 || row->height < 1)
        return;
    const uint32_t present = smaller(larger(timeline->present, timeline->first), timeline->last);
    const int now = column_of(timeline, row->width, present);
    for (int x = 0; x < row->width; x++)
        canvas_glyph(row, x, 0, STYLE_DIM, x < now ? GLYPH_HORIZONTAL : GLYPH_DOT);
    for (enum timeline_kind kind = TIMELINE_ECHO; kind <= TIMELINE_CATCH; kind++)
        for (uint32_t i = 0; i < timeline->mark_count; i++)
            if (timeline->marks[i].kind == kind)
                draw_mark(row, timeline, timeline->marks[i]);
    draw_present(row, now);
}
