#include "save_list.h"

#include <inttypes.h>

#include "monkeymaze/modes/describe.h"
#include "monkeymaze/modes/expedition/log.h"
#include "monkeymaze/store/store.h"
#include "monkeymaze/ui/menu.h"
#include "play/flow.h"

bool describe_save(const char *path, struct phrase *phrase)
{
    struct recipe recipe;
    uint32_t ticks = 0;
    struct expedition_summary summary;
    if (expedition_log_peek(path, &summary)) {
        *phrase = phrase_format("%s: %s floor %" PRIu32 "%s", describe_level(&summary.recipe).text,
                                summary.is_in_shop ? "the shop after" : "on", summary.floor,
                                summary.is_practice ? " (practice)" : "");
        return true;
    }
    if (!recording_peek(path, &recipe, &ticks)) {
        *phrase = phrase_format("%s, which cannot be read", file_name(path));
        return false;
    }
    const struct phrase level = describe_level(&recipe);
    *phrase = phrase_format("%s into %s", score_time(ticks).text, level.text);
    return true;
}

enum result save_list_run(struct app *app)
{
    struct file_list saves;
    struct error error;
    if (!store_list(FOLDER_SAVES, &saves, &error))
        error_add(&app->ui.notice, &error);
    struct list list = {
        .title = "Saved games", .verb = "continue", .if_empty = "No unfinished games."};
    for (size_t i = 0; i < saves.count; i++) {
        struct phrase label;
        describe_save(saves.names[i], &label);
        menu_add(&list.menu, (uint32_t)i, label.text, file_name(saves.names[i]));
    }
    enum result result = RESULT_BACK;
    while (result == RESULT_BACK && list_run(&app->ui, &list) == RESULT_DONE)
        result = resume_save(app, saves.names[menu_selected(&list.menu)]);
    menu_clear(&list.menu);
    file_list_release(&saves);
    return result;
}
