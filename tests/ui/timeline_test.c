/* Tests the timeline widget. */
#include "monkeymaze/ui/timeline.h"

#include "render/picture.h"
#include "support/test.h"

static const struct timeline_mark marks[] = {
    {TIMELINE_CATCH, 160, 160},
    {TIMELINE_TAKEN_BACK, 100, 160},
    {TIMELINE_SIGHTING, 130, 130},
    {TIMELINE_ECHO, 20, 60},
};

static const char *drawn(uint32_t first, uint32_t last, int width)
{
    const struct canvas row = picture_blank(width, 1, CAPABILITY_ASCII);
    timeline_draw(&row, &(struct timeline){first, last, 100, marks, COUNT_OF(marks)});
    return picture_text(&row);
}

TEST(a_timeline_shows_each_kind_of_mark_and_clips_them_at_its_ends)
{
    ck_assert_str_eq(drawn(0, 200, 21), "--e====---|<<!<<X....\n");
    ck_assert_str_eq(drawn(40, 140, 11), "===---|<<!<\n");
    ck_assert_str_eq(drawn(0, 0, 3), "|..\n");
}

TEST(a_column_of_a_timeline_stands_for_the_tick_that_is_drawn_there)
{
    const struct timeline timeline = {.first = 40, .last = 140};
    ck_assert_uint_eq(timeline_tick_at(&timeline, 11, 0), 40);
    ck_assert_uint_eq(timeline_tick_at(&timeline, 11, 9), 130);
    ck_assert_uint_eq(timeline_tick_at(&timeline, 11, 99), 140);
}
