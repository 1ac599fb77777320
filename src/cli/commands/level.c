/* `monkeymaze level init` prints a level as a file, and `level check` proves that level files can
 * be won. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "level_setup.h"
#include "monkeymaze/base/ini.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/game/verdict.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/pack.h"
#include "progress_line.h"

static void print_text(struct span text)
{
    struct span line;
    while (span_next_line(&text, &line)) {
        quote_terminal(stdout, span_cut(&line, '\t'));
        while (line.length > 0) {
            putchar('\t');
            quote_terminal(stdout, span_cut(&line, '\t'));
        }
        putchar('\n');
    }
}

/* Prints a level file as it was written, with its comments. Nothing is printed if the file is not a
 * valid level. */
static enum status print_source(const struct recipe *recipe)
{
    if (recipe->given & ~(OPTION_BIT(OPTION_PACK) | OPTION_BIT(OPTION_LEVEL)))
        return fail_usage("a level file is printed as it is, so no other option can change it");
    struct level_file loaded;
    struct error error;
    if (!level_file_load(recipe, &loaded, &error))
        return fail(STATUS_FAILED, &error);
    struct diagnostics diagnostics = {0};
    struct level_bundle bundle =
        level_file_read(loaded.path, loaded.file.text, recipe, &diagnostics);
    diagnostics_flush(stderr, &diagnostics);
    const enum status status = bundle.level ? STATUS_OK : STATUS_FAILED;
    if (bundle.level)
        print_text(loaded.file.text);
    level_bundle_free(bundle);
    file_release(&loaded.file);
    return status;
}

static void add_classic_text(struct level_bundle bundle)
{
    const struct level_summary text = level_summary_of(PACK_CLASSIC, bundle.recipe->source.number);
    struct error ignored;
    snprintf(bundle.recipe->identity.title, sizeof bundle.recipe->identity.title, "%s", text.title);
    metadata_add_lesson(bundle.metadata, AT_START, NO_ROOM, span_of(text.lesson), &ignored);
}

static enum status init(const struct arguments *arguments)
{
    struct recipe recipe;
    struct game game;
    enum status status = level_recipe_from_arguments(arguments, &recipe);
    if (status == STATUS_OK && recipe_is_drawn(&recipe))
        return print_source(&recipe);
    if (status == STATUS_OK)
        status = start_game(&recipe, &game);
    if (status != STATUS_OK)
        return status;
    if (recipe.source.kind == SOURCE_CLASSIC)
        add_classic_text(recording_bundle(game.run));
    level_file_write(stdout, recording_bundle(game.run));
    game_release(&game);
    return STATUS_OK;
}

static void print_value(const char *key, const char *value)
{
    printf("%s: ", key);
    quote_terminal(stdout, span_of(value));
    putchar('\n');
}

static const char *const prover_names[] = {"none", "pilot", "solution"};

static void print_attempt(const char *name, const struct maze *maze,
                          const struct search_result *attempt)
{
    print_value(name, prover_names[attempt->prover]);
    if (attempt->stuck_in != NO_ROOM)
        printf("%s-stuck: %s\n", name, maze_room_name(maze, attempt->stuck_in).text);
    if (attempt->prover == BY_NOBODY)
        return;
    printf("%s-ticks: %" PRIu32 "\n", name, attempt->ticks);
    printf("%s-standing: %" PRIu32 "\n", name, attempt->standing);
    printf("%s-longest-wait: %" PRIu32 "\n", name, attempt->longest_wait);
    printf("%s-uses: %s\n", name, verdict_list_aids(attempt->tools).text);
}

static void examine(struct level_bundle bundle, struct level_verdict *verdict)
{
    struct progress_line line;
    struct progress *progress = progress_line_start(&line, "Proving the level");
    verdict_make(bundle, progress, verdict);
    verdict_test_needs(bundle, progress, verdict);
    progress_line_stop(&line);
}

static const char *const result_names[] = {"proved", "unproved", "wrong-needs"};

static void print_verdict(struct level_bundle bundle, const struct level_verdict *verdict)
{
    const struct metadata *metadata = bundle.metadata;
    print_value("result", result_names[verdict->result]);
    if (bundle.level->par > 0)
        printf("par: %" PRIu32 "\n", bundle.level->par);
    else
        puts("par: none");
    printf("size: %" PRIu32 "x%" PRIu32 "\n", bundle.level->maze->width,
           bundle.level->maze->height);
    printf("monsters: %" PRIu32 "\n", bundle.level->monster_count);
    printf("gems: %" PRIu32 "\n", bundle.level->gem_count);
    print_attempt("plain", bundle.level->maze, &verdict->proof.plain);
    print_attempt("greedy", bundle.level->maze, &verdict->proof.greedy);
    if (metadata->step_count == 0)
        print_value("solution", "none");
    else
        print_value("solution", verdict->proof.wrong_step.number > 0 ? "wrong" : "right");
    /* The level's `needs` can be tested only if some way to win was found. */
    const bool is_tested = verdict->proof.plain.prover != BY_NOBODY;
    const uint32_t needs = is_tested ? metadata->needs & ~verdict->refutation.aids : 0;
    print_value("needs", verdict_list_aids(needs).text);
    if (verdict->result != VERDICT_PROVED)
        print_value("why", verdict->why.text.text);
}

static void print_proof_error(const char *path, const struct proof *proof)
{
    const struct search_result *last =
        proof->plain.prover == BY_NOBODY ? &proof->plain : &proof->greedy;
    struct error error;
    if (proof->wrong_step.number > 0) {
        error = proof->wrong_step.error;
        ini_locate(&error, path,
                   (struct ini_place){proof->wrong_step.step.line, proof->wrong_step.step.column});
        error_print(stderr, &error);
    } else if (last->fault.message[0]) {
        error_print(stderr, &last->fault);
    } else if (last->prover == BY_NOBODY) {
        error_at(&error, path, 0,
                 "the pilot finds no way to win unseen%s; if you know one, add it as the solution",
                 last == &proof->greedy ? " with every gem" : "");
        error_print(stderr, &error);
    }
}

/* --level reads a bare number as a level of the campaign and - as standard input, so those two
 * paths are written differently. */
static void write_watch_command(FILE *out, const struct recipe *recipe, enum aid without)
{
    const char *path = recipe->source.path;
    fputs("monkeymaze autoplay --level ", out);
    if (path[strspn(path, "0123456789")] == '\0')
        fputs("./", out);
    quote_shell(out, strcmp(path, "-") == 0 ? "FILE" : path);
    if (recipe_has(recipe, OPTION_DIFFICULTY))
        fprintf(out, " --difficulty %s", difficulty_names[recipe->difficulty]);
    fprintf(out, " --without %s --watch", aid_names[without]);
}

static void print_errors(const struct recipe *recipe, const struct level_verdict *verdict)
{
    fflush(stdout);
    print_proof_error(recipe->source.path, &verdict->proof);
    for (enum aid aid = 0; aid < AID_COUNT; aid++) {
        if (!(verdict->refutation.aids & AID_BIT(aid)))
            continue;
        struct mem_stream command;
        struct error error;
        write_watch_command(mem_stream_open(&command), recipe,
                            verdict->refutation.found_without[aid]);
        error_at(&error, recipe->source.path, 0,
                 "this level does not need '%s'; to see a win without it, run: %s", aid_names[aid],
                 mem_stream_close(&command));
        error_print(stderr, &error);
        free(command.text);
    }
}

struct check_totals {
    struct recipe recipe;
    bool is_brief;
    size_t checked, proved;
};

/* Prints the line of --brief, which is "FILE: RESULT: DETAILS". */
static void print_brief(const char *path, const char *result, const char *details)
{
    quote_terminal(stdout, span_of(path));
    fputs(": ", stdout);
    print_value(result, details);
    fflush(stdout);
}

static void print_brief_verdict(const char *path, const struct level_verdict *verdict)
{
    struct phrase details = verdict->why.text;
    if (verdict->result == VERDICT_PROVED)
        details =
            phrase_format("par %" PRIu32 ", by the %s, tools %s", verdict->par,
                          prover_names[verdict->prover], verdict_list_aids(verdict->tools).text);
    print_brief(path, result_names[verdict->result], details.text);
}

static void print_mistake(const struct check_totals *totals, const char *path, const char *why)
{
    if (totals->is_brief) {
        print_brief(path, "mistake", why);
    } else {
        print_value("result", "mistake");
        print_value("why", why);
    }
}

static void check_file(struct check_totals *totals, const char *path)
{
    if (!totals->is_brief) {
        if (totals->checked > 0)
            putchar('\n');
        print_value("file", path);
        fflush(stdout);
    }
    totals->checked++;
    struct recipe recipe = totals->recipe;
    recipe.source.kind = SOURCE_LEVEL_FILE;
    snprintf(recipe.source.path, sizeof recipe.source.path, "%s", path);
    struct diagnostics diagnostics = {0};
    struct level_bundle bundle = level_make_drawn(&recipe, &diagnostics);
    if (!bundle.level)
        print_mistake(totals, path, diagnostics_first_error(&diagnostics));
    if (totals->is_brief)
        diagnostics_release(&diagnostics);
    else
        diagnostics_flush(stderr, &diagnostics);
    if (!bundle.level)
        return;
    struct level_verdict verdict;
    examine(bundle, &verdict);
    if (totals->is_brief) {
        print_brief_verdict(path, &verdict);
    } else {
        print_verdict(bundle, &verdict);
        print_errors(&recipe, &verdict);
    }
    if (verdict.result == VERDICT_PROVED)
        totals->proved++;
    level_bundle_free(bundle);
}

static void check_pack(struct check_totals *totals, const char *folder)
{
    struct file_list paths;
    struct error error;
    char *pack = file_join(folder, "");
    if (pack_list(pack, &paths, &error)) {
        for (size_t i = 0; i < paths.count; i++)
            check_file(totals, paths.names[i]);
        file_list_release(&paths);
    } else {
        error_print(stderr, &error);
        totals->checked++;
    }
    free(pack);
}

static enum status check(const struct arguments *arguments)
{
    struct check_totals totals = {.recipe = recipe_default(),
                                  .is_brief = arguments_have(arguments, FLAG_BRIEF)};
    const char *difficulty = arguments->values[OPTION_DIFFICULTY];
    struct error error;
    if (difficulty && !recipe_set(&totals.recipe, OPTION_DIFFICULTY, difficulty, &error))
        return fail(STATUS_USAGE, &error);
    for (size_t i = 0; i < arguments->word_count; i++) {
        if (file_is_folder(arguments->words[i]))
            check_pack(&totals, arguments->words[i]);
        else
            check_file(&totals, arguments->words[i]);
    }
    return totals.proved == totals.checked ? STATUS_OK : STATUS_FAILED;
}

const struct subcommand command_level_init = {
    .name = "level init",
    .operands = "[OPTIONS]",
    .summary = "print the level that the same options would play, as a file to edit",
    .examples = "  monkeymaze level init --seed 42 --size 12x6 > mine.level\n",
    .flags = LEVEL_FLAGS,
    .run = init,
};

const struct subcommand command_level_check = {
    .name = "level check",
    .operands = "FILE|FOLDER... [--difficulty D] [--brief]",
    .summary = "check level files and prove that they can be won; exit status 1 if not",
    .examples = "  monkeymaze level check mine.level\n",
    .flags = OPTION_BIT(OPTION_DIFFICULTY) | OPTION_BIT(FLAG_BRIEF),
    .words_min = 1,
    .words_max = SIZE_MAX,
    .run = check,
};
