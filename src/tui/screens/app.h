/* What all screens share. A page is a function that runs one screen and says which comes next. */
#ifndef MONKEYMAZE_TUI_APP_H
#define MONKEYMAZE_TUI_APP_H

#include "monkeymaze/base/date.h"
#include "monkeymaze/tui/tui.h"

enum page {
    PAGE_SAME, /* no change of page */
    PAGE_TITLE,
    PAGE_LEVELS, /* of the app's campaign */
    PAGE_CLASSIC,
    PAGE_CALENDAR,
    PAGE_CUSTOM,
    PAGE_RECORDS,
    PAGE_SAVES,
    PAGE_PLAY,       /* the app's game, waiting for a first direction */
    PAGE_RESUME,     /* the app's game, paused */
    PAGE_WATCH,      /* the app's game, in the viewer */
    PAGE_MAKING,     /* the app's making */
    PAGE_EXPEDITION, /* whatever comes next in the app's game, which is one */
    PAGE_TOUR,       /* the same, watched from floor to floor */
    PAGE_LAST,       /* the same, once it is over */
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
    struct making *making; /* of the recipe's maze, for PAGE_MAKING */
    struct recipe *recipe;
    char campaign[RECIPE_TEXT_MAX]; /* the title's pack: the heist, or a folder that was played */
    struct custom custom;
    struct date chosen_day; /* in the calendar */
    struct share share;     /* to print on leaving */
    enum page previous;
    enum page after_watching;
    struct error notice;   /* for the next screen to show; or "" */
    struct error failure;  /* for the shell; or "" */
    bool has_left_a_run;   /* for a retry, another level or the title */
    bool has_sent_echo;    /* so a catch need not teach it */
    uint32_t retries;      /* of this level */
    uint64_t hinted_level; /* the hash of the latest whose hint was shown */
    bool has_seen_half;    /* and only half of it */
    bool is_saved;         /* the game was left unfinished, and can be continued */
};

enum page page_title(struct app *app);
enum page page_levels(struct app *app);
enum page page_classic(struct app *app);
enum page page_calendar(struct app *app);
enum page page_custom(struct app *app);
enum page page_records(struct app *app);
enum page page_saves(struct app *app);
enum page page_play(struct app *app);
enum page page_resume(struct app *app);
enum page page_watch(struct app *app);
enum page page_making(struct app *app);
enum page page_expedition(struct app *app);
enum page page_tour(struct app *app);
enum page page_last(struct app *app);

/* A pack's totals. The player may go on to its list. */
enum page show_finale(struct app *app, const char *pack);

/* Lists them, or makes one alone the notice if the next screen can show that. False for quit. */
bool show_settings_errors(struct app *app, bool has_message_line);

#endif
