/* The player's preferences, which are read from settings.ini. assets/examples/settings.ini
 * describes that file. The struct owns no memory and can be copied. The game never writes the
 * file. */
#ifndef MONKEYMAZE_UI_SETTINGS_H
#define MONKEYMAZE_UI_SETTINGS_H

#include "monkeymaze/base/diagnostics.h"
#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"
#include "monkeymaze/clock/clock.h"
#include "monkeymaze/render/theme.h"
#include "monkeymaze/world/rules.h"

/* The actions that a key can be bound to. To add one, add an entry here and a row in bindings.c. */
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
    ACTION_FORWARD,
    ACTION_ECHO,
    ACTION_SPEND_LIFE,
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
    ACTION_GIF,
    ACTION_NONE,
};

enum { ACTION_COUNT = ACTION_NONE, KEYS_PER_ACTION = 8 };

struct bindings {
    uint32_t keys[ACTION_COUNT][KEYS_PER_ACTION]; /* the unused entries of a row are zero */
};

struct settings {
    const char *theme; /* one of THEME_CHOICES */
    enum difficulty difficulty;
    enum speed speed;
    bool ascii;
    bool reduced_motion;
    bool ghost;
    struct bindings bindings;
    struct error notice; /* a message for the player that is not an error, or "" */
};

struct settings settings_default(void);

/* Applies each valid line of `text` to the default settings. Help and quit always keep a key. */
struct settings settings_parse(const char *file, struct span text, struct diagnostics *diagnostics);

/* Works like settings_parse on $XDG_CONFIG_HOME/monkeymaze/settings.ini, which need not exist. If
 * NO_COLOR is set, the theme is mono unless the file names one. */
struct settings settings_load(struct diagnostics *diagnostics);

/* Changes one setting, given its name and value as the file would have them, such as "theme" and
 * "light". */
bool settings_set(struct settings *settings, const char *name, const char *value,
                  struct error *error);

/* Returns the action that has this name in the settings file, or ACTION_NONE. */
enum action bindings_find_action(struct span name);

/* Returns the action of a key, or ACTION_NONE if it is not bound. Letters match in either case. */
enum action bindings_action(const struct bindings *bindings, uint32_t key);

/* The names of keys as they are shown to the player, in UTF-8. The text is "" for an action without
 * a key. */
struct key_label {
    char text[KEYS_PER_ACTION * 12];
};

/* Returns the name of the action's first key, such as "+". */
struct key_label bindings_label(const struct bindings *bindings, enum action action);

/* Works like bindings_label, but returns "(no key)" instead of "", for use in a sentence. */
struct key_label bindings_mention(const struct bindings *bindings, enum action action);
/* Returns the names of all of the action's keys, such as "+ =". */
struct key_label bindings_label_all(const struct bindings *bindings, enum action action);

/* Names one set of movement keys. Set 0 is the first key of each direction, set 1 is the second,
 * and so on. The result is "arrows", "wasd", "hjkl", "keypad", or the keys for up, left, down and
 * right, such as "i/j/k/l". It is "" if there is no such set. */
struct key_label bindings_label_moves(const struct bindings *bindings, int choice);

#endif
