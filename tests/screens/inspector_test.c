/* Tests what the inspector shows about a creature. */
#include "screens/play/inspector.h"

#include "monkeymaze/render/view.h"
#include "render/picture.h"
#include "support/stage.h"

static struct picture stage_counter(void)
{
    STAGE(
        "| m | X   @   .   .   .   G>|",
        .machines = {{"guard.sm", machine_of("A Entry { count(); after(2); }"
                                             "{ timeout [counter() == 3] push(B) {} timeout A {} }"
                                             "B Entry { aim(2); after(50); } {}")}});
    let_pass(10);
    return (struct picture){
        .level = stage.level, .world = stage.world, .focus = NOBODY, .queued = NO_DIRECTION};
}

TEST(the_inspector_shows_each_counter_timer_and_goal)
{
    const struct picture picture = stage_counter();
    const struct canvas canvas = picture_blank(80, 5, CAPABILITY_ASCII);
    struct clock clock = {0};
    inspector_draw(&canvas, &picture, &(struct scheduler){.clock = &clock});
    const char *text = picture_text(&canvas);
    ASSERT_CONTAINS(text,
                    "----------- state -- previous stack  count timer goal  latest transitions");
    ASSERT_CONTAINS(text, " monkey     STOP     -        -      0     -     -     0 start>STOP  ");
    ASSERT_CONTAINS(
        text, " guard 1    B        A        A      3     46    4,0   6 timeout>B  4 timeout>A");
}

static const char *maze_shown(const struct picture *picture)
{
    const struct canvas canvas = picture_blank(40, 5, CAPABILITY_ASCII);
    struct view view = {0};
    view_draw(&view, &canvas, picture);
    view_release(&view);
    return picture_text(&canvas);
}

TEST(the_goal_of_the_creature_that_is_followed_is_marked_in_the_maze)
{
    struct picture picture = stage_counter();
    ck_assert_ptr_null(strchr(maze_shown(&picture), 'x'));
    picture.focus = MONSTER_1;
    const char *text = maze_shown(&picture);
    ck_assert_int_eq(strchr(text, 'x') - strchr(text, '@'), 8);
}
