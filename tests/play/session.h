/* Playing the real game on levels whose every detail the tests have fixed. Time waits for the first
 * key, so what one key sets going ends on the same tick however busy the machine is. */
#ifndef MONKEYMAZE_TESTS_SESSION_H
#define MONKEYMAZE_TESTS_SESSION_H

#include "menus.h"
#include "monkeymaze/replay/recording.h"
#include "support/drawn.h"
#include "support/pty.h"
#include "support/test.h"
#include "wording.h"

#define NO_KEY "\033[I"   /* a report that means nothing to the game */
#define ESC "\033" NO_KEY /* so that the next key is not read as Alt with a letter */
#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"

/* The monkey never leaves its room in any of these, and the other values are pinned too. */
struct drawn level_of(const char *picture);
struct drawn level_corridor(void); /* running east wins at 0:00.8 */
struct drawn level_guarded(void);  /* running east is seen at 0:01.3, and then caught */
struct drawn level_large(void);    /* wider than 80 columns, and higher than 12 rows */
struct drawn level_pinwheel(void); /* east, south, west and north each go one room, and round */

/* `first`, and then no command until tick `ticks` or until play stops. Its maze counts as
 * read from "drawn.txt", so a save holds the walls. The caller frees it. */
struct recording *run_of(struct drawn drawn, enum command first, uint32_t ticks);

/* Saves and frees the run. Returns the path, which is test_scratch(name). */
const char *run_saved(struct recording *run, const char *name);

/* The recording at `path`. The caller frees it. */
struct recording *run_loaded(const char *path);

/* The paths of the store's unfinished games: how many, and the one if there is only one. */
size_t saves_count(void);
const char *saves_only(void);

/* The game at the start of a level, paused, as in SESSION(level_corridor(), .width = 40). It keeps
 * test_scratch("level.rec") up to date whenever it saves. Unless a theme or an environment is
 * given, it is drawn in lines, which are the easiest to read as text. */
#define SESSION(level, ...) session_start(level, (struct pty_options){__VA_ARGS__})
#define IN_LINES "--theme=lines"
#define AT_4X .arguments = {"--speed", "4"}
struct pty *session_start(struct drawn drawn, struct pty_options options);

/* The game with these options, once its first screen is whole. */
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

struct cell_place place_of(struct pty *pty, const char *text); /* once it shows */

/* Until the player is this many rooms east and south of the cell `origin`. */
void wait_for_player(struct pty *pty, struct cell_place origin, int east, int south);

/* Presses q, and checks that the game leaves in good order. Its last words stay on the screen. */
void quit(struct pty *pty);

/* The same, and then pty_close. */
void finish(struct pty *pty);

#endif
