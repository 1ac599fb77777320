/* The words that a machine may use, and what each use of one means in a world. */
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
    VERB_SHOUT, /* these four send a message */
    VERB_TELL,
    VERB_REPLY,
    VERB_REMIND,
    VERB_BEGIN, /* an activity, by its name */
};

/* What one action in a machine does. */
struct instruction {
    enum verb verb;
    enum activity activity;
    const char *message; /* the event's name, or NULL */
    uint32_t range;
    uint32_t ticks;
    int32_t ahead; /* of the player, in rooms */
};

/* Indexed by the machine's own numbers, so that running it compares no names. */
struct meanings {
    uint32_t events[NO_EVENT]; /* the machine's number for each, or FSM_NONE */
    bool is_raised[NO_EVENT];  /* whether the machine gets it at all */
    bool *is_sent;             /* for each of its own events, whether a pop or a message sends it */
    struct instruction *actions;
    enum sense *senses;
};

/* Gives each script of the cast its words, and reports each word that has none. */
void vocabulary_bind(struct cast *cast, struct fsm_report *report);
void meanings_free(struct meanings *meanings); /* takes NULL */

/* Whether an event of that name came after the first version, so that a mod may have its own. */
bool vocabulary_is_new_event(const char *name);

#endif
