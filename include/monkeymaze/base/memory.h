/* Allocation functions that never return NULL. If memory runs out, the program prints a message and
 * exits with status 1. The size of every input is checked against a limit first, so callers would
 * have no better way to recover. */
#ifndef MONKEYMAZE_BASE_MEMORY_H
#define MONKEYMAZE_BASE_MEMORY_H

#include <stddef.h>
#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Allocates `count` zeroed items. The caller frees the result. */
void *mem_alloc(size_t count, size_t size);

/* Copies `size` bytes and adds a NUL after them. The caller frees the result. */
void *mem_copy(const void *bytes, size_t size);

/* Copies a string. The caller frees the result. */
char *mem_string(const char *string);

/* Makes room for one zeroed item at index `count`, and returns the array, which may have moved. The
 * capacity is computed from `count`, so the array must start as NULL and grow only through this
 * function. */
void *mem_extend(void *items, size_t count, size_t size);

/* Builds a string with stdio calls. After mem_stream_close, the caller must free `text`. */
struct mem_stream {
    FILE *file;
    char *text;
    size_t length;
};

/* Returns `stream->file`. The struct must not move until it is closed. */
FILE *mem_stream_open(struct mem_stream *stream);
char *mem_stream_close(struct mem_stream *stream);

#endif
