#include "parser.h"

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"
#include "raw.h"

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
