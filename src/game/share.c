#include "monkeymaze/game/share.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/quote.h"
#include "monkeymaze/store/store.h"

struct phrase share_outcome(const struct score *score)
{
    if (score->stars == 0)
        return phrase_format("lost");
    struct phrase outcome = phrase_format("%s  ", score_time(score->ticks).text);
    for (uint32_t star = 0; star < stars_count(stars_on_offer(score->gem_count)); star++)
        phrase_append(&outcome, "%c", score->stars & (1u << star) ? '*' : '-');
    return outcome;
}

struct phrase share_details(const struct score *score)
{
    struct phrase play = phrase_format("seen %" PRIu32, score->sightings);
    if (score->echo_par > 0)
        play = phrase_format("echoes %" PRIu32 "/%" PRIu32, score->echoes, score->echo_par);
    phrase_add_item(&play, "rewinds %" PRIu32, score->rewinds);
    if (score->hints > 0)
        phrase_add_item(&play, "%s", score_hints(score).text);
    return play;
}

struct share share_make(const char *what, const struct score *score, const char *folder,
                        const char *name)
{
    struct share share;
    struct error ignored;
    snprintf(share.line, sizeof share.line, "monkeymaze %.400s  %.90s", what,
             share_details(score).text);
    char *path = name ? store_path(folder, name, &ignored) : NULL;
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
