#include "names.h"

#include <stdlib.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/fsm/machine.h"

struct name_slot {
    struct span name; /* `start` is NULL while the slot is free */
    uint32_t scope;
    uint32_t number;
};

/* Returns the slot that holds the key, or the free slot where it should be inserted. */
static struct name_slot *slot_for(const struct names *names, uint32_t scope, struct span name)
{
    const uint64_t hash = hash_number(hash_text(HASH_START, name), scope);
    for (size_t at = (size_t)(hash >> 32);; at++) { /* FNV mixes its high bits best */
        struct name_slot *slot = &names->slots[at & (names->capacity - 1)];
        if (!slot->name.start || (slot->scope == scope && span_equal(slot->name, name)))
            return slot;
    }
}

static void grow(struct names *names)
{
    const struct names old = *names;
    names->capacity = old.capacity > 0 ? old.capacity * 2 : 16;
    names->slots = mem_alloc(names->capacity, sizeof *names->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].name.start)
            *slot_for(names, old.slots[i].scope, old.slots[i].name) = old.slots[i];
    free(old.slots);
}

uint32_t names_find(const struct names *names, uint32_t scope, struct span name)
{
    if (names->count == 0)
        return FSM_NONE;
    const struct name_slot *slot = slot_for(names, scope, name);
    return slot->name.start ? slot->number : FSM_NONE;
}

uint32_t names_add(struct names *names, uint32_t scope, struct span name, uint32_t number)
{
    if (names->count >= names->capacity / 2)
        grow(names);
    struct name_slot *slot = slot_for(names, scope, name);
    if (!slot->name.start) {
        if (!name.start) /* an empty name must not leave the slot looking free */
            name = span_of("");
        *slot = (struct name_slot){name, scope, number};
        names->count++;
    }
    return slot->number;
}

void names_release(struct names *names)
{
    free(names->slots);
}
