#include "monkeymaze/base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *required(void *memory)
{
    if (!memory) {
        fputs("monkeymaze: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

void *mem_alloc(size_t count, size_t size)
{
    return required(calloc(count ? count : 1, size));
}

void *mem_copy(const void *bytes, size_t size)
{
    void *copy = mem_alloc(size + 1, 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *mem_string(const char *string)
{
    return mem_copy(string, strlen(string));
}

void *mem_extend(void *items, size_t count, size_t size)
{
    const int is_full = (count & (count - 1)) == 0; /* capacities are powers of two */
    if (is_full) {
        const size_t capacity = count ? count * 2 : 1;
        items = required(capacity <= SIZE_MAX / size ? realloc(items, capacity * size) : NULL);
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
    const int failed = ferror(stream->file);
    return required(fclose(stream->file) == 0 && !failed ? stream->text : NULL);
}
