#include "tui/draw/making_view.h"

#include "picture.h"
#include "support/test.h"
#include "tui/screens/glimpse.h"

static struct carving plan_of(const char *strategy, uint32_t width, uint32_t height)
{
    return (struct carving){
        .seed = 1, .width = width, .height = height, .strategy = strategy_find(strategy)};
}

static const char *shown(struct carving plan, uint32_t played, const struct canvas canvas)
{
    struct making *making = making_carve(&plan);
    making_seek(making, played);
    making_draw(&canvas, making, MAKING_LESSON);
    making_free(making);
    return picture_text(&canvas);
}

TEST(without_colour_a_stack_is_a_line_of_numbers_and_a_queue_a_ring_of_them)
{
    ck_assert_str_eq(shown(plan_of("dfs", 4, 3), 5, picture_blank(17, 7, TIER_ASCII)),
                     "+---+-------+---+\n"
                     "|###| 3   2 |###|\n"
                     "+---+   |   +---+\n"
                     "| 5   4 | R |###|\n"
                     "+---+---+---+---+\n"
                     "|###|###|###|###|\n"
                     "+---+---+---+---+\n");
    ck_assert_str_eq(shown(plan_of("bfs", 4, 3), 8, picture_blank(17, 7, TIER_ASCII)),
                     "+---+-----------+\n"
                     "|###| 6   2   7 |\n"
                     "+---+----   ----+\n"
                     "|###| 3   R   4 |\n"
                     "+---+---+   +---+\n"
                     "|###|###| 5 |###|\n"
                     "+---+---+---+---+\n");
}

TEST_EACH(a_maze_of_any_size_is_seen_from_its_start_to_its_exit, TIER_COUNT)
{
    static const uint32_t sizes[][2] = {{4, 2}, {19, 10}, {39, 20}, {40, 20}, {256, 256}, {3, 256}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const char *text = shown(plan_of("dfs", sizes[i][0], sizes[i][1]), UINT32_MAX,
                                 picture_blank(80, 21, (enum glyph_tier)_i));
        ASSERT_CONTAINS(text, "S");
        ASSERT_CONTAINS(text, "X");
    }
}

TEST(a_glimpse_asks_for_frames_only_until_its_maze_is_carved)
{
    struct screen screen = {0};
    struct glimpse glimpse = {0};
    struct carving plan = plan_of("dfs", 19, 10);
    glimpse_attach(&glimpse, &screen);
    const struct task frame = screen.scheduler.tasks[0];
    for (plan.seed = 1; plan.seed <= 2; plan.seed++) {
        ck_assert(!making_is_carved(glimpse_of(&glimpse, &plan)) && screen.wake_at > 0);
        glimpse.began_at -= 2 * SECOND;
        frame.run(frame.context);
        ck_assert(making_is_carved(glimpse_of(&glimpse, &plan)) && screen.wake_at == 0);
        screen.is_stale = false;
        frame.run(frame.context);
        ck_assert(!screen.is_stale);
    }
    glimpse_release(&glimpse);
}
