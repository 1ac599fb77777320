#include "monkeymaze/level/make.h"

#include "monkeymaze/level/mod.h"

static struct maze *make_maze(const struct recipe *recipe, FILE *complaints, struct error *error)
{
    const bool is_carved = recipe->maze_file[0] == '\0';
    if (is_carved && !level_accepts_size(recipe->carving.width, recipe->carving.height, error))
        return NULL;
    struct maze *maze = recipe_make_maze(recipe, complaints, error);
    if (!maze || is_carved || level_accepts_maze(maze, error))
        return maze;
    error_locate(error, recipe->maze_file, 0);
    maze_free(maze);
    return NULL;
}

struct level *level_make_empty(const struct recipe *recipe, FILE *complaints, enum refusal *refusal)
{
    struct error error;
    struct maze *maze = make_maze(recipe, complaints, &error);
    *refusal = maze || recipe->maze_file[0] ? REFUSED_FILE : REFUSED_OPTION;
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
