/* What all screens share. A page is a function that runs one screen and says which comes next. */
#ifndef MONKEYMAZE_TUI_APP_H
#define MONKEYMAZE_TUI_APP_H

#include "monkeymaze/tui/tui.h"

enum page {
    PAGE_SAME,
    PAGE_TITLE,
    PAGE_LEVELS,
    PAGE_CUSTOM,
    PAGE_RECORDS,
    PAGE_SAVES,
    PAGE_PLAY,   /* these three need a game; this one waits for a direction */
    PAGE_RESUME, /* paused */
    PAGE_WATCH,
    PAGE_QUIT,
};

/* The custom game's form, as the player left it. */
struct custom {
    bool is_filled_in;
    char seed[SEED_TEXT_MAX + 1];
    int choices[LEVEL_OPTION_COUNT];
};

struct app {
    struct settings settings;
    struct game game;
    struct custom custom;
    enum page previous;
    enum page after_watching;
    struct error notice;  /* for the next screen to show; or "" */
    struct error failure; /* for the shell; or "" */
    bool has_left_a_run;
    bool is_saved; /* the game was left unfinished, and can be continued */
};

enum page page_title(struct app *app);
enum page page_levels(struct app *app);
enum page page_custom(struct app *app);
enum page page_records(struct app *app);
enum page page_saves(struct app *app);
enum page page_play(struct app *app);
enum page page_resume(struct app *app);
enum page page_watch(struct app *app);

#endif
