/* The list of errors in the settings file. They are also printed on standard error, but the game's
 * screens hide that until the game ends. */
#include <string.h>

#include "app.h"
#include "monkeymaze/ui/menu.h"

static void add_row(struct menu *menu, const char *message)
{
    const char *without_folder = strstr(message, "settings.ini");
    const char *text = without_folder ? without_folder : message;
    menu_add(menu, 0, text, text);
}

static void list_errors(struct ui *ui, const struct diagnostics *errors)
{
    struct list list = {.verb = "go on", .has_no_way_back = true, .wraps_notes = true};
    for (size_t i = 0; i < errors->count; i++)
        add_row(&list.menu, errors->items[i].message);
    const struct phrase title = phrase_format("Skipped in the settings: %zu", errors->count);
    list.title = title.text;
    const struct error for_next_screen = ui->notice;
    ui->notice.message[0] = '\0';
    list_run(ui, &list);
    ui->notice = for_next_screen;
    menu_clear(&list.menu);
}

void settings_errors_run(struct app *app, bool has_message_line)
{
    struct diagnostics errors = {0};
    settings_load(&errors);
    error_add(&app->ui.notice, &app->ui.settings.notice);
    if (errors.count == 1 && has_message_line) {
        struct error only;
        error_set(&only, "%s", errors.items[0].message);
        error_add(&app->ui.notice, &only);
    } else if (errors.count > 0) {
        list_errors(&app->ui, &errors);
    }
    diagnostics_release(&errors);
}
