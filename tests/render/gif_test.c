/* Writes a run as a GIF, and reads it back with giflib. */
#include "monkeymaze/render/gif.h"

#include <gif_lib.h>

#include "picture.h"
#include "support/drawn.h"
#include "support/test.h"

enum { WALK_TICKS = 24 };

static struct recording *run_with_echo(void)
{
    struct recording *run =
        recording_new(drawn_bundle(&(struct drawn){.picture = "| @   .   .   .   .   m   X |"}));
    for (int tick = 0; tick < WALK_TICKS; tick++)
        ck_assert(recording_play(run, tick == 0 ? COMMAND_EAST : COMMAND_NONE));
    recording_rewind(run, 0);
    for (int tick = 0; tick < WALK_TICKS; tick++)
        ck_assert(recording_play(run, tick == 0 ? COMMAND_ECHO : COMMAND_NONE));
    return run;
}

/* Returns the last frame that draws a style's colour, or -1. */
static int last_frame_with(const GifFileType *gif, enum style style)
{
    for (int i = gif->ImageCount - 1; i >= 0; i--) {
        const SavedImage *frame = &gif->SavedImages[i];
        if (memchr(frame->RasterBits, picture_theme()->looks[style].rich.ink,
                   (size_t)frame->ImageDesc.Width * (size_t)frame->ImageDesc.Height))
            return i;
    }
    return -1;
}

TEST(a_gif_shows_the_rewind_and_then_the_echo)
{
    struct recording *run = run_with_echo();
    const char *path = test_scratch("run.gif");
    FILE *out = fopen(path, "wb");
    struct error error;
    ck_assert_msg(gif_write(out, run, "lines", &error), "%s", error.message);
    fclose(out);
    int code = 0;
    GifFileType *gif = DGifOpenFileName(path, &code);
    ck_assert(gif && DGifSlurp(gif) == GIF_OK);
    ck_assert_int_gt(last_frame_with(gif, STYLE_WALL_REWIND), 0);
    ck_assert_int_gt(last_frame_with(gif, STYLE_ECHO), last_frame_with(gif, STYLE_WALL_REWIND));
    ck_assert_uint_eq(recording_world(run)->tick, WALK_TICKS);
    DGifCloseFile(gif, &code);
    recording_free(run);
}

TEST(a_gif_that_cannot_be_written_is_an_error)
{
    struct recording *run = run_with_echo();
    FILE *read_only = fopen(test_write("run.gif", ""), "rb");
    struct error error;
    ck_assert(!gif_write(read_only, run, "default", &error));
    ASSERT_CONTAINS(error.message, "cannot write the GIF: ");
    fclose(read_only);
    recording_free(run);
}
