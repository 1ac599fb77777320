/* One run of one level, and the file that holds it. An unfinished recording is a save.
 * monkeymaze(5) describes the format. */
#ifndef MONKEYMAZE_REPLAY_RECORDING_H
#define MONKEYMAZE_REPLAY_RECORDING_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/base/progress.h"
#include "monkeymaze/clock/clock.h"
#include "monkeymaze/level/bundle.h"
#include "monkeymaze/level/hash.h"
#include "monkeymaze/replay/history.h"

#define RECORDING_KIND "recording"
#define TICK_TIME (SECOND / TICKS_PER_SECOND)

enum { RECORDING_FORMAT = 2, RECORDING_FILE_LIMIT = 64 * MEGABYTE };

/* The help that the player had, of which the history shows nothing. */
struct assists {
    uint32_t rewinds;
    uint32_t rewound; /* ticks */
    enum speed slowest;
    uint32_t hints;   /* how many steps of the level's hints were shown */
    bool is_practice; /* The run was taken over, was played by a program, or is a single floor. */
};

struct recording {
    struct level *level;
    struct recipe *recipe;
    struct metadata *metadata;
    struct history *history;
    struct clock clock; /* Its virtual time lies within the present tick. */
    struct assists assists;
    uint8_t *seen;      /* for each room, whether its fog is lifted; NULL without fog */
    struct flood *glow; /* scratch space for lifting the fog */
};

/* The recording owns the bundle from here on. The caller must call recording_free. */
struct recording *recording_new(struct level_bundle bundle);
void recording_free(struct recording *recording); /* accepts NULL */

/* Returns the level, the recipe and the metadata, which the recording still owns. */
static inline struct level_bundle recording_bundle(const struct recording *recording)
{
    return (struct level_bundle){recording->level, recording->recipe, recording->metadata};
}

/* Returns ownership of the bundle to the caller that lent it. After this, the recording may only be
 * freed. */
void recording_return_bundle(struct recording *recording);

/* Starts an empty run of the same level, at the same speed. Hints that were shown still count. */
void recording_restart(struct recording *recording);

/* Calls history_play and lifts the fog. It also moves the clock to the new tick if necessary. */
bool recording_play(struct recording *recording, enum command command);

/* These call history_seek, history_rewind and history_forward, and set the clock to the new
 * present. */
void recording_seek(struct recording *recording, uint32_t tick);
void recording_rewind(struct recording *recording, uint32_t tick);
void recording_forward(struct recording *recording, uint32_t ticks);

static inline const struct world *recording_world(const struct recording *recording)
{
    return history_world(recording->history);
}

/* The present must be the history's last tick. Saving is atomic. */
void recording_write(FILE *out, const struct recording *recording);
bool recording_save(const struct recording *recording, const char *path, struct error *error);

/* Plays all the commands, and accepts the recording only if every checkpoint and every field of the
 * last world match the file. The stored world is therefore never trusted. The result is at its last
 * tick, with the clock stopped. The caller must call recording_free. */
struct recording *recording_read(const char *file, struct span text, struct progress *progress,
                                 struct error *error);
struct recording *recording_load(const char *path, struct progress *progress, struct error *error);

/* These read a recording that is embedded in another file. The first reads from the title to the
 * end mark, and the second stops after the options. */
struct recording *recording_read_within(struct lines *lines, struct progress *progress);
bool recording_read_options(struct lines *lines, struct recipe *recipe);

/* Reads only the level's options and the length, which is quick, for a list of files. */
bool recording_peek(const char *path, struct recipe *recipe, uint32_t *ticks);

/* Works like lines_choice for the name of a speed. */
bool recording_read_speed(struct lines *lines, const char *what, enum speed *speed);

#endif
