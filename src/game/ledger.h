/* A small file in the store that every game adds to. A change is made under a lock, to what the
 * file holds at that moment, so two games at once lose nothing. */
#ifndef MONKEYMAZE_GAME_LEDGER_H
#define MONKEYMAZE_GAME_LEDGER_H

#include "monkeymaze/base/lines.h"

struct ledger {
    const char *name; /* of the file, and of its kind */
    uint32_t format;
    void *content; /* what the three functions work on; it starts empty */
    bool (*read)(struct lines *lines, void *content);
    void (*write)(FILE *out, const void *content);
    void (*clear)(void *content);
};

bool ledger_read(const struct ledger *ledger, const char *file, struct span text,
                 struct error *error);
bool ledger_load(const struct ledger *ledger, struct error *error); /* a missing file is empty */

enum ledger_outcome {
    LEDGER_WRITTEN,
    LEDGER_REPLACED,  /* written, after a damaged file was set aside, which `trouble` tells of */
    LEDGER_UNTOUCHED, /* `trouble` says why; a later version's file is among the reasons */
};

typedef bool ledger_change(void *context, struct error *error);

/* Loads the content, lets `change` alter it, and writes it back unless that fails. */
enum ledger_outcome ledger_update(const struct ledger *ledger, ledger_change *change, void *context,
                                  struct error *trouble);

#endif
