#include "vocabulary.h"

#include <stdlib.h>
#include <string.h>

#include "activities.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"

enum { RANGE_MAX = 64, DELAY_MAX = 1000000, ERRORS_MAX = 20 };

struct word {
    const char *name;
    enum role roles;
    enum version since;
};

static const struct word events[NO_EVENT] = {
    [EVENT_SPOT] = {"spot", FOR_MONSTER, VERSION_1},
    [EVENT_HEAR] = {"hear", FOR_MONSTER, VERSION_1},
    [EVENT_LOSE] = {"lose", FOR_MONSTER, VERSION_1},
    [EVENT_ARRIVE] = {"arrive", FOR_MONSTER, VERSION_1},
    [EVENT_CATCH] = {"catch", FOR_MONSTER, VERSION_1},
    [EVENT_SLIP] = {"slip", FOR_MONSTER, VERSION_1},
    [EVENT_ALARM] = {"alarm", FOR_WALKERS, VERSION_1},
    [EVENT_WALK] = {"walk", FOR_MONKEY, VERSION_1},
    [EVENT_STOP] = {"stop", FOR_MONKEY, VERSION_1},
    [EVENT_TURN] = {"turn", FOR_MONKEY, VERSION_1},
    [EVENT_ROBBED] = {"robbed", FOR_WALKERS, VERSION_1},
    [EVENT_TIMEOUT] = {"timeout", FOR_ALL, VERSION_1},
    [EVENT_RAIN] = {"rain", FOR_ALL, VERSION_1},
    [EVENT_DRY] = {"dry", FOR_ALL, VERSION_1},
    [EVENT_WHISTLE] = {"whistle", FOR_MONSTER, VERSION_2},
    [EVENT_FALLEN] = {"fallen", FOR_MONSTER, VERSION_2},
    [EVENT_BANANA] = {"banana", FOR_MONSTER, VERSION_2},
    [EVENT_STOLE] = {"stole", FOR_MONSTER, VERSION_2},
    [EVENT_GRAB] = {"grab", FOR_MONSTER, VERSION_3},
};

static const struct word senses[SENSE_COUNT] = {
    [SENSE_SEES] = {"sees", FOR_MONSTER, VERSION_1},
    [SENSE_HEARS] = {"hears", FOR_MONSTER, VERSION_1},
    [SENSE_RAINING] = {"raining", FOR_ALL, VERSION_1},
    [SENSE_KEY_TAKEN] = {"keyTaken", FOR_ALL, VERSION_1},
    [SENSE_AT_HOME] = {"atHome", FOR_WALKERS, VERSION_1},
    [SENSE_AGE] = {"age", FOR_ALL, VERSION_1},
    [SENSE_COUNTER] = {"counter", FOR_ALL, VERSION_1},
    [SENSE_DICE] = {"dice", FOR_ALL, VERSION_1},
    [SENSE_DISTANCE] = {"distance", FOR_WALKERS, VERSION_2},
    [SENSE_WATCHED] = {"watched", FOR_WALKERS, VERSION_2},
};

static const struct verb_form {
    struct word word;
    uint32_t arguments;
    const char *usage;
} verbs[VERB_BEGIN] = {
    [VERB_AFTER] = {{"after", FOR_ALL, VERSION_1}, 1, "after(TICKS)"},
    [VERB_COUNT] = {{"count", FOR_ALL, VERSION_1}, 0, "count()"},
    [VERB_RECOUNT] = {{"recount", FOR_ALL, VERSION_1}, 0, "recount()"},
    [VERB_EXIT] = {{"exit", FOR_ALL, VERSION_1}, 0, "exit()"},
    [VERB_AIM] = {{"aim", FOR_MONSTER, VERSION_2}, 1, "aim(ROOMS)"},
    [VERB_SHOUT] = {{"shout", FOR_WALKERS, VERSION_1}, 2, "shout.EVENT(ROOMS, TICKS)"},
    [VERB_TELL] = {{"tell", FOR_WALKERS, VERSION_1}, 2, "tell.EVENT(ROOMS, TICKS)"},
    [VERB_REPLY] = {{"reply", FOR_WALKERS, VERSION_1}, 1, "reply.EVENT(TICKS)"},
    [VERB_REMIND] = {{"remind", FOR_ALL, VERSION_1}, 1, "remind.EVENT(TICKS)"},
};

/* The state of binding one script, which means looking up what each of its words does. */
struct binding {
    const struct cast *cast;
    const struct fsm *machine;
    enum role role;
    struct fsm_report *report;
};

/* A search for one name among the words that a role may use. */
struct lookup {
    enum version version;
    enum role role;
    struct suggestion suggestion;
    bool is_for_others;
};

static struct lookup lookup_for(const struct binding *binding, struct span name)
{
    return (struct lookup){binding->cast->rules.version, binding->role, suggest_for(name), false};
}

static bool matches(struct lookup *lookup, struct word word)
{
    const bool allowed = (word.roles & lookup->role) && word.since <= lookup->version;
    const bool same = span_is(lookup->suggestion.wrong, word.name);
    lookup->is_for_others |= same && !allowed;
    if (allowed && !same)
        suggest_consider(&lookup->suggestion, span_of(word.name));
    return same && allowed;
}

static size_t find(struct lookup *lookup, const struct word *words, size_t count)
{
    size_t index = 0;
    while (index < count && !matches(lookup, words[index]))
        index++;
    return index;
}

static void refuse(const struct binding *binding, const struct fsm_use *use, const char *what,
                   const struct lookup *lookup)
{
    static const char *const owners[] = {
        [FOR_MONKEY] = "the monkey", [FOR_UMBRELLA] = "the umbrella", [FOR_MONSTER] = "a monster"};
    const struct span name = lookup->suggestion.wrong;
    if (lookup->is_for_others)
        fsm_error(binding->machine, binding->report, use->offset, "%s has no %s '%.*s'",
                  owners[binding->role], what, SPAN_SHOWN(name));
    else
        fsm_error(binding->machine, binding->report, use->offset, "unknown %s '%.*s'%s", what,
                  SPAN_SHOWN(name),
                  *lookup->suggestion.hint ? lookup->suggestion.hint
                                           : "; monkeymaze(7) lists them");
}

static bool find_action(struct lookup *lookup, struct instruction *instruction)
{
    for (enum verb verb = 0; verb < VERB_BEGIN; verb++) {
        if (matches(lookup, verbs[verb].word)) {
            instruction->verb = verb;
            return true;
        }
    }
    for (enum activity activity = 0; activity < ACTIVITY_COUNT; activity++) {
        const struct activity_traits *traits = &activities[activity];
        if (matches(lookup, (struct word){traits->name, traits->roles, traits->since})) {
            instruction->verb = VERB_BEGIN;
            instruction->activity = activity;
            return true;
        }
    }
    return false;
}

/* The ticks are always the last argument, and the range comes before them. */
static void bind_arguments(const struct binding *binding, const struct fsm_use *use,
                           struct instruction *instruction)
{
    const uint32_t count = use->argument_count;
    const int32_t ticks = count > 0 ? use->arguments[count - 1] : 0;
    const int32_t range = count > 1 ? use->arguments[0] : 0;
    const int32_t soonest = instruction->verb == VERB_AFTER ? 1 : 0;
    if (ticks < soonest || ticks > DELAY_MAX)
        fsm_error(binding->machine, binding->report, use->offset,
                  "the ticks are from %d to %d, not %d", soonest, DELAY_MAX, ticks);
    if (range < 0 || range > RANGE_MAX)
        fsm_error(binding->machine, binding->report, use->offset,
                  "the rooms are from 0 to %d, not %d", RANGE_MAX, range);
    instruction->ticks = (uint32_t)ticks;
    instruction->range = (uint32_t)range;
}

static void bind_aim(const struct binding *binding, const struct fsm_use *use,
                     struct instruction *instruction)
{
    instruction->ahead = use->arguments[0];
    if (instruction->ahead < -RANGE_MAX || instruction->ahead > RANGE_MAX)
        fsm_error(binding->machine, binding->report, use->offset,
                  "the rooms are from %d to %d, not %d", -RANGE_MAX, RANGE_MAX, instruction->ahead);
}

static void bind_action(const struct binding *binding, const struct fsm_use *use,
                        struct instruction *instruction)
{
    struct span message = span_of(use->name);
    struct lookup lookup = lookup_for(binding, span_cut(&message, '.'));
    if (!find_action(&lookup, instruction)) {
        refuse(binding, use, "action", &lookup);
        return;
    }
    const bool is_activity = instruction->verb == VERB_BEGIN;
    const bool sends = instruction->verb >= VERB_SHOUT && !is_activity;
    if (is_activity && (use->argument_count > 0 || message.length > 0)) {
        fsm_error(binding->machine, binding->report, use->offset, "write this as %s()",
                  activities[instruction->activity].name);
    } else if (!is_activity && (use->argument_count != verbs[instruction->verb].arguments ||
                                sends != (message.length > 0))) {
        fsm_error(binding->machine, binding->report, use->offset, "write this as %s",
                  verbs[instruction->verb].usage);
    } else if (instruction->verb == VERB_AIM) {
        bind_aim(binding, use, instruction);
    } else {
        instruction->message = sends ? message.start : NULL;
        bind_arguments(binding, use, instruction);
    }
}

static bool is_below_error_limit(const struct binding *binding)
{
    return binding->report->errors < ERRORS_MAX;
}

static bool tracks_player(const struct fsm *machine, const struct meanings *meanings)
{
    for (uint32_t i = 0; i < fsm_use_count(machine, FSM_ACTION); i++)
        if (meanings->actions[i].verb == VERB_AIM ||
            activities[meanings->actions[i].activity].tracks_player)
            return true;
    for (uint32_t i = 0; i < fsm_use_count(machine, FSM_SENSE); i++)
        if (meanings->senses[i] == SENSE_DISTANCE || meanings->senses[i] == SENSE_WATCHED)
            return true;
    return false;
}

static struct meanings *bind_words(const struct binding *binding)
{
    const struct fsm *machine = binding->machine;
    struct meanings *meanings = mem_alloc(1, sizeof *meanings);
    meanings->actions = mem_alloc(fsm_use_count(machine, FSM_ACTION), sizeof *meanings->actions);
    for (uint32_t i = 0; i < fsm_use_count(machine, FSM_ACTION) && is_below_error_limit(binding);
         i++)
        bind_action(binding, fsm_use(machine, FSM_ACTION, i), &meanings->actions[i]);

    meanings->senses = mem_alloc(fsm_use_count(machine, FSM_SENSE), sizeof *meanings->senses);
    for (uint32_t i = 0; i < fsm_use_count(machine, FSM_SENSE) && is_below_error_limit(binding);
         i++) {
        const struct fsm_use *use = fsm_use(machine, FSM_SENSE, i);
        struct lookup lookup = lookup_for(binding, span_of(use->name));
        meanings->senses[i] = (enum sense)find(&lookup, senses, SENSE_COUNT);
        if (meanings->senses[i] == SENSE_COUNT)
            refuse(binding, use, "guard", &lookup);
    }
    return meanings;
}

static void mark_event(const struct fsm *machine, const char *name, bool *marks)
{
    const uint32_t event = name ? fsm_find_event(machine, span_of(name)) : FSM_NONE;
    if (event != FSM_NONE)
        marks[event] = true;
}

/* Returns a flag for each of the machine's events that says whether a pop or a message sends it.
 * The caller frees the array. */
static bool *find_sent_events(const struct binding *binding)
{
    const struct fsm *machine = binding->machine;
    bool *sent = mem_alloc(fsm_use_count(machine, FSM_EVENT), sizeof *sent);
    for (uint32_t i = 0; i < fsm_use_count(machine, FSM_POP_EVENT); i++)
        mark_event(machine, fsm_use(machine, FSM_POP_EVENT, i)->name, sent);
    for (uint32_t s = 0; s < binding->cast->script_count; s++) {
        const struct script *sender = &binding->cast->scripts[s];
        for (uint32_t i = 0; i < fsm_use_count(sender->machine, FSM_ACTION); i++)
            mark_event(machine, sender->meanings->actions[i].message, sent);
    }
    return sent;
}

/* Adding an event to the game must not change an older machine. An event from after version 1
 * therefore goes only to a machine that names it, because a Default transition would otherwise
 * handle it. It is also not raised if a message has the same name. */
static void bind_event(const struct binding *binding, enum event event, struct meanings *meanings)
{
    const struct word word = events[event];
    const uint32_t number = fsm_find_event(binding->machine, span_of(word.name));
    const bool is_wanted = number != FSM_NONE && !meanings->is_sent[number];
    meanings->events[event] = number;
    meanings->is_raised[event] =
        word.since == VERSION_1 || (is_wanted && word.since <= binding->cast->rules.version);
}

static void bind_events(const struct binding *binding, struct meanings *meanings)
{
    meanings->is_sent = find_sent_events(binding);
    for (enum event event = 0; event < NO_EVENT; event++)
        bind_event(binding, event, meanings);
    const uint32_t count = fsm_use_count(binding->machine, FSM_EVENT);
    for (uint32_t i = 0; i < count && is_below_error_limit(binding); i++) {
        const struct fsm_use *use = fsm_use(binding->machine, FSM_EVENT, i);
        struct lookup lookup = lookup_for(binding, span_of(use->name));
        if (!meanings->is_sent[i] && find(&lookup, events, NO_EVENT) == NO_EVENT)
            refuse(binding, use, "event", &lookup);
    }
}

static bool is_awaited(const struct cast *cast, struct lookup *lookup)
{
    for (uint32_t s = 0; s < cast->script_count; s++)
        if (fsm_find_event(cast->scripts[s].machine, lookup->suggestion.wrong) != FSM_NONE)
            return true;
    return find(lookup, events, NO_EVENT) != NO_EVENT;
}

static void check_messages(const struct binding *binding, const struct instruction *actions)
{
    const uint32_t count = fsm_use_count(binding->machine, FSM_ACTION);
    for (uint32_t i = 0; i < count && is_below_error_limit(binding); i++) {
        if (!actions[i].message)
            continue;
        struct lookup lookup = lookup_for(binding, span_of(actions[i].message));
        lookup.role = FOR_ALL; /* The message is for another machine. */
        if (!is_awaited(binding->cast, &lookup))
            fsm_error(binding->machine, binding->report,
                      fsm_use(binding->machine, FSM_ACTION, i)->offset,
                      "no machine waits for the event '%s'%s", actions[i].message,
                      lookup.suggestion.hint);
    }
}

static struct binding binding_of(const struct cast *cast, uint32_t script,
                                 struct fsm_report *report)
{
    static const enum role roles[] = {[MONKEY] = FOR_MONKEY, [UMBRELLA] = FOR_UMBRELLA};
    return (struct binding){cast, cast->scripts[script].machine,
                            script < FIRST_MONSTER ? roles[script] : FOR_MONSTER, report};
}

void vocabulary_bind(struct cast *cast, struct fsm_report *report)
{
    for (uint32_t i = 0; i < cast->script_count; i++) {
        const struct binding binding = binding_of(cast, i, report);
        cast->scripts[i].meanings = bind_words(&binding);
        cast->scripts[i].tracks_player = tracks_player(binding.machine, cast->scripts[i].meanings);
    }
    /* Any machine may send an event to any other, so events are checked after all actions are
     * bound. */
    for (uint32_t i = 0; i < cast->script_count; i++) {
        const struct binding binding = binding_of(cast, i, report);
        bind_events(&binding, cast->scripts[i].meanings);
        check_messages(&binding, cast->scripts[i].meanings->actions);
    }
}

void meanings_free(struct meanings *meanings)
{
    if (meanings) {
        free(meanings->actions);
        free(meanings->senses);
        free(meanings->is_sent);
    }
    free(meanings);
}

bool vocabulary_is_new_event(const char *name)
{
    for (enum event event = 0; event < NO_EVENT; event++)
        if (events[event].since > VERSION_1 && strcmp(events[event].name, name) == 0)
            return true;
    return false;
}
