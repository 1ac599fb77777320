/* Runs the real game on small, fixed levels. Time does not start until the first key, so the result
 * of that key comes on the same tick however busy the machine is. */
#ifndef MONKEYMAZE_TESTS_SESSION_H
#define MONKEYMAZE_TESTS_SESSION_H

#include "menus.h"
#include "monkeymaze/replay/recording.h"
#include "support/drawn.h"
#include "support/pty.h"
#include "support/test.h"
#include "wording.h"

#define NO_KEY "\033[I"   /* The game ignores this focus report. */
#define ESC "\033" NO_KEY /* NO_KEY stops the next key from being read as Alt with a letter. */
#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

/* In these levels the monkey stays in its room, and the rules do not depend on the game's defaults.
 */
struct drawn level_of(const char *picture);
struct drawn level_corridor(void); /* running east wins at 0:00.8 */
struct drawn level_guarded(void);  /* running east is seen at 0:01.3, and then caught */
struct drawn level_large(void);    /* wider than 80 columns, and higher than 12 rows */
struct drawn level_pinwheel(void); /* east, south, west and north each go one room, and round */

/* Returns a run that plays `first` and then no command, until tick `ticks` or until play stops. Its
 * maze counts as read from "drawn.txt", so a save holds the walls. The caller frees it. */
struct recording *run_of(struct drawn drawn, enum command first, uint32_t ticks);

/* Saves and frees the run. Returns the path, which is test_scratch(name). */
const char *run_saved(struct recording *run, const char *name);

/* Loads the recording at `path`. The caller frees it. */
struct recording *run_loaded(const char *path);

/* The first counts the saves in the store. The second asserts that there is one, and returns its
 * path. */
size_t saves_count(void);
const char *saves_only(void);

/* Starts the game paused at the start of a level, as in SESSION(level_corridor(), .width = 40).
 * Each save also updates test_scratch("level.rec"). Unless a theme or an environment is given, it
 * uses the lines theme, which is the easiest to read as text. */
#define SESSION(level, ...) session_start(level, (struct pty_options){__VA_ARGS__})
#define IN_LINES "--theme=lines"
#define AT_4X .arguments = {"--speed", "4"}
struct pty *session_start(struct drawn drawn, struct pty_options options);

/* Starts the game with these options, and waits for its first screen. */
#define LAUNCH(...) session_launch(&(struct pty_options){__VA_ARGS__})
struct pty *session_launch(const struct pty_options *options);

/* Options for a corridor of ten rooms from files, which running east wins at 0:01.8. */
#define FROM_FILES "--maze", corridor_file(), "--mod", corridor_mod(), "--monsters", "0"
const char *corridor_file(void);
const char *corridor_mod(void);

void write_settings(const char *text);

/* Send the keys, and wait for the text to come or to go. */
void expect(struct pty *pty, const char *keys, const char *text);
void expect_gone(struct pty *pty, const char *keys, const char *text);

/* Waits until all earlier keys have had their effect, so that a test can say what did not happen.
 * It opens and closes the inspector. */
void settle(struct pty *pty);

#define ASSERT_SHOWS(pty, text) ASSERT_CONTAINS(pty_screen(pty), text)
#define ASSERT_LACKS(pty, text) \
    ck_assert_msg(!strstr(pty_screen(pty), text), "'%s' in:\n%.3000s", text, pty_screen(pty))

/* Waits for the text in the top line, or in the bottom one. */
void wait_in_top_line(struct pty *pty, const char *text);
void wait_in_key_line(struct pty *pty, const char *text);

struct cell_place {
    int x, y;
};

struct cell_place place_of(struct pty *pty, const char *text); /* Waits for the text first. */

/* Waits until the player is this many rooms east and south of the cell `origin`. */
void wait_for_player(struct pty *pty, struct cell_place origin, int east, int south);

/* Presses q, and checks that the game exits with 0 and restores the terminal. What it printed stays
 * on the screen. */
void quit(struct pty *pty);

/* Calls quit and then pty_close. */
void finish(struct pty *pty);

#endif
