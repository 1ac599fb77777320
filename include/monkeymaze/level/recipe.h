/* A recipe is all that a player says to get a level: where it comes from, and the level options. It
 * is a plain value. The command line, the menus, presets and recordings all fill one in with
 * recipe_set. */
#ifndef MONKEYMAZE_LEVEL_RECIPE_H
#define MONKEYMAZE_LEVEL_RECIPE_H

#include "monkeymaze/base/date.h"
#include "monkeymaze/base/file.h"
#include "monkeymaze/level/identity.h"
#include "monkeymaze/maze/carve.h"
#include "monkeymaze/world/level.h"

#define PACK_CLASSIC "classic"
#define PACK_HEIST "heist"

enum {
    CLASSIC_LENGTH = 16,
    FLOOR_COUNT = 10, /* of an expedition */
    PACK_LEVELS_MAX = 999,
    SEED_TEXT_MAX = 200,
    MARKS_TEXT_MAX = 400,
    RECIPE_TEXT_MAX = FILE_PATH_MAX,
};

/* A printed command has them in this order. Each has a row in the table in options.c. */
enum level_option {
    OPTION_PACK,
    OPTION_LEVEL,
    OPTION_DAILY,
    OPTION_PUZZLE,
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
#define GEMS_USUAL UINT32_MAX /* as many as the rules say, or as many as fit */

/* Each kind uses only the fields of struct level_source that its comment names. */
enum source_kind {
    SOURCE_SEED,
    SOURCE_MAZE_FILE,  /* path */
    SOURCE_LEVEL_FILE, /* path */
    SOURCE_CLASSIC,    /* number, and path, which is PACK_CLASSIC */
    SOURCE_PACK,       /* number, and path, which is PACK_HEIST or a folder */
    SOURCE_DAILY,      /* date, is_daily_puzzle, and grade if that is set */
    SOURCE_EXPEDITION, /* number, which is the floor, or 0 for the whole expedition */
    SOURCE_PUZZLE,     /* grade */
    SOURCE_KIND_COUNT
};

enum grade { GRADE_GENTLE, GRADE_TRICKY, GRADE_FIENDISH, GRADE_COUNT };

extern const char *const grade_names[GRADE_COUNT];

/* Where a level comes from. */
struct level_source {
    enum source_kind kind;
    char path[RECIPE_TEXT_MAX];
    uint32_t number;
    struct date date;
    bool is_daily_puzzle; /* Otherwise the daily level is a carved maze. */
    enum grade grade;
};

/* What stands across the way on a floor of an expedition. */
enum floor_obstacle {
    NO_OBSTACLE,
    OBSTACLE_WATCHMEN, /* A decoy gets the player past one. */
    OBSTACLE_GATES,    /* They share a plate. */
    OBSTACLE_DOORMEN,  /* Each is a watchman behind a gate that has no plate. */
    OBSTACLE_COUNT
};

/* What a built-in level asks of the generator. No option sets it, and a recording does not store
 * it. */
struct generator_settings {
    uint32_t placement; /* the number of the placement to try first */
    uint32_t tricks;    /* a bit for each enum aid that its proof may use */
    enum floor_obstacle obstacle;
    bool has_vault;
};

struct recipe {
    uint64_t given; /* a bit for each option that the player chose. The others are presets. */
    struct level_source source;
    char marks[MARKS_TEXT_MAX + 1]; /* what the characters of a maze file mean, or "" */
    char seed[SEED_TEXT_MAX + 1];
    struct carving carving; /* For a floor, its seed is derived from the seed above. */
    char monsters[512];     /* "" for the usual number */
    uint32_t gems;          /* or GEMS_USUAL */
    enum difficulty difficulty;
    bool rain, fog;
    char mod[RECIPE_TEXT_MAX];
    struct generator_settings generator;
    struct level_identity identity; /* This is filled in when a level file is read. */
};

struct recipe recipe_default(void); /* Its seed is 0. */

/* Sets an option and marks it as given. A switch takes "yes" or "no". An error names the value and
 * what is allowed, and leaves the recipe as it was. */
bool recipe_set(struct recipe *recipe, enum level_option option, const char *value,
                struct error *error);
bool recipe_has(const struct recipe *recipe, enum level_option option); /* whether it was given */

/* Sets an option unless the player has given it, and does not mark it as given. */
bool recipe_preset(struct recipe *recipe, enum level_option option, const char *value,
                   struct error *error);

/* Writes the value as recipe_set takes it, or "" if the option is not in force. Returns `text`. */
const char *recipe_get(const struct recipe *recipe, enum level_option option,
                       char text[RECIPE_TEXT_MAX]);

/* Returns a recipe with only the given options. */
struct recipe recipe_choices(const struct recipe *recipe);

/* Refuses options that contradict each other. */
bool recipe_check(const struct recipe *recipe, struct error *error);

/* Returns whether the walls are carved from a seed, and whether they are drawn in a level file.
 * Neither is true for a maze file or a puzzle. */
bool recipe_is_carved(const struct recipe *recipe);
bool recipe_is_drawn(const struct recipe *recipe);

static inline bool recipe_is_puzzle(const struct recipe *recipe)
{
    return recipe->source.kind == SOURCE_PUZZLE || recipe->source.is_daily_puzzle;
}

/* The floor of an expedition, or 0 for any other level. */
uint32_t recipe_floor(const struct recipe *recipe);

static inline bool recipe_is_whole_expedition(const struct recipe *recipe)
{
    return recipe->source.kind == SOURCE_EXPEDITION && recipe->source.number == 0;
}

/* Prints the given options, each after a space and quoted for the shell. */
void recipe_print(FILE *out, const struct recipe *recipe);
char *recipe_text(
    const struct recipe *recipe); /* the same without the first space. The caller frees it. */

/* Carves the maze or reads it. The caller must call maze_free. `warnings` may be NULL.
 * The walls of a puzzle come only from puzzle_make, so this refuses a puzzle. */
struct maze *recipe_make_maze(const struct recipe *recipe, struct diagnostics *warnings,
                              struct error *error);

/* As carve_animation_of_plan, with the start and the exit where a carved recipe has them. */
struct carve_animation;
struct carve_animation *recipe_make_animation(const struct recipe *recipe);

/* Calls level_new with the seed, the difficulty and the weather of the recipe. */
struct level *recipe_make_level(const struct recipe *recipe, struct maze *maze, struct cast *cast);

#endif
