/* Formats a machine's errors and warnings, each with its position and an excerpt of the source. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

#include "load.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/base/utf8.h"

enum { SHOWN_BEFORE = 60, SHOWN_IN_ALL = 100 }; /* characters of a long line */

enum { HINT_BUDGET = 32 * FSM_FILE_LIMIT }; /* the most pairs of letters to compare for hints */

struct position {
    uint32_t line, column; /* from 1; a column is a character, and a tab is one */
    struct span text;      /* the whole line */
};

static struct position locate(const struct fsm *machine, uint32_t offset)
{
    const char *at = machine->source + offset;
    struct position position = {.column = 1, .text = {at, 0}};
    struct span rest = fsm_source(machine);
    do {
        position.line++;
        span_next_line(&rest, &position.text);
    } while (rest.length > 0 && rest.start <= at);
    rest = position.text;
    while (rest.length > 0 && rest.start < at) {
        utf8_next_visible(&rest);
        position.column++;
    }
    return position;
}

/* Roughly detects double-width characters (Chinese, Japanese, Korean and emoji) without using the
 * locale. It is accurate enough to position a caret. */
static bool is_wide(uint32_t code)
{
    return (code >= 0x2e80 && code < 0xd7a4) || (code >= 0xff01 && code < 0xff61) ||
           code >= 0x1f300;
}

/* Prints the next character, and returns the number of terminal cells that it takes. */
static int show_character(FILE *out, struct span *rest)
{
    if (span_skip(rest, "\t")) {
        fputc(' ', out);
        return 1;
    }
    const char *start = rest->start;
    const uint32_t code = utf8_next_visible(rest);
    quote_terminal(out, (struct span){start, (size_t)(rest->start - start)});
    if (code == 0)
        return (int)sizeof "\\xNN" - 1;
    return is_wide(code) ? 2 : 1;
}

/* Returns the line, and another line with a caret under the column. The caller frees the text. */
static char *excerpt_at(struct position position)
{
    struct mem_stream excerpt;
    FILE *out = mem_stream_open(&excerpt);
    struct span rest = position.text;
    uint32_t column = 1;
    while (column + SHOWN_BEFORE < position.column) {
        utf8_next_visible(&rest);
        column++;
    }
    int indent = fprintf(out, "    %s", column > 1 ? "..." : "");
    for (int shown = 0; shown < SHOWN_IN_ALL && rest.length > 0; shown++) {
        const int cells = show_character(out, &rest);
        if (column < position.column)
            indent += cells;
        column++;
    }
    fprintf(out, "%s\n%*s^\n", rest.length > 0 ? "..." : "", indent, "");
    return mem_stream_close(&excerpt);
}

/* Finding a line number means scanning the file up to that line. The limit on the number of
 * messages therefore keeps the total time linear in the size of the file. */
static void report_at(const struct fsm *machine, struct fsm_report *report, uint32_t offset,
                      enum severity severity, const char *format, va_list arguments)
{
    const bool is_error = severity == SEVERITY_ERROR;
    const char *label = is_error ? "error" : "warning";
    uint32_t *count = is_error ? &report->errors : &report->warnings;
    *count += 1;
    if (*count > FSM_MESSAGES_MAX + 1 || (!is_error && !report->show_warnings))
        return;
    struct mem_stream message;
    char *excerpt = NULL;
    fputs(machine->file, mem_stream_open(&message));
    if (*count > FSM_MESSAGES_MAX) {
        fprintf(message.file, ": further %ss are not shown", label);
    } else {
        char cause[ERROR_MESSAGE_MAX];
        vsnprintf(cause, sizeof cause, format, arguments);
        const struct position position = locate(machine, offset);
        fprintf(message.file, ":%" PRIu32 ":%" PRIu32 ": %s: %s", position.line, position.column,
                label, cause);
        if (position.text.length > 0)
            excerpt = excerpt_at(position);
    }
    diagnostics_add(report->diagnostics, severity, mem_stream_close(&message), excerpt);
    free(message.text);
    free(excerpt);
}

void fsm_error(const struct fsm *machine, struct fsm_report *report, uint32_t offset,
               const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_at(machine, report, offset, SEVERITY_ERROR, format, arguments);
    va_end(arguments);
}

void fsm_warn(const struct fsm *machine, struct fsm_report *report, uint32_t offset,
              const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_at(machine, report, offset, SEVERITY_WARNING, format, arguments);
    va_end(arguments);
}

bool fail_at(const struct load *load, const char *at, const char *format, ...)
{
    const uint32_t offset = (uint32_t)(at - load->machine->source);
    va_list arguments;
    va_start(arguments, format);
    report_at(load->machine, load->report, offset, SEVERITY_ERROR, format, arguments);
    va_end(arguments);
    return false;
}

void warn_at(const struct load *load, const char *at, const char *format, ...)
{
    const uint32_t offset = (uint32_t)(at - load->machine->source);
    va_list arguments;
    va_start(arguments, format);
    report_at(load->machine, load->report, offset, SEVERITY_WARNING, format, arguments);
    va_end(arguments);
}

bool fail_too_deep(const struct load *load, const char *at)
{
    return fail_at(load, at, "this is nested more than %d deep", FSM_NESTING_MAX);
}

bool hint_is_affordable(const struct fsm *machine, uint32_t earlier, struct span wrong)
{
    const uint64_t cost_of_one = (uint64_t)wrong.length * machine->length;
    return earlier < FSM_MESSAGES_MAX && earlier * cost_of_one <= HINT_BUDGET;
}
