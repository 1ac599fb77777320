/* A caption is a short message about what just happened. When there is none, the message line shows
 * advice (see advice.h). */
#ifndef MONKEYMAZE_SCREENS_PLAY_CAPTION_H
#define MONKEYMAZE_SCREENS_PLAY_CAPTION_H

#include "monkeymaze/render/theme.h"
#include "monkeymaze/replay/recording.h"

/* Starts zeroed. Its times are the clock's system time, so a caption does not expire during a
 * pause. */
struct caption {
    char text[ERROR_MESSAGE_MAX];
    enum style style;
    int64_t until;
    bool is_error; /* No other caption replaces an error before it expires. */
};

/* Returns a caption that has text and a style, but is not showing. */
struct caption caption_of(enum style style, const char *format, ...) PRINTF_LIKE(2);

void caption_say(struct caption *caption, const struct clock *clock, enum style style,
                 const char *text);
void caption_warn(struct caption *caption, const struct clock *clock, const struct error *errors);
void caption_dismiss(struct caption *caption); /* An error is not dismissed. */

/* Shows the caption for the cues of the latest tick, if they have one. */
void caption_react(struct caption *caption, const struct recording *run);

bool caption_is_showing(const struct caption *caption, const struct clock *clock);

/* Describes a catch, a win or a loss in one line, for use while its panel is hidden. */
struct caption caption_outcome(const struct recording *run);

#endif
