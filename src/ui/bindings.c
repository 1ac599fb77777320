#include "bindings.h"

#include <string.h>
#include <wctype.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"
#include "monkeymaze/base/utf8.h"
#include "monkeymaze/term/keys.h"

static const struct {
    const char *name;
    uint32_t keys[KEYS_PER_ACTION];
    bool is_required; /* must always have a key */
    bool is_new; /* added after 1.0, so an older settings file may use its key for another action */
} actions[ACTION_COUNT] = {
    [ACTION_UP] = {"up", .keys = {KEYCODE_UP, 'w', 'k', '8'}},
    [ACTION_RIGHT] = {"right", .keys = {KEYCODE_RIGHT, 'd', 'l', '6'}},
    [ACTION_DOWN] = {"down", .keys = {KEYCODE_DOWN, 's', 'j', '2'}},
    [ACTION_LEFT] = {"left", .keys = {KEYCODE_LEFT, 'a', 'h', '4'}},
    [ACTION_STOP] = {"stop", .keys = {' ', '5', KEYCODE_CENTRE}},
    [ACTION_BANANA] = {"banana", .keys = {'b'}},
    [ACTION_WHISTLE] = {"whistle", .keys = {'f'}, .is_new = true},
    [ACTION_PAUSE] = {"pause", .keys = {'p'}},
    [ACTION_SLOWER] = {"slower", .keys = {'-'}},
    [ACTION_FASTER] = {"faster", .keys = {'+', '='}},
    [ACTION_NORMAL_SPEED] = {"normal-speed", .keys = {'0'}},
    [ACTION_STEP] = {"step", .keys = {'.'}},
    [ACTION_REWIND] = {"rewind", .keys = {'r'}},
    [ACTION_FORWARD] = {"forward", .keys = {'u'}, .is_new = true},
    [ACTION_ECHO] = {"echo", .keys = {'e'}, .is_new = true},
    [ACTION_SPEND_LIFE] = {"spend-life", .keys = {'c', KEYCODE_DELETE}, .is_new = true},
    [ACTION_RETRY] = {"retry", .keys = {'t'}},
    [ACTION_NEW] = {"new", .keys = {'n'}},
    [ACTION_INSPECT] = {"inspect", .keys = {'i'}},
    [ACTION_MAP] = {"map", .keys = {'m'}},
    [ACTION_GHOST] = {"toggle-ghost", .keys = {'g'}, .is_new = true},
    [ACTION_HELP] = {"help", .keys = {'?'}, .is_required = true},
    [ACTION_MENU] = {"menu", .keys = {KEYCODE_ESCAPE}},
    [ACTION_QUIT] = {"quit", .keys = {'q'}, .is_required = true},
    [ACTION_CONFIRM] = {"confirm", .keys = {KEYCODE_ENTER}},
    [ACTION_NEXT] = {"next", .keys = {KEYCODE_TAB}},
    [ACTION_TAKE_OVER] = {"take-over", .keys = {'o'}},
    [ACTION_SHOW] = {"show", .keys = {'v'}},
    [ACTION_GIF] = {"save-gif", .keys = {'y'}, .is_new = true},
};

/* These names are matched without regard to case. A key without a visible character is shown by the
 * first name that it has here. */
static const struct {
    const char *name;
    uint32_t key;
} key_names[] = {
    {"Up", KEYCODE_UP},
    {"Down", KEYCODE_DOWN},
    {"Left", KEYCODE_LEFT},
    {"Right", KEYCODE_RIGHT},
    {"Centre", KEYCODE_CENTRE},
    {"Center", KEYCODE_CENTRE},
    {"Home", KEYCODE_HOME},
    {"End", KEYCODE_END},
    {"PgUp", KEYCODE_PAGE_UP},
    {"PageUp", KEYCODE_PAGE_UP},
    {"PgDn", KEYCODE_PAGE_DOWN},
    {"PageDown", KEYCODE_PAGE_DOWN},
    {"Enter", KEYCODE_ENTER},
    {"Return", KEYCODE_ENTER},
    {"Tab", KEYCODE_TAB},
    {"Shift-Tab", KEYCODE_SHIFT_TAB},
    {"Backspace", KEYCODE_BACKSPACE},
    {"Delete", KEYCODE_DELETE},
    {"Esc", KEYCODE_ESCAPE},
    {"Escape", KEYCODE_ESCAPE},
    {"space", ' '},
    {"semicolon", ';'},
    {"hash", '#'},
    {"equals", '='},
    {"comma", ','},
};

static const struct {
    const char *keys; /* up, left, down, right */
    const char *name;
} move_names[] = {
    {"Up/Left/Down/Right", "arrows"},
    {"w/a/s/d", "wasd"},
    {"k/h/j/l", "hjkl"},
    {"8/4/2/6", "keypad"},
};

static uint32_t ascii_folded(uint32_t key)
{
    return key < 0x80 ? (uint32_t)ascii_lower((char)key) : key;
}

/* Converts a key to lower case. The locale is used only outside ASCII, because in Turkish the lower
 * case of I is not i. */
static uint32_t locale_folded(uint32_t key)
{
    return key >= 0x80 && key < KEYCODE_UP ? (uint32_t)towlower((wint_t)key) : ascii_folded(key);
}

static size_t count_keys(const uint32_t keys[KEYS_PER_ACTION])
{
    size_t count = 0;
    while (count < KEYS_PER_ACTION && keys[count] != KEYCODE_NONE)
        count++;
    return count;
}

static enum action find_key(const struct bindings *bindings, uint32_t key,
                            uint32_t (*folded)(uint32_t key))
{
    for (enum action action = 0; action < ACTION_NONE; action++)
        for (size_t i = 0; i < count_keys(bindings->keys[action]); i++)
            if (folded(bindings->keys[action][i]) == folded(key))
                return action;
    return ACTION_NONE;
}

/* This lookup ignores the locale, because a settings file must mean the same in every locale. */
static enum action bound_action(const struct bindings *bindings, uint32_t key)
{
    return find_key(bindings, key, ascii_folded);
}

/* If the first lookup fails, the locale's case rules are tried, so that letters outside ASCII also
 * work with Caps Lock on. */
enum action bindings_action(const struct bindings *bindings, uint32_t key)
{
    const enum action action = bound_action(bindings, key);
    return action != ACTION_NONE ? action : find_key(bindings, key, locale_folded);
}

static struct key_label label_of(uint32_t key)
{
    struct key_label label = {""};
    if (key > ' ' && key < KEYCODE_UP) {
        utf8_encode(key, label.text);
        return label;
    }
    for (size_t i = 0; i < COUNT_OF(key_names) && !label.text[0]; i++)
        if (key_names[i].key == key)
            snprintf(label.text, sizeof label.text, "%s", key_names[i].name);
    return label;
}

static struct key_label joined(const uint32_t *keys, size_t count, const char *separator)
{
    struct key_label label = {""};
    for (size_t i = 0; i < count; i++) {
        const size_t length = strlen(label.text);
        if (keys[i] != KEYCODE_NONE)
            snprintf(label.text + length, sizeof label.text - length, "%s%s",
                     length > 0 ? separator : "", label_of(keys[i]).text);
    }
    return label;
}

struct key_label bindings_label(const struct bindings *bindings, enum action action)
{
    return label_of(bindings->keys[action][0]);
}

struct key_label bindings_mention(const struct bindings *bindings, enum action action)
{
    if (bindings->keys[action][0] == KEYCODE_NONE)
        return (struct key_label){"(no key)"};
    return bindings_label(bindings, action);
}

struct key_label bindings_label_all(const struct bindings *bindings, enum action action)
{
    return joined(bindings->keys[action], KEYS_PER_ACTION, " ");
}

struct key_label bindings_label_moves(const struct bindings *bindings, int choice)
{
    static const enum action order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    if (choice >= KEYS_PER_ACTION)
        return (struct key_label){""};
    uint32_t keys[COUNT_OF(order)];
    for (size_t i = 0; i < COUNT_OF(order); i++)
        keys[i] = bindings->keys[order[i]][choice];
    struct key_label label = joined(keys, COUNT_OF(keys), "/");
    for (size_t i = 0; i < COUNT_OF(move_names); i++)
        if (strcmp(label.text, move_names[i].keys) == 0)
            snprintf(label.text, sizeof label.text, "%s", move_names[i].name);
    return label;
}

/* If `word` is not a key, this sets `error` and returns KEYCODE_NONE. */
static uint32_t parse_key(struct span word, struct error *error)
{
    struct span rest = word;
    const uint32_t character = word.length > 0 ? utf8_next_visible(&rest) : 0;
    if (character && rest.length == 0)
        return ascii_folded(character);
    struct suggestion suggestion = suggest_for(word);
    for (size_t i = 0; i < COUNT_OF(key_names); i++) {
        if (span_spells(word, key_names[i].name))
            return key_names[i].key;
        suggest_consider(&suggestion, span_of(key_names[i].name));
    }
    if (word.length == 0)
        error_set(error,
                  "a key is missing; write semicolon, hash or comma for those keys, or none");
    else
        error_set(error, "'%.*s' is neither one character nor the name of a key%s",
                  SPAN_SHOWN(word), suggestion.hint);
    return KEYCODE_NONE;
}

static bool bind_key(struct key_choices *choices, enum action action, struct span word,
                     struct error *error)
{
    const uint32_t key = parse_key(word, error);
    if (key == KEYCODE_NONE)
        return false;
    const enum action owner = bound_action(&choices->chosen, key);
    const size_t count = count_keys(choices->chosen.keys[action]);
    if (owner == action)
        return true;
    if (owner != ACTION_NONE)
        return error_set(error, "'%.*s' is already the key for %s, on line %lu", SPAN_SHOWN(word),
                         actions[owner].name, (unsigned long)choices->places[owner].line);
    if (count == KEYS_PER_ACTION)
        return error_set(error, "an action can have at most %d keys", KEYS_PER_ACTION);
    choices->chosen.keys[action][count] = key;
    return true;
}

/* Keys are separated by blanks, commas or both. A comma on its own is rejected, because the player
 * may have meant the comma key. */
static bool bind_keys(struct key_choices *choices, enum action action, struct span list,
                      struct error *error)
{
    if (span_spells(list, "none")) {
        if (actions[action].is_required)
            return error_set(error, "%s must have a key", actions[action].name);
        return true;
    }
    if (list.length == 0) /* bind_key reports that a key is missing */
        return bind_key(choices, action, list, error);
    struct span word;
    while (span_next_word(&list, &word)) {
        while (word.length > 0) {
            const struct span name = span_cut(&word, ',');
            if (!bind_key(choices, action, name, error))
                return false;
        }
    }
    return true;
}

static void forget(struct key_choices *choices, enum action action)
{
    memset(choices->chosen.keys[action], 0, sizeof choices->chosen.keys[action]);
    choices->places[action].line = 0;
}

enum action bindings_find_action(struct span name)
{
    enum action action = 0;
    while (action < ACTION_NONE && !span_is(name, actions[action].name))
        action++;
    return action;
}

static bool refuse_action(const char *name, struct error *error)
{
    struct suggestion suggestion = suggest_for(span_of(name));
    for (enum action action = 0; action < ACTION_NONE; action++)
        suggest_consider(&suggestion, span_of(actions[action].name));
    return error_set(error, "unknown action '%s'%s", name, suggestion.hint);
}

bool key_choices_add(struct key_choices *choices, const struct ini_entry *entry,
                     struct error *error)
{
    const enum action action = bindings_find_action(span_of(entry->name));
    if (action == ACTION_NONE)
        return refuse_action(entry->name, error);
    struct key_choices draft = *choices;
    forget(&draft, action);
    if (!bind_keys(&draft, action, span_of(entry->value), error))
        return ini_blame_value(entry);
    draft.places[action] = (struct ini_place){entry->line, entry->value_column};
    *choices = draft;
    return true;
}

struct bindings key_choices_resolve(const struct key_choices *choices)
{
    struct bindings bindings = choices->chosen;
    for (enum action action = 0; action < ACTION_NONE; action++) {
        if (choices->places[action].line != 0)
            continue;
        const uint32_t *defaults = actions[action].keys;
        size_t kept = 0;
        for (size_t i = 0; i < count_keys(defaults); i++)
            if (bound_action(&choices->chosen, defaults[i]) == ACTION_NONE)
                bindings.keys[action][kept++] = defaults[i];
    }
    return bindings;
}

bool key_choices_protect_help_and_quit(struct key_choices *choices, const char *file,
                                       struct error *error)
{
    const struct bindings resolved = key_choices_resolve(choices);
    for (enum action action = 0; action < ACTION_NONE; action++) {
        if (!actions[action].is_required || count_keys(resolved.keys[action]) > 0)
            continue;
        const uint32_t key = actions[action].keys[0];
        const enum action taker = bound_action(&resolved, key);
        error_set(error, "'%s' is the only key for %s; give that action another key",
                  label_of(key).text, actions[action].name);
        ini_locate(error, file, choices->places[taker]);
        forget(choices, taker);
        return true;
    }
    return false;
}

void key_choices_report_unbound(const struct key_choices *choices, struct error *notice)
{
    const struct bindings resolved = key_choices_resolve(choices);
    for (enum action action = 0; action < ACTION_NONE; action++) {
        const bool is_chosen = choices->places[action].line != 0;
        if (!actions[action].is_new || is_chosen || count_keys(resolved.keys[action]) > 0)
            continue;
        const uint32_t key = actions[action].keys[0];
        struct error one;
        error_set(&one, "%s has no key, as '%s' is your key for %s: bind it in settings.ini",
                  actions[action].name, label_of(key).text,
                  actions[bound_action(&resolved, key)].name);
        error_add(notice, &one);
    }
}
