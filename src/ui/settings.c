#include "monkeymaze/ui/settings.h"

#include <stdlib.h>
#include <string.h>

#include "bindings.h"
#include "monkeymaze/base/file.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"

struct settings_reading {
    struct settings settings;
    struct key_choices choices;
};

static bool parse_switch(const char *value, bool *is_on)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    const uint32_t index = span_find_word(span_of(value), words, COUNT_OF(words));
    if (index == COUNT_OF(words))
        return false;
    *is_on = index % 2 == 1;
    return true;
}

static bool set_theme(struct settings *settings, const char *value)
{
    static const char *const themes[] = {"default", "light", "contrast", "lines", "mono"};
    const uint32_t index = span_find_word(span_of(value), themes, COUNT_OF(themes));
    if (index == COUNT_OF(themes))
        return false;
    settings->theme = themes[index];
    return true;
}

static bool set_difficulty(struct settings *settings, const char *value)
{
    const uint32_t index = span_find_word(span_of(value), difficulty_names, DIFFICULTY_COUNT);
    if (index == DIFFICULTY_COUNT)
        return false;
    settings->difficulty = (enum difficulty)index;
    return true;
}

static bool set_speed(struct settings *settings, const char *value)
{
    return speed_parse(value, &settings->speed);
}

static bool set_ascii(struct settings *settings, const char *value)
{
    return parse_switch(value, &settings->ascii);
}

static bool set_reduced_motion(struct settings *settings, const char *value)
{
    return parse_switch(value, &settings->reduced_motion);
}

static bool set_ghost(struct settings *settings, const char *value)
{
    return parse_switch(value, &settings->ghost);
}

static const struct {
    const char *name;
    const char *allowed;
    bool (*set)(struct settings *settings, const char *value);
} known[] = {
    {"theme", THEME_CHOICES, set_theme},
    {"difficulty", "easy, normal or hard", set_difficulty},
    {"speed", SPEED_CHOICES, set_speed},
    {"ascii", "yes or no", set_ascii},
    {"reduced-motion", "yes or no", set_reduced_motion},
    {"ghost", "yes or no", set_ghost},
};

bool settings_set(struct settings *settings, const char *name, const char *value,
                  struct error *error)
{
    struct suggestion suggestion = suggest_for(span_of(name));
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (strcmp(name, known[i].name) == 0) {
            if (!known[i].set(settings, value))
                return error_set(error, "%s must be %s, not '%.60s'", name, known[i].allowed,
                                 value);
            return true;
        }
        suggest_consider(&suggestion, span_of(known[i].name));
    }
    return error_set(error, "unknown setting '%s'%s", name,
                     suggestion.hint[0] ? suggestion.hint : "; keys go under [keys]");
}

struct settings settings_default(void)
{
    static const struct key_choices none;
    return (struct settings){
        .theme = "default",
        .difficulty = NORMAL,
        .speed = SPEED_NORMAL,
        .ghost = true,
        .bindings = key_choices_resolve(&none),
    };
}

static bool is_setting(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (strcmp(name, known[i].name) == 0)
            return true;
    return false;
}

/* A setting is also accepted under [keys], where it lands if the player adds it at the end of the
 * file. That is unambiguous, because no setting has the name of an action. */
static bool accept_entry(void *context, const struct ini_entry *entry, struct error *error)
{
    struct settings_reading *reading = context;
    const bool in_keys = strcmp(entry->section, "keys") == 0;
    if (!entry->name) {
        if (!in_keys && strcmp(entry->section, "settings") != 0)
            return error_set(error, "expected [settings] or [keys], not [%s]", entry->section);
        return true;
    }
    if (in_keys && !is_setting(entry->name))
        return key_choices_add(&reading->choices, entry, error);
    if (settings_set(&reading->settings, entry->name, entry->value, error))
        return true;
    return is_setting(entry->name) ? ini_blame_value(entry) : false;
}

static struct settings parse_over(struct settings defaults, const char *file, struct span text,
                                  struct diagnostics *diagnostics)
{
    struct settings_reading reading = {.settings = defaults};
    ini_read(file, text, &(struct ini_client){accept_entry, &reading}, diagnostics);
    struct error error;
    while (key_choices_protect_help_and_quit(&reading.choices, file, &error))
        diagnostics_add_error(diagnostics, &error);
    reading.settings.bindings = key_choices_resolve(&reading.choices);
    key_choices_report_unbound(&reading.choices, &reading.settings.notice);
    return reading.settings;
}

struct settings settings_parse(const char *file, struct span text, struct diagnostics *diagnostics)
{
    return parse_over(settings_default(), file, text, diagnostics);
}

/* NO_COLOR changes only the default theme. As no-color.org specifies, a theme that the user chooses
 * overrides it. */
static struct settings defaults_for_environment(void)
{
    struct settings settings = settings_default();
    const char *no_colour = getenv("NO_COLOR");
    if (no_colour && no_colour[0] != '\0')
        settings.theme = "mono";
    return settings;
}

/* Returns NULL if the user has no home folder. The caller frees the result. */
static char *settings_path(void)
{
    char *folder = file_user_folder("XDG_CONFIG_HOME", ".config");
    char *path = folder ? file_join(folder, "settings.ini") : NULL;
    free(folder);
    return path;
}

struct settings settings_load(struct diagnostics *diagnostics)
{
    char *path = settings_path();
    struct file file = {0};
    struct error error;
    if (path && file_exists(path) && !file_read(path, MEGABYTE, &file, &error))
        diagnostics_add_error(diagnostics, &error);
    const struct settings settings =
        parse_over(defaults_for_environment(), path, file.text, diagnostics);
    file_release(&file);
    free(path);
    return settings;
}
