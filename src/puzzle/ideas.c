#include "ideas.h"

#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/puzzle/puzzle.h"

static const struct idea ideas[] = {
    {"decoy",
     IDEA_DECOY,
     {{place_watchman, ONCE}},
     "A watchman that has caught an echo cannot see you run past."},
    {"patrol",
     IDEA_DECOY,
     {{place_patrol, ONCE}},
     "You cannot dodge a patrol in a corridor, so let it catch an echo."},
    {"hound",
     IDEA_DECOY,
     {{place_hound, ONCE}},
     "The hound hears every step, except while it holds an echo."},
    {"dash",
     IDEA_DECOY,
     {{place_watchman, TWICE_SOON}},
     "Fetch the key and get back out while the watchman holds an echo."},
    {"doorman",
     IDEA_DECOY,
     {{place_doorman, ONCE}},
     "A gate without a plate opens for a watchman that chases an echo."},
    {"pair",
     IDEA_DECOY,
     {{place_lookout, ONCE}, {place_watchman, ONCE}},
     "An echo that runs past one watchman to another draws both of them."},
    {"plate",
     IDEA_DETOUR,
     {{place_gate, ONCE_OR_TWICE}},
     "An echo that ends on a plate keeps its gate open."},
    {"trapdoor",
     IDEA_DETOUR,
     {{place_trapdoor, TWICE}},
     "A gate lets you in but not out. Leave an echo on its plate first."},
    {"alarm",
     IDEA_TWIST,
     {{place_alarm, ONCE}},
     "Show an echo to the sentry. The watchman who comes opens the gate."},
    {"lure",
     IDEA_TWIST,
     {{place_watchman, TWICE_LATE}, {place_hideout, ONCE}},
     "The key is far off. An echo must be seen, and lead the watchman away."},
    {"relay",
     IDEA_TWIST,
     {{place_gate, ONCE_OR_TWICE}, {place_side_gate, ONCE}},
     "One echo must open a gate so that the next can reach a plate."},
    {"rounds",
     IDEA_DOUBLE,
     {{place_gate, ONCE_OR_TWICE}, {place_gate, ONCE_OR_TWICE}},
     "One echo can wait on a plate until you are through, then go to another."},
    {"bait",
     IDEA_DOUBLE,
     {{place_watchman, ONCE}, {place_gate, ONCE}},
     "An echo can be seen by the watchman, and then run away to a plate."},
    {"encore",
     IDEA_DOUBLE,
     {{place_gate, TWICE_SOON}, {place_monster, ONCE}},
     "One echo can hold a plate until you are back, and then be a decoy."},
    {"scent",
     IDEA_DOUBLE,
     {{place_hound, ONCE}, {place_gate, ONCE}},
     "An echo can be heard by the hound, and then run away to a plate."},
    {"summons",
     IDEA_DOUBLE,
     {{place_doorman, ONCE}, {place_gate, ONCE_OR_TWICE}},
     "An echo can draw the watchman out of his gate, and then run to a plate."},
    {"marathon",
     IDEA_TRIPLE,
     {{place_gate, ONCE}, {place_gate, ONCE}, {place_gate, ONCE_OR_TWICE}},
     "One echo can visit three plates, in the order of their gates."},
    {"roundup",
     IDEA_TRIPLE,
     {{place_lookout, ONCE}, {place_lookout, ONCE}, {place_gate, ONCE}},
     "One echo can be seen by two watchmen, and then run away to a plate."},
};

const struct idea *idea_draw(struct rng *rng, uint32_t kinds)
{
    for (;;) {
        const struct idea *idea = &ideas[rng_below(rng, COUNT_OF(ideas))];
        if (idea->kind & kinds)
            return idea;
    }
}

static bool try_place(const struct idea *idea, struct draft *draft)
{
    struct errands *errands = &draft->errands;
    errands->items[errands->count++] = (struct errand){.charges = rng_below(draft->rng, 2) == 0};
    for (size_t i = 0; i < TASKS_MAX && idea->obstacles[i].place; i++)
        if (!idea->obstacles[i].place(draft, idea->obstacles[i].passes))
            return false;
    const struct errand *errand = &errands->items[errands->count - 1];
    uint32_t pauses[TASKS_MAX];
    errand_schedule(draft, errand, pauses);
    for (uint32_t i = 0; i < errand->task_count; i++)
        if (pauses[i] > PUZZLE_WAIT_MAX)
            return false;
    return true;
}

bool idea_place(const struct idea *idea, struct draft *draft, uint32_t tries)
{
    const struct draft_mark mark = draft_mark(draft);
    bool is_placed = false;
    for (; tries > 0 && !is_placed; tries--) {
        is_placed = try_place(idea, draft);
        if (!is_placed)
            draft_restore(draft, &mark);
    }
    free(mark.taken);
    return is_placed;
}
