/* The level editor's screen. editor.c keeps the level, the proof and the recovery copy up to date
 * with the document. The other files each have one part of the screen, as listed below. */
#ifndef MONKEYMAZE_SCREENS_EDITOR_EDITOR_H
#define MONKEYMAZE_SCREENS_EDITOR_EDITOR_H

#include "board.h"
#include "monkeymaze/ui/timeline.h"
#include "open.h"
#include "prover.h"
#include "recovery.h"
#include "tools.h"

enum { PATROL_TICKS = 60 * TICKS_PER_SECOND, TARGETS_MAX = 64 };

/* What a key, a button or a row of the menu does, apart from using a tool. */
enum editor_command {
    EDIT_SAVE,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_PLAY,
    EDIT_PATROLS,
    EDIT_SETTINGS,
    EDIT_MENU,
    EDIT_HELP,
    EDIT_LEAVE,
    EDIT_SAVE_AS,
    EDIT_CARVE,
    EDIT_WATCH,
    EDIT_REMOVE_SOLUTION,
    EDIT_NEXT_VARIANT,
    EDIT_DRAG,
    EDIT_COMMAND_COUNT
};

/* A place on the screen that can be clicked. */
struct target {
    struct rect place;
    enum target_kind { TARGET_COMMAND, TARGET_TOOL, TARGET_VARIANT, TARGET_SCROLL } kind;
    uint32_t number; /* This is the command, the tool, the variant or the direction. */
};

struct editor {
    struct app *app;
    struct ui *ui;
    struct screen screen;
    struct document document;

    /* These follow from the document. */
    struct recording *run; /* It owns the level, and holds the patrols as far as they have run. */
    struct draft_mistake mistake;
    struct background_proof proof;
    struct recovery recovery;
    int64_t
        copy_due_at;   /* This is when the recovery copy must be written, or 0 if it is current. */
    bool is_discarded; /* The user has chosen to leave without saving. */

    struct toolbox toolbox;
    struct spot cursor;
    bool follows_cursor;     /* The camera follows keys, but must not move under the mouse. */
    bool is_dragging_by_key; /* Moving the cursor drags the tool. */
    bool has_stroke_changed; /* The present stroke has made a change, which later ones join. */
    bool is_scrubbing;       /* The mouse button went down on the timeline. */
    struct clock clock;      /* It runs the patrols. */
    struct phrase news;      /* This is shown until the next key or click, like the ui's notice. */

    /* These describe the last picture. */
    struct board board;
    struct rect board_place, timeline_place;
    struct target targets[TARGETS_MAX];
    int target_count;
};

static inline const struct maze *editor_maze(const struct editor *editor)
{
    return editor->run->level->maze;
}

static inline const struct rules *editor_rules(const struct editor *editor)
{
    return level_rules(editor->run->level);
}

static inline bool editor_has_mistake(const struct editor *editor)
{
    return editor->mistake.error.message[0] != '\0';
}

static inline struct timeline editor_timeline(const struct editor *editor)
{
    return (struct timeline){.last = PATROL_TICKS, .present = recording_world(editor->run)->tick};
}

/* editor.c */

/* Call this after editing the draft. It works like document_record, and then calls editor_refresh
 * if there was a change. */
bool editor_record(struct editor *editor, bool joins_last);

/* Call this after the document has changed in any other way. */
void editor_refresh(struct editor *editor);

/* Lets the proof and the recovery copy go on while `screen` is open. After an edit, that screen
 * must call editor_ask_for_frame. */
void editor_work_behind(struct editor *editor, struct screen *screen);
void editor_ask_for_frame(const struct editor *editor);

/* Shows the patrols at that tick, or where they end. */
void editor_seek(struct editor *editor, uint32_t tick);

/* editor_input.c handles the keys, the mouse and the menu. */

void editor_input(void *context, enum action action, const struct event *event);

/* Returns the command's key and its word for the bottom line, such as "u" and "undo". */
struct key_label editor_command_key(const struct editor *editor, enum editor_command command);
const char *editor_command_word(enum editor_command command);

/* editor_draw.c draws the screen. */

struct verdict_text {
    enum style style;
    struct phrase text;
};

struct verdict_text editor_describe_verdict(const struct editor *editor);

void editor_draw(void *context, const struct canvas *window);

/* The first draws the top line and the verdict, and returns the space between them. */
struct canvas editor_draw_frame(const struct editor *editor, const struct canvas *window);
void editor_draw_level(struct editor *editor, const struct canvas *area);

/* editor_help.c shows the help. */

void editor_show_help(struct editor *editor);

/* editor_files.c asks the questions that keep work from being lost. */

void editor_offer_lost_work(struct editor *editor);

/* Both return whether the file was saved. */
bool editor_save(struct editor *editor);
bool editor_save_as(struct editor *editor);

/* If there are unsaved changes, this asks what to do with them. */
bool editor_may_leave(void *context);

/* editor_settings.c changes the level as a whole. */

void editor_run_settings(struct editor *editor);
void editor_carve(struct editor *editor);

/* editor_play.c opens the play screen and the viewer. */

void editor_play(struct editor *editor);
void editor_watch_pilot(struct editor *editor);

#endif
