#include "monkeymaze/fsm/machine.h"

#include <inttypes.h>
#include <stdlib.h>

#include "check.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "parser.h"

static struct fsm *blank_machine(const char *file, struct span text)
{
    struct fsm *machine = mem_alloc(1, sizeof *machine);
    machine->file = mem_string(file);
    machine->source = mem_copy(text.start, text.length);
    machine->length = (uint32_t)text.length;
    machine->words = mem_alloc(text.length + 1, 1);
    return machine;
}

struct fsm *fsm_load(const char *file, struct span text, enum fsm_purpose purpose,
                     struct fsm_report *report)
{
    const bool fits = text.length <= FSM_FILE_LIMIT;
    span_skip(&text, BYTE_ORDER_MARK);
    struct fsm_report own = {.diagnostics = report->diagnostics,
                             .show_warnings = report->show_warnings};
    if (!fits)
        text = span_of("");
    const struct load load = {blank_machine(file, text), &own};
    if (!fits)
        fsm_error(load.machine, &own, 0, "the file is larger than the limit of 1 MB");
    else if (parse_file(&load, purpose))
        link_machine(&load);
    if (own.errors == 0)
        lint_machine(&load);
    report->errors += own.errors;
    report->warnings += own.warnings;
    if (own.errors == 0)
        return load.machine;
    fsm_free(load.machine);
    return NULL;
}

void fsm_free(struct fsm *machine)
{
    if (!machine)
        return;
    for (size_t kind = 0; kind < USE_KINDS; kind++)
        free(machine->uses[kind]);
    names_release(&machine->events);
    free(machine->code);
    free(machine->steps);
    free(machine->transitions);
    free(machine->states);
    free(machine->maps);
    free(machine->words);
    free(machine->source);
    free(machine->file);
    free(machine);
}

const char *fsm_file(const struct fsm *machine)
{
    return machine->file;
}

struct span fsm_source(const struct fsm *machine)
{
    return (struct span){machine->source, machine->length};
}

static void print_count(FILE *out, uint32_t count, const char *noun, char after)
{
    fprintf(out, " %" PRIu32 " %s%s%c", count, noun, count == 1 ? "" : "s", after);
}

void fsm_print_counts(FILE *out, const struct fsm *machine)
{
    quote_terminal(out, span_of(machine->file));
    fputc(':', out);
    print_count(out, machine->map_count, "map", ',');
    print_count(out, machine->state_count, "state", ',');
    print_count(out, machine->transition_count, "transition", '\n');
}

uint32_t fsm_state_count(const struct fsm *machine)
{
    return machine->state_count;
}

uint32_t fsm_start_state(const struct fsm *machine)
{
    return machine->start.state;
}

const char *fsm_state_name(const struct fsm *machine, uint32_t state)
{
    return word_string(machine, machine->states[state].name);
}

const char *fsm_state_map(const struct fsm *machine, uint32_t state)
{
    return word_string(machine, machine->maps[machine->states[state].map].name);
}

bool fsm_state_is_end(const struct fsm *machine, uint32_t state)
{
    const struct fsm_range own = machine->states[state].transitions;
    return own.first == own.end;
}

uint32_t fsm_use_count(const struct fsm *machine, enum fsm_use_kind kind)
{
    return machine->use_counts[kind];
}

const struct fsm_use *fsm_use(const struct fsm *machine, enum fsm_use_kind kind, uint32_t index)
{
    return &machine->uses[kind][index];
}

uint32_t fsm_find_event(const struct fsm *machine, struct span name)
{
    return names_find(&machine->events, 0, name);
}
