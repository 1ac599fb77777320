/* Warns about state machines that are valid but cannot do what their author meant. A warning must
 * never be wrong, so this assumes that a state receives every event that it possibly could. */
#include "vocabulary.h"

#include <stdlib.h>

#include "activities.h"
#include "monkeymaze/base/memory.h"

#define NO_ACTIVITY ACTIVITY_COUNT
#define SEEN_EVENTS (EVENT_BIT(EVENT_SPOT) | EVENT_BIT(EVENT_FALLEN))
#define HEARD_EVENTS (EVENT_BIT(EVENT_HEAR) | EVENT_BIT(EVENT_WHISTLE))

/* For each event that depends on the state, this gives the reason why a state may never receive
 * it. */
static const char *const causes[NO_EVENT] = {
    [EVENT_SPOT] = "the activity here is blind",
    [EVENT_FALLEN] = "the activity here is blind",
    [EVENT_HEAR] = "the activity here is deaf",
    [EVENT_WHISTLE] = "the activity here is deaf",
    [EVENT_TIMEOUT] = "no after() sets a timer here",
    [EVENT_LOSE] = "only chase() raises it",
    [EVENT_ARRIVE] = "only patrol(), investigate(), flee() and steal() raise it",
    [EVENT_STOLE] = "only steal() raises it",
    [EVENT_WALK] = "only stop() and turn() raise it",
    [EVENT_STOP] = "only walk() raises it",
    [EVENT_TURN] = "only walk() raises it",
};

struct review {
    const struct fsm *machine;
    const struct meanings *meanings;
    const struct kind *kind; /* NULL for the monkey and the umbrella */
    struct fsm_report *report;
    uint32_t *in_state, *in_map; /* a bit for each event that can occur there */
};

static enum activity activity_begun(const struct review *review, struct fsm_range actions)
{
    enum activity last = NO_ACTIVITY;
    for (uint32_t i = actions.first; i < actions.end; i++) {
        const struct instruction *action = &review->meanings->actions[i];
        if (action->verb == VERB_BEGIN || action->verb == VERB_EXIT)
            last = action->activity;
    }
    return last;
}

static uint32_t events_under(enum activity activity)
{
    uint32_t events = activity_events[activity];
    if (!activities[activity].blind)
        events |= SEEN_EVENTS;
    if (!activities[activity].deaf)
        events |= HEARD_EVENTS;
    return events;
}

/* Returns the events that can come from the activity and the timer that these actions start. */
static uint32_t events_after(const struct review *review, struct fsm_range actions)
{
    const enum activity activity = activity_begun(review, actions);
    uint32_t events = activity == NO_ACTIVITY ? 0 : events_under(activity);
    for (uint32_t i = actions.first; i < actions.end; i++)
        if (review->meanings->actions[i].verb == VERB_AFTER)
            events |= EVENT_BIT(EVENT_TIMEOUT);
    return events;
}

/* A state inherits the activity that the transition into it chose, unless its Entry actions choose
 * another. */
static void note_arrival(const struct review *review, uint32_t state, uint32_t events)
{
    if (activity_begun(review, fsm_state(review->machine, state).entry_actions) != NO_ACTIVITY)
        events &= EVENT_BIT(EVENT_TIMEOUT);
    review->in_state[state] |= events;
}

/* Records the events that the transitions of `from` make possible in their targets. Returns the
 * events made possible by the transitions that stay in `from`. */
static uint32_t note_transitions(const struct review *review, struct fsm_state from)
{
    uint32_t staying = 0;
    for (uint32_t i = from.transitions.first; i < from.transitions.end; i++) {
        const struct fsm_transition transition = fsm_transition(review->machine, i);
        const uint32_t events = events_after(review, transition.actions);
        if (transition.kind == FSM_TARGET_STATE)
            note_arrival(review, transition.target, events);
        else if (transition.returns_to != FSM_NONE)
            note_arrival(review, transition.returns_to, events);
        else if (transition.kind != FSM_TARGET_POP)
            staying |= events;
    }
    return staying;
}

static void find_possible_events(const struct review *review)
{
    const struct fsm *machine = review->machine;
    uint32_t *by_default = mem_alloc(fsm_map_count(machine), sizeof *by_default);
    for (uint32_t map = 0; map < fsm_map_count(machine); map++)
        by_default[map] = note_transitions(review, fsm_default_state(machine, map));

    uint32_t on_any_way_in = events_under(ACTIVITY_IDLE);
    for (uint32_t state = 0; state < fsm_state_count(machine); state++) {
        const struct fsm_state parts = fsm_state(machine, state);
        const uint32_t staying = note_transitions(review, parts);
        review->in_state[state] |= staying | by_default[parts.map];
        review->in_state[state] |= events_after(review, parts.entry_actions);
        on_any_way_in |= events_after(review, parts.exit_actions);
    }
    for (uint32_t state = 0; state < fsm_state_count(machine); state++) {
        note_arrival(review, state, on_any_way_in);
        review->in_map[fsm_state(machine, state).map] |= review->in_state[state];
    }
    free(by_default);
}

/* Returns the reason why the event cannot occur, or NULL if it can. */
static const char *why_never(const struct review *review, enum event event, uint32_t possible)
{
    if (review->kind && review->kind->sight == 0 && (EVENT_BIT(event) & SEEN_EVENTS))
        return "this monster's sight is 0 in " RULES_NAME;
    if (review->kind && review->kind->hearing == 0 && event == EVENT_HEAR)
        return "this monster's hearing is 0 in " RULES_NAME;
    return possible & EVENT_BIT(event) ? NULL : causes[event];
}

static bool has_transition_for(const struct fsm *machine, struct fsm_state state, uint32_t event)
{
    for (uint32_t i = state.transitions.first; i < state.transitions.end; i++)
        if (fsm_transition(machine, i).event == event)
            return true;
    return false;
}

/* Returns whether the transition starts a chase and would then handle the same event again. `owner`
 * is the state that contains it, or FSM_NONE for the Default state of `map`. */
static bool repeats_chase(const struct review *review, struct fsm_transition transition,
                          uint32_t owner, uint32_t map)
{
    enum activity begun = activity_begun(review, transition.actions);
    if (transition.kind == FSM_TARGET_NIL)
        return begun == ACTIVITY_CHASE;
    if (transition.kind == FSM_TARGET_POP)
        return false;
    const struct fsm_state target = fsm_state(review->machine, transition.target);
    if (activity_begun(review, target.entry_actions) != NO_ACTIVITY)
        begun = activity_begun(review, target.entry_actions);
    if (begun != ACTIVITY_CHASE || target.map != map)
        return false;
    if (owner != FSM_NONE)
        return owner == transition.target;
    return !has_transition_for(review->machine, target, transition.event);
}

/* Returns NO_EVENT for a Default transition, and for an event that a machine can send at any
 * time. */
static enum event event_of(const struct review *review, struct fsm_transition transition)
{
    if (transition.event == FSM_NONE || review->meanings->is_sent[transition.event])
        return NO_EVENT;
    enum event event = 0;
    while (event < NO_EVENT && review->meanings->events[event] != transition.event)
        event++;
    return event;
}

static bool pauses_before_chase(const struct review *review)
{
    return review->kind && review->kind->warning > 0;
}

static void review_state(const struct review *review, struct fsm_state state, uint32_t number,
                         uint32_t possible)
{
    const struct fsm *machine = review->machine;
    enum event earlier = NO_EVENT;
    for (uint32_t i = state.transitions.first; i < state.transitions.end; i++) {
        const struct fsm_transition transition = fsm_transition(machine, i);
        const enum event event = event_of(review, transition);
        if (event == NO_EVENT || event == earlier) /* Report each event only once. */
            continue;
        earlier = event;
        const char *name = fsm_use(machine, FSM_EVENT, transition.event)->name;
        const char *cause = why_never(review, event, possible);
        const bool is_every_tick =
            (event == EVENT_SPOT || event == EVENT_HEAR) && !transition.is_guarded;
        if (cause)
            fsm_warn(machine, review->report, transition.offset, "'%s' can never fire: %s", name,
                     cause);
        else if (is_every_tick && pauses_before_chase(review) &&
                 repeats_chase(review, transition, number, state.map))
            fsm_warn(
                machine, review->report, transition.offset,
                "'%s' comes every tick and restarts the warning of chase(), so the monster "
                "never moves while it notices you; in the state that chases, write '%s nil {}'",
                name, name);
    }
}

static void review_messages(const struct review *review)
{
    for (uint32_t i = 0; i < fsm_use_count(review->machine, FSM_ACTION); i++) {
        const char *message = review->meanings->actions[i].message;
        if (message && vocabulary_is_new_event(message))
            fsm_warn(
                review->machine, review->report, fsm_use(review->machine, FSM_ACTION, i)->offset,
                "as a machine sends '%s', the game never raises it; rename the message to have "
                "both",
                message);
    }
}

static void review_script(const struct script *script, const struct kind *kind,
                          struct fsm_report *report)
{
    const struct fsm *machine = script->machine;
    const struct review review = {
        .machine = machine,
        .meanings = script->meanings,
        .kind = kind,
        .report = report,
        .in_state = mem_alloc(fsm_state_count(machine), sizeof(uint32_t)),
        .in_map = mem_alloc(fsm_map_count(machine), sizeof(uint32_t)),
    };
    find_possible_events(&review);
    for (uint32_t state = 0; state < fsm_state_count(machine); state++)
        review_state(&review, fsm_state(machine, state), state, review.in_state[state]);
    for (uint32_t map = 0; map < fsm_map_count(machine); map++)
        review_state(&review, fsm_default_state(machine, map), FSM_NONE, review.in_map[map]);
    review_messages(&review);
    free(review.in_state);
    free(review.in_map);
}

void warnings_give(const struct cast *cast, struct fsm_report *report)
{
    for (uint32_t i = 0; i < cast->script_count; i++) {
        const struct kind *kind = i < FIRST_MONSTER ? NULL : &cast->rules.kinds[i - FIRST_MONSTER];
        review_script(&cast->scripts[i], kind, report);
    }
}
