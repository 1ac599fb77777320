/* Measures the cost of a tick and of drawing a frame, and how those costs scale. */
#include <stdlib.h>

#include "bench.h"
#include "monkeymaze/render/view.h"

enum { TICKS = 200000, PICTURES = 2000, CHASERS = 100, CHASE_TICKS = 300 };

/* The player runs outside the safe rooms, so that the monsters use every sense, and is put back
 * after each catch. */
static void wander(const struct level *level, struct world *world, struct rng *rng,
                   struct flood *flood)
{
    enum command command = world->status == WORLD_CAUGHT ? COMMAND_RESPAWN : COMMAND_NONE;
    if (command == COMMAND_NONE && world->tick % 20 == 0)
        command = command_toward((enum direction)rng_below(rng, DIRECTION_COUNT));
    world->player.lives = 3;
    world->player.has_key = false;
    world_tick(level, world, command, flood);
}

static double ns_a_tick(const struct bench *bench, const char *options)
{
    struct level_bundle bundle = bench_level("seed=42 %s", options);
    const uint32_t ticks = TICKS / (bundle.level->monster_count / 10 + 1);
    struct flood *flood = flood_new(bundle.level->maze);
    double samples[RUNS_MAX];
    for (uint32_t run = 0; run < bench->runs; run++) {
        struct world *world = world_new(bundle.level);
        struct rng rng = {run};
        const int64_t start = clock_hardware_now();
        while (world->tick < ticks)
            wander(bundle.level, world, &rng, flood);
        samples[run] = bench_ms_since(start) * 1e6 / ticks;
        free(world);
    }
    flood_free(flood);
    level_bundle_free(bundle);
    return bench_median(samples, bench->runs);
}

/* The walls are either redrawn every time, as when the camera jumps, or reused. */
static double us_a_picture(const struct level *level, const struct world *world, struct point size,
                           bool afresh)
{
    struct canvas canvas = canvas_create(size.x, size.y, CAPABILITY_SOLID);
    struct view view = {0};
    struct picture picture = {
        .level = level, .world = world, .focus = NOBODY, .queued = NO_DIRECTION};
    const int count = PICTURES / (size.x / 80);
    const int64_t start = clock_hardware_now();
    for (int i = 0; i < count; i++) {
        picture.walls = afresh && i % 2 ? STYLE_WALL_SLOW : STYLE_WALL;
        view_draw(&view, &canvas, &picture);
    }
    const double taken = bench_ms_since(start) * 1000 / count;
    view_release(&view);
    canvas_release(&canvas);
    return taken;
}

static double us_afresh(const struct bench *bench, const char *size, struct point window)
{
    struct level_bundle bundle = bench_level("seed=42 monsters=3 size=%s", size);
    struct world *world = world_new(bundle.level);
    double samples[RUNS_MAX];
    for (uint32_t run = 0; run < bench->runs; run++)
        samples[run] = us_a_picture(bundle.level, world, window, true);
    free(world);
    level_bundle_free(bundle);
    return bench_median(samples, bench->runs);
}

/* The rooms are 12 pixels wide, which is the most work for a level with halls in this window. */
static void bench_lights(const struct bench *bench)
{
    struct level_bundle bundle = bench_level("seed=42 size=16x8 halls=3 monsters=6");
    struct theme theme;
    struct error error;
    if (!theme_load("default", &theme, &error))
        abort();
    struct canvas canvas = canvas_create(200, 52, CAPABILITY_SOLID);
    canvas.theme = &theme;
    struct view view = {.room_size = window_best_room_size(&canvas, bundle.level->maze)};
    struct flood *flood = flood_new(bundle.level->maze);
    double samples[RUNS_MAX];
    for (uint32_t run = 0; run < bench->runs; run++) {
        struct world *world = world_new(bundle.level);
        const struct picture picture = {.level = bundle.level,
                                        .world = world,
                                        .walls = STYLE_WALL,
                                        .focus = NOBODY,
                                        .queued = NO_DIRECTION};
        const int64_t start = clock_hardware_now();
        for (int i = 0; i < PICTURES; i++) {
            world_tick(bundle.level, world, COMMAND_NONE, flood);
            view_draw(&view, &canvas, &picture);
        }
        samples[run] = bench_ms_since(start) / PICTURES;
        free(world);
    }
    const double frame_ms = bench_median(samples, bench->runs);
    bench_row("A frame at 200x55 with six lights moving", "2 ms", frame_ms <= 2, "%.2f ms",
              frame_ms);
    flood_free(flood);
    view_release(&view);
    canvas_release(&canvas);
    level_bundle_free(bundle);
}

/* Sends the hundred monsters nearest to the middle after a player there, as an alarm would. */
static void set_chasers(const struct level *level, struct world *world, struct flood *flood)
{
    const uint32_t middle = maze_room_count(level->maze) / 2 + level->maze->width / 2;
    flood_within(flood, middle, FLOOD_FAR);
    for (uint32_t radius = 0, count = 0; count < CHASERS; radius++) {
        for (uint32_t who = FIRST_MONSTER; who < world->creature_count && count < CHASERS; who++) {
            struct creature *monster = &world->creatures[who];
            if (flood_distance(flood, monster->at.room) == radius) {
                monster->job = (struct job){.activity = ACTIVITY_CHASE};
                monster->goal = middle;
                count++;
            }
        }
    }
}

static void bench_chase(void)
{
    struct level_bundle bundle = bench_level("seed=42 size=256x256 halls=100 monsters=1000");
    struct world *world = world_new(bundle.level);
    struct flood *flood = flood_new(bundle.level->maze);
    set_chasers(bundle.level, world, flood);
    const double picture_ms =
        us_a_picture(bundle.level, world, (struct point){80, 21}, false) / 1000;
    double slowest = 0;
    const int64_t start = clock_hardware_now();
    while (world->tick < CHASE_TICKS) {
        const int64_t frame = clock_hardware_now();
        for (int i = 0; i < 4; i++)
            world_tick(bundle.level, world, COMMAND_NONE, flood);
        slowest = bench_ms_since(frame) > slowest ? bench_ms_since(frame) : slowest;
    }
    const double mean = bench_ms_since(start) * 4 / (double)CHASE_TICKS + picture_ms;
    bench_row("Largest level at 4x, 100 monsters chasing", "20 ms", slowest + picture_ms < 20,
              "%.2f ms a frame; slowest %.1f ms", mean, slowest + picture_ms);
    flood_free(flood);
    free(world);
    level_bundle_free(bundle);
}

void bench_world(const struct bench *bench)
{
    const struct point usual = {80, 21};
    const double tick = ns_a_tick(bench, "");
    bench_row("Ticks of the default level", "2 million", tick < 500, "%.1f million a second",
              1000 / tick);
    bench_row("A tick with 1, 10 and 100 times the rooms", "", true, "%.0f, %.0f, %.0f ns", tick,
              ns_a_tick(bench, "size=60x32 monsters=3"),
              ns_a_tick(bench, "size=190x100 monsters=3"));
    bench_row("A tick with 3, 30 and 300 monsters, at 190x100", "", true, "%.0f, %.0f, %.0f ns",
              ns_a_tick(bench, "size=190x100 monsters=3"),
              ns_a_tick(bench, "size=190x100 monsters=30"),
              ns_a_tick(bench, "size=190x100 monsters=300"));
    bench_row("A whole picture, 1, 10 and 100 times the rooms", "", true, "%.0f, %.0f, %.0f µs",
              us_afresh(bench, "19x10", usual), us_afresh(bench, "60x32", usual),
              us_afresh(bench, "190x100", usual));
    bench_row("A whole picture, 1, 10 and 100 times the window", "", true, "%.0f, %.0f, %.0f µs",
              us_afresh(bench, "256x256", usual),
              us_afresh(bench, "256x256", (struct point){253, 66}),
              us_afresh(bench, "256x256", (struct point){800, 210}));
    bench_lights(bench);
    bench_chase();
}
