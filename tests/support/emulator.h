/* What a terminal would show for the bytes that it was sent, by way of libvterm. */
#ifndef MONKEYMAZE_TESTS_EMULATOR_H
#define MONKEYMAZE_TESTS_EMULATOR_H

#include "monkeymaze/base/span.h"

struct emulator;

struct shown_cell {
    uint32_t code;  /* ' ' if empty, 0 for the right half of a wide letter */
    int ink, paper; /* colour numbers, or -1 for the terminal's own */
    bool bold, underline, reverse;
};

/* The caller must emulator_destroy. */
struct emulator *emulator_create(int width, int height);
void emulator_destroy(struct emulator *emulator);

/* The bytes may end anywhere, even inside a character. A picture in synchronised output shows only
 * once it is whole, so a test that has waited for one part of it can assert on another. */
void emulator_feed(struct emulator *emulator, struct span bytes);
void emulator_resize(struct emulator *emulator, int width, int height);

/* Every byte so far, followed by a NUL. Lasts until the next feed. */
struct span emulator_output(const struct emulator *emulator);

/* The screen in UTF-8, a line for each row, without trailing blanks. Lasts until it is asked for
 * again after a change. */
const char *emulator_text(struct emulator *emulator);

struct shown_cell emulator_cell(const struct emulator *emulator, int x, int y);

/* The cell at which `text` first starts. False if it is not on the screen. */
bool emulator_find(const struct emulator *emulator, const char *text, int *x, int *y);

/* Where the cursor is, whether or not it is hidden. */
void emulator_cursor(const struct emulator *emulator, int *x, int *y);

/* Returns whether the program has turned on a DEC private mode, such as 1002 for mouse drags. */
bool emulator_has_mode(const struct emulator *emulator, int mode);

/* What a shell would find wrong, such as "the cursor is hidden"; NULL if nothing. */
const char *emulator_damage(const struct emulator *emulator);

#endif
