/* Changes the bytes of a draft, at places that point into its cleaned copy. */
#include "draft_text.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"

/* Returns the place in the file of a place in the cleaned copy, in which each no-break space is one
 * byte shorter. */
static size_t offset_of(const struct draft *draft, const char *at)
{
    const size_t cleaned = (size_t)(at - draft->lines.text);
    if (!draft->has_no_break_spaces)
        return cleaned;
    struct span rest = draft_text(draft);
    for (size_t i = 0; i < cleaned; i++)
        if (!span_skip(&rest, NO_BREAK_SPACE))
            span_take(&rest, 1);
    return draft->length - rest.length;
}

static void splice(struct draft *draft, size_t from, size_t to, const char *with)
{
    const struct span added = span_of(with);
    if (added.length == to - from) {
        memcpy(draft->bytes + from, added.start, added.length);
        return;
    }
    const size_t length = draft->length - (to - from) + added.length;
    char *bytes = mem_alloc(length + 1, 1);
    memcpy(bytes, draft->bytes, from);
    memcpy(bytes + from, added.start, added.length);
    memcpy(bytes + from + added.length, draft->bytes + to, draft->length - to);
    free(draft->bytes);
    draft->bytes = bytes;
    draft->length = length;
}

void draft_replace(struct draft *draft, struct span part, const char *with)
{
    splice(draft, offset_of(draft, part.start), offset_of(draft, part.start + part.length), with);
}

static size_t start_of_line(const struct draft *draft, size_t offset)
{
    while (offset > 0 && draft->bytes[offset - 1] != '\n' && draft->bytes[offset - 1] != '\r')
        offset--;
    return offset;
}

void draft_remove_line(struct draft *draft, struct span part)
{
    size_t from = offset_of(draft, part.start);
    size_t to = offset_of(draft, part.start + part.length);
    const size_t start = start_of_line(draft, from);
    struct span rest = {draft->bytes + to, draft->length - to};
    struct span after = {0};
    span_next_line(&rest, &after);
    if (span_trim(after).length == 0 && start + strspn(draft->bytes + start, " \t") == from) {
        from = start;
        to = draft->length - rest.length;
    }
    splice(draft, from, to, "");
}

static const char *line_ending(const struct draft *draft)
{
    const char *first = draft->bytes + strcspn(draft->bytes, "\r\n");
    if (first[0] != '\r')
        return "\n";
    return first[1] == '\n' ? "\r\n" : "\r";
}

static void insert(struct draft *draft, size_t offset, const char *text, struct span indent)
{
    struct mem_stream lines;
    mem_stream_open(&lines);
    for (; *text; text++) {
        if (*text == '\n')
            fprintf(lines.file, "%s%.*s", line_ending(draft), (int)indent.length, indent.start);
        else
            fputc(*text, lines.file);
    }
    splice(draft, offset, offset, mem_stream_close(&lines));
    free(lines.text);
}

void draft_add_lines_after(struct draft *draft, const char *at, const char *text)
{
    const size_t end = offset_of(draft, at + strcspn(at, "\r\n"));
    insert(draft, end, text, span_of(""));
    insert(draft, end, "\n", span_of(""));
}

void draft_insert_lines(struct draft *draft, const char *at, const char *text)
{
    const size_t offset = offset_of(draft, at);
    const char *line = draft->bytes + start_of_line(draft, offset);
    insert(draft, offset, text, (struct span){line, strspn(line, " \t")});
}
