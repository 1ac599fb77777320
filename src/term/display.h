/* This is the only module that calls curses. It turns styles into colours and attributes, and sends
 * the cells of a canvas to the terminal. */
#ifndef MONKEYMAZE_TERM_DISPLAY_H
#define MONKEYMAZE_TERM_DISPLAY_H

#include <stdio.h>

#include "monkeymaze/render/canvas.h"

/* This terminfo entry is used if there is none for the name in TERM. */
#define FALLBACK_TERM "xterm-256color"

/* Starts curses on `output`, for the terminal that TERM names. The caller must call display_leave
 * and display_close afterwards, even if this fails. */
bool display_open(FILE *output, struct error *error);
void display_close(void);

/* Returns whether display_open used FALLBACK_TERM. The answer is still valid after closing. */
bool display_uses_fallback(void);

/* The first takes over the screen, and the second gives it back to the shell. */
void display_enter(void);
void display_leave(void);

/* Call this once, before the first picture. `best` is what capability_for returned for the
 * terminal. The solid look is used instead if both the theme and the terminal support it. */
bool display_set_theme(const char *name, enum capability best, struct error *error);

/* Adopts the current size of the window and forgets the last picture. Returns a blank canvas of
 * that size, which the caller must free with canvas_release. */
struct canvas display_resize(void);

/* Sends the cells that have changed. `picture` must have the size that display_resize last
 * returned. */
void display_show(const struct canvas *picture);

#endif
