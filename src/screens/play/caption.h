/* The message line of a game: what just happened. Otherwise it has advice.h's words. */
#ifndef MONKEYMAZE_SCREENS_PLAY_CAPTION_H
#define MONKEYMAZE_SCREENS_PLAY_CAPTION_H

#include "monkeymaze/render/theme.h"
#include "monkeymaze/replay/recording.h"

/* Starts zeroed. Its times are the clock's system time, so a caption waits out a pause. */
struct caption {
    char text[ERROR_MESSAGE_MAX];
    enum style style;
    int64_t until;
    bool is_error; /* nothing replaces it before its time */
};

/* One that is not showing, and is only its words. */
struct caption caption_of(enum style style, const char *format, ...) PRINTF_LIKE(2);

void caption_say(struct caption *caption, const struct clock *clock, enum style style,
                 const char *text);
void caption_warn(struct caption *caption, const struct clock *clock, const struct error *errors);
void caption_dismiss(struct caption *caption); /* unless it is trouble */

/* Says what the latest tick's cues call for. */
void caption_react(struct caption *caption, const struct recording *run);

bool caption_is_showing(const struct caption *caption, const struct clock *clock);

/* A catch, a win or a loss in a line, for while its panel is out of sight. */
struct caption caption_outcome(const struct recording *run);

#endif
