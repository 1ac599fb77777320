/* A ledger is a small file of entries in the store, which every game adds to: the records, the
 * progress, the dailies or the expeditions. Damage to one costs only the entries that cannot be
 * read. */
#ifndef MONKEYMAZE_GAME_LEDGER_H
#define MONKEYMAZE_GAME_LEDGER_H

#include "monkeymaze/base/lines.h"

struct ledger {
    const char *name; /* of the file, and of its kind */
    uint32_t format;
    const char *keyword; /* that begins an entry */
    void *content;       /* what the two functions work on; it starts empty */
    bool (*read_entry)(struct lines *lines, void *content); /* from after its keyword */
    void (*write_entries)(FILE *out, const void *content);
};

/* If the file is damaged these return false, and the content has every entry that can be read. */
bool ledger_read(struct ledger ledger, const char *file, struct span text, struct error *error);
bool ledger_load(struct ledger ledger, struct error *error); /* a missing file is empty */

typedef bool ledger_change(void *context, struct error *error);

/* Loads the content, lets `change` alter it, and writes it back. The caller holds the store's lock,
 * so that two games at once lose nothing. Returns whether it was written; if not, the file is as it
 * was. Adds to `trouble` why not, or that a damaged file was mended. */
bool ledger_update(struct ledger ledger, ledger_change *change, void *context,
                   struct error *trouble);

#endif
