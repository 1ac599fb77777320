/* Parses the text of a machine into tables, in which states are still referred to by name. When a
 * parsing function returns false, it has reported an error and parsing stops. After a less serious
 * error, it reports it and continues. */
#include "lexer.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"

struct parser {
    const struct load *load;
    struct fsm *machine;
    enum fsm_purpose purpose;
    struct lexer lexer;
    bool has_class;
    struct names signatures;
};

bool is_default_state_name(struct span name)
{
    return span_spells(name, "Default");
}

uint32_t use_add(struct fsm *machine, enum fsm_use_kind kind, struct span word)
{
    const uint32_t number = machine->use_counts[kind]++;
    const uint32_t offset = offset_of(machine, word);
    if (kind == FSM_ACTION || kind == FSM_SENSE)
        span_skip(&word, "ctxt.");
    machine->uses[kind] = mem_extend(machine->uses[kind], number, sizeof(struct fsm_use));
    machine->uses[kind][number] =
        (struct fsm_use){.name = word_string(machine, word), .offset = offset};
    return number;
}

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

static bool parse_block(struct parser *parser, struct fsm_range *steps)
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

/* `scope` is a number that is different for each state. */
static bool parse_transition(struct parser *parser, uint32_t scope)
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

static bool parse_code(struct parser *parser)
{
    struct span code;
    return raw_until(&parser->lexer, "%}", &code);
}

static bool parse_line(struct parser *parser)
{
    raw_skip_line(&parser->lexer);
    return true;
}

static bool parse_name(struct parser *parser)
{
    struct span name;
    lexer_next(&parser->lexer);
    return lexer_word(&parser->lexer, &name, "a name");
}

static bool parse_class(struct parser *parser)
{
    parser->has_class = true;
    return parse_name(parser);
}

static bool parse_start(struct parser *parser)
{
    struct span name;
    lexer_next(&parser->lexer);
    if (!lexer_word(&parser->lexer, &name, "the start state, as Map::State"))
        return false;
    if (parser->machine->start.name.length > 0)
        warn_at(parser->load, name.start, "%%start is repeated; the first one counts");
    else
        parser->machine->start.name = name;
    return true;
}

static const struct {
    const char *name;
    bool (*parse)(struct parser *parser);
} headers[] = {
    {"%{", parse_code},       {"%start", parse_start},   {"%class", parse_class},
    {"%package", parse_name}, {"%fsmclass", parse_name}, {"%fsmfile", parse_name},
    {"%header", parse_line},  {"%include", parse_line},  {"%import", parse_line},
    {"%declare", parse_line}, {"%access", parse_line},
};

static bool parse_header(struct parser *parser)
{
    const struct span name = parser->lexer.token;
    if (parser->lexer.kind != TOKEN_DIRECTIVE || span_is(name, "%%"))
        return lexer_unexpected(&parser->lexer, "a directive such as %class, %start or %map");
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        if (span_is(name, headers[i].name))
            return headers[i].parse(parser);
    struct suggestion nearest = suggest_for(name);
    suggest_consider(&nearest, span_of("%map"));
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        suggest_consider(&nearest, span_of(headers[i].name));
    return fail_at(parser->load, name.start, "unknown directive '%.*s'%s", SPAN_SHOWN(name),
                   nearest.hint);
}

/* `*seen` says whether the state has had such a block before, even an empty one. */
static bool parse_entry_or_exit(struct parser *parser, const struct state *state,
                                struct fsm_range *steps, bool *seen)
{
    const struct span keyword = parser->lexer.token;
    if (is_default_state_name(state->name))
        fail_at(parser->load, keyword.start, "the Default state cannot have an %.*s",
                SPAN_SHOWN(keyword));
    else if (*seen)
        warn_at(parser->load, keyword.start, "%.*s is repeated; the first one counts",
                SPAN_SHOWN(keyword));
    lexer_next(&parser->lexer);
    struct fsm_range block;
    if (!parse_block(parser, &block))
        return false;
    if (!*seen)
        *steps = block;
    *seen = true;
    return true;
}

static bool parse_entry_and_exit(struct parser *parser, struct state *state)
{
    bool has_entry = false;
    bool has_exit = false;
    bool fine = true;
    while (fine) {
        if (lexer_at(&parser->lexer, "Entry"))
            fine = parse_entry_or_exit(parser, state, &state->entry, &has_entry);
        else if (lexer_at(&parser->lexer, "Exit"))
            fine = parse_entry_or_exit(parser, state, &state->exit, &has_exit);
        else
            break;
    }
    return fine;
}

static bool open_state(struct parser *parser)
{
    const struct span word = parser->lexer.token;
    struct suggestion nearest = suggest_for(word);
    if (parser->lexer.kind == TOKEN_WORD) {
        suggest_consider(&nearest, span_of("Entry"));
        suggest_consider(&nearest, span_of("Exit"));
    }
    if (nearest.hint[0] != '\0')
        return fail_at(parser->load, word.start, "expected '{', not '%.*s'%s", SPAN_SHOWN(word),
                       nearest.hint);
    return lexer_expect(&parser->lexer, "{", "'{' and the state's transitions");
}

static void add_state(struct parser *parser, struct state state)
{
    struct fsm *machine = parser->machine;
    struct map *map = &machine->maps[state.map];
    if (!is_default_state_name(state.name)) {
        machine->states = mem_extend(machine->states, machine->state_count, sizeof state);
        machine->states[machine->state_count++] = state;
        map->states.end = machine->state_count;
    } else if (map->default_state.name.length == 0) {
        map->default_state = state;
    } else {
        fail_at(parser->load, state.name.start, "map '%.*s' already has a Default state",
                SPAN_SHOWN(map->name));
    }
}

static bool parse_state(struct parser *parser)
{
    struct lexer *lexer = &parser->lexer;
    struct state state = {.map = parser->machine->map_count - 1};
    if (!lexer_word(lexer, &state.name, "a state, or the %% that closes the map"))
        return false;
    if (!parse_entry_and_exit(parser, &state) || !open_state(parser))
        return false;
    state.transitions.first = parser->machine->transition_count;
    while (!lexer_accept(lexer, "}"))
        if (!parse_transition(parser, offset_of(parser->machine, state.name)))
            return false;
    state.transitions.end = parser->machine->transition_count;
    add_state(parser, state);
    return true;
}

static bool parse_map(struct parser *parser)
{
    struct fsm *machine = parser->machine;
    struct lexer *lexer = &parser->lexer;
    struct map map = {.states = {machine->state_count, machine->state_count}};
    if (!lexer_expect(lexer, "%map", "%map (other directives go before the first map)") ||
        !lexer_word(lexer, &map.name, "the map's name") ||
        !lexer_expect(lexer, "%%", "'%%' after the map's name"))
        return false;
    machine->maps = mem_extend(machine->maps, machine->map_count, sizeof map);
    machine->maps[machine->map_count++] = map;
    while (!lexer_accept(lexer, "%%"))
        if (!parse_state(parser))
            return false;
    return true;
}

static bool parse_headers(struct parser *parser)
{
    struct lexer *lexer = &parser->lexer;
    while (!lexer_at(lexer, "%map")) {
        if (lexer->kind == TOKEN_END)
            return lexer_unexpected(lexer, "a %map");
        if (!parse_header(parser))
            return false;
    }
    if (!parser->has_class)
        fail_at(parser->load, lexer->token.start, "'%%class Name' is missing before this map");
    if (parser->machine->start.name.length == 0)
        fail_at(parser->load, lexer->token.start,
                "'%%start Map::State' is missing before this map");
    return true;
}

bool parse_file(const struct load *load, enum fsm_purpose purpose)
{
    struct parser parser = {
        .load = load,
        .machine = load->machine,
        .purpose = purpose,
        .lexer = lexer_over(load, fsm_source(load->machine)),
    };
    bool fine = parse_headers(&parser);
    while (fine && parser.lexer.kind != TOKEN_END)
        fine = parse_map(&parser);
    names_release(&parser.signatures);
    return fine;
}
