/* The events, guards and actions that a state machine may use, and the binding of their names to
 * their effects. */
#ifndef MONKEYMAZE_WORLD_VOCABULARY_H
#define MONKEYMAZE_WORLD_VOCABULARY_H

#include "monkeymaze/world/cast.h"
#include "monkeymaze/world/creature.h"

enum event {
    EVENT_SPOT,
    EVENT_HEAR,
    EVENT_LOSE,
    EVENT_ARRIVE,
    EVENT_CATCH,
    EVENT_SLIP,
    EVENT_ALARM,
    EVENT_WALK,
    EVENT_STOP,
    EVENT_TURN,
    EVENT_ROBBED,
    EVENT_TIMEOUT,
    EVENT_RAIN,
    EVENT_DRY,
    EVENT_WHISTLE,
    EVENT_FALLEN,
    EVENT_BANANA,
    EVENT_STOLE,
    EVENT_GRAB,
    NO_EVENT
};

#define EVENT_BIT(event) (1u << (event))

enum sense {
    SENSE_SEES,
    SENSE_HEARS,
    SENSE_RAINING,
    SENSE_KEY_TAKEN,
    SENSE_AT_HOME,
    SENSE_AGE,
    SENSE_COUNTER,
    SENSE_DICE,
    SENSE_DISTANCE,
    SENSE_WATCHED,
    SENSE_COUNT
};

enum verb {
    VERB_AFTER,
    VERB_COUNT,
    VERB_RECOUNT,
    VERB_EXIT,
    VERB_AIM,
    VERB_SHOUT, /* This verb and the next three send a message. */
    VERB_TELL,
    VERB_REPLY,
    VERB_REMIND,
    VERB_BEGIN, /* It starts the activity of that name. */
};

/* What one action in a machine does. */
struct instruction {
    enum verb verb;
    enum activity activity;
    const char *message; /* the event's name, or NULL */
    uint32_t range;
    uint32_t ticks;
    int32_t ahead; /* for aim(), the number of rooms ahead of the player */
};

/* The arrays of actions and senses are indexed by the machine's own numbers, so running a machine
 * never compares names. */
struct meanings {
    uint32_t events[NO_EVENT]; /* the machine's number for each, or FSM_NONE */
    bool is_raised[NO_EVENT];  /* whether the machine gets it at all */
    bool *is_sent;             /* for each of its own events, whether a pop or a message sends it */
    struct instruction *actions;
    enum sense *senses;
};

/* Fills in the meanings of each script in the cast, and reports each unknown word. */
void vocabulary_bind(struct cast *cast, struct fsm_report *report);
void meanings_free(struct meanings *meanings); /* accepts NULL */

/* Returns whether the event was added after version 1. An older mod may have a message with that
 * name. */
bool vocabulary_is_new_event(const char *name);

/* Warns about machines that are valid but cannot do what their author meant. vocabulary_bind must
 * have succeeded. It is defined in warnings.c. */
void warnings_give(const struct cast *cast, struct fsm_report *report);

#endif
