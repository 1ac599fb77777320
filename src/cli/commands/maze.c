#include <stdlib.h>

#include "../levels.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/maze/measure.h"
#include "monkeymaze/maze/write.h"

/* Defaults included, so that a printed page says all that made it. The caller frees. */
static char *caption_for(struct recipe recipe)
{
    if (recipe_is_carved(&recipe))
        recipe.given = OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_SIZE) |
                       OPTION_BIT(OPTION_ALGORITHM) | OPTION_BIT(OPTION_BRAID);
    if (recipe_is_carved(&recipe) && recipe.carving.halls > 0)
        recipe.given |= OPTION_BIT(OPTION_HALLS);
    struct mem_stream caption;
    fputs("monkeymaze", mem_stream_open(&caption));
    recipe_print(caption.file, &recipe);
    return mem_stream_close(&caption);
}

static enum status print_maze(const struct arguments *arguments)
{
    const char *name = arguments->values[FLAG_FORMAT];
    const struct maze_format *format = name ? maze_format_find(name) : maze_format_at(0);
    if (!format) {
        struct error error;
        error_set(&error, "--format is %s, not '%s'", flag_forms[FLAG_FORMAT].help, name);
        return fail(STATUS_USAGE, &error);
    }
    struct recipe recipe;
    struct maze *maze = NULL;
    const enum status status = levels_maze(arguments, &recipe, &maze);
    if (status != STATUS_OK)
        return status;
    if (arguments_have(arguments, FLAG_SOLVE) && !recipe_is_carved(&recipe) &&
        maze_measure(maze).solution == FLOOD_FAR)
        fputs("warning: no way leads from the start to an exit\n", stderr);
    char *caption = caption_for(recipe);
    const struct maze_picture picture = {
        .maze = maze, .solved = arguments_have(arguments, FLAG_SOLVE), .caption = caption};
    format->write(stdout, &picture);
    free(caption);
    maze_free(maze);
    return STATUS_OK;
}

const struct subcommand command_maze = {
    .name = "maze",
    .operands = "[OPTIONS] [--solve] [--format F]",
    .summary = "print the maze that the same options would play",
    .examples = "  monkeymaze maze --seed 42 --size 12x6 --solve\n"
                "  monkeymaze maze --seed 7 --size 30x40 --braid 0 --format svg > maze.svg\n",
    .flags = LEVEL_FLAGS | OPTION_BIT(FLAG_SOLVE) | OPTION_BIT(FLAG_FORMAT),
    .run = print_maze,
};
