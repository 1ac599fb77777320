/* libFuzzer harness for the machine language: check, draw, and run on events drawn from the input.
 * Besides what the sanitizers find, it aborts on any broken promise of machine.h and run.h. */
#include <stdlib.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/rng.h"
#include "monkeymaze/base/utf8.h"
#include "monkeymaze/fsm/run.h"
#include "monkeymaze/fsm/trace.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { EVENTS_SENT = 64, STACK_LIMIT = 4, SCRIPT_MAX = 200 };

struct visitor {
    const struct fsm *machine;
    struct rng rng;
};

static void require(bool promise)
{
    if (!promise)
        abort();
}

static void act(void *context, uint32_t action)
{
    const struct visitor *visitor = context;
    require(action < fsm_use_count(visitor->machine, FSM_ACTION));
}

static int32_t sense(void *context, uint32_t number)
{
    struct visitor *visitor = context;
    require(number < fsm_use_count(visitor->machine, FSM_SENSE));
    return (int32_t)rng_below(&visitor->rng, 3) - 1;
}

static void send_events(const struct fsm *machine)
{
    static const struct fsm_host host = {.act = act, .sense = sense};
    struct visitor visitor = {machine, {hash_text(HASH_START, fsm_source(machine))}};
    struct fsm_place place;
    uint32_t stack[STACK_LIMIT];
    const struct fsm_runner runner = {machine, &place, stack, STACK_LIMIT, &host, &visitor};
    const uint32_t events = fsm_use_count(machine, FSM_EVENT);
    fsm_start(&runner);
    for (int i = 0; i < EVENTS_SENT; i++) {
        const uint32_t event = rng_below(&visitor.rng, events + 1);
        fsm_send(&runner, event == events ? FSM_NONE : event);
        require(place.state < fsm_state_count(machine) && place.depth <= STACK_LIMIT);
    }
}

/* The end of the file, such as a last comment, doubles as a script. */
static void trace_tail(const struct fsm *machine, FILE *out)
{
    const struct span source = fsm_source(machine);
    const size_t length = source.length < SCRIPT_MAX ? source.length : SCRIPT_MAX;
    char *tail = mem_copy(source.start + source.length - length, length);
    const struct fsm_script script = {.in = fmemopen(tail, length, "r"), .warnings = out};
    struct error error;
    require(fsm_trace(machine, &script, out, &error) || error.message[0] != '\0');
    fclose(script.in);
    free(tail);
}

static struct fsm *load(struct span text, enum fsm_purpose purpose, FILE *out)
{
    struct diagnostics diagnostics = {0};
    struct fsm_report report = {.diagnostics = &diagnostics, .show_warnings = true};
    struct fsm *machine = fsm_load("fuzz.sm", text, purpose, &report);
    diagnostics_flush(out, &diagnostics);
    require((machine == NULL) == (report.errors > 0));
    return machine;
}

static void require_only_visible(struct span text)
{
    while (text.length > 0)
        require(span_skip(&text, "\n") || utf8_next_visible(&text) != 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct mem_stream output;
    FILE *out = mem_stream_open(&output);
    struct fsm *checked = load(text, FSM_TO_CHECK, out);
    struct fsm *runnable = load(text, FSM_TO_RUN, out);
    require(checked || !runnable);
    if (checked) {
        fsm_print_counts(out, checked);
        fsm_write_dot(out, checked);
    }
    if (runnable) {
        send_events(runnable);
        trace_tail(runnable, out);
    }
    fsm_free(checked);
    fsm_free(runnable);
    mem_stream_close(&output);
    require_only_visible((struct span){output.text, output.length});
    free(output.text);
    return 0;
}
