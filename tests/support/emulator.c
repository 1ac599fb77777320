#include "support/emulator.h"

#include <stdlib.h>
#include <vterm.h>

#include "support/test.h"

enum { ROW_BYTES_MAX = 8192 };

struct emulator {
    VTerm *vterm;
    VTermScreen *screen;
    int width, height;
    struct mem_stream output;
    size_t emulated; /* This many bytes of the output have been passed to libvterm. */
    char *text;
    bool text_is_stale;
    bool cursor_hidden, on_alternate_screen;
};

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct emulator *emulator = context;
    if (property == VTERM_PROP_CURSORVISIBLE)
        emulator->cursor_hidden = !value->boolean;
    if (property == VTERM_PROP_ALTSCREEN)
        emulator->on_alternate_screen = value->boolean;
    return 1;
}

/* libvterm 0.1 crashes on a wide character in a window of one column. That can happen when output
 * for the old size arrives after a resize. */
static int safe_width(int width)
{
    return width > 1 ? width : 2;
}

struct emulator *emulator_create(int width, int height)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    struct emulator *emulator = mem_alloc(1, sizeof *emulator);
    *emulator = (struct emulator){.vterm = vterm_new(height, safe_width(width)),
                                  .width = width,
                                  .height = height,
                                  .text_is_stale = true};
    vterm_set_utf8(emulator->vterm, 1);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(emulator->screen, &callbacks, emulator);
    vterm_screen_enable_altscreen(emulator->screen, 1);
    vterm_screen_reset(emulator->screen, 1);
    fflush(mem_stream_open(&emulator->output));
    return emulator;
}

void emulator_destroy(struct emulator *emulator)
{
    if (!emulator)
        return;
    vterm_free(emulator->vterm);
    free(mem_stream_close(&emulator->output));
    free(emulator->text);
    free(emulator);
}

static size_t length_of_character(uint8_t first_byte)
{
    if (first_byte >= 0xf0)
        return 4;
    if (first_byte >= 0xe0)
        return 3;
    return first_byte >= 0xc0 ? 2 : 1;
}

/* libvterm garbles a character that comes in two pieces. */
static size_t without_partial_character(struct span bytes)
{
    for (size_t back = 1; back <= 3 && back <= bytes.length; back++) {
        const uint8_t byte = (uint8_t)bytes.start[bytes.length - back];
        const size_t needed = length_of_character(byte);
        if ((byte & 0xc0) != 0x80)
            return needed > back ? bytes.length - back : bytes.length;
    }
    return bytes.length;
}

/* libvterm 0.1 lacks synchronised output, so this holds a picture back until it is complete. */
static size_t without_partial_picture(const struct emulator *emulator, size_t end)
{
    static const char begins[] = "\033[?2026h";
    const char *text = emulator->output.text;
    const size_t from = emulator->emulated < sizeof begins ? 0 : emulator->emulated - sizeof begins;
    for (const char *at = strstr(text + from, begins); at; at = strstr(at + 1, begins)) {
        const size_t offset = (size_t)(at - text);
        if (!strstr(at, "\033[?2026l"))
            return offset > emulator->emulated ? offset : emulator->emulated;
    }
    return end;
}

void emulator_feed(struct emulator *emulator, struct span bytes)
{
    fwrite(bytes.start, 1, bytes.length, emulator->output.file);
    fflush(emulator->output.file);
    const size_t end =
        without_partial_picture(emulator, without_partial_character(emulator_output(emulator)));
    vterm_input_write(emulator->vterm, emulator->output.text + emulator->emulated,
                      end - emulator->emulated);
    emulator->emulated = end;
    emulator->text_is_stale = true;
}

void emulator_resize(struct emulator *emulator, int width, int height)
{
    vterm_set_size(emulator->vterm, height, safe_width(width));
    emulator->width = width;
    emulator->height = height;
    emulator->text_is_stale = true;
}

struct span emulator_output(const struct emulator *emulator)
{
    return (struct span){emulator->output.text, emulator->output.length};
}

/* Reads the text of row `y`, starting at column `x`. */
static void read_row(const struct emulator *emulator, int x, int y, char row[ROW_BYTES_MAX])
{
    const VTermRect area = {
        .start_row = y, .end_row = y + 1, .start_col = x, .end_col = emulator->width};
    size_t length = vterm_screen_get_text(emulator->screen, row, ROW_BYTES_MAX - 1, area);
    while (length > 0 && row[length - 1] == ' ')
        length--;
    row[length] = '\0';
}

const char *emulator_text(struct emulator *emulator)
{
    if (!emulator->text_is_stale)
        return emulator->text;
    struct mem_stream text;
    FILE *out = mem_stream_open(&text);
    char row[ROW_BYTES_MAX];
    for (int y = 0; y < emulator->height; y++) {
        read_row(emulator, 0, y, row);
        fprintf(out, "%s\n", row);
    }
    free(emulator->text);
    emulator->text = mem_stream_close(&text);
    emulator->text_is_stale = false;
    return emulator->text;
}

static int colour_number(const VTermColor *colour)
{
    const bool is_default = colour->type & VTERM_COLOR_DEFAULT_MASK;
    return !is_default && VTERM_COLOR_IS_INDEXED(colour) ? colour->indexed.idx : -1;
}

struct shown_cell emulator_cell(const struct emulator *emulator, int x, int y)
{
    VTermScreenCell cell;
    ck_assert_msg(vterm_screen_get_cell(emulator->screen, (VTermPos){.row = y, .col = x}, &cell),
                  "no cell at %d, %d", x, y);
    const uint32_t code = cell.chars[0] ? cell.chars[0] : ' ';
    return (struct shown_cell){
        .code = code == UINT32_MAX ? 0 : code,
        .ink = colour_number(&cell.fg),
        .paper = colour_number(&cell.bg),
        .bold = cell.attrs.bold,
        .underline = cell.attrs.underline,
        .reverse = cell.attrs.reverse,
    };
}

bool emulator_find(const struct emulator *emulator, const char *text, int *x, int *y)
{
    char row[ROW_BYTES_MAX];
    for (*y = 0; *y < emulator->height; ++*y) {
        for (*x = 0; *x < emulator->width; ++*x) {
            read_row(emulator, *x, *y, row);
            if (!strstr(row, text))
                break;
            if (strncmp(row, text, strlen(text)) == 0 && emulator_cell(emulator, *x, *y).code)
                return true;
        }
    }
    return false;
}

void emulator_cursor(const struct emulator *emulator, int *x, int *y)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->vterm), &cursor);
    *x = cursor.col;
    *y = cursor.row;
}

/* libvterm does not report these modes, so the output is searched for them. */
bool emulator_has_mode(const struct emulator *emulator, int mode)
{
    const char *prefix = test_format("[?%d", mode);
    bool is_on = false;
    struct span rest = emulator_output(emulator);
    while (rest.length > 0) {
        span_cut(&rest, '\033');
        if (span_skip(&rest, prefix))
            is_on = span_skip(&rest, "h");
    }
    return is_on;
}

const char *emulator_damage(const struct emulator *emulator)
{
    if (emulator->cursor_hidden)
        return "the cursor is hidden";
    if (emulator->on_alternate_screen)
        return "the alternate screen is on";
    if (emulator_has_mode(emulator, 2026))
        return "a picture was never ended";
    if (emulator_has_mode(emulator, 2004))
        return "bracketed paste is on";
    if (emulator_has_mode(emulator, 1000) || emulator_has_mode(emulator, 1002) ||
        emulator_has_mode(emulator, 1006))
        return "mouse reports are on";
    return emulator_has_mode(emulator, 1004) ? "focus reports are on" : NULL;
}
