#include "save_list.h"

#include <inttypes.h>

#include "list.h"
#include "monkeymaze/game/store.h"
#include "opener.h"

bool describe_save(const char *path, struct words *words)
{
    struct recipe recipe;
    uint32_t ticks = 0;
    struct bookmark bookmark;
    if (logbook_peek(path, &bookmark)) {
        *words =
            words_printed("%s: %s floor %" PRIu32 "%s", level_description(&bookmark.recipe).text,
                          bookmark.is_in_shop ? "the shop after" : "on", bookmark.floor,
                          bookmark.is_practice ? " (practice)" : "");
        return true;
    }
    if (!recording_peek(path, &recipe, &ticks)) {
        *words = words_printed("%s, which cannot be read", file_name(path));
        return false;
    }
    const struct words level = level_description(&recipe);
    *words = words_printed("%s into %s", score_time(ticks).text, level.text);
    return true;
}

enum page page_saves(struct app *app)
{
    struct file_list saves;
    struct error error;
    if (!store_list(FOLDER_SAVES, &saves, &error))
        error_add(&app->notice, &error);
    struct list list = {
        .title = "Saved games", .verb = "continue", .if_empty = "No unfinished games."};
    for (size_t i = 0; i < saves.count; i++) {
        struct words words;
        describe_save(saves.names[i], &words);
        list_add(&list, words.text, file_name(saves.names[i]));
    }
    enum page next = list_run(app, &list);
    if (next == PAGE_SAME)
        next = open_save(app, saves.names[list.chosen], PAGE_SAVES);
    file_list_release(&saves);
    return next;
}
