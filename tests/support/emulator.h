/* Uses libvterm to work out what a terminal would show for the bytes that it was sent. */
#ifndef MONKEYMAZE_TESTS_EMULATOR_H
#define MONKEYMAZE_TESTS_EMULATOR_H

#include "monkeymaze/base/span.h"

struct emulator;

struct shown_cell {
    uint32_t code;  /* This is ' ' if empty, and 0 for a wide character's right half. */
    int ink, paper; /* These are colour numbers, or -1 for the terminal's default. */
    bool bold, underline, reverse;
};

/* The caller must free the result with emulator_destroy. */
struct emulator *emulator_create(int width, int height);
void emulator_destroy(struct emulator *emulator);

/* The bytes may end anywhere, even inside a character. A picture in synchronised output shows only
 * once it is whole, so a test that has waited for one part of it can assert on another. */
void emulator_feed(struct emulator *emulator, struct span bytes);
void emulator_resize(struct emulator *emulator, int width, int height);

/* Returns every byte fed so far, followed by a NUL. The result is valid until the next feed. */
struct span emulator_output(const struct emulator *emulator);

/* Returns the screen as UTF-8, with one line for each row and no trailing spaces. The result is
 * valid until this is called again after a change. */
const char *emulator_text(struct emulator *emulator);

struct shown_cell emulator_cell(const struct emulator *emulator, int x, int y);

/* Finds the first cell at which `text` starts. Returns false if it is not on the screen. */
bool emulator_find(const struct emulator *emulator, const char *text, int *x, int *y);

/* Gives the position of the cursor, even if it is hidden. */
void emulator_cursor(const struct emulator *emulator, int *x, int *y);

/* Returns whether the program has turned on a DEC private mode, such as 1002 for mouse drags. */
bool emulator_has_mode(const struct emulator *emulator, int mode);

/* Describes what the program has not restored, such as "the cursor is hidden". Returns NULL if
 * everything is restored. */
const char *emulator_damage(const struct emulator *emulator);

#endif
