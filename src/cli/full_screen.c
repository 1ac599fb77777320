#include "full_screen.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "monkeymaze/base/ini.h"
#include "monkeymaze/base/memory.h"

enum status full_screen_prepare(const struct arguments *arguments, struct opening *opening)
{
    static const enum flag overrides[] = {FLAG_SPEED, FLAG_THEME, FLAG_ASCII};
    struct diagnostics diagnostics = {0};
    *opening = (struct opening){.settings = settings_load(&diagnostics)};
    diagnostics_flush(stderr, &diagnostics);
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

static struct phrase fitting_size(void)
{
    struct winsize window = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0)
        window = (struct winsize){.ws_col = 80, .ws_row = 24};
    return screens_fitting_size(window.ws_col, window.ws_row);
}

enum status full_screen_adjust_arguments(struct arguments *arguments, struct phrase *size)
{
    const char **values = arguments->values;
    for (enum level_option option = OPTION_LEVEL; option <= OPTION_MAZE; option++)
        if (values[option] && strcmp(values[option], "-") == 0)
            return fail_usage("--%s - cannot be used here, as the keys come from standard input",
                              flag_name(option));
    if (values[OPTION_SIZE] && strcmp(values[OPTION_SIZE], "fit") == 0) {
        *size = fitting_size();
        values[OPTION_SIZE] = size->text;
    }
    return STATUS_OK;
}

enum status full_screen_run(struct opening *opening)
{
    struct error error;
    return screens_run(opening, &error) ? STATUS_OK : fail(STATUS_FAILED, &error);
}
