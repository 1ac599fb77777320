/* Compiles a guard expression with the shunting-yard algorithm. Each operator waits on a stack
 * until its right operand has been compiled. */
#include <stdlib.h>

#include "lexer.h"
#include "monkeymaze/base/memory.h"

/* The operator precedence is that of C. An open parenthesis has the lowest precedence, so it stays
 * on the stack until it is closed. */
enum binding { BINDS_GROUP, BINDS_OR, BINDS_AND, BINDS_EQUALITY, BINDS_ORDER, BINDS_NOT };

struct operation {
    const char *mark;
    enum binding binding;
    struct instruction before_right, after_right;
};

static const struct operation group = {.mark = "(", .binding = BINDS_GROUP};
static const struct operation negation = {"!", BINDS_NOT, .after_right = {OP_NOT, 0}};
static const struct operation binaries[] = {
    {"||", BINDS_OR, {OP_OR, 0}, {OP_TRUTH, 0}},
    {"&&", BINDS_AND, {OP_AND, 0}, {OP_TRUTH, 0}},
    {"==", BINDS_EQUALITY, {OP_SAVE, 0}, {OP_COMPARE, ORDER_EQUAL}},
    {"!=", BINDS_EQUALITY, {OP_SAVE, 0}, {OP_COMPARE, ORDER_LESS | ORDER_GREATER}},
    {"<", BINDS_ORDER, {OP_SAVE, 0}, {OP_COMPARE, ORDER_LESS}},
    {"<=", BINDS_ORDER, {OP_SAVE, 0}, {OP_COMPARE, ORDER_LESS | ORDER_EQUAL}},
    {">", BINDS_ORDER, {OP_SAVE, 0}, {OP_COMPARE, ORDER_GREATER}},
    {">=", BINDS_ORDER, {OP_SAVE, 0}, {OP_COMPARE, ORDER_GREATER | ORDER_EQUAL}},
};

struct waiting {
    const struct operation *operation;
    uint32_t right_side; /* where its code starts */
};

struct compiler {
    struct fsm *machine;
    struct lexer lexer;
    struct waiting *waiting;
    size_t waiting_count;
    unsigned open_groups;
};

static void emit(struct fsm *machine, struct instruction instruction)
{
    machine->code = mem_extend(machine->code, machine->code_count, sizeof instruction);
    machine->code[machine->code_count++] = instruction;
}

static void postpone(struct compiler *compiler, const struct operation *operation)
{
    compiler->waiting =
        mem_extend(compiler->waiting, compiler->waiting_count, sizeof *compiler->waiting);
    compiler->waiting[compiler->waiting_count++] =
        (struct waiting){operation, compiler->machine->code_count};
    lexer_next(&compiler->lexer);
}

/* Emits the waiting operators whose precedence is at least `binding`. */
static void finish(struct compiler *compiler, enum binding binding)
{
    struct fsm *machine = compiler->machine;
    while (compiler->waiting_count > 0) {
        const struct waiting last = compiler->waiting[compiler->waiting_count - 1];
        if (last.operation->binding < binding)
            return;
        const bool may_skip_right_side =
            last.operation->binding == BINDS_AND || last.operation->binding == BINDS_OR;
        /* Fill in the jump target, which is known only now. */
        if (may_skip_right_side)
            machine->code[last.right_side - 1].operand = (int32_t)machine->code_count;
        emit(machine, last.operation->after_right);
        compiler->waiting_count--;
    }
}

static bool compile_prefixes(struct compiler *compiler)
{
    struct lexer *lexer = &compiler->lexer;
    for (;;) {
        if (lexer_at(lexer, negation.mark)) {
            postpone(compiler, &negation);
        } else if (lexer_at(lexer, group.mark)) {
            if (compiler->open_groups == FSM_NESTING_MAX)
                return fail_too_deep(lexer->load, lexer->token.start);
            compiler->open_groups++;
            postpone(compiler, &group);
        } else {
            return true;
        }
    }
}

static bool compile_sense(struct compiler *compiler)
{
    struct lexer *lexer = &compiler->lexer;
    const struct span name = lexer->token;
    lexer_next(lexer);
    if (!lexer_accept(lexer, "(") || !lexer_accept(lexer, ")")) {
        if (lexer->kind != TOKEN_BROKEN)
            fail_at(lexer->load, name.start,
                    "'%.*s' cannot be run: a guard can only call name(), with no arguments",
                    SPAN_SHOWN(name));
        return false;
    }
    const uint32_t sense = use_add(compiler->machine, FSM_SENSE, name);
    emit(compiler->machine, (struct instruction){OP_SENSE, (int32_t)sense});
    return true;
}

static bool compile_operand(struct compiler *compiler)
{
    if (compiler->lexer.kind == TOKEN_WORD)
        return compile_sense(compiler);
    int32_t number = 0;
    if (!lexer_integer(&compiler->lexer, &number, "name() or an integer in a guard to be run"))
        return false;
    emit(compiler->machine, (struct instruction){OP_NUMBER, number});
    return true;
}

static void close_groups(struct compiler *compiler)
{
    while (compiler->open_groups > 0 && lexer_accept(&compiler->lexer, ")")) {
        finish(compiler, BINDS_OR);
        compiler->waiting_count--;
        compiler->open_groups--;
    }
}

static bool compile_binary(struct compiler *compiler)
{
    for (size_t i = 0; i < COUNT_OF(binaries); i++) {
        if (lexer_at(&compiler->lexer, binaries[i].mark)) {
            finish(compiler, binaries[i].binding);
            emit(compiler->machine, binaries[i].before_right);
            postpone(compiler, &binaries[i]);
            return true;
        }
    }
    return false;
}

static void compile(struct compiler *compiler)
{
    do {
        if (!compile_prefixes(compiler) || !compile_operand(compiler))
            return;
        close_groups(compiler);
    } while (compile_binary(compiler));
    if (compiler->lexer.kind != TOKEN_END)
        lexer_unexpected(&compiler->lexer, "a comparison, && or || in a guard to be run");
    else if (compiler->open_groups > 0)
        lexer_unexpected(&compiler->lexer, "')'");
    finish(compiler, BINDS_OR);
}

struct fsm_range guard_compile(const struct load *load, struct span text)
{
    struct compiler compiler = {.machine = load->machine, .lexer = lexer_over(load, text)};
    const uint32_t first = load->machine->code_count;
    compile(&compiler);
    free(compiler.waiting);
    return (struct fsm_range){first, load->machine->code_count};
}
