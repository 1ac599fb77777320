/* The level options: all that a player says to get a level. A recipe is a plain value. The command
 * line, the campaign, the menu and recordings all fill one through recipe_set. */
#ifndef MONKEYMAZE_LEVEL_RECIPE_H
#define MONKEYMAZE_LEVEL_RECIPE_H

#include "monkeymaze/base/file.h"
#include "monkeymaze/maze/carve.h"
#include "monkeymaze/world/level.h"

#define PACK_CLASSIC "classic"
#define PACK_HEIST "heist"

enum {
    CAMPAIGN_LENGTH = 16, /* of the classic pack */
    FLOOR_COUNT = 10,     /* of an expedition */
    PACK_LEVELS_MAX = 999,
    SEED_TEXT_MAX = 200,
    MARKS_TEXT_MAX = 400,
    TITLE_MAX = 48, /* bytes */
    FILE_NAME_MAX = 255,
    RECIPE_TEXT_MAX = FILE_PATH_MAX,
};

/* In the order that a printed command has them. */
enum level_option {
    OPTION_PACK,
    OPTION_LEVEL,
    OPTION_DAILY,
    OPTION_EXPEDITION,
    OPTION_MAZE,
    OPTION_MARKS,
    OPTION_SEED,
    OPTION_FLOOR,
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

/* What a built-in level asks of its placement. No option sets it, and a recording stores only the
 * placement that came of it. */
struct staging {
    uint32_t placement; /* the number of the one to try first */
    uint32_t tricks;    /* a bit for each enum aid that its proof may use */
    bool has_blockade, has_vault;
};

struct recipe {
    uint64_t given; /* a bit for each option that the player chose; the rest are presets */
    char pack[RECIPE_TEXT_MAX]; /* "" is classic too */
    uint32_t level;             /* of the pack, or 0 */
    char level_file[RECIPE_TEXT_MAX];
    char daily[sizeof "2000-01-01"];
    bool is_expedition;
    uint32_t floor; /* of that, or 0 */
    char maze_file[RECIPE_TEXT_MAX];
    char marks[MARKS_TEXT_MAX + 1]; /* what the characters of that file mean, or "" */
    char seed[SEED_TEXT_MAX + 1];
    struct carving carving; /* a floor has a seed of its own here */
    char monsters[512];     /* "" for the usual number */
    uint32_t gems;          /* or GEMS_USUAL */
    enum difficulty difficulty;
    bool rain, fog;
    char mod[RECIPE_TEXT_MAX];
    struct staging staging;

    /* Of a level file, once that is read. Lists name a level by them without making it. */
    char name[FILE_NAME_MAX + 1];
    char title[TITLE_MAX + 1]; /* may be "" */
};

struct recipe recipe_default(void); /* its seed is 0 */

const char *recipe_option_name(enum level_option option);
enum level_option recipe_find_option(struct span name); /* LEVEL_OPTION_COUNT if there is none */

/* Sets an option and marks it as given; a switch is "yes" or "no". An error names the value
 * and what is allowed, and leaves the recipe as it was. */
bool recipe_set(struct recipe *recipe, enum level_option option, const char *value,
                struct error *error);
bool recipe_has(const struct recipe *recipe, enum level_option option); /* as given */

/* Sets an option that the player left open, without counting it as their choice. */
bool recipe_preset(struct recipe *recipe, enum level_option option, const char *value,
                   struct error *error);

/* The given options alone, without any preset. */
struct recipe recipe_choices(const struct recipe *recipe);

/* The walls are carved from the seed, read from a maze file, or drawn in a level file. */
bool recipe_is_carved(const struct recipe *recipe);
bool recipe_is_drawn(const struct recipe *recipe);

static inline bool recipe_is_whole_expedition(const struct recipe *recipe)
{
    return recipe->is_expedition && recipe->floor == 0;
}

/* The value as recipe_set takes it; "" for an option that is not in force. Returns `text`. */
const char *recipe_get(const struct recipe *recipe, enum level_option option,
                       char text[RECIPE_TEXT_MAX]);

/* Refuses options that contradict each other. */
bool recipe_check(const struct recipe *recipe, struct error *error);

/* The options that were given, each after a space and quoted for the shell. */
void recipe_print(FILE *out, const struct recipe *recipe);
char *recipe_text(const struct recipe *recipe); /* without the first space; the caller frees */

/* Carves the maze or reads it. The caller must maze_free. `warnings` may be NULL. */
struct maze *recipe_make_maze(const struct recipe *recipe, FILE *warnings, struct error *error);

/* As making_carve, with the start and the exit where a carved recipe has them. */
struct making;
struct making *recipe_make_making(const struct recipe *recipe);

/* As level_new, for a level that remembers its recipe and can have notes. */
struct level *recipe_make_level(const struct recipe *recipe, struct maze *maze, struct cast *cast);

#endif
