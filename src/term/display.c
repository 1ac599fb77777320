#include "display.h"

#include <curses.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "tty.h"

/* These modes are bracketed paste (2004), focus reports (1004), mouse clicks (1000), mouse drags
 * (1002) and the SGR form of mouse reports (1006). A terminal that lacks 1002 still reports clicks.
 * None of them reports a mouse that moves with no button held. */
#define REPORTS_ON "\033[?2004h\033[?1004h\033[?1000h\033[?1002h\033[?1006h"
#define REPORTS_OFF "\033[?1006l\033[?1002l\033[?1000l\033[?1004l\033[?2004l"

/* A terminal with synchronised output shows everything between these two sequences at once. */
#define PICTURE_BEGINS "\033[?2026h"
#define PICTURE_ENDS "\033[?2026l"

#define CURSOR_ON "\033[?25h"

enum { SIDE_MAX = 1000 }; /* The game uses at most this many columns and rows. */
enum { FEW_CELLS = 64 };

enum { COLOURS_MAX = 256 };

/* One picture with sprites needs a few hundred colour pairs. A terminal that offers fewer than this
 * gets the solid look with characters. */
enum { PAIRS_FOR_SPRITES = 2048 };

static SCREEN *screen;
static bool uses_fallback;
static struct canvas shown;
static struct point shown_cursor;
static struct theme theme;
static enum capability capability;

/* This holds the number of each colour pair, indexed by background and then foreground, or 0 if the
 * pair has not been needed yet. Index 0 is the terminal's default colour. */
static short pairs[1 + COLOURS_MAX][1 + COLOURS_MAX];
static short pair_count;

/* Returns a terminfo string, or "" if the terminal does not have it. */
static const char *terminfo_string(const char *name)
{
    const char *bytes = tigetstr(name);
    return bytes ? bytes : "";
}

/* A terminal that switches screens with a DEC private mode can be trusted to ignore the private
 * modes that it does not know. */
static bool takes_private_modes(void)
{
    return strstr(terminfo_string("smcup"), "\033[?") != NULL;
}

static void send_private(const char *modes)
{
    if (takes_private_modes())
        tty_send(modes);
}

static attr_t curses_attributes(unsigned attributes)
{
    attr_t result = A_NORMAL;
    if (attributes & ATTRIBUTE_BOLD)
        result |= A_BOLD;
    if (attributes & ATTRIBUTE_DIM)
        result |= A_DIM;
    if (attributes & ATTRIBUTE_UNDERLINE)
        result |= A_UNDERLINE;
    if (attributes & ATTRIBUTE_REVERSE)
        result |= A_REVERSE;
    return result;
}

/* A terminal with more than 256 colours reads a colour number as an RGB value, so it gets the eight
 * basic colours. */
static bool has_rich_colours(void)
{
    return COLORS == COLOURS_MAX;
}

static struct colours colours_of(enum style style)
{
    return has_rich_colours() ? theme.looks[style].rich : theme.looks[style].basic;
}

static bool has_free_pair(void)
{
    return pair_count + 1 < at_most(COLOR_PAIRS, SHRT_MAX);
}

/* Returns the terminal's default pair if all the others are taken. */
static short pair_for(struct colours colours)
{
    short *pair = &pairs[colours.paper - COLOUR_DEFAULT][colours.ink - COLOUR_DEFAULT];
    const bool is_plain = colours.ink == COLOUR_DEFAULT && colours.paper == COLOUR_DEFAULT;
    if (*pair == 0 && !is_plain && has_free_pair()) {
        pair_count++;
        *pair = pair_count;
        init_pair(*pair, colours.ink, colours.paper);
    }
    return *pair;
}

/* The default theme has colours only for the solid look, so the lines theme replaces it on other
 * terminals. The other themes have colours for both looks. */
bool display_set_theme(const char *name, enum capability best, struct error *error)
{
    const bool in_colour = has_colors() && start_color() == OK;
    const bool can_be_solid = in_colour && has_rich_colours() && best == CAPABILITY_UNICODE;
    if (in_colour)
        use_default_colors();
    if (!in_colour)
        name = "mono";
    else if (!can_be_solid && strcmp(name, "default") == 0)
        name = "lines";
    if (!theme_load(name, &theme, error))
        return false;
    capability = can_be_solid && theme.is_solid ? CAPABILITY_SOLID : best;
    return true;
}

/* Returns the name of the terminfo entry to use, or NULL with an error. It runs before curses
 * starts, so that an unsuitable terminal is sent nothing. */
static const char *choose_entry(struct error *error)
{
    enum { ENTRY_EXISTS = 1 }; /* setupterm reports this even if it rejects the entry. */
    static const char advice[] = "try TERM=" FALLBACK_TERM;
    const char *term = getenv("TERM");
    if (!term || !*term) {
        error_set(error, "TERM is not set, so the kind of terminal is unknown; %s", advice);
        return NULL;
    }
    int status = 0;
    bool is_loaded = setupterm(term, STDOUT_FILENO, &status) == OK;
    uses_fallback = !is_loaded && status != ENTRY_EXISTS;
    if (uses_fallback)
        is_loaded = setupterm(FALLBACK_TERM, STDOUT_FILENO, &status) == OK;
    const bool can_move = is_loaded && *terminfo_string("cup") != '\0';
    if (is_loaded)
        del_curterm(cur_term);
    if (can_move)
        return uses_fallback ? FALLBACK_TERM : term;
    if (uses_fallback)
        error_set(error,
                  "TERM is '%.60s', an unknown kind of terminal, and " FALLBACK_TERM
                  " is unknown too; install a terminfo entry for either",
                  term);
    else
        error_set(error, "TERM is '%.60s', which cannot move its cursor; %s", term, advice);
    return NULL;
}

/* Removes two capabilities from the copy of the terminfo entry that curses has in memory. */
static void remove_harmful_capabilities(void)
{
    /* Whenever curses returns to the screen it sends "oc", which resets the user's palette (OSC 104
     * in xterm). The game never changes the palette. The string is emptied in place, because since
     * ncurses 6.1 the variables in term.h refer to a copy that curses does not read. */
    char *reset_palette = tigetstr("oc");
    if (reset_palette)
        reset_palette[0] = '\0';
    /* Before 6.1, ncurses sends a run of equal characters through "rep" even if they are not ASCII,
     * and "rep" sends only their lowest byte. Later versions do not need this assignment. */
    repeat_char = NULL;
}

bool display_uses_fallback(void)
{
    return uses_fallback;
}

bool display_open(FILE *output, struct error *error)
{
    const char *entry = choose_entry(error);
    if (!entry)
        return false;
    screen = newterm(entry, output, stdin);
    if (!screen)
        return error_set(error, "curses cannot start on this terminal");
    remove_harmful_capabilities();
    typeahead(-1); /* Otherwise curses stops drawing whenever a key is waiting. */
    /* ncurses makes one write for each cursor movement until it has left the screen and come back
     * once. After that it buffers each picture. */
    endwin();
    return true;
}

void display_close(void)
{
    if (screen)
        delscreen(screen);
    screen = NULL;
    canvas_release(&shown);
}

/* Returns the bytes that restore the screen when curses cannot be called, as in a crash. The caller
 * frees them. Terminfo's delays, which are written "$<N>", are removed. */
static char *compose_restore_sequence(void)
{
    const char *const parts[] = {"sgr0", "clear", "rmcup", "cnorm"};
    struct mem_stream sequence;
    FILE *out = mem_stream_open(&sequence);
    if (takes_private_modes())
        fputs(PICTURE_ENDS REPORTS_OFF, out);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const char *bytes = terminfo_string(parts[i]);
        fwrite(bytes, 1, strcspn(bytes, "$"), out);
    }
    return mem_stream_close(&sequence);
}

void display_enter(void)
{
    if (isendwin())
        reset_prog_mode();
    char *sequence = compose_restore_sequence();
    tty_take(sequence);
    free(sequence);
    def_prog_mode();
    send_private(REPORTS_ON);
    curs_set(0);
    refresh();
}

/* SIGTTOU is blocked so that this works even if the shell has already taken the foreground back. */
void display_leave(void)
{
    sigset_t blocked;
    sigset_t usual;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTTOU);
    sigprocmask(SIG_BLOCK, &blocked, &usual);
    alarm(TTY_PATIENCE_SECONDS);
    if (screen) {
        send_private(REPORTS_OFF);
        /* Without an alternate screen, the picture would stay under whatever is printed next.
         * Terminfo cannot tell us whether there is one: GNU screen claims one that is usually off.
         */
        clear();
        refresh();
        endwin();
        /* Curses shows the cursor before it leaves the screen. On leaving, some terminals restore a
         * hidden cursor that curses saved while scrolling, so it is shown again here. */
        send_private(CURSOR_ON);
    }
    alarm(0);
    tty_give_back();
    sigprocmask(SIG_SETMASK, &usual, NULL);
}

/* A serial line reports a size of 0. The size that curses found in terminfo or in the environment
 * is used then. */
static int usable_side(int reported, int otherwise)
{
    const int length = reported > 0 ? reported : otherwise;
    return length < SIDE_MAX ? length : SIDE_MAX;
}

struct canvas display_resize(void)
{
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    const int width = usable_side(window.ws_col, COLS);
    const int height = usable_side(window.ws_row, LINES);
    resize_term(height, width);
    /* The screen is cleared in the style of text, which has a background colour in some themes. */
    bkgdset(' ' | (chtype)COLOR_PAIR(pair_for(colours_of(STYLE_TEXT))));
    clear();
    bkgdset(' ');
    canvas_release(&shown);
    shown = canvas_create(width, height, capability);
    struct canvas canvas = canvas_create(width, height, capability);
    if (capability == CAPABILITY_SOLID && COLOR_PAIRS >= PAIRS_FOR_SPRITES)
        canvas.theme = &theme;
    return canvas;
}

struct appearance {
    struct colours colours;
    unsigned attributes;
};

static struct appearance appearance_of(const struct cell *cell)
{
    if (cell->kind == CELL_COLOURS)
        return (struct appearance){{cell->style, cell->paper}, 0};
    const struct colours own = colours_of(cell->style);
    const unsigned attributes = theme.looks[cell->style].attributes;
    const int16_t background = colours_of(cell->paper).ink;
    if (cell->kind == CELL_TEXT)
        return (struct appearance){own, attributes};
    if (cell->kind == CELL_PIXELS && capability == CAPABILITY_SOLID)
        return (struct appearance){{own.ink, background}, 0};
    if (cell->kind == CELL_BADGE || capability != CAPABILITY_SOLID ||
        (attributes & ATTRIBUTE_REVERSE))
        return (struct appearance){own, attributes | ATTRIBUTE_REVERSE};
    const enum style ink = style_is_light(cell->paper) ? STYLE_SHADE : cell->style;
    return (struct appearance){{colours_of(ink).ink, background}, attributes};
}

static void show_cell(int x, int y, const struct cell *cell)
{
    const struct appearance appearance = appearance_of(cell);
    const wchar_t text[] = {(wchar_t)cell->code, cell->accents[0], cell->accents[1], L'\0'};
    cchar_t character;
    setcchar(&character, text, curses_attributes(appearance.attributes),
             pair_for(appearance.colours), NULL);
    mvadd_wch(y, x, &character);
}

/* Passes the changed cells of one row to curses, and returns how many there were. */
static int show_row(const struct canvas *picture, int y)
{
    const struct cell *wanted = canvas_at(picture, 0, y);
    struct cell *present = shown.cells + (ptrdiff_t)y * shown.stride;
    const size_t size = (size_t)shown.width * sizeof *present;
    if (memcmp(wanted, present, size) == 0)
        return 0;
    int count = 0;
    for (int x = 0; x < shown.width; x++) {
        if (wanted[x].width > 0 && memcmp(&wanted[x], &present[x], sizeof *present) != 0) {
            show_cell(x, y, &wanted[x]);
            count++;
        }
    }
    memcpy(present, wanted, size);
    return count;
}

static int show_rows(const struct canvas *picture)
{
    int count = 0;
    for (int y = 0; y < shown.height; y++)
        count += show_row(picture, y);
    return count;
}

/* Frees every colour pair except the first, which the screen is cleared with, and marks every cell
 * as changed. */
static void forget_pairs(void)
{
    memset(pairs, 0, sizeof pairs);
    pair_count = 0;
    pair_for(colours_of(STYLE_TEXT));
    memset(shown.cells, 0, (size_t)shown.stride * (size_t)shown.height * sizeof *shown.cells);
}

void display_show(const struct canvas *picture)
{
    int changed = show_rows(picture) + (is_cleared(stdscr) ? FEW_CELLS : 0);
    if (changed > 0 && pair_count > 0 && !has_free_pair()) {
        forget_pairs();
        changed = show_rows(picture);
    }
    const struct point cursor = canvas_cursor(picture);
    if (changed == 0 && cursor.x == shown_cursor.x && cursor.y == shown_cursor.y)
        return;
    shown_cursor = cursor;
    move(cursor.y, cursor.x);
    /* A small update arrives in one piece anyway. Synchronising it too would add a fifth to the
     * output of the lines theme, which is meant for slow links. */
    if (changed >= FEW_CELLS)
        send_private(PICTURE_BEGINS);
    refresh();
    if (changed >= FEW_CELLS)
        send_private(PICTURE_ENDS);
}
