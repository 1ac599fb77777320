/* `monkeymaze maze` prints a maze, or shows an animation of how it is carved. */
#include <inttypes.h>
#include <stdlib.h>

#include "full_screen.h"
#include "level_setup.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/maze/carve_animation.h"
#include "monkeymaze/maze/measure.h"
#include "monkeymaze/maze/write.h"

/* Returns the command line that makes this maze. It includes default values, so that the maze can
 * be made again from a printed page. The caller frees the result. */
static char *caption_for(struct recipe recipe)
{
    const bool spells_out = recipe_is_carved(&recipe) && recipe.source.kind != SOURCE_EXPEDITION;
    if (spells_out)
        recipe.given = OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_SIZE) |
                       OPTION_BIT(OPTION_ALGORITHM) | OPTION_BIT(OPTION_BRAID);
    if (spells_out && recipe.carving.halls > 0)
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
    if (!format)
        return fail_usage("--format is text, blocks or svg, not '%s'", name);
    struct recipe recipe;
    struct maze *maze = NULL;
    const enum status status = maze_from_arguments(arguments, &recipe, &maze);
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

static enum status check_size(uint32_t width, uint32_t height, enum status refusal)
{
    if (carve_animation_accepts(width, height))
        return STATUS_OK;
    struct error error;
    error_set(&error, "--watch shows mazes of up to %dx%d, not %" PRIu32 "x%" PRIu32,
              CARVE_ANIMATION_SIDE_MAX, CARVE_ANIMATION_SIDE_MAX, width, height);
    return fail(refusal, &error);
}

/* The size is also checked before carving, because the largest mazes take seconds to carve. */
static enum status prepare_animation(const struct arguments *arguments, struct opening *opening)
{
    struct recipe *recipe = &opening->recipe;
    struct maze *maze = NULL;
    enum status status = level_recipe_from_arguments(arguments, recipe);
    if (status == STATUS_OK)
        status = check_size(recipe->carving.width, recipe->carving.height, STATUS_USAGE);
    if (status == STATUS_OK)
        status = maze_from_arguments(arguments, recipe, &maze);
    if (status == STATUS_OK)
        status = check_size(maze->width, maze->height, STATUS_FAILED);
    if (status == STATUS_OK && !recipe_is_carved(recipe)) {
        opening->animation = carve_animation_of_search(maze);
        return STATUS_OK;
    }
    maze_free(maze);
    if (status == STATUS_OK)
        opening->animation = recipe_make_animation(recipe);
    return status;
}

static enum status watch_maze(struct arguments arguments)
{
    struct opening opening;
    struct phrase size;
    enum status status = full_screen_prepare(&arguments, &opening);
    if (status == STATUS_OK)
        status = full_screen_adjust_arguments(&arguments, &size);
    opening.kind = OPENING_CARVING;
    if (status == STATUS_OK)
        status = prepare_animation(&arguments, &opening);
    return status == STATUS_OK ? full_screen_run(&opening) : status;
}

static enum status run_maze(const struct arguments *arguments)
{
    const bool watches = arguments_have(arguments, FLAG_WATCH);
    if (watches && arguments_have(arguments, FLAG_FORMAT))
        return fail_usage("--watch prints nothing, so it cannot go with --format");
    if (!watches && (arguments->flags & SCREEN_FLAGS))
        return fail_usage("--speed, --ascii and --theme are options of maze only with --watch");
    return watches ? watch_maze(*arguments) : print_maze(arguments);
}

const struct subcommand command_maze = {
    .name = "maze",
    .operands = "[OPTIONS] [--solve] [--format F | --watch]",
    .summary = "print the maze that the same options would play, or see it being made",
    .examples = "  monkeymaze maze --seed 42 --size 12x6 --solve\n"
                "  monkeymaze maze --seed 7 --size 30x40 --braid 0 --format svg > maze.svg\n"
                "  monkeymaze maze --algorithm bfs --halls 2 --watch\n",
    .flags = LEVEL_FLAGS | SCREEN_FLAGS | OPTION_BIT(FLAG_WATCH) | OPTION_BIT(FLAG_SOLVE) |
             OPTION_BIT(FLAG_FORMAT),
    .run = run_maze,
};
