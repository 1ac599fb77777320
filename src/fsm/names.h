/* A hash table from names to numbers. A zeroed one is empty. It borrows the text of its names. */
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

/* Returns the name's number, after giving it `number` if it had none. */
uint32_t names_add(struct names *names, uint32_t scope, struct span name, uint32_t number);

void names_release(struct names *names);

#endif
