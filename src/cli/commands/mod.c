/* `monkeymaze mod init` creates a mod folder, and `mod check` checks one. */
#include "monkeymaze/level/mod.h"

#include "command.h"
#include "monkeymaze/base/quote.h"

static enum status init(const struct arguments *arguments)
{
    struct error error;
    return mod_init(arguments->words[0], stdout, &error) ? STATUS_OK : fail(STATUS_FAILED, &error);
}

static void warn_if_bananas_are_ignored(const struct cast *cast)
{
    for (uint32_t i = FIRST_MONSTER; i < cast->script_count; i++) {
        const struct fsm *machine = cast->scripts[i].machine;
        if (fsm_find_event(machine, span_of("slip")) != FSM_NONE)
            continue;
        struct error warning;
        error_at(&warning, fsm_file(machine), 0,
                 "warning: with no 'slip' transition, it ignores bananas");
        error_print(stderr, &warning);
    }
}

static enum status check(const struct arguments *arguments)
{
    struct diagnostics diagnostics = {0};
    struct cast *cast = mod_load(arguments->words[0], &diagnostics, true);
    diagnostics_flush(stderr, &diagnostics);
    if (!cast)
        return STATUS_FAILED;
    warn_if_bananas_are_ignored(cast);
    quote_terminal(stdout, span_of(arguments->words[0]));
    fputs(": ok; its monsters are", stdout);
    for (uint32_t kind = 0; kind < cast->rules.kind_count; kind++)
        printf("%s %s", kind > 0 ? "," : "", cast->rules.kinds[kind].name);
    putchar('\n');
    cast_free(cast);
    return STATUS_OK;
}

const struct subcommand command_mod_init = {
    .name = "mod init",
    .operands = "DIR",
    .summary = "copy the built-in rules and machines to a folder, without overwriting",
    .examples = "  monkeymaze mod init mine\n",
    .words_min = 1,
    .words_max = 1,
    .run = init,
};

const struct subcommand command_mod_check = {
    .name = "mod check",
    .operands = "DIR",
    .summary = "check a mod folder for errors",
    .examples = "  monkeymaze mod check mine\n",
    .words_min = 1,
    .words_max = 1,
    .run = check,
};
