/* Opens and saves the editor's files, and asks before anything could be lost. */
#include <stdlib.h>
#include <string.h>

#include "editor.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/ui/form.h"

#define LEVEL_SUFFIX ".level"

enum { NAME_BOX_WIDTH = 60, NO_ANSWER = -1 };

/* `answers` ends with NULL. Returns the index of the chosen one, or NO_ANSWER. The question is
 * drawn over the screen below, unless it comes before the editor has opened. */
static int ask(struct ui *ui, const char *question, const char *const *answers, bool is_overlay)
{
    struct list list = {.title = question, .verb = "choose", .screen.is_overlay = is_overlay};
    for (uint32_t i = 0; answers[i]; i++)
        menu_add(&list.menu, i, answers[i], "");
    const int answer = list_run(ui, &list) == RESULT_DONE ? list.menu.selected : NO_ANSWER;
    menu_clear(&list.menu);
    return answer;
}

struct name_question {
    struct ui *ui;
    struct screen screen;
    const char *title;
    struct text_field field;
};

static void take_name_input(void *context, enum action action, const struct event *event)
{
    struct name_question *question = context;
    if (text_field_input(&question->field, event))
        return;
    if (action == ACTION_CONFIRM && span_trim(span_of(question->field.text)).length > 0)
        question->screen.result = RESULT_DONE;
    else if (action == ACTION_MENU)
        question->screen.result = RESULT_BACK;
}

/* A long name is shown from the right, so that what is being typed can be seen. */
static void draw_name_question(void *context, const struct canvas *canvas)
{
    static const struct key_hint hints[] = {
        {ACTION_CONFIRM, "accept"}, {ACTION_MENU, "cancel"}, {0}};
    struct name_question *question = context;
    const struct rect frame = canvas_middle(canvas, at_most(NAME_BOX_WIDTH, canvas->width), 3);
    const struct canvas box = canvas_box(canvas, frame, STYLE_FRAME);
    const int left = at_most(1, box.width - 2 - canvas_text_width(&box, question->field.text));
    canvas_print(canvas, frame.x + 2, frame.y, STYLE_TITLE, " %s ", question->title);
    const int end = canvas_text(&box, left, 0, STYLE_TEXT, question->field.text);
    canvas_put(&box, end, 0, STYLE_KEY, '_');
    canvas_park_cursor(&box, (struct point){end, 0});
    footer_draw_notice_or(question->ui, canvas,
                          "Type the name of a file, which may have a folder before it.", false);
    footer_draw_keys(question->ui, canvas, hints);
}

/* Returns NULL if the user cancels. A name without an extension gets ".level", unless such a file
 * exists. The caller frees the result. */
static char *ask_for_path(struct ui *ui, const char *title, const char *suggestion)
{
    char typed[FILE_PATH_MAX];
    snprintf(typed, sizeof typed, "%s", suggestion);
    struct name_question question = {
        .ui = ui, .title = title, .field = {typed, sizeof typed, false}};
    question.screen = (struct screen){.context = &question,
                                      .input = take_name_input,
                                      .draw = draw_name_question,
                                      .is_overlay = ui->top != NULL,
                                      .takes_text = true};
    if (ui_run(ui, &question.screen) != RESULT_DONE)
        return NULL;
    const struct span name = span_trim(span_of(typed));
    char *trimmed = mem_copy(name.start, name.length);
    char *path = file_expand_home(trimmed);
    const bool is_complete = strchr(file_name(path), '.') || file_exists(path);
    struct mem_stream full;
    fprintf(mem_stream_open(&full), "%s%s", path, is_complete ? "" : LEVEL_SUFFIX);
    free(trimmed);
    free(path);
    return mem_stream_close(&full);
}

static bool write_file(struct editor *editor, const char *path)
{
    struct error cause;
    const bool is_same_file = editor->document.path && strcmp(path, editor->document.path) == 0;
    if (!document_save(&editor->document, path, &cause))
        return error_set(&editor->ui->notice, "Not saved: %s", cause.message);
    recovery_discard(&editor->recovery);
    if (!is_same_file) /* A mod is looked for beside the file. */
        editor_refresh(editor);
    editor->news = phrase_format("Saved as %s.", editor->document.path);
    return true;
}

/* Makes a name such as "my-level.level" from the title. */
static struct phrase suggest_name(const struct document *document)
{
    const struct phrase title = draft_entry(document->draft, "title");
    struct phrase name = {""};
    bool is_new_word = false;
    for (const char *letter = title.text; *letter; letter++) {
        const bool is_kept = ascii_is_letter(*letter) || ascii_is_digit(*letter);
        if (is_kept)
            phrase_append(&name, "%s%c", is_new_word && name.text[0] ? "-" : "",
                          ascii_lower(*letter));
        is_new_word = !is_kept;
    }
    phrase_append(&name, "%s" LEVEL_SUFFIX, name.text[0] ? "" : "my");
    return name;
}

bool editor_save_as(struct editor *editor)
{
    static const char *const answers[] = {"Choose another name", "Replace that file", NULL};
    for (;;) {
        char *path = ask_for_path(editor->ui, "Save as", suggest_name(&editor->document).text);
        int answer = path ? 1 : NO_ANSWER;
        if (path && document_would_overwrite(&editor->document, path))
            answer = ask(editor->ui, "That file already exists", answers, true);
        const bool is_saved = answer == 1 && write_file(editor, path);
        free(path);
        if (is_saved || answer == NO_ANSWER)
            return is_saved;
    }
}

bool editor_save(struct editor *editor)
{
    enum { SAVE_AS, OVERWRITE, RELOAD };
    static const char *const answers[] = {[SAVE_AS] = "Save under another name",
                                          [OVERWRITE] = "Overwrite it",
                                          [RELOAD] = "Load it (undo brings yours back)",
                                          NULL};
    struct document *document = &editor->document;
    int answer = document->path ? OVERWRITE : SAVE_AS;
    if (document->path && document_would_overwrite(document, document->path))
        answer = ask(editor->ui, "The file has changed on disk", answers, true);
    if (answer == RELOAD && document_reload(document, &editor->ui->notice))
        editor_refresh(editor);
    if (answer == OVERWRITE)
        return write_file(editor, document->path);
    return answer == SAVE_AS && editor_save_as(editor);
}

bool editor_may_leave(void *context)
{
    enum { SAVE, DISCARD };
    static const char *const answers[] = {
        [SAVE] = "Save and leave", [DISCARD] = "Leave without saving", "Keep editing", NULL};
    struct editor *editor = context;
    if (!document_is_modified(&editor->document))
        return true;
    editor->screen.pause(editor);
    const int answer = ask(editor->ui, "There are unsaved changes", answers, true);
    editor->is_discarded = answer == DISCARD;
    const bool may_leave = answer == DISCARD || (answer == SAVE && editor_save(editor));
    editor_ask_for_frame(editor);
    return may_leave;
}

/* A copy that is neither recovered nor deleted is offered again the next time. */
void editor_offer_lost_work(struct editor *editor)
{
    enum { RECOVER, LATER, DELETE };
    static const char *const answers[] = {
        [RECOVER] = "Recover it", [LATER] = "Keep it for later", [DELETE] = "Delete it", NULL};
    struct recovery *recovery = &editor->recovery;
    while (recovery_claim_lost(recovery, &editor->document)) {
        const int answer = ask(editor->ui, "Unsaved work was left behind", answers, false);
        if (answer == DELETE) {
            recovery_discard(recovery);
            continue;
        }
        if (answer == RECOVER && recovery_restore(recovery, &editor->document, &editor->ui->notice))
            editor->news = phrase_format("Your work is back, and is not saved yet.");
        else
            recovery_release(recovery);
        return;
    }
}

enum result editor_choose_and_run(struct app *app)
{
    enum { NEW_LEVEL = INT32_MAX - 1, OTHER_FILE }; /* A listed file has its index as its id. */
    struct list list = {.title = "Level editor", .verb = "edit"};
    struct file_list files;
    struct error ignored; /* A file can still be named if this folder cannot be listed. */
    if (!file_list(".", LEVEL_SUFFIX, &files, &ignored))
        files = (struct file_list){0};
    menu_add(&list.menu, NEW_LEVEL, "New level", "You name its file when you save it.");
    for (uint32_t i = 0; i < files.count; i++)
        menu_add(&list.menu, i, files.names[i], "This file is in the current folder.");
    menu_add(&list.menu, OTHER_FILE, "Another file", "Type the name of a level file.");
    struct document document;
    bool is_open = false;
    while (!is_open && list_run(&app->ui, &list) == RESULT_DONE) {
        const uint32_t choice = menu_selected(&list.menu);
        char *typed = choice == OTHER_FILE ? ask_for_path(&app->ui, "Open", "") : NULL;
        const char *path = choice < files.count ? files.names[choice] : typed;
        is_open = (path || choice == NEW_LEVEL) && document_open(&document, path, &app->ui.notice);
        free(typed);
    }
    menu_clear(&list.menu);
    file_list_release(&files);
    return is_open ? editor_run(app, document) : ui_back_or_quit(&app->ui);
}
