/* A score file is a small file of entries in the store, which every game adds to. The records and
 * the stars of packs are two of them. If one is damaged, only the unreadable entries are lost. */
#ifndef MONKEYMAZE_STORE_SCORE_FILE_H
#define MONKEYMAZE_STORE_SCORE_FILE_H

#include "monkeymaze/base/lines.h"

struct score_file {
    const char *name; /* the file's name, and the word after "monkeymaze" in its first line */
    uint32_t format;
    const char *keyword; /* the word that begins each entry */
    void *content;       /* the argument of the two functions, which is empty at first */
    bool (*read_entry)(struct lines *lines, void *content); /* starts after the keyword */
    void (*write_entries)(FILE *out, const void *content);
};

/* If the file is damaged, these return false and the content has every readable entry. A missing
 * file counts as empty. */
bool score_file_read(struct score_file kind, const char *file, struct span text,
                     struct error *error);
bool score_file_load(struct score_file kind, struct error *error);

typedef bool score_file_change(void *context, struct error *error);

/* Loads the content, calls `change`, and writes the content back. The caller must hold the store's
 * lock. On failure the file is unchanged and the cause is added to `errors`. A note is also added
 * if a damaged file was repaired. */
bool score_file_update(struct score_file kind, score_file_change *change, void *context,
                       struct error *errors);

#endif
