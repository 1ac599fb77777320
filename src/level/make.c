#include "monkeymaze/level/make.h"

#include "ends.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/mod.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/maze/carve_animation.h"
#include "monkeymaze/maze/read.h"

static struct maze *read_drawn_maze(const struct recipe *recipe, struct error *error)
{
    struct source source;
    if (!source_read(recipe, &source, error))
        return NULL;
    struct maze *maze = level_file_read_maze(source.path, source.file.text, error);
    file_release(&source.file);
    return maze;
}

static struct maze *with_ends(struct maze *maze, const struct recipe *recipe)
{
    if (recipe_floor(recipe) > 0)
        ends_choose(maze, recipe);
    return maze;
}

struct carve_animation *recipe_make_animation(const struct recipe *recipe)
{
    struct maze_log log = {0};
    struct maze *maze = with_ends(maze_carve_logged(&recipe->carving, &log), recipe);
    return carve_animation_new(maze, recipe->carving.strategy, log);
}

struct maze *recipe_make_maze(const struct recipe *recipe, FILE *warnings, struct error *error)
{
    if (recipe_is_carved(recipe))
        return with_ends(maze_carve(&recipe->carving), recipe);
    if (recipe_is_drawn(recipe))
        return read_drawn_maze(recipe, error);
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
    struct level *level = level_new(conditions, maze, cast);
    level->recipe = mem_copy(recipe, sizeof *recipe);
    level->metadata = mem_alloc(1, sizeof *level->metadata);
    return level;
}

static struct maze *make_maze(const struct recipe *recipe, FILE *complaints, struct error *error)
{
    const bool is_carved = recipe_is_carved(recipe);
    if (is_carved && !level_accepts_size(recipe->carving.width, recipe->carving.height, error))
        return NULL;
    struct maze *maze = recipe_make_maze(recipe, complaints, error);
    if (!maze || is_carved || level_accepts_maze(maze, error))
        return maze;
    error_locate(error, recipe->source.path, 0);
    maze_free(maze);
    return NULL;
}

struct level *level_make_empty(const struct recipe *recipe, FILE *complaints, enum refusal *refusal)
{
    struct error error;
    struct maze *maze = make_maze(recipe, complaints, &error);
    *refusal = maze || recipe->source.kind == SOURCE_MAZE_FILE ? REFUSED_FILE : REFUSED_OPTION;
    if (!maze) {
        error_print(complaints, &error);
        return NULL;
    }
    struct cast *cast = recipe->mod[0] ? mod_load(recipe->mod, complaints, false)
                                       : cast_load(NULL, 0, complaints, false);
    if (cast)
        return recipe_make_level(recipe, maze, cast);
    maze_free(maze);
    return NULL;
}

struct level *level_make_drawn(const struct recipe *recipe, FILE *complaints)
{
    struct source source;
    struct error error;
    if (!source_read(recipe, &source, &error)) {
        error_print(complaints, &error);
        return NULL;
    }
    struct level *level = level_file_read(source.path, source.file.text, recipe, complaints);
    file_release(&source.file);
    return level;
}
