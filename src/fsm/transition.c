#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"
#include "parser.h"
#include "raw.h"

static uint32_t event_named(struct fsm *machine, struct span name)
{
    if (span_is(name, "Default"))
        return ANY_EVENT;
    const uint32_t next = machine->use_counts[FSM_EVENT];
    const uint32_t event = names_add(&machine->events, 0, name, next);
    if (event == next)
        use_add(machine, FSM_EVENT, name);
    return event;
}

/* A signature is a number that identifies a state, an event and the parameters read so far.
 * Transitions with the same signature are alternatives of each other. The number is the source
 * offset of the text that first produced it, so it differs from every other signature and from the
 * offset of every state. */
static uint32_t extend_signature(struct parser *parser, uint32_t signature, struct span part)
{
    return names_add(&parser->signatures, signature, part, offset_of(parser->machine, part));
}

static bool parse_parameter(struct parser *parser, uint32_t *signature)
{
    struct lexer *lexer = &parser->lexer;
    struct span name;
    lexer_accept(lexer, "$");
    if (!lexer_word(lexer, &name, "the name of a parameter"))
        return false;
    struct span type = {lexer->token.start, 0};
    if (lexer_at(lexer, ":") && !raw_item(lexer, &type))
        return false;
    *signature = extend_signature(parser, *signature, name);
    *signature = extend_signature(parser, *signature, type);
    if (lexer_at(lexer, ")"))
        return true;
    return lexer_expect(lexer, ",", "',' or ')' after the parameter");
}

static bool parse_parameters(struct parser *parser, struct transition *transition)
{
    struct lexer *lexer = &parser->lexer;
    if (!lexer_accept(lexer, "(") || lexer_accept(lexer, ")"))
        return true;
    const char *start = lexer->token.start;
    while (!lexer_at(lexer, ")"))
        if (!parse_parameter(parser, &transition->signature))
            return false;
    transition->parameters = (struct span){start, (size_t)(lexer->last_end - start)};
    if (transition->event == ANY_EVENT)
        fail_at(parser->load, start, "the Default transition cannot have parameters");
    else if (parser->purpose == FSM_TO_RUN)
        fail_at(parser->load, start, "an event with parameters cannot be run");
    lexer_next(lexer);
    return true;
}

static bool parse_guard(struct parser *parser, struct transition *transition)
{
    if (!lexer_at(&parser->lexer, "["))
        return true;
    if (!raw_bracketed(&parser->lexer, "[]", &transition->guard))
        return false;
    if (parser->purpose == FSM_TO_RUN && transition->guard.length > 0)
        transition->code = guard_compile(parser->load, transition->guard);
    return true;
}

static bool parse_pop(struct parser *parser, struct transition *transition)
{
    struct lexer *lexer = &parser->lexer;
    struct span arguments;
    transition->pops = true;
    if (!lexer_accept(lexer, "(") || lexer_accept(lexer, ")"))
        return true;
    if (!lexer_word(lexer, &transition->pop_name, "an event for the pop to send"))
        return false;
    transition->pop_event = event_named(parser->machine, transition->pop_name);
    use_add(parser->machine, FSM_POP_EVENT, transition->pop_name);
    if (!lexer_at(lexer, ","))
        return lexer_expect(lexer, ")", "')' after the event");
    if (parser->purpose == FSM_TO_RUN)
        fail_at(parser->load, lexer->token.start, "an event with arguments cannot be run");
    return raw_bracketed(lexer, "()", &arguments);
}

static bool parse_enclosed_state(struct lexer *lexer, struct span *name)
{
    return lexer_expect(lexer, "(", "'(' and a state") && lexer_word(lexer, name, "a state") &&
           lexer_expect(lexer, ")", "')' after the state");
}

/* Only push, pop and jump are followed by '(', so `word` was meant to be one of them. */
static bool misspelt_keyword(const struct parser *parser, struct span word)
{
    static const char *const keywords[] = {"push", "pop", "jump"};
    struct suggestion nearest = suggest_for(word);
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        suggest_consider(&nearest, span_of(keywords[i]));
    return fail_at(parser->load, word.start, "expected push, pop or jump before '(', not '%.*s'%s",
                   SPAN_SHOWN(word), nearest.hint);
}

static bool parse_target(struct parser *parser, struct transition *transition)
{
    struct lexer *lexer = &parser->lexer;
    if (lexer_accept(lexer, "pop"))
        return parse_pop(parser, transition);
    if (lexer_accept(lexer, "jump"))
        return parse_enclosed_state(lexer, &transition->target.name);
    if (!lexer_at(lexer, "push")) {
        if (!lexer_word(lexer, &transition->target.name, "a state, nil, push, pop or jump"))
            return false;
        if (lexer_at(lexer, "("))
            return misspelt_keyword(parser, transition->target.name);
        if (!lexer_accept(lexer, "/"))
            return true;
    }
    return lexer_expect(lexer, "push", "push after '/'") &&
           parse_enclosed_state(lexer, &transition->pushed.name);
}

bool parse_transition(struct parser *parser, uint32_t scope)
{
    struct fsm *machine = parser->machine;
    struct transition transition = {0};
    if (!lexer_word(&parser->lexer, &transition.name, "an event, or the '}' that closes the state"))
        return false;
    transition.event = event_named(machine, transition.name);
    transition.signature = extend_signature(parser, scope, transition.name);
    if (!parse_parameters(parser, &transition) || !parse_guard(parser, &transition) ||
        !parse_target(parser, &transition) || !parse_block(parser, &transition.steps))
        return false;
    machine->transitions =
        mem_extend(machine->transitions, machine->transition_count, sizeof transition);
    machine->transitions[machine->transition_count++] = transition;
    return true;
}
