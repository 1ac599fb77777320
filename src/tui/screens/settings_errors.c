/* The settings' errors were printed on standard error, but the screens hide that until the end. */
#include <string.h>

#include "list.h"

enum { ROWS_MAX = 1000 };

struct found {
    struct list list;
    struct error first;
    size_t count;
};

static void add_error(void *context, const struct error *error)
{
    struct found *found = context;
    if (found->count == 0)
        found->first = *error;
    found->count++;
    if (found->count > ROWS_MAX)
        return;
    const char *without_folder = strstr(error->message, "settings.ini");
    const char *text = without_folder ? without_folder : error->message;
    list_add(&found->list, text, text);
}

bool show_settings_errors(struct app *app, bool has_message_line)
{
    struct found found = {.list = {.verb = "go on", .is_top = true, .wraps_notes = true}};
    settings_load(add_error, &found);
    error_add(&app->notice, &app->settings.notice);
    if (found.count == 0 || (found.count == 1 && has_message_line)) {
        error_add(&app->notice, &found.first);
        list_clear(&found.list);
        return true;
    }
    const struct words title = words_printed("Skipped in the settings: %zu", found.count);
    found.list.title = title.text;
    const struct error for_next_screen = app->notice;
    app->notice.message[0] = '\0';
    const enum page next = list_run(app, &found.list);
    app->notice = for_next_screen;
    return next != PAGE_QUIT;
}
