#include "fixture.h"

#include "monkeymaze/fsm/trace.h"

struct fsm *loaded(const char *text, enum fsm_purpose purpose)
{
    struct fsm_report report = {0};
    struct fsm *machine = fsm_load("t.sm", span_of(text), purpose, &report);
    ck_assert_msg(machine, "refused:\n%.1000s", text);
    return machine;
}

const char *checked(struct span text, enum fsm_purpose purpose)
{
    struct mem_stream said;
    struct diagnostics diagnostics = {0};
    struct fsm_report report = {.diagnostics = &diagnostics, .show_warnings = true};
    struct fsm *machine = fsm_load("t.sm", text, purpose, &report);
    diagnostics_flush(mem_stream_open(&said), &diagnostics);
    ck_assert((machine == NULL) == (report.errors > 0));
    if (machine)
        fsm_print_counts(said.file, machine);
    fsm_free(machine);
    return test_keep(mem_stream_close(&said));
}

const char *traced(const char *text, const char *events, bool result_only)
{
    struct fsm *machine = loaded(text, FSM_TO_RUN);
    struct mem_stream said;
    FILE *out = mem_stream_open(&said);
    const struct fsm_script script = {
        .in = fopen(test_write("events", events), "r"),
        .result_only = result_only,
        .warnings = out,
    };
    struct error error;
    if (!fsm_trace(machine, &script, out, &error))
        fprintf(out, "failed: %s", error.message);
    fclose(script.in);
    fsm_free(machine);
    return test_keep(mem_stream_close(&said));
}

const char *repeated(const char *text, size_t times)
{
    struct mem_stream all;
    for (mem_stream_open(&all); times > 0; times--)
        fputs(text, all.file);
    return test_keep(mem_stream_close(&all));
}

size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}
