#include "screen.h"

#include <string.h>

#include "monkeymaze/base/ini.h"
#include "monkeymaze/base/memory.h"

enum status screen_prepare(const struct arguments *arguments, struct opening *opening)
{
    static const enum flag overrides[] = {FLAG_SPEED, FLAG_THEME, FLAG_ASCII};
    *opening = (struct opening){.settings = settings_load(ini_print_complaint, stderr)};
    for (size_t i = 0; i < COUNT_OF(overrides); i++) {
        const enum flag flag = overrides[i];
        const char *value = arguments->values[flag] ? arguments->values[flag] : "yes";
        struct error error;
        if (arguments_have(arguments, flag) &&
            !settings_set(&opening->settings, flag_name(flag), value, &error))
            return fail_usage("--%s", error.message);
    }
    return STATUS_OK;
}

enum status screen_take_arguments(struct arguments *arguments, struct words *size)
{
    const char **values = arguments->values;
    for (enum level_option option = OPTION_LEVEL; option <= OPTION_MAZE; option++)
        if (values[option] && strcmp(values[option], "-") == 0)
            return fail_usage("--%s - cannot be used here, as the keys come from standard input",
                              flag_name(option));
    if (values[OPTION_SIZE] && strcmp(values[OPTION_SIZE], "fit") == 0) {
        *size = tui_fitting_size();
        values[OPTION_SIZE] = size->text;
    }
    return STATUS_OK;
}

enum status screen_show(struct opening *opening)
{
    struct error error;
    return tui_run(opening, &error) ? STATUS_OK : fail(STATUS_FAILED, &error);
}
