#include "monkeymaze/base/memory.h"
#include "parser.h"
#include "raw.h"

/* Parentheses that are empty, or that hold only a comment, mean that there are no arguments. */
static void read_argument(const struct load *load, struct span text, bool is_only,
                          struct fsm_use *use)
{
    static const char wanted[] = "an integer, the only kind of argument that can be run";
    struct lexer lexer = lexer_over(load, text);
    int32_t value = 0;
    if (is_only && lexer.kind == TOKEN_END)
        return;
    if (lexer_integer(&lexer, &value, wanted) && lexer.kind != TOKEN_END)
        lexer_unexpected(&lexer, "just one integer, the only kind of argument that can be run");
    if (use->argument_count < FSM_ARGUMENTS_MAX)
        use->arguments[use->argument_count] = value;
    use->argument_count++;
}

static bool parse_arguments(struct parser *parser, struct fsm_use *use)
{
    struct lexer *lexer = &parser->lexer;
    if (!lexer_at(lexer, "("))
        return lexer_unexpected(lexer, "'(' after the action's name");
    do {
        struct span text;
        const bool is_first = lexer_at(lexer, "(");
        if (!raw_item(lexer, &text))
            return false;
        if (parser->purpose == FSM_TO_RUN)
            read_argument(parser->load, text, is_first && lexer_at(lexer, ")"), use);
    } while (lexer_at(lexer, ","));
    lexer_next(lexer);
    return lexer_expect(lexer, ";", "';' after the action");
}

static bool parse_call(struct parser *parser, struct span name, struct step *step)
{
    struct fsm_use built_in = {0};
    if (span_is(name, "emptyStateStack"))
        return parse_arguments(parser, &built_in);
    step->action = use_add(parser->machine, FSM_ACTION, name);
    return parse_arguments(parser, &parser->machine->uses[FSM_ACTION][step->action]);
}

static bool parse_assignment(struct parser *parser)
{
    struct span value;
    if (parser->purpose == FSM_TO_RUN)
        fail_at(parser->load, parser->lexer.token.start,
                "an assignment cannot be run; call an action instead");
    return raw_until(&parser->lexer, ";", &value);
}

static bool parse_step(struct parser *parser)
{
    struct fsm *machine = parser->machine;
    struct lexer *lexer = &parser->lexer;
    struct step step = {.action = FSM_NONE};
    struct span name;
    if (!lexer_word(lexer, &name, "an action or '}'"))
        return false;
    const bool assigns = lexer_at(lexer, "=") || lexer_at(lexer, "==");
    const bool is_parsed = assigns ? parse_assignment(parser) : parse_call(parser, name, &step);
    if (!is_parsed)
        return false;
    step.text = (struct span){name.start, (size_t)(lexer->last_end - name.start)};
    machine->steps = mem_extend(machine->steps, machine->step_count, sizeof step);
    machine->steps[machine->step_count++] = step;
    return true;
}

bool parse_block(struct parser *parser, struct fsm_range *steps)
{
    steps->first = parser->machine->step_count;
    if (!lexer_expect(&parser->lexer, "{", "'{' and the actions, or '{}' for none"))
        return false;
    while (!lexer_accept(&parser->lexer, "}"))
        if (!parse_step(parser))
            return false;
    steps->end = parser->machine->step_count;
    return true;
}
