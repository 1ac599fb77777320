#include "ledger.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/store.h"

enum { LEDGER_LIMIT = 16 * MEGABYTE };

enum condition { SOUND, DAMAGED, OUT_OF_REACH };

static enum condition parse(const struct ledger *ledger, const char *file, struct span text,
                            struct error *error)
{
    struct lines lines = {.file = file, .rest = text, .error = error};
    if (lines_open(&lines, ledger->name, ledger->format) && ledger->read(&lines, ledger->content) &&
        lines_close(&lines))
        return SOUND;
    ledger->clear(ledger->content);
    return lines.is_newer ? OUT_OF_REACH : DAMAGED;
}

bool ledger_read(const struct ledger *ledger, const char *file, struct span text,
                 struct error *error)
{
    return parse(ledger, file, text, error) == SOUND;
}

static enum condition load(const struct ledger *ledger, const char *path, struct error *error)
{
    struct file file;
    if (!file_exists(path))
        return SOUND;
    if (!file_read(path, LEDGER_LIMIT, &file, error))
        return OUT_OF_REACH;
    const enum condition condition = parse(ledger, path, file.text, error);
    file_release(&file);
    return condition;
}

bool ledger_load(const struct ledger *ledger, struct error *error)
{
    char *path = store_path("", ledger->name, error);
    const bool is_loaded = path && load(ledger, path, error) == SOUND;
    free(path);
    return is_loaded;
}

/* The descriptor to close, or -1. The lock has a file of its own because a ledger is replaced. */
static int take_lock(struct error *error)
{
    char *path = store_path("", "lock", error);
    int lock = -1;
    if (path && store_prepare(path, error)) {
        lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (lock < 0 || lockf(lock, F_LOCK, 0) != 0) {
            error_at(error, path, 0, "%s", strerror(errno));
            if (lock >= 0)
                close(lock);
            lock = -1;
        }
    }
    free(path);
    return lock;
}

static bool set_aside(const char *path, struct error *trouble)
{
    char aside[FILE_PATH_MAX];
    unsigned number = 0;
    do
        snprintf(aside, sizeof aside, "%s.damaged-%u", path, ++number);
    while (file_exists(aside));
    if (rename(path, aside) != 0)
        return error_at(trouble, path, 0, "%s", strerror(errno));
    const struct error cause = *trouble;
    error_set(trouble, "a damaged file was set aside as %s (%s)", file_name(aside), cause.message);
    return true;
}

static bool save(const struct ledger *ledger, const char *path, struct error *error)
{
    struct mem_stream text;
    lines_write_title(mem_stream_open(&text), ledger->name, ledger->format);
    ledger->write(text.file, ledger->content);
    lines_write_end(text.file);
    const struct span bytes = span_of(mem_stream_close(&text));
    const bool is_saved = bytes.length <= LEDGER_LIMIT
                              ? file_write(path, bytes, error)
                              : error_at(error, path, 0, "it has reached the limit of %d MB",
                                         LEDGER_LIMIT / MEGABYTE);
    free(text.text);
    return is_saved;
}

static enum ledger_outcome update(const struct ledger *ledger, ledger_change *change, void *context,
                                  struct error *trouble)
{
    char *path = store_path("", ledger->name, trouble);
    const enum condition condition = load(ledger, path, trouble);
    const bool is_written =
        (condition == SOUND || (condition == DAMAGED && set_aside(path, trouble))) &&
        change(context, trouble) && save(ledger, path, trouble);
    free(path);
    if (!is_written)
        return LEDGER_UNTOUCHED;
    return condition == SOUND ? LEDGER_WRITTEN : LEDGER_REPLACED;
}

enum ledger_outcome ledger_update(const struct ledger *ledger, ledger_change *change, void *context,
                                  struct error *trouble)
{
    enum ledger_outcome outcome = LEDGER_UNTOUCHED;
    const int lock = take_lock(trouble);
    if (lock >= 0) {
        outcome = update(ledger, change, context, trouble);
        close(lock);
    }
    store_explain(outcome != LEDGER_UNTOUCHED, ledger->name, trouble);
    return outcome;
}
