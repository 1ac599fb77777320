#include "monkeymaze/base/diagnostics.h"

#include <stdlib.h>

#include "monkeymaze/base/ini.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"

void diagnostics_add(struct diagnostics *list, enum severity severity, const char *message,
                     const char *excerpt)
{
    if (!list)
        return;
    if (list->count == DIAGNOSTICS_MAX) {
        list->omitted++;
        return;
    }
    list->items = mem_extend(list->items, list->count, sizeof *list->items);
    list->items[list->count++] =
        (struct diagnostic){.severity = severity,
                            .message = mem_string(message),
                            .excerpt = excerpt ? mem_string(excerpt) : NULL};
}

bool diagnostics_add_error(struct diagnostics *list, const struct error *error)
{
    diagnostics_add(list, SEVERITY_ERROR, error->message, NULL);
    return false;
}

bool diagnostics_add_option_error(struct diagnostics *list, const struct error *error)
{
    if (list)
        list->blames_options = true;
    return diagnostics_add_error(list, error);
}

bool diagnostics_add_error_at(struct diagnostics *list, const char *file, uint32_t line,
                              uint32_t column, const struct error *cause)
{
    const bool has_room = list && list->count < DIAGNOSTICS_MAX;
    struct error whole = *cause;
    ini_locate(&whole, file, (struct ini_place){line, column});
    diagnostics_add_error(list, &whole);
    if (has_room) {
        struct diagnostic *added = &list->items[list->count - 1];
        added->file = mem_string(file);
        added->cause = mem_string(cause->message);
        added->line = line;
        added->column = column;
    }
    return false;
}

const struct diagnostic *diagnostics_find_error(const struct diagnostics *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].severity == SEVERITY_ERROR)
            return &list->items[i];
    return NULL;
}

const char *diagnostics_first_error(const struct diagnostics *list)
{
    const struct diagnostic *error = diagnostics_find_error(list);
    return error ? error->message : "";
}

void diagnostics_release(struct diagnostics *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].message);
        free(list->items[i].excerpt);
        free(list->items[i].file);
        free(list->items[i].cause);
    }
    free(list->items);
    *list = (struct diagnostics){0};
}

void diagnostics_flush(FILE *out, struct diagnostics *list)
{
    for (size_t i = 0; i < list->count; i++) {
        quote_terminal(out, span_of(list->items[i].message));
        fputc('\n', out);
        if (list->items[i].excerpt)
            fputs(list->items[i].excerpt, out);
    }
    if (list->omitted > 0)
        fprintf(out, "further messages are not shown: %zu\n", list->omitted);
    diagnostics_release(list);
}
