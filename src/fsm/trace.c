#include "monkeymaze/fsm/trace.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "lexer.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/base/suggest.h"
#include "monkeymaze/fsm/run.h"

/* The value that a line of the script gave to a sense. It applies only to that line. */
struct answer {
    uint64_t line;
    int32_t value;
};

struct tracer {
    const struct fsm *machine;
    const struct fsm_script *script;
    FILE *out;
    struct error *error;
    struct fsm_runner runner;
    struct names senses; /* from a name to its first use */
    struct answer *answers;
    uint64_t line;
    struct span event; /* the name of the event that is being sent */
    uint32_t warnings;
};

static void print_arguments(FILE *out, const struct fsm_use *action)
{
    fputc('(', out);
    for (uint32_t i = 0; i < smaller(action->argument_count, FSM_ARGUMENTS_MAX); i++)
        fprintf(out, "%s%" PRId32, i > 0 ? ", " : "", action->arguments[i]);
    if (action->argument_count > FSM_ARGUMENTS_MAX)
        fputs(", ...", out);
    fputc(')', out);
}

static void print_action(void *context, uint32_t number)
{
    const struct tracer *tracer = context;
    if (tracer->script->result_only)
        return;
    const struct fsm_use *action = fsm_use(tracer->machine, FSM_ACTION, number);
    fprintf(tracer->out, "action %s", action->name);
    if (tracer->script->show_arguments)
        print_arguments(tracer->out, action);
    fputc('\n', tracer->out);
}

static int32_t read_sense(void *context, uint32_t sense)
{
    const struct tracer *tracer = context;
    const struct span name = span_of(fsm_use(tracer->machine, FSM_SENSE, sense)->name);
    const struct answer answer = tracer->answers[names_find(&tracer->senses, 0, name)];
    return answer.line == tracer->line ? answer.value : 0;
}

/* If the event that a pop sends has no number, its name must be Default. */
static void note_pop(void *context, uint32_t slot)
{
    (void)slot;
    struct tracer *tracer = context;
    tracer->event = span_of("Default");
}

static void print_undefined(void *context, uint32_t event)
{
    const struct tracer *tracer = context;
    if (tracer->script->result_only)
        return;
    struct span name = tracer->event;
    if (event != FSM_NONE)
        name = span_of(fsm_use(tracer->machine, FSM_EVENT, event)->name);
    fputs("undefined ", tracer->out);
    quote_terminal(tracer->out, name);
    fputc('\n', tracer->out);
}

static const struct fsm_host host = {
    .act = print_action,
    .sense = read_sense,
    .resume = note_pop,
    .undefined = print_undefined,
};

static void print_state(const struct tracer *tracer, const char *prefix)
{
    const uint32_t state = tracer->runner.place->state;
    fprintf(tracer->out, "%s%s::%s\n", prefix, fsm_state_map(tracer->machine, state),
            fsm_state_name(tracer->machine, state));
}

static void warn_of_unknown_sense(struct tracer *tracer, struct span name)
{
    FILE *out = tracer->script->warnings;
    if (!out || tracer->warnings == FSM_MESSAGES_MAX)
        return;
    struct suggestion nearest = suggest_for(name);
    if (hint_is_affordable(tracer->machine, tracer->warnings, name))
        for (uint32_t i = 0; i < fsm_use_count(tracer->machine, FSM_SENSE); i++)
            suggest_consider(&nearest, span_of(fsm_use(tracer->machine, FSM_SENSE, i)->name));
    tracer->warnings++;
    struct error warning;
    error_at(&warning, fsm_file(tracer->machine), 0,
             "warning: no guard asks about '%.*s', which follows the event '%.*s'%s",
             SPAN_SHOWN(name), SPAN_SHOWN(tracer->event), nearest.hint);
    error_print(out, &warning);
}

/* Parses NAME or NAME=INTEGER. The name may also be typed as it appears in the guard, such as
 * ctxt.NAME(). */
static bool take_answer(struct tracer *tracer, struct span word)
{
    struct span digits = word;
    struct span call = span_cut(&digits, '=');
    int32_t value = 1;
    const bool negative = span_skip(&digits, "-");
    const bool has_value = call.length < word.length;
    if (has_value && !integer_from(digits, negative, &value))
        return error_set(tracer->error, "'%.*s' after the event '%.*s' needs an integer after '='",
                         SPAN_SHOWN(word), SPAN_SHOWN(tracer->event));
    span_skip(&call, "ctxt.");
    const struct span name = span_cut(&call, '(');
    const uint32_t sense = names_find(&tracer->senses, 0, name);
    if (sense == FSM_NONE)
        warn_of_unknown_sense(tracer, name);
    else
        tracer->answers[sense] = (struct answer){tracer->line, value};
    return true;
}

static bool report_fault(const struct tracer *tracer, enum fsm_fault fault)
{
    static const char *const codes[] = {
        [FSM_EMPTY_STACK] = "empty-stack",
        [FSM_FULL_STACK] = "full-stack",
        [FSM_ENDLESS_CHAIN] = "endless-chain",
    };
    const uint32_t state = tracer->runner.place->state;
    fprintf(tracer->out, "error %s\n", codes[fault]);
    return error_at(tracer->error, fsm_file(tracer->machine), 0, "state %.60s::%.60s %s",
                    fsm_state_map(tracer->machine, state), fsm_state_name(tracer->machine, state),
                    fsm_fault_text(fault));
}

static bool play_words(struct tracer *tracer, struct span line)
{
    tracer->line++;
    if (tracer->line == 1)
        span_skip(&line, BYTE_ORDER_MARK);
    if (!span_next_word(&line, &tracer->event))
        return true;
    for (struct span word; span_next_word(&line, &word);)
        if (!take_answer(tracer, word))
            return false;
    const enum fsm_fault fault =
        fsm_send(&tracer->runner, fsm_find_event(tracer->machine, tracer->event));
    if (fault != FSM_FINE)
        return report_fault(tracer, fault);
    if (!tracer->script->result_only)
        print_state(tracer, "state ");
    return true;
}

static bool play_line(struct tracer *tracer, struct span line)
{
    char *plain = span_copy_with_plain_spaces(line);
    const bool fine = play_words(tracer, span_of(plain));
    free(plain);
    return fine;
}

static bool has_result(const struct tracer *tracer)
{
    return tracer->script->result_only &&
           fsm_state_is_end(tracer->machine, tracer->runner.place->state);
}

/* This does not use getline, which has no memory limit. CRLF is read as a line followed by a blank
 * line, which is harmless. */
static bool read_line(FILE *in, char buffer[FSM_TRACE_LINE_MAX], size_t *length,
                      struct error *error)
{
    *length = 0;
    for (int byte = getc(in); byte != EOF && byte != '\n' && byte != '\r'; byte = getc(in)) {
        if (byte == '\0')
            return error_set(error, "the events are UTF-16 or binary; save them as UTF-8");
        if (*length == FSM_TRACE_LINE_MAX)
            return error_set(error, "a line of events is over %d bytes long", FSM_TRACE_LINE_MAX);
        buffer[(*length)++] = (char)byte;
    }
    if (ferror(in))
        return error_set(error, "cannot read the events: %s", strerror(errno));
    return true;
}

static bool play_stream(struct tracer *tracer, FILE *in)
{
    char buffer[FSM_TRACE_LINE_MAX];
    struct span line = {.start = buffer};
    while (!has_result(tracer) && !feof(in)) {
        /* The program that writes the events may be waiting for this output. */
        if (fflush(tracer->out) != 0)
            return error_set(tracer->error, "cannot write the trace: %s", strerror(errno));
        if (!read_line(in, buffer, &line.length, tracer->error) || !play_line(tracer, line))
            return false;
    }
    return true;
}

static bool play(struct tracer *tracer)
{
    const struct fsm_script *script = tracer->script;
    fsm_start(&tracer->runner);
    if (!script->result_only)
        print_state(tracer, "state ");
    for (size_t i = 0; i < script->event_count && !has_result(tracer); i++)
        if (!play_line(tracer, span_of(script->events[i])))
            return false;
    if (script->event_count == 0 && script->in && !play_stream(tracer, script->in))
        return false;
    if (!script->result_only)
        return true;
    print_state(tracer, "");
    return has_result(tracer);
}

bool fsm_trace(const struct fsm *machine, const struct fsm_script *script, FILE *out,
               struct error *error)
{
    const uint32_t sense_count = fsm_use_count(machine, FSM_SENSE);
    uint32_t stack[FSM_TRACE_STACK_MAX];
    struct fsm_place place;
    struct tracer tracer = {
        .machine = machine,
        .script = script,
        .out = out,
        .error = error,
        .runner = {machine, &place, stack, FSM_TRACE_STACK_MAX, &host, &tracer},
        .answers = mem_alloc(sense_count, sizeof(struct answer)),
    };
    for (uint32_t i = 0; i < sense_count; i++)
        names_add(&tracer.senses, 0, span_of(fsm_use(machine, FSM_SENSE, i)->name), i);
    error->message[0] = '\0';
    const bool fine = play(&tracer);
    names_release(&tracer.senses);
    free(tracer.answers);
    return fine;
}
