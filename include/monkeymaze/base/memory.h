/* Allocation that cannot fail: out of memory ends the program with a message and status 1.
 * Every input has a limit that is checked first, so no caller could do better. */
#ifndef MONKEYMAZE_BASE_MEMORY_H
#define MONKEYMAZE_BASE_MEMORY_H

#include <stddef.h>
#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed room for `count` items; never NULL. The caller frees. */
void *mem_alloc(size_t count, size_t size);

/* A copy of `size` bytes, followed by a NUL so that a copied string is one. The caller frees. */
void *mem_copy(const void *bytes, size_t size);

char *mem_string(const char *string); /* a copy, which the caller frees */

/* Returns `items`, moved if need be, with room for item number `count`, which is zeroed.
 * The array must have begun as NULL and grown only through this call: its capacity is implied. */
void *mem_extend(void *items, size_t count, size_t size);

/* Text built with stdio. After mem_stream_close the caller owns `text` and frees it. */
struct mem_stream {
    FILE *file;
    char *text;
    size_t length;
};

/* Returns `stream->file`. The struct must not move until it is closed. */
FILE *mem_stream_open(struct mem_stream *stream);
char *mem_stream_close(struct mem_stream *stream);

#endif
