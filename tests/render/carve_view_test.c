/* Tests the drawing of a maze that is being carved. */
#include "monkeymaze/render/carve_view.h"

#include "picture.h"
#include "support/test.h"

static struct carving plan_of(const char *strategy, uint32_t width, uint32_t height)
{
    return (struct carving){
        .seed = 1, .width = width, .height = height, .strategy = strategy_find(strategy)};
}

static const char *shown(struct carving plan, uint32_t played, const struct canvas canvas)
{
    struct carve_animation *animation = carve_animation_of_plan(&plan);
    carve_animation_seek(animation, played);
    carve_view_draw(&canvas, animation, CARVE_VIEW_LESSON);
    carve_animation_free(animation);
    return picture_text(&canvas);
}

TEST(without_colour_a_stack_is_a_line_of_numbers_and_a_queue_a_ring_of_them)
{
    ck_assert_str_eq(shown(plan_of("dfs", 4, 3), 5, picture_blank(17, 7, CAPABILITY_ASCII)),
                     "+---+-------+---+\n"
                     "|###| 3   2 |###|\n"
                     "+---+   |   +---+\n"
                     "| 5   4 | R |###|\n"
                     "+---+---+---+---+\n"
                     "|###|###|###|###|\n"
                     "+---+---+---+---+\n");
    ck_assert_str_eq(shown(plan_of("bfs", 4, 3), 8, picture_blank(17, 7, CAPABILITY_ASCII)),
                     "+---+-----------+\n"
                     "|###| 6   2   7 |\n"
                     "+---+----   ----+\n"
                     "|###| 3   R   4 |\n"
                     "+---+---+   +---+\n"
                     "|###|###| 5 |###|\n"
                     "+---+---+---+---+\n");
}

TEST_EACH(a_maze_of_any_size_is_seen_from_its_start_to_its_exit, CAPABILITY_COUNT)
{
    static const uint32_t sizes[][2] = {{4, 2}, {19, 10}, {39, 20}, {40, 20}, {256, 256}, {3, 256}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const char *text = shown(plan_of("dfs", sizes[i][0], sizes[i][1]), UINT32_MAX,
                                 picture_blank(80, 21, (enum capability)_i));
        ASSERT_CONTAINS(text, "S");
        ASSERT_CONTAINS(text, "X");
    }
}
