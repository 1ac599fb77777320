/* `monkeymaze fsm check`, `fsm dot` and `fsm run` work on state machine files. */
#include "command.h"
#include "monkeymaze/fsm/trace.h"

/* Loads a machine from a file. On failure it prints the errors and returns NULL. */
static struct fsm *load(const char *path, enum fsm_purpose purpose, bool show_warnings)
{
    struct file file;
    struct error error;
    if (!file_read(path, FSM_FILE_LIMIT, &file, &error)) {
        error_print(stderr, &error);
        return NULL;
    }
    struct diagnostics diagnostics = {0};
    struct fsm_report report = {.diagnostics = &diagnostics, .show_warnings = show_warnings};
    struct fsm *machine = fsm_load(path, file.text, purpose, &report);
    diagnostics_flush(stderr, &diagnostics);
    file_release(&file);
    return machine;
}

static enum status check(const struct arguments *arguments)
{
    enum status status = STATUS_OK;
    for (size_t i = 0; i < arguments->word_count; i++) {
        struct fsm *machine = load(arguments->words[i], FSM_TO_CHECK, true);
        if (machine)
            fsm_print_counts(stdout, machine);
        else
            status = STATUS_FAILED;
        fsm_free(machine);
    }
    return status;
}

static enum status draw(const struct arguments *arguments)
{
    struct fsm *machine = load(arguments->words[0], FSM_TO_CHECK, false);
    if (!machine)
        return STATUS_FAILED;
    fsm_write_dot(stdout, machine);
    fsm_free(machine);
    return STATUS_OK;
}

static enum status trace(const struct arguments *arguments)
{
    struct fsm *machine = load(arguments->words[0], FSM_TO_RUN, false);
    if (!machine)
        return STATUS_FAILED;
    const struct fsm_script script = {
        .events = arguments->words + 1,
        .event_count = arguments->word_count - 1,
        .in = stdin,
        .warnings = stderr,
        .result_only = arguments_have(arguments, FLAG_RESULT),
        .show_arguments = arguments_have(arguments, FLAG_ARGUMENTS),
    };
    struct error error = {""};
    const bool is_done = fsm_trace(machine, &script, stdout, &error);
    fsm_free(machine);
    if (!is_done && error.message[0])
        error_print(stderr, &error);
    return is_done ? STATUS_OK : STATUS_FAILED;
}

const struct subcommand command_fsm_check = {
    .name = "fsm check",
    .operands = "FILE...",
    .summary = "check state machines in the language of SMC",
    .examples = "  monkeymaze mod init mine && monkeymaze fsm check mine/*.sm\n",
    .words_min = 1,
    .words_max = SIZE_MAX,
    .run = check,
};

const struct subcommand command_fsm_dot = {
    .name = "fsm dot",
    .operands = "FILE",
    .summary = "print a state machine as a Graphviz diagram",
    .examples = "  monkeymaze fsm dot mine/guard.sm > guard.dot\n",
    .words_min = 1,
    .words_max = 1,
    .run = draw,
};

const struct subcommand command_fsm_run = {
    .name = "fsm run",
    .operands = "FILE [--result] [--arguments] [EVENT...]",
    .summary = "run a state machine on events from the arguments or standard input",
    .examples = "  monkeymaze fsm run mine/guard.sm spot lose timeout\n",
    .flags = OPTION_BIT(FLAG_RESULT) | OPTION_BIT(FLAG_ARGUMENTS),
    .words_min = 1,
    .words_max = SIZE_MAX,
    .run = trace,
};
