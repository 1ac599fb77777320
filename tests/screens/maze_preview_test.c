/* Tests the animated maze beside the menus. */
#include "maze_preview.h"
#include "support/test.h"

TEST(a_preview_asks_for_frames_only_until_its_maze_is_carved)
{
    struct screen screen = {0};
    struct maze_preview preview = {0};
    struct carving plan = {.width = 19, .height = 10, .strategy = strategy_at(0)};
    maze_preview_attach(&preview, &screen);
    const struct task frame = screen.scheduler.tasks[0];
    for (plan.seed = 1; plan.seed <= 2; plan.seed++) {
        ck_assert(!carve_animation_is_carved(maze_preview_of(&preview, &plan)) &&
                  screen.wake_at > 0);
        preview.began_at -= 2 * SECOND;
        frame.run(frame.context);
        ck_assert(carve_animation_is_carved(maze_preview_of(&preview, &plan)) &&
                  screen.wake_at == 0);
        screen.is_stale = false;
        frame.run(frame.context);
        ck_assert(!screen.is_stale);
    }
    maze_preview_release(&preview);
}
