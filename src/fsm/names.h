/* A hash table that maps names to numbers. A zeroed table is empty. It does not copy the names, so
 * their text must outlive it. */
#ifndef MONKEYMAZE_FSM_NAMES_H
#define MONKEYMAZE_FSM_NAMES_H

#include "monkeymaze/base/span.h"

struct names {
    struct name_slot *slots;
    size_t capacity;
    uint32_t count;
};

/* Equal names in different scopes, such as the states of two maps, are different keys.
 * Returns the name's number, or FSM_NONE. */
uint32_t names_find(const struct names *names, uint32_t scope, struct span name);

/* Adds the name with `number` unless it is already present. Returns the number that the table has
 * for it. */
uint32_t names_add(struct names *names, uint32_t scope, struct span name, uint32_t number);

void names_release(struct names *names);

#endif
