/* The list of errors in the settings file. They are also printed on standard error, but the game's
 * screens hide that until the game ends. */
#include <string.h>

#include "monkeymaze/ui/menu.h"
#include "app.h"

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
    menu_add(&found->list.menu, 0, text, text);
}

void settings_errors_run(struct app *app, bool has_message_line)
{
    struct found found = {.list = {.verb = "go on", .has_no_way_back = true, .wraps_notes = true}};
    settings_load(add_error, &found);
    error_add(&app->ui.notice, &app->ui.settings.notice);
    if (found.count == 0 || (found.count == 1 && has_message_line)) {
        error_add(&app->ui.notice, &found.first);
        menu_clear(&found.list.menu);
        return;
    }
    const struct phrase title = phrase_format("Skipped in the settings: %zu", found.count);
    found.list.title = title.text;
    const struct error for_next_screen = app->ui.notice;
    app->ui.notice.message[0] = '\0';
    list_run(&app->ui, &found.list);
    app->ui.notice = for_next_screen;
    menu_clear(&found.list.menu);
}
