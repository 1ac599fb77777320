#include "monkeymaze/game/share.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/quote.h"
#include "monkeymaze/store/store.h"

struct share share_make(const char *what, const struct score *score, const char *folder,
                        const char *name)
{
    struct share share;
    struct error ignored;
    snprintf(share.line, sizeof share.line, "monkeymaze %s  seen %" PRIu32 ", rewinds %" PRIu32,
             what, score->sightings, score->rewinds);
    char *path = store_path(folder, name, &ignored);
    snprintf(share.recording, sizeof share.recording, "%s", path ? path : "");
    free(path);
    return share;
}

void share_print(FILE *out, const struct share *share)
{
    if (!share->line[0])
        return;
    quote_terminal(out, span_of(share->line));
    if (file_exists(share->recording)) {
        fputs("\nIts recording: ", out);
        quote_shell(out, share->recording);
    }
    fputc('\n', out);
}
