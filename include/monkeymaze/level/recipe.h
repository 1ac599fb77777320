/* The level options: all that a player says to get a level. A recipe is a plain value. The command
 * line, the campaign, the menu and recordings all fill one through recipe_set. */
#ifndef MONKEYMAZE_LEVEL_RECIPE_H
#define MONKEYMAZE_LEVEL_RECIPE_H

#include "monkeymaze/base/file.h"
#include "monkeymaze/maze/carve.h"
#include "monkeymaze/world/level.h"

enum { CAMPAIGN_LENGTH = 16, SEED_TEXT_MAX = 200, RECIPE_TEXT_MAX = FILE_PATH_MAX };

/* In the order that a printed command has them. */
enum level_option {
    OPTION_LEVEL,
    OPTION_DAILY,
    OPTION_MAZE,
    OPTION_SEED,
    OPTION_SIZE,
    OPTION_ALGORITHM,
    OPTION_BRAID,
    OPTION_HALLS,
    OPTION_MONSTERS,
    OPTION_GEMS,
    OPTION_DIFFICULTY,
    OPTION_RAIN,
    OPTION_FOG,
    OPTION_MOD,
    LEVEL_OPTION_COUNT
};

#define OPTION_BIT(option) (UINT64_C(1) << (option))
#define GEMS_USUAL UINT32_MAX /* as the rules say, or as many as fit */

struct recipe {
    uint64_t given; /* a bit for each option that the player chose; the rest are presets */
    uint32_t level; /* of the campaign, or 0 */
    char daily[sizeof "2000-01-01"];
    char maze_file[RECIPE_TEXT_MAX];
    char seed[SEED_TEXT_MAX + 1];
    struct carving carving;
    char monsters[512]; /* "" for the usual number */
    uint32_t gems;      /* or GEMS_USUAL */
    enum difficulty difficulty;
    bool rain, fog;
    char mod[RECIPE_TEXT_MAX];
};

struct recipe recipe_default(void); /* its seed is 0 */

const char *recipe_option_name(enum level_option option);
enum level_option recipe_find_option(struct span name); /* LEVEL_OPTION_COUNT if there is none */

/* Sets an option and marks it as given; rain and fog are "yes" or "no". An error names the value
 * and what is allowed, and leaves the recipe as it was. */
bool recipe_set(struct recipe *recipe, enum level_option option, const char *value,
                struct error *error);
bool recipe_has(const struct recipe *recipe, enum level_option option); /* as given */

/* The value as recipe_set takes it; "" for an option that is not in force. Returns `text`. */
const char *recipe_get(const struct recipe *recipe, enum level_option option,
                       char text[RECIPE_TEXT_MAX]);

/* Refuses options that contradict each other. */
bool recipe_check(const struct recipe *recipe, struct error *error);

/* The options that were given, each after a space and quoted for the shell. */
void recipe_print(FILE *out, const struct recipe *recipe);

/* Carves the maze or reads its file. The caller must maze_free. `warnings` may be NULL. */
struct maze *recipe_make_maze(const struct recipe *recipe, FILE *warnings, struct error *error);

/* As level_new, for a level that remembers its recipe. */
struct level *recipe_make_level(const struct recipe *recipe, struct maze *maze, struct cast *cast);

#endif
