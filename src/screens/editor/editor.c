#include "editor.h"

#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/level/file.h"

/* The copy waits for the disk, so it is written after the edit has been drawn. */
#define COPY_DELAY (50 * MILLISECOND)

/* Brings the recovery copy up to date now. Returns false if it could not be written. */
static bool keep_copy(struct editor *editor)
{
    struct error cause;
    editor->copy_due_at = 0;
    if (!document_is_modified(&editor->document)) {
        recovery_discard(&editor->recovery);
        return true;
    }
    return recovery_write(&editor->recovery, &editor->document, &cause) ||
           error_set(&editor->ui->notice, "Save soon, because no recovery copy can be kept: %s",
                     cause.message);
}

static bool is_proving(const struct editor *editor)
{
    return !editor_has_mistake(editor) && editor->proof.report.stage < PROOF_FINISHED;
}

/* Once the verdict has arrived and the copy is written, the editor sleeps until the next event. */
void editor_ask_for_frame(const struct editor *editor)
{
    const int64_t delay = editor->proof.report.stage == PROOF_WANTED ? 0 : FRAME_BUDGET;
    editor->ui->top->wake_at =
        is_proving(editor) ? clock_hardware_now() + delay : editor->copy_due_at;
}

static void work(void *context)
{
    struct editor *editor = context;
    if (is_proving(editor) &&
        background_proof_update(&editor->proof, recording_bundle(editor->run)))
        editor->ui->top->is_stale = true;
    if (editor->copy_due_at != 0 && clock_hardware_now() >= editor->copy_due_at &&
        !keep_copy(editor))
        editor->ui->top->is_stale = true;
    editor_ask_for_frame(editor);
}

void editor_work_behind(struct editor *editor, struct screen *screen)
{
    scheduler_add(&screen->scheduler, (struct task){TASK_FRAME, 0, work, editor});
}

static void release_level(struct editor *editor)
{
    background_proof_reset(&editor->proof);
    board_forget_level(&editor->board);
    recording_free(editor->run);
}

void editor_refresh(struct editor *editor)
{
    release_level(editor);
    editor->run = recording_new(draft_level(editor->document.draft, &editor->mistake));
    clock_stop(&editor->clock);
    editor->cursor.x = at_most(editor->cursor.x, 2 * (int)editor_maze(editor)->width - 1);
    editor->cursor.y = at_most(editor->cursor.y, 2 * (int)editor_maze(editor)->height - 1);
    if (editor->copy_due_at == 0)
        editor->copy_due_at = clock_hardware_now() + COPY_DELAY;
}

bool editor_record(struct editor *editor, bool joins_last)
{
    const bool has_changed = document_record(&editor->document, joins_last);
    if (has_changed)
        editor_refresh(editor);
    return has_changed;
}

/* The player stands at the start all the while, so a catch there ends the patrols. */
void editor_seek(struct editor *editor, uint32_t tick)
{
    const struct world *world = recording_world(editor->run);
    tick = smaller(tick, PATROL_TICKS);
    history_seek(editor->run->history, tick);
    while (world->tick < tick && world->status == WORLD_PLAYING)
        history_play(editor->run->history, COMMAND_NONE);
}

static void play_patrol_tick(void *context)
{
    struct editor *editor = context;
    const uint32_t tick = recording_world(editor->run)->tick;
    editor_seek(editor, tick + 1);
    if (recording_world(editor->run)->tick == tick)
        clock_stop(&editor->clock);
    editor->screen.is_stale = true;
}

/* The process may be about to be suspended or ended. */
static void suspend(void *context)
{
    struct editor *editor = context;
    clock_stop(&editor->clock);
    if (editor->copy_due_at != 0)
        keep_copy(editor);
}

static void say_where_work_is(struct editor *editor)
{
    struct mem_stream text;
    fputs("Your unsaved work is kept. To recover it", mem_stream_open(&text));
    if (editor->document.path) {
        fputs(": monkeymaze level edit ", text.file);
        quote_shell(text.file, editor->document.path);
    } else {
        fputs(", start a new level in the editor.", text.file);
    }
    fputc('\n', text.file);
    free(editor->app->farewell);
    editor->app->farewell = mem_stream_close(&text);
}

/* Unless the user has discarded them, unsaved changes mean that a signal has ended the editor. */
static void close_editor(struct editor *editor)
{
    if (editor->is_discarded)
        recovery_discard(&editor->recovery);
    else if (!keep_copy(editor))
        editor->app->failure = editor->ui->notice;
    else if (document_is_modified(&editor->document))
        say_where_work_is(editor);
    recovery_release(&editor->recovery);
    release_level(editor);
    document_release(&editor->document);
}

enum result editor_run(struct app *app, struct document document)
{
    struct editor editor = {.app = app,
                            .ui = &app->ui,
                            .document = document,
                            .toolbox.monster = NO_MONSTER,
                            .follows_cursor = true};
    editor.screen = (struct screen){.context = &editor,
                                    .input = editor_input,
                                    .draw = editor_draw,
                                    .pause = suspend,
                                    .may_quit = editor_may_leave,
                                    .scheduler.clock = &editor.clock,
                                    .help.is_hidden = true};
    clock_reset(&editor.clock, clock_hardware_now());
    scheduler_add(&editor.screen.scheduler,
                  (struct task){TASK_VIRTUAL, TICK_TIME, play_patrol_tick, &editor});
    editor_work_behind(&editor, &editor.screen);
    editor_offer_lost_work(&editor);
    editor_refresh(&editor);
    editor.cursor = spot_of(editor_maze(&editor), editor_maze(&editor)->start, NO_DIRECTION);
    ui_run(&app->ui, &editor.screen);
    close_editor(&editor);
    return ui_back_or_quit(&app->ui);
}

enum result editor_run_on_copy(struct app *app, struct level_bundle bundle)
{
    struct mem_stream text;
    struct document document;
    level_file_write(mem_stream_open(&text), bundle);
    const bool is_started =
        document_start(&document, span_of(mem_stream_close(&text)), &app->ui.notice);
    free(text.text);
    return is_started ? editor_run(app, document) : RESULT_BACK;
}
