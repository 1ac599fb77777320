#include "save_gif.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "monkeymaze/modes/modes.h"
#include "monkeymaze/render/gif.h"
#include "monkeymaze/store/store.h"

enum { STEM_MAX = 60 };

/* A label may hold any text, such as a seed with a slash in it. */
static struct phrase stem_of(const struct recipe *recipe)
{
    static const char *const allowed = "abcdefghijklmnopqrstuvwxyz0123456789";
    struct phrase stem = mode_of(recipe)->label(recipe);
    stem.text[STEM_MAX] = '\0';
    for (char *letter = stem.text; *letter; letter++) {
        *letter = ascii_lower(*letter);
        if (!strchr(allowed, *letter))
            *letter = '-';
    }
    return stem;
}

/* Creates the first of STEM-1.gif, STEM-2.gif and so on that does not exist. The caller frees
 * `*path`, even after a failure. */
static FILE *create_file(const char *stem, char **path, struct error *error)
{
    for (unsigned number = 1;; number++) {
        *path = store_path(FOLDER_GIFS, phrase_format("%s-%u.gif", stem, number).text, error);
        if (!store_prepare(*path, error))
            return NULL;
        FILE *out = fopen(*path, "wbx");
        if (out)
            return out;
        if (errno != EEXIST) {
            error_at(error, *path, 0, "%s", strerror(errno));
            return NULL;
        }
        free(*path);
    }
}

char *save_gif(const struct recording *run, const char *theme_name, struct error *error)
{
    char *path = NULL;
    FILE *out = create_file(stem_of(run->recipe).text, &path, error);
    if (out) {
        const bool is_written = gif_write(out, run, theme_name, error);
        const bool is_closed = fclose(out) == 0;
        if (is_written && is_closed)
            return path;
        if (is_written)
            error_at(error, path, 0, "%s", strerror(errno));
        unlink(path);
    }
    free(path);
    return NULL;
}
