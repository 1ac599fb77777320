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
    int64_t since;
    uint32_t urgency; /* It is above 0 for news of the world, and 0 for anything else. */
    bool is_error;    /* No other caption replaces an error before it expires. */
};

/* Returns a caption that has text and a style, but is not showing. */
struct caption caption_of(enum style style, const char *format, ...) PRINTF_LIKE(2);

/* A longer text is shown for longer. */
void caption_say(struct caption *caption, const struct clock *clock, enum style style,
                 const char *text);
void caption_warn(struct caption *caption, const struct clock *clock, const struct error *errors);
void caption_dismiss(struct caption *caption); /* An error is not dismissed. */

/* Call this when time goes on after a pause. It dismisses an answer to a key, but not news. */
void caption_resume(struct caption *caption);

/* Call this for a tick that is played while the clock is stopped, so that captions still expire. */
void caption_age(struct caption *caption);

/* Shows the caption for those cues of the latest tick, if they have one. News does not replace more
 * urgent news that has only just appeared. */
void caption_react(struct caption *caption, const struct recording *run, uint32_t cues);

bool caption_is_showing(const struct caption *caption, const struct clock *clock);

#endif
