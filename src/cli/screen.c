#include "screen.h"

#include <string.h>

#include "monkeymaze/base/ini.h"

static bool override(struct settings *settings, const struct arguments *arguments, enum flag flag,
                     struct error *error)
{
    const char *value = arguments->values[flag];
    if (!arguments_have(arguments, flag) ||
        settings_set(settings, flag_name(flag), value ? value : "yes", error))
        return true;
    const struct error cause = *error;
    return error_set(error, "--%s", cause.message);
}

enum status screen_prepare(const struct arguments *arguments, struct opening *opening)
{
    struct error error;
    *opening = (struct opening){0};
    opening->settings = settings_load(ini_print_complaint, stderr);
    struct settings *settings = &opening->settings;
    if (override(settings, arguments, FLAG_SPEED, &error) &&
        override(settings, arguments, FLAG_THEME, &error) &&
        override(settings, arguments, FLAG_ASCII, &error))
        return STATUS_OK;
    return fail(STATUS_USAGE, &error);
}

enum status screen_take_arguments(struct arguments *arguments, char size[TUI_SIZE_TEXT_MAX])
{
    const char **values = arguments->values;
    struct error error;
    for (enum level_option option = OPTION_LEVEL; option <= OPTION_MAZE; option++) {
        if (values[option] && strcmp(values[option], "-") == 0) {
            error_set(&error, "--%s - cannot be used here, as the keys come from standard input",
                      flag_name(option));
            return fail(STATUS_USAGE, &error);
        }
    }
    if (values[OPTION_SIZE] && strcmp(values[OPTION_SIZE], "fit") == 0)
        values[OPTION_SIZE] = tui_fitting_size(size);
    return STATUS_OK;
}

enum status screen_show(struct opening *opening)
{
    struct error error;
    return tui_run(opening, &error) ? STATUS_OK : fail(STATUS_FAILED, &error);
}
