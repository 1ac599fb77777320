/* The only code that calls curses: it turns styles into attributes and cells into output. */
#ifndef MONKEYMAZE_TUI_DISPLAY_H
#define MONKEYMAZE_TUI_DISPLAY_H

#include <stdio.h>

#include "../draw/canvas.h"

/* This terminfo entry is used if there is none for the name in TERM. */
#define FALLBACK_TERM "xterm-256color"

/* Starts curses on `output`, for the terminal that TERM names. Whether or not that works,
 * display_leave and display_close must follow. */
bool display_open(FILE *output, struct error *error);
void display_close(void);

/* Returns whether display_open used FALLBACK_TERM. The answer is still valid after closing. */
bool display_uses_fallback(void);

/* Takes over the screen, or hands it back to the shell. */
void display_enter(void);
void display_leave(void);

/* Once, before the first picture. `best` is the terminal's tier of lines, which becomes solid if
 * the theme and the colours allow. */
bool display_set_theme(const char *name, enum glyph_tier best, struct error *error);

/* Follows the window's size and forgets the last picture. Returns a blank canvas of that size,
 * which the caller must canvas_release. */
struct canvas display_resize(void);

/* `picture` has the size that display_resize last gave. */
void display_show(const struct canvas *picture);

#endif
