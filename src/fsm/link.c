/* Resolves the names of maps and states to numbers, reports duplicate and unknown names, and sorts
 * each state's transitions by event. */
#include <stdlib.h>

#include "load.h"
#include "monkeymaze/base/suggest.h"

struct linker {
    const struct load *load;
    struct fsm *machine;
    struct names maps;
    struct names states; /* scoped by map */
    struct names guards; /* scoped by signature */
};

static void declare_map(struct linker *linker, uint32_t number)
{
    const struct map *map = &linker->machine->maps[number];
    if (names_add(&linker->maps, 0, map->name, number) != number)
        fail_at(linker->load, map->name.start, "there is already a map '%.*s'",
                SPAN_SHOWN(map->name));
    for (uint32_t i = map->states.first; i < map->states.end; i++) {
        const struct span name = linker->machine->states[i].name;
        if (names_add(&linker->states, number, name, i) != i)
            fail_at(linker->load, name.start, "map '%.*s' already has a state '%.*s'",
                    SPAN_SHOWN(map->name), SPAN_SHOWN(name));
    }
}

/* Takes "Map::" off `*name` and returns the map's name, which is empty if there is none. */
static struct span take_qualifier(struct span *name)
{
    struct span rest = *name;
    const struct span map = span_cut(&rest, ':');
    if (map.length == 0 || !span_skip(&rest, ":"))
        return (struct span){name->start, 0};
    *name = rest;
    return map;
}

static void unknown_map(const struct linker *linker, struct span name)
{
    struct suggestion nearest = suggest_for(name);
    if (hint_is_affordable(linker->machine, linker->load->report->errors, name))
        for (uint32_t i = 0; i < linker->machine->map_count; i++)
            suggest_consider(&nearest, linker->machine->maps[i].name);
    fail_at(linker->load, name.start, "there is no map '%.*s'%s", SPAN_SHOWN(name), nearest.hint);
}

/* Suggests a state with exactly that name in another map or, if there is none, the most similar
 * name in this map. */
static struct suggestion nearest_state(const struct linker *linker, const struct map *map,
                                       struct span name)
{
    const struct fsm *machine = linker->machine;
    struct suggestion nearest = suggest_for(name);
    for (uint32_t i = 0; i < machine->state_count; i++) {
        if (span_equal(machine->states[i].name, name)) {
            snprintf(nearest.hint, sizeof nearest.hint, "; did you mean '%.32s::%.32s'?",
                     fsm_state_map(machine, i), fsm_state_name(machine, i));
            return nearest;
        }
    }
    for (uint32_t i = map->states.first; i < map->states.end; i++)
        suggest_consider(&nearest, machine->states[i].name);
    return nearest;
}

static void unknown_state(const struct linker *linker, const struct map *map, struct span name,
                          bool may_be_keyword)
{
    struct suggestion nearest = suggest_for(name);
    if (hint_is_affordable(linker->machine, linker->load->report->errors, name))
        nearest = nearest_state(linker, map, name);
    if (may_be_keyword && nearest.hint[0] == '\0') {
        nearest.distance = 2; /* these words are so short that only one edit is allowed */
        suggest_consider(&nearest, span_of("nil"));
        suggest_consider(&nearest, span_of("pop"));
    }
    fail_at(linker->load, name.start, "map '%.*s' has no state '%.*s'%s", SPAN_SHOWN(map->name),
            SPAN_SHOWN(name), nearest.hint);
}

static uint32_t find_state(const struct linker *linker, uint32_t map, struct span name,
                           bool may_be_keyword)
{
    const struct span qualifier = take_qualifier(&name);
    if (qualifier.length > 0)
        map = names_find(&linker->maps, 0, qualifier);
    if (map == FSM_NONE) {
        unknown_map(linker, qualifier);
        return FSM_NONE;
    }
    const uint32_t state = names_find(&linker->states, map, name);
    if (is_default_state_name(name))
        fail_at(linker->load, name.start, "a machine cannot be in the Default state");
    else if (state == FSM_NONE)
        unknown_state(linker, &linker->machine->maps[map], name,
                      may_be_keyword && qualifier.length == 0);
    return state;
}

static void link_start(const struct linker *linker)
{
    struct state_reference *start = &linker->machine->start;
    struct span name = start->name;
    if (name.length == 0) /* the parser has already reported this */
        return;
    if (take_qualifier(&name).length > 0)
        start->state = find_state(linker, FSM_NONE, start->name, false);
    else
        fail_at(linker->load, name.start, "the start state needs its map, as in '%.*s::%.*s'",
                SPAN_SHOWN(linker->machine->maps[0].name), SPAN_SHOWN(name));
}

static void link_transition(struct linker *linker, uint32_t map, uint32_t number)
{
    struct transition *transition = &linker->machine->transitions[number];
    struct state_reference *target = &transition->target;
    struct state_reference *pushed = &transition->pushed;
    const uint32_t first_alike =
        names_add(&linker->guards, transition->signature, transition->guard, number);
    if (first_alike != number)
        fail_at(linker->load, transition->name.start,
                "this state already has a transition '%.*s' with %s guard",
                SPAN_SHOWN(transition->name), transition->guard.length > 0 ? "the same" : "no");
    target->state = FSM_NONE;
    pushed->state = FSM_NONE;
    if (target->name.length > 0 && !span_is(target->name, "nil"))
        target->state = find_state(linker, map, target->name, true);
    if (span_is(pushed->name, "nil"))
        fail_at(linker->load, pushed->name.start, "push needs a state, and nil is not one");
    else if (pushed->name.length > 0)
        pushed->state = find_state(linker, map, pushed->name, false);
}

static int by_event_then_place(const void *left, const void *right)
{
    const struct transition *a = left;
    const struct transition *b = right;
    if (a->event != b->event)
        return a->event < b->event ? -1 : 1;
    return (int)(a->name.start - b->name.start);
}

static void link_state(struct linker *linker, struct state *state)
{
    struct transition *transitions = linker->machine->transitions;
    const struct fsm_range own = state->transitions;
    for (uint32_t i = own.first; i < own.end; i++) {
        link_transition(linker, state->map, i);
        const uint32_t event = transitions[i].event;
        state->event_bits |= event == ANY_EVENT ? UINT64_MAX : event_bit(event);
    }
    if (own.end > own.first)
        qsort(transitions + own.first, own.end - own.first, sizeof *transitions,
              by_event_then_place);
}

static void link_map(struct linker *linker, struct map *map)
{
    struct state *states = linker->machine->states;
    for (uint32_t i = map->states.first; i < map->states.end; i++)
        link_state(linker, &states[i]);
    link_state(linker, &map->default_state);
    for (uint32_t i = map->states.first; i < map->states.end; i++)
        states[i].event_bits |= map->default_state.event_bits;
}

void link_machine(const struct load *load)
{
    struct linker linker = {.load = load, .machine = load->machine};
    for (uint32_t i = 0; i < linker.machine->map_count; i++)
        declare_map(&linker, i);
    link_start(&linker);
    for (uint32_t i = 0; i < linker.machine->map_count; i++)
        link_map(&linker, &linker.machine->maps[i]);
    names_release(&linker.maps);
    names_release(&linker.states);
    names_release(&linker.guards);
}
