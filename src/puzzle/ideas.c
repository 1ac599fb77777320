#include "ideas.h"

#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/puzzle/puzzle.h"

static const struct idea ideas[] = {
    {"decoy",
     IDEA_DECOY,
     3,
     {{place_watchman, ONCE}},
     "A watchman that has caught an echo cannot see you run past."},
    {"patrol",
     IDEA_DECOY,
     6,
     {{place_patrol, ONCE}},
     "You cannot dodge a patrol in a corridor, so let it catch an echo."},
    {"hound",
     IDEA_DECOY,
     2,
     {{place_hound, ONCE}},
     "The hound hears every step, except while it holds an echo."},
    {"dash",
     IDEA_DECOY,
     1,
     {{place_watchman, TWICE_SOON}},
     "Fetch the key and get back out while the watchman holds an echo."},
    {"plate",
     IDEA_DETOUR,
     1,
     {{place_gate, ONCE_OR_TWICE}},
     "An echo that ends on a plate keeps its gate open."},
    {"trapdoor",
     IDEA_DETOUR,
     1,
     {{place_trapdoor, TWICE}},
     "A gate lets you in but not out. Leave an echo on its plate first."},
    {"doorman",
     IDEA_DETOUR,
     3,
     {{place_doorman, ONCE}},
     "A gate without a plate opens for a watchman that chases an echo."},
    {"porter",
     IDEA_DETOUR,
     4,
     {{place_porter, ONCE}},
     "The patrol behind the gate opens it when he sees an echo."},
    {"doorbell",
     IDEA_DETOUR,
     2,
     {{place_gate_hound, ONCE}},
     "The hound behind the gate opens it when it hears an echo."},
    {"pair",
     IDEA_TWIST,
     1,
     {{place_lookout, ONCE}, {place_watchman, ONCE}},
     "An echo that runs past one watchman to another draws both of them."},
    {"alarm",
     IDEA_TWIST,
     6,
     {{place_alarm, ONCE}},
     "Show an echo to the sentry. The watchman who comes opens the gate."},
    {"lure",
     IDEA_TWIST,
     2,
     {{place_watchman, TWICE_LATE}, {place_hideout, ONCE}},
     "The key is far off. An echo must be seen, and lead the watchman away."},
    {"relay",
     IDEA_TWIST,
     1,
     {{place_gate, ONCE_OR_TWICE}, {place_side_gate, ONCE}},
     "One echo must open a gate so that the next can reach a plate."},
    {"rounds",
     IDEA_TWIST,
     1,
     {{place_gate, ONCE_OR_TWICE}, {place_gate, ONCE_OR_TWICE}},
     "One echo can wait on a plate until you are through, then go to another."},
    {"bait",
     IDEA_DOUBLE,
     2,
     {{place_watchman, ONCE}, {place_gate, ONCE}},
     "An echo can be seen by the watchman, and then run away to a plate."},
    {"tag",
     IDEA_DOUBLE,
     1,
     {{place_patrol, ONCE}, {place_gate, ONCE}},
     "An echo can be seen by the patrol, and then run away to a plate."},
    {"encore",
     IDEA_DOUBLE,
     4,
     {{place_gate, TWICE_SOON}, {place_monster, ONCE}},
     "One echo can hold a plate until you are back, and then be a decoy."},
    {"scent",
     IDEA_DOUBLE,
     2,
     {{place_hound, ONCE}, {place_gate, ONCE}},
     "An echo can be heard by the hound, and then run away to a plate."},
    {"knock",
     IDEA_DOUBLE,
     4,
     {{place_gate, TWICE_SOON}, {place_opener, ONCE}},
     "One echo can hold a plate, and then make a monster open the next gate."},
    {"handover",
     IDEA_TRIPLE,
     2,
     {{place_gate, TWICE_SOON}, {place_side_gate, ONCE}, {place_opener, ONCE}},
     "One echo lets another reach a plate, and then make a monster open a gate."},
    {"understudy",
     IDEA_TRIPLE,
     2,
     {{place_gate, TWICE_SOON}, {place_side_gate, ONCE}, {place_monster, ONCE}},
     "One echo lets another reach a plate, and that one can then be a decoy."},
    {"getaway",
     IDEA_TRIPLE,
     1,
     {{place_watchman, ONCE}, {place_gate, ONCE}, {place_side_gate, ONCE}},
     "One echo opens a gate, so that another can be seen and flee to a plate."},
};

const struct idea *idea_draw(struct rng *rng, uint32_t kinds)
{
    const struct idea *drawn = NULL;
    uint32_t total = 0;
    for (size_t i = 0; i < COUNT_OF(ideas); i++) {
        if (!(ideas[i].kind & kinds))
            continue;
        total += ideas[i].weight;
        if (rng_below(rng, total) < ideas[i].weight)
            drawn = &ideas[i];
    }
    return drawn;
}

static bool has_only_plain_decoys(const struct draft *draft)
{
    for (uint32_t i = 0; i < draft->trips.count; i++)
        if (draft->trips.items[i].task_count > 1)
            return false;
    return draft->trips.count > 0 && draft->level->gate_count == 0;
}

static bool try_place(const struct idea *idea, struct draft *draft)
{
    struct trips *trips = &draft->trips;
    trips->items[trips->count++] = (struct trip){.charges = rng_below(draft->rng, 2) == 0};
    for (size_t i = 0; i < TASKS_MAX && idea->obstacles[i].place; i++)
        if (!idea->obstacles[i].place(draft, idea->obstacles[i].passes))
            return false;
    const struct trip *trip = &trips->items[trips->count - 1];
    uint32_t pauses[TASKS_MAX];
    trip_schedule(draft, trip, pauses);
    for (uint32_t i = 0; i < trip->task_count; i++)
        if (pauses[i] > PUZZLE_WAIT_MAX)
            return false;
    return true;
}

bool idea_place(const struct idea *idea, struct draft *draft, uint32_t tries)
{
    if (idea->kind == IDEA_DETOUR && has_only_plain_decoys(draft))
        return false;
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
