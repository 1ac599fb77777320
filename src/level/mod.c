#include "monkeymaze/level/mod.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/base/file.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/world/sprite.h"

enum { FILES_MAX = CAST_FILES_MAX };

struct folder {
    struct file_list list;
    size_t count;
    struct cast_file files[FILES_MAX];
    struct file contents[FILES_MAX];
    char *paths[FILES_MAX];
};

/* Nearly correct names match too, so that "Guard.SM" and "guard.sm.txt" are reported as errors. */
static bool looks_like_cast_file(const char *name)
{
    static const char *const endings[] = {".sm",      ".ini",    ".sm.txt",
                                          ".ini.txt", ".sprite", ".sprite.txt"};
    const char *ending = strchr(name, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
        if (span_spells(span_of(ending), endings[i]))
            return true;
    return false;
}

static bool add_file(struct folder *folder, const char *place, const char *name,
                     struct error *error)
{
    if (folder->count == FILES_MAX)
        return error_at(error, place, 0, "a mod has at most %d machines and as many sprites",
                        SCRIPTS_MAX);
    char *path = file_join(place, name);
    struct file *content = &folder->contents[folder->count];
    const size_t limit = strstr(name, SPRITE_ENDING) ? SPRITE_FILE_LIMIT : FSM_FILE_LIMIT;
    if (!file_read(path, limit, content, error)) {
        free(path);
        return false;
    }
    folder->paths[folder->count] = path;
    folder->files[folder->count++] = (struct cast_file){name, path, content->text};
    return true;
}

static bool read_folder(struct folder *folder, const char *place, struct error *error)
{
    if (!file_list(place, "", &folder->list, error))
        return false;
    for (size_t i = 0; i < folder->list.count; i++) {
        const char *name = folder->list.names[i];
        if (looks_like_cast_file(name) && !add_file(folder, place, name, error))
            return false;
    }
    if (folder->count == 0)
        return error_at(error, place, 0, "no mod here: it has no " RULES_NAME " and no .sm file");
    return true;
}

struct cast *mod_load(const char *folder, struct diagnostics *diagnostics, bool show_warnings)
{
    struct folder read = {0};
    struct error error;
    struct cast *cast = NULL;
    if (read_folder(&read, folder, &error))
        cast = cast_load(read.files, read.count, diagnostics, show_warnings);
    else
        diagnostics_add_error(diagnostics, &error);
    for (size_t i = 0; i < read.count; i++) {
        file_release(&read.contents[i]);
        free(read.paths[i]);
    }
    file_list_release(&read.list);
    return cast;
}

static bool write_unless_there(const char *path, struct span text, FILE *log, struct error *error)
{
    const bool is_there = file_exists(path);
    if (!is_there && !file_write(path, text, error))
        return false;
    fputs(is_there ? "kept " : "wrote ", log);
    quote_terminal(log, span_of(path));
    fputc('\n', log);
    return true;
}

bool mod_init(const char *folder, FILE *log, struct error *error)
{
    bool fine = file_make_folder(folder, error);
    for (const struct asset *asset = assets; fine && asset->path; asset++) {
        struct span name = span_of(asset->path);
        if (span_skip(&name, CAST_ASSETS) || span_skip(&name, CAST_SPRITE_ASSETS)) {
            char *path = file_join(folder, name.start);
            fine = write_unless_there(path, asset->text, log, error);
            free(path);
        }
    }
    return fine;
}
