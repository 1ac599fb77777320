/* Metadata is the part of a level file that is shown to the player or used in a proof. None of it
 * changes how the level plays. */
#ifndef MONKEYMAZE_LEVEL_METADATA_H
#define MONKEYMAZE_LEVEL_METADATA_H

#include "monkeymaze/level/moves.h"
#include "monkeymaze/level/recipe.h"

enum {
    LESSONS_MAX = 32,
    TILES_NAME_MAX = 16,
    LESSON_MAX = 156, /* bytes: two lines of the screen */
    HINTS_MAX = 8,
    HINT_STEPS_MAX = HINTS_MAX + 1, /* The last step shows the solution. */
    HINT_MAX = 234,                 /* bytes: three lines of the screen */
    STORY_LINES_MAX = 3,
    STORY_LINE_MAX = 100, /* bytes */
    IDEAS_TEXT_MAX = 120,
    STEPS_MAX = 2000,
    SOLUTION_TICKS_MAX = 30 * 60 * TICKS_PER_SECOND, /* played and rewound together */
};

/* When a lesson appears. */
enum occasion {
    AT_START,
    ON_SEEN,
    ON_CAUGHT,
    ON_REWIND,
    ON_ECHO,
    ON_WHISTLE,
    ON_HIDDEN,
    ON_SLIP,
    ON_GATE,
    ON_GEM,
    ON_KEY,
    IN_ROOM, /* A level file gives a point instead of this name. */
    OCCASION_COUNT
};

extern const char *const occasion_names[OCCASION_COUNT];

/* What the monkey holds. It is the key for the rules, whichever way it is drawn and named. */
enum prize { PRIZE_KEY, PRIZE_IDOL, PRIZE_COUNT };

/* Each is the word in a level file and in messages, and the name of a sprite. */
extern const char *const prize_names[PRIZE_COUNT];

struct lesson {
    enum occasion occasion;
    uint32_t room; /* for IN_ROOM, and otherwise NO_ROOM */
    char text[LESSON_MAX + 1];
};

/* Hints are shown one at a time, and only when the player asks. */
struct hint {
    uint32_t room; /* the room for the screen to mark, or NO_ROOM */
    char text[HINT_MAX + 1];
};

/* The lines that introduce a chapter. A recording does not keep them. */
struct story {
    uint32_t line_count;
    char lines[STORY_LINES_MAX][STORY_LINE_MAX + 1];
};

/* A move of the solution, and its position in the level file. A recording does not store the
 * position. */
struct placed_move {
    struct move move;
    uint32_t line, column;
};

struct metadata {
    char chapter[TITLE_MAX + 1];    /* the chapter that begins with this level, or "" */
    char tiles[TILES_NAME_MAX + 1]; /* the name of its tile set; or "" */
    uint32_t needs;                 /* a bit for each enum aid */
    uint32_t lesson_count, hint_count, step_count;
    uint32_t echo_par; /* the fewest echoes that are known to win, or 0 if the level does not say */
    char ideas[IDEAS_TEXT_MAX + 1]; /* names with commas between them, or "" */
    enum prize prize;
    uint32_t solution_ticks;
    uint64_t fingerprint; /* the result of source_fingerprint, or 0 for a level from a recording */
    struct story story;
    struct lesson lessons[LESSONS_MAX];
    struct hint hints[HINTS_MAX];
    struct placed_move solution[STEPS_MAX];
};

/* Each of these fails if a limit is exceeded. A second lesson for the same occasion is also an
 * error. */
bool metadata_add_lesson(struct metadata *metadata, enum occasion occasion, uint32_t room,
                         struct span text, struct error *error);
bool metadata_add_hint(struct metadata *metadata, uint32_t room, struct span text,
                       struct error *error);
bool metadata_add_story_line(struct metadata *metadata, struct span text, struct error *error);
bool metadata_add_idea(struct metadata *metadata, struct span name, struct error *error);
bool metadata_add_step(struct metadata *metadata, struct placed_move step, struct error *error);

/* Returns NULL if there is no such lesson. */
const struct lesson *metadata_lesson(const struct metadata *metadata, enum occasion occasion,
                                     uint32_t room);

#endif
