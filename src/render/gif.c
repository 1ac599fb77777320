#include "monkeymaze/render/gif.h"

#include <errno.h>
#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/render/view.h"
#include "monkeymaze/replay/echo_playback.h"

enum {
    /* The rooms are as large as fits in this many cells. A maze that is too large for them even at
     * ROOM_SIZE_SPRITES is scrolled. */
    COLUMNS_MAX = 161,
    ROWS_MAX = 45,
    SCALE = 3, /* Each pixel of the surface becomes a square of this many on each side. */
    TICKS_PER_FRAME = 4,
    FRAME_DELAY = 100 * TICKS_PER_FRAME / TICKS_PER_SECOND, /* Delays are hundredths of a second. */
    FIRST_DELAY = 80,
    LAST_DELAY = 200,
    PALETTE_BITS = 8,
    PALETTE_SIZE = 1 << PALETTE_BITS,
    UNCHANGED = 0, /* A surface never has this colour, so it can be the transparent one. */
};

struct film {
    GifFileType *gif;
    const struct recording *run;
    struct canvas canvas;
    struct view view;
    uint8_t *shown;    /* This has the colour of each pixel after the frames written so far. */
    GifPixelType *row; /* This is working memory for one scaled row. */
};

bool gif_is_available(void)
{
    return true;
}

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int count)
{
    return (int)fwrite(bytes, 1, (size_t)count, gif->UserData);
}

static bool write_header(const struct film *film)
{
    static const char loop_name[] = "NETSCAPE2.0";
    static const GifByteType loop_for_ever[] = {1, 0, 0};
    GifColorType colours[PALETTE_SIZE];
    for (int i = 0; i < PALETTE_SIZE; i++) {
        const struct rgb rgb = colour_rgb((uint8_t)i);
        colours[i] =
            (GifColorType){(GifByteType)rgb.red, (GifByteType)rgb.green, (GifByteType)rgb.blue};
    }
    const ColorMapObject palette = {PALETTE_SIZE, PALETTE_BITS, false, colours};
    GifFileType *gif = film->gif;
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, film->canvas.width * SCALE,
                             film->canvas.height * PIXELS_PER_ROW * SCALE, PALETTE_BITS, UNCHANGED,
                             &palette) &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, sizeof loop_name - 1, loop_name) &&
           EGifPutExtensionBlock(gif, sizeof loop_for_ever, loop_for_ever) &&
           EGifPutExtensionTrailer(gif);
}

/* Returns the smallest area that holds every change. A frame cannot be empty, so it is one pixel if
 * nothing has changed. */
static struct rect find_changes(const struct film *film)
{
    const struct surface *surface = &film->view.surface;
    struct point first = {surface->width, surface->height};
    struct point last = {-1, -1};
    for (int y = 0; y < surface->height; y++) {
        for (int x = 0; x < surface->width; x++) {
            if (surface_at(surface, x, y)->colour != film->shown[y * surface->width + x]) {
                first = (struct point){at_most(first.x, x), at_most(first.y, y)};
                last = (struct point){at_least(last.x, x), y};
            }
        }
    }
    if (last.x < 0)
        return (struct rect){0, 0, 1, 1};
    return (struct rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static bool write_row(const struct film *film, struct rect area, int y)
{
    const struct surface *surface = &film->view.surface;
    for (int x = area.x; x < area.x + area.width; x++) {
        const uint8_t colour = surface_at(surface, x, y)->colour;
        uint8_t *shown = &film->shown[y * surface->width + x];
        memset(film->row + (ptrdiff_t)(x - area.x) * SCALE, colour == *shown ? UNCHANGED : colour,
               SCALE);
        *shown = colour;
    }
    for (int i = 0; i < SCALE; i++)
        if (!EGifPutLine(film->gif, film->row, area.width * SCALE))
            return false;
    return true;
}

static bool write_frame(struct film *film, const struct history *history, enum style walls,
                        int delay)
{
    const struct picture picture = {
        .level = film->run->level,
        .world = history_world(history),
        .seen = film->run->seen,
        .taken_back = history_taken_back(history),
        .trail = history_trail(history),
        .walls = walls,
        .tiles = film->run->metadata->tiles,
        .prize = film->run->metadata->prize,
        .focus = NOBODY,
        .queued = NO_DIRECTION,
    };
    view_draw(&film->view, &film->canvas, &picture);
    const struct rect area = find_changes(film);
    GifByteType control[4];
    EGifGCBToExtension(&(GraphicsControlBlock){DISPOSE_DO_NOT, false, delay, UNCHANGED}, control);
    bool is_written =
        EGifPutExtension(film->gif, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) &&
        EGifPutImageDesc(film->gif, area.x * SCALE, area.y * SCALE, area.width * SCALE,
                         area.height * SCALE, false, NULL);
    for (int y = area.y; is_written && y < area.y + area.height; y++)
        is_written = write_row(film, area, y);
    return is_written;
}

/* Moves on by the time of one tick, either in the run or in the making of its next echo. */
static void advance(struct history *history, struct echo_playback *playback)
{
    if (playback->history ? echo_playback_advance(playback)
                          : echo_playback_begin(playback, history))
        return;
    echo_playback_release(playback);
    history_seek(history, history_world(history)->tick + 1);
}

static bool write_frames(struct film *film)
{
    struct history *history = history_fork(film->run->history);
    struct echo_playback playback = {0};
    history_seek(history, 0);
    bool is_written = write_frame(film, history, STYLE_WALL, FIRST_DELAY);
    for (uint32_t step = 1; is_written && history_world(history)->tick < history_length(history);
         step++) {
        advance(history, &playback);
        if (step % TICKS_PER_FRAME == 0)
            is_written =
                write_frame(film, playback.history ? playback.history : history,
                            playback.is_rewinding ? STYLE_WALL_REWIND : STYLE_WALL, FRAME_DELAY);
    }
    is_written = is_written && write_frame(film, history, STYLE_WALL, LAST_DELAY);
    echo_playback_release(&playback);
    history_free(history);
    return is_written;
}

/* Makes a canvas that just holds the maze, or as much of it as is allowed. */
static void set_up(struct film *film, const struct theme *theme)
{
    const struct maze *maze = film->run->level->maze;
    const struct canvas largest = {.width = COLUMNS_MAX, .height = ROWS_MAX, .theme = theme};
    film->view.room_size = at_least(window_best_room_size(&largest, maze), ROOM_SIZE_SPRITES);
    const struct window window = window_centred(&largest, maze, film->view.room_size);
    const struct point extent = window_extent(&window);
    film->canvas = canvas_create(at_most(extent.x, COLUMNS_MAX), at_most(extent.y, ROWS_MAX),
                                 CAPABILITY_SOLID);
    film->canvas.theme = theme;
    film->shown =
        mem_alloc((size_t)film->canvas.width * PIXELS_PER_ROW, (size_t)film->canvas.height);
    film->row = mem_alloc((size_t)film->canvas.width, SCALE);
}

bool gif_write(FILE *out, const struct recording *run, const char *theme_name, struct error *error)
{
    struct theme theme;
    if (!theme_load(theme_name, &theme, error) ||
        (!theme.is_solid && !theme_load("default", &theme, error)))
        return false;
    int code = 0;
    struct film film = {.gif = EGifOpen(out, write_bytes, &code), .run = run};
    if (!film.gif)
        return error_set(error, "cannot write the GIF: %s", GifErrorString(code));
    set_up(&film, &theme);
    bool is_written = write_header(&film) && write_frames(&film);
    is_written = EGifCloseFile(film.gif, &code) && is_written && fflush(out) == 0 && !ferror(out);
    if (!is_written)
        error_set(error, "cannot write the GIF: %s", strerror(errno));
    view_release(&film.view);
    canvas_release(&film.canvas);
    free(film.shown);
    free(film.row);
    return is_written;
}
