/* `monkeymaze stats` prints the measurements of a maze. */
#include <inttypes.h>

#include "level_setup.h"
#include "monkeymaze/maze/measure.h"

static void print_key(const char *key, uint32_t value)
{
    if (value == FLOOD_FAR)
        printf("%s: none\n", key);
    else
        printf("%s: %" PRIu32 "\n", key, value);
}

static enum status print_stats(const struct arguments *arguments)
{
    struct recipe recipe;
    struct maze *maze = NULL;
    const enum status status = maze_from_arguments(arguments, &recipe, &maze);
    if (status != STATUS_OK)
        return status;
    const struct maze_measures measures = maze_measure(maze);
    printf("size: %" PRIu32 "x%" PRIu32 "\n", maze->width, maze->height);
    print_key("dead-ends", measures.dead_ends);
    print_key("junctions", measures.junctions);
    print_key("reachable", measures.reachable);
    print_key("loops", measures.loops);
    print_key("solution", measures.solution);
    print_key("right-hand", measures.right_hand);
    maze_free(maze);
    return STATUS_OK;
}

const struct subcommand command_stats = {
    .name = "stats",
    .operands = "[OPTIONS]",
    .summary = "measure the maze that the same options would play",
    .examples = "  monkeymaze stats --seed 1 --size 100x100 --algorithm wilson --braid 0\n"
                "  monkeymaze maze --seed 42 | monkeymaze stats --maze -\n",
    .flags = LEVEL_FLAGS,
    .run = print_stats,
};
