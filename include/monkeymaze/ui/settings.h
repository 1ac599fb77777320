/* The player's preferences, from settings.ini; assets/examples/settings.ini describes the file.
 * Settings are a plain value that owns nothing, and the game never writes them. */
#ifndef MONKEYMAZE_UI_SETTINGS_H
#define MONKEYMAZE_UI_SETTINGS_H

#include "monkeymaze/base/diagnostics.h"
#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"
#include "monkeymaze/clock/clock.h"
#include "monkeymaze/render/theme.h"
#include "monkeymaze/world/rules.h"

/* What a key can be bound to. A new action is an entry here and a row in bindings.c. */
enum action {
    ACTION_UP, /* these four are clockwise from north, as directions are */
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_STOP,
    ACTION_BANANA,
    ACTION_WHISTLE,
    ACTION_PAUSE,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_NORMAL_SPEED,
    ACTION_STEP,
    ACTION_REWIND,
    ACTION_ECHO,
    ACTION_RETRY,
    ACTION_NEW,
    ACTION_INSPECT,
    ACTION_MAP,
    ACTION_GHOST,
    ACTION_HELP,
    ACTION_MENU,
    ACTION_QUIT,
    ACTION_CONFIRM,
    ACTION_NEXT,
    ACTION_TAKE_OVER,
    ACTION_SHOW,
    ACTION_NONE,
};

enum { ACTION_COUNT = ACTION_NONE, KEYS_PER_ACTION = 8 };

struct bindings {
    uint32_t keys[ACTION_COUNT][KEYS_PER_ACTION]; /* each row is filled up with zeros */
};

struct settings {
    const char *theme; /* one of THEME_CHOICES */
    enum difficulty difficulty;
    enum speed speed;
    bool ascii;
    bool reduced_motion;
    bool ghost;
    struct bindings bindings;
    struct error notice; /* no mistake, but the player should know; or "" */
};

struct settings settings_default(void);

/* The defaults, changed by each line of `text` that is right. Help and quit always have a key. */
struct settings settings_parse(const char *file, struct span text, struct diagnostics *diagnostics);

/* The same for $XDG_CONFIG_HOME/monkeymaze/settings.ini, which need not exist. Under NO_COLOR,
 * the theme is mono unless the file names one. */
struct settings settings_load(struct diagnostics *diagnostics);

/* Changes one setting by its name in the file, as an option does: ("theme", "light"). */
bool settings_set(struct settings *settings, const char *name, const char *value,
                  struct error *error);

enum action bindings_find_action(struct span name); /* as the file names it; or ACTION_NONE */

/* Letters match in either case. ACTION_NONE if the key is not bound. */
enum action bindings_action(const struct bindings *bindings, uint32_t key);

/* Keys as the player is to read them, in UTF-8; "" for an action without any. */
struct key_label {
    char text[KEYS_PER_ACTION * 12];
};

struct key_label bindings_label(const struct bindings *bindings, enum action action); /* "+" */

/* The same for a sentence, in which an action without a key must not leave a gap. */
struct key_label bindings_mention(const struct bindings *bindings, enum action action);
struct key_label bindings_label_all(const struct bindings *bindings,
                                    enum action action); /* "+ =" */

/* The four directions' keys number `choice`, counted from 0, as one word: "arrows", "wasd", "hjkl",
 * "keypad", or up, left, down and right as in "i/j/k/l". "" once no direction has that many. */
struct key_label bindings_label_moves(const struct bindings *bindings, int choice);

#endif
