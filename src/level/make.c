#include "monkeymaze/level/make.h"

#include "generate/floor_start_and_exit.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/mod.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/maze/carve_animation.h"
#include "monkeymaze/maze/read.h"

static struct maze *read_drawn_maze(const struct recipe *recipe, struct error *error)
{
    struct level_file loaded;
    if (!level_file_load(recipe, &loaded, error))
        return NULL;
    struct maze *maze = level_file_read_maze(loaded.path, loaded.file.text, error);
    file_release(&loaded.file);
    return maze;
}

static struct maze *with_start_and_exit(struct maze *maze, const struct recipe *recipe)
{
    if (recipe_floor(recipe) > 0)
        floor_choose_start_and_exit(maze, recipe);
    return maze;
}

struct carve_animation *recipe_make_animation(const struct recipe *recipe)
{
    struct maze_log log = {0};
    struct maze *maze = with_start_and_exit(maze_carve_logged(&recipe->carving, &log), recipe);
    return carve_animation_new(maze, recipe->carving.strategy, log);
}

struct maze *recipe_make_maze(const struct recipe *recipe, struct diagnostics *warnings,
                              struct error *error)
{
    if (recipe_is_carved(recipe))
        return with_start_and_exit(maze_carve(&recipe->carving), recipe);
    if (recipe_is_drawn(recipe))
        return read_drawn_maze(recipe, error);
    if (recipe_is_puzzle(recipe)) {
        error_set(error, "the walls of a puzzle are made together with the rest of it");
        return NULL;
    }
    struct file file;
    if (!file_read(recipe->source.path, MAZE_FILE_LIMIT, &file, error))
        return NULL;
    struct maze *maze =
        maze_read_with_marks(recipe->source.path, file.text, recipe->marks, warnings, error);
    file_release(&file);
    return maze;
}

struct level *recipe_make_level(const struct recipe *recipe, struct maze *maze, struct cast *cast)
{
    const struct conditions conditions = {
        .seed = recipe->carving.seed,
        .difficulty = recipe->difficulty,
        .rain = recipe->rain,
        .fog = recipe->fog,
    };
    return level_new(conditions, maze, cast);
}

static struct maze *make_maze(const struct recipe *recipe, struct diagnostics *diagnostics,
                              struct error *error)
{
    const bool is_carved = recipe_is_carved(recipe);
    if (is_carved && !level_accepts_size(recipe->carving.width, recipe->carving.height, error))
        return NULL;
    struct maze *maze = recipe_make_maze(recipe, diagnostics, error);
    if (!maze || is_carved || level_accepts_maze(maze, error))
        return maze;
    error_locate(error, recipe->source.path, 0);
    maze_free(maze);
    return NULL;
}

struct level_bundle level_make_empty(const struct recipe *recipe, struct diagnostics *diagnostics)
{
    struct error error;
    struct maze *maze = make_maze(recipe, diagnostics, &error);
    if (!maze) {
        if (recipe->source.kind == SOURCE_MAZE_FILE)
            diagnostics_add_error(diagnostics, &error);
        else
            diagnostics_add_option_error(diagnostics, &error);
        return NO_LEVEL_BUNDLE;
    }
    struct cast *cast = recipe->mod[0] ? mod_load(recipe->mod, diagnostics, false)
                                       : cast_load(NULL, 0, diagnostics, false);
    if (cast)
        return level_bundle_new(recipe_make_level(recipe, maze, cast), recipe);
    maze_free(maze);
    return NO_LEVEL_BUNDLE;
}

struct level_bundle level_make_drawn(const struct recipe *recipe, struct diagnostics *diagnostics)
{
    struct level_file loaded;
    struct error error;
    if (!level_file_load(recipe, &loaded, &error)) {
        diagnostics_add_error(diagnostics, &error);
        return NO_LEVEL_BUNDLE;
    }
    struct level_bundle bundle =
        level_file_read(loaded.path, loaded.file.text, recipe, diagnostics);
    file_release(&loaded.file);
    return bundle;
}
