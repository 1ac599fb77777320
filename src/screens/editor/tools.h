/* The editor's tools, and what a press, a drag and a release with each of them does to a draft. The
 * mouse and the keys both work through these functions. */
#ifndef MONKEYMAZE_SCREENS_EDITOR_TOOLS_H
#define MONKEYMAZE_SCREENS_EDITOR_TOOLS_H

#include "monkeymaze/level/draft.h"
#include "spot.h"

enum tool {
    TOOL_WALL,
    TOOL_START,
    TOOL_EXIT,
    TOOL_MONKEY,
    TOOL_GEM,
    TOOL_BUSH,
    TOOL_GATE,
    TOOL_PLATE,
    TOOL_MONSTER,
    TOOL_ROUTE,
    TOOL_ERASE,
    TOOL_COUNT
};

struct tool_row {
    const char *name;
    const char *usage; /* This says what a click does, and fits on one line. */
    char key;
    bool reaches_sides; /* The cursor stops between rooms as well as in them. */
};

extern const struct tool_row tool_rows[TOOL_COUNT];

/* Returns a sentence about a built-in kind of monster, or "" for any other kind. */
const char *tool_kind_behaviour(const char *kind);

/* Start with `monster` as NO_MONSTER, and leave the rest zeroed. */
struct toolbox {
    enum tool tool;
    uint32_t variants[TOOL_COUNT]; /* Use toolbox_variant and toolbox_set_variant. */
    uint32_t monster;              /* This is the monster whose route is edited, or NO_MONSTER. */

    /* A stroke lasts from a press to its release. */
    bool is_down;
    bool builds;         /* The stroke adds walls or bushes, and does not remove them. */
    bool turns_monster;  /* The stroke began on a monster, and has not moved it. */
    struct spot reached; /* This is how far the stroke has come. */
};

/* A variant of the present tool is a kind of monster, the letter of a gate, and so on. A tool
 * without a choice has no variants. */
uint32_t toolbox_variant_count(const struct toolbox *toolbox, const struct rules *rules);
const char *toolbox_variant_name(const struct toolbox *toolbox, const struct rules *rules,
                                 uint32_t variant);
uint32_t toolbox_variant(const struct toolbox *toolbox, const struct rules *rules);
void toolbox_set_variant(struct toolbox *toolbox, uint32_t variant);

/* These set `error` if they have something to tell the user. A drag moves by one spot. */
void toolbox_press(struct toolbox *toolbox, struct draft *draft, const struct rules *rules,
                   struct spot spot, struct error *error);
void toolbox_drag(struct toolbox *toolbox, struct draft *draft, struct spot spot,
                  struct error *error);
void toolbox_release(struct toolbox *toolbox, struct draft *draft);

/* Removes one thing from the spot, whichever tool is chosen. */
void toolbox_erase(struct toolbox *toolbox, struct draft *draft, struct spot spot,
                   struct error *error);

#endif
