/* This file replaces gif.c in a build without giflib. */
#include "monkeymaze/render/gif.h"

bool gif_is_available(void)
{
    return false;
}

bool gif_write(FILE *out, const struct recording *run, const char *theme_name, struct error *error)
{
    (void)out;
    (void)run;
    (void)theme_name;
    return error_set(error, "this build cannot write a GIF, because it lacks giflib; install "
                            "giflib (libgif-dev on Debian) and build the game again");
}
