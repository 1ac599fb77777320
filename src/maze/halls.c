/* The maze is divided into equal plots, and each hall lies in a plot of its own. That spreads the
 * halls out and keeps them apart without trial and error. The first plot is kept for the start. */
#include "monkeymaze/maze/halls.h"

#include "carving.h"
#include "monkeymaze/base/bounds.h"

struct size {
    uint32_t width, height;
};

static const struct size largest_hall = {5, 4};
static const struct size smallest_hall = {4, 3};
static const struct size cramped_hall = {3, 2};

/* A plot ends with a line of corridor that separates its hall from the next one. For the last plot,
 * that line would lie just outside the maze. */
enum { MARGIN = 1 };

struct plots {
    uint32_t columns, rows;
    struct size smallest; /* Every plot holds a hall of this size. */
};

/* This is a range of rooms along one axis. */
struct stretch {
    uint32_t first, length;
};

static uint32_t free_plot_count(struct plots plots)
{
    const uint32_t count = plots.columns * plots.rows;
    return count > 0 ? count - 1 : 0;
}

static struct plots most_plots(const struct carving *plan, struct size smallest)
{
    return (struct plots){.columns = (plan->width + MARGIN) / (smallest.width + MARGIN),
                          .rows = (plan->height + MARGIN) / (smallest.height + MARGIN),
                          .smallest = smallest};
}

/* Removes one column or one row, whichever keeps a plot closer to the shape of a hall. */
static struct plots fewer_plots(const struct carving *plan, struct plots plots)
{
    const uint32_t halls_across = plan->width / largest_hall.width;
    const uint32_t halls_down = plan->height / largest_hall.height;
    if (plots.rows == 1 || halls_across * plots.rows < halls_down * plots.columns)
        plots.columns--;
    else
        plots.rows--;
    return plots;
}

/* Finds the largest plots that still leave one unused, so that seeds differ in which they use. */
static struct plots divide_maze(const struct carving *plan, uint32_t wanted)
{
    struct plots plots = most_plots(plan, smallest_hall);
    if (free_plot_count(plots) == 0)
        plots = most_plots(plan, cramped_hall);
    while (free_plot_count(plots) > wanted && free_plot_count(fewer_plots(plan, plots)) > wanted)
        plots = fewer_plots(plan, plots);
    return plots;
}

/* Returns the rooms that a hall may use in plot `index` of the `count` plots along one side. */
static struct stretch plot_stretch(uint32_t side, uint32_t index, uint32_t count)
{
    const uint32_t first = (side + MARGIN) * index / count;
    const uint32_t next = (side + MARGIN) * (index + 1) / count;
    return (struct stretch){.first = first, .length = next - first - MARGIN};
}

static struct stretch pick_stretch(struct stretch plot, uint32_t shortest, uint32_t longest,
                                   struct rng *rng)
{
    const uint32_t length = shortest + rng_below(rng, smaller(longest, plot.length) - shortest + 1);
    const uint32_t offset = rng_below(rng, plot.length - length + 1);
    return (struct stretch){.first = plot.first + offset, .length = length};
}

/* A third of the halls stay bare, a third get one wall, and a third get two that make a corner. */
static void plan_pillar(struct hall *hall, uint32_t maze_width, struct rng *rng)
{
    const uint32_t wall_count = rng_below(rng, 3);
    if (wall_count == 0 || hall->height < smallest_hall.height)
        return;
    const uint32_t x = hall->x + 1 + rng_below(rng, hall->width - 2);
    const uint32_t y = hall->y + 1 + rng_below(rng, hall->height - 2);
    const enum direction side = (enum direction)rng_below(rng, DIRECTION_COUNT);
    hall->pillar_room = y * maze_width + x;
    hall->pillar_walls = wall_bit(side);
    if (wall_count == 2)
        hall->pillar_walls |= wall_bit(direction_turned(side, 1));
}

static struct hall plan_hall(const struct carving *plan, struct plots plots, uint32_t plot,
                             struct rng *rng)
{
    const struct stretch columns = plot_stretch(plan->width, plot % plots.columns, plots.columns);
    const struct stretch rows = plot_stretch(plan->height, plot / plots.columns, plots.rows);
    const struct stretch across =
        pick_stretch(columns, plots.smallest.width, largest_hall.width, rng);
    const struct stretch down = pick_stretch(rows, plots.smallest.height, largest_hall.height, rng);
    struct hall hall = {.x = across.first,
                        .y = down.first,
                        .width = across.length,
                        .height = down.length,
                        .pillar_room = NO_ROOM};
    plan_pillar(&hall, plan->width, rng);
    return hall;
}

uint32_t halls_plan(const struct carving *plan, struct hall halls[HALLS_MAX])
{
    const uint32_t wanted = smaller(plan->halls, HALLS_MAX);
    const struct plots plots = divide_maze(plan, wanted);
    const uint32_t last_plot = free_plot_count(plots);
    struct rng rng = rng_seeded(plan->seed, RNG_HALLS, 0);
    uint32_t count = 0;
    /* Choosing each plot with this probability makes every set of plots equally likely. The
     * probability reaches 1 when all of the remaining plots are needed. */
    for (uint32_t plot = 1; plot <= last_plot; plot++) {
        const uint32_t plots_left = last_plot - plot + 1;
        if (rng_below(&rng, plots_left) < wanted - count)
            halls[count++] = plan_hall(plan, plots, plot, &rng);
    }
    return count;
}

bool hall_contains(const struct hall *hall, uint32_t x, uint32_t y)
{
    return x >= hall->x && x < hall->x + hall->width && y >= hall->y && y < hall->y + hall->height;
}

static void clear_wall(struct maze *maze, uint32_t room, enum direction side, struct maze_log *log)
{
    if (!maze_is_open(maze, room, side))
        maze_log(log, STEP_CLEAR, room, side);
    maze_open(maze, room, side);
}

static void clear_hall(struct maze *maze, const struct hall *hall, struct maze_log *log)
{
    for (uint32_t y = hall->y; y < hall->y + hall->height; y++) {
        for (uint32_t x = hall->x; x < hall->x + hall->width; x++) {
            if (x > hall->x)
                clear_wall(maze, y * maze->width + x, WEST, log);
            if (y > hall->y)
                clear_wall(maze, y * maze->width + x, NORTH, log);
        }
    }
    for (enum direction side = NORTH; side < NO_DIRECTION; side++) {
        if (hall->pillar_walls & wall_bit(side)) {
            maze_close(maze, hall->pillar_room, side);
            maze_log(log, STEP_PILLAR, hall->pillar_room, side);
        }
    }
}

void carving_clear_halls(struct maze *maze, const struct carving *plan, struct maze_log *log)
{
    struct hall halls[HALLS_MAX];
    const uint32_t count = halls_plan(plan, halls);
    for (uint32_t i = 0; i < count; i++)
        clear_hall(maze, &halls[i], log);
}
