#include "monkeymaze/base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void out_of_memory(void)
{
    fputs("monkeymaze: out of memory\n", stderr);
    exit(1);
}

static void *required(void *memory)
{
    if (!memory)
        out_of_memory();
    return memory;
}

void *mem_alloc(size_t count, size_t size)
{
    /* calloc may return NULL when the count is 0. */
    return required(calloc(count > 0 ? count : 1, size));
}

void *mem_copy(const void *bytes, size_t size)
{
    void *copy = mem_alloc(size + 1, 1);
    if (size > 0)
        memcpy(copy, bytes, size);
    return copy;
}

char *mem_string(const char *string)
{
    return mem_copy(string, strlen(string));
}

void *mem_extend(void *items, size_t count, size_t size)
{
    const bool is_full = (count & (count - 1)) == 0; /* capacities are powers of two */
    if (is_full) {
        const size_t capacity = count > 0 ? count * 2 : 1;
        if (capacity > SIZE_MAX / size)
            out_of_memory();
        items = required(realloc(items, capacity * size));
    }
    memset((char *)items + count * size, 0, size);
    return items;
}

FILE *mem_stream_open(struct mem_stream *stream)
{
    *stream = (struct mem_stream){0};
    stream->file = required(open_memstream(&stream->text, &stream->length));
    return stream->file;
}

char *mem_stream_close(struct mem_stream *stream)
{
    const bool has_failed = ferror(stream->file) != 0;
    if (fclose(stream->file) != 0 || has_failed)
        out_of_memory();
    return required(stream->text);
}
