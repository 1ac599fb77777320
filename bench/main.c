/* The benchmark program's options, its table of groups, and the functions that the groups share. */
#include <fcntl.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/level/options.h"
#include "monkeymaze/modes/modes.h"

static const struct {
    const char *name;
    void (*run)(const struct bench *bench);
} groups[] = {
    /* Carving is first because a child starts with the peak memory of its parent. */
    {"carving", bench_carving}, {"terminal", bench_terminal},
    {"world", bench_world},     {"history", bench_history},
    {"bot", bench_bot},         {"levels", bench_levels},
    {"stealth", bench_stealth}, {"expedition", bench_expedition},
    {"offers", bench_offers},   {"proofs", bench_proofs},
    {"heist", bench_heist},     {"puzzles", bench_puzzles},
    {"editor", bench_editor},   {"menus", bench_menus},
};

void bench_row(const char *measure, const char *target, bool is_met, const char *format, ...)
{
    char result[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result, sizeof result, format, arguments);
    va_end(arguments);
    printf("| %-48s | %-52s | %s%s |\n", measure, result, target, is_met ? "" : " MISSED");
    fflush(stdout);
}

double bench_ms_since(int64_t start)
{
    return (double)(clock_hardware_now() - start) / MILLISECOND;
}

static int compare_samples(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_median(double *samples, size_t count)
{
    qsort(samples, count, sizeof *samples, compare_samples);
    return samples[count / 2];
}

struct cost bench_run(char *const *command)
{
    const int64_t start = clock_hardware_now();
    const pid_t child = fork();
    if (child == 0) {
        const int nowhere = open("/dev/null", O_RDWR);
        dup2(nowhere, STDIN_FILENO);
        dup2(nowhere, STDOUT_FILENO);
        execv(command[0], command);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0) {
        fprintf(stderr, "%s failed\n", command[0]);
        exit(1);
    }
    return (struct cost){bench_ms_since(start), (double)usage.ru_maxrss * 1024};
}

struct level_bundle bench_level(const char *format, ...)
{
    char options[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(options, sizeof options, format, arguments);
    va_end(arguments);
    struct recipe recipe = recipe_default();
    struct error error;
    for (char *word = strtok(options, " "); word; word = strtok(NULL, " ")) {
        struct span value = span_of(word);
        const enum level_option option = level_option_find(span_cut(&value, '='));
        if (!recipe_set(&recipe, option, value.start, &error))
            abort();
    }
    recipe_complete(&recipe);
    struct diagnostics diagnostics = {0};
    struct level_bundle bundle = proof_level(&recipe, &(struct progress){0}, &diagnostics);
    diagnostics_flush(stderr, &diagnostics);
    if (!bundle.level)
        exit(1);
    return bundle;
}

static const char *if_installed(const char *path)
{
    return access(path, X_OK) == 0 ? path : NULL;
}

static bool read_count(uint32_t *count, uint64_t most)
{
    uint64_t number = 0;
    const bool is_read = span_to_number(span_of(optarg), 1, most, &number);
    *count = (uint32_t)number;
    return is_read;
}

static bool read_options(int argc, char **argv, struct bench *bench)
{
    static const struct option options[] = {
        {"seeds", required_argument, NULL, 's'},
        {"runs", required_argument, NULL, 'r'},
        {"daedalus", required_argument, NULL, 'd'},
        {"nsnake", required_argument, NULL, 'n'},
        {"bastet", required_argument, NULL, 'b'},
        {"previous", required_argument, NULL, 'f'},
        {0},
    };
    for (int code = 0; (code = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (code == '?' || (code == 's' && !read_count(&bench->seeds, 1000000)) ||
            (code == 'r' && !read_count(&bench->runs, RUNS_MAX)))
            return false;
        bench->daedalus = code == 'd' ? optarg : bench->daedalus;
        bench->nsnake = code == 'n' ? optarg : bench->nsnake;
        bench->bastet = code == 'b' ? optarg : bench->bastet;
        bench->previous = code == 'f' ? optarg : bench->previous;
    }
    return true;
}

/* Returns a bit for each named group, or for all groups if none is named. Returns 0 if a name is
 * unknown. */
static uint32_t read_groups(int count, char **names)
{
    uint32_t chosen = count == 0 ? UINT32_MAX : 0;
    for (int i = 0; i < count; i++) {
        size_t group = 0;
        while (group < COUNT_OF(groups) && strcmp(names[i], groups[group].name) != 0)
            group++;
        if (group == COUNT_OF(groups))
            return 0;
        chosen |= 1u << group;
    }
    return chosen;
}

int main(int argc, char **argv)
{
    struct bench bench = {.seeds = 1000,
                          .runs = 7,
                          .nsnake = if_installed("/usr/games/nsnake"),
                          .bastet = if_installed("/usr/games/bastet")};
    const uint32_t chosen =
        read_options(argc, argv, &bench) ? read_groups(argc - optind, argv + optind) : 0;
    if (chosen == 0) {
        fputs("usage: bench [--seeds N] [--runs N] [--daedalus|--nsnake|--bastet|--previous PATH] "
              "[GROUP...]\ngroups:",
              stderr);
        for (size_t group = 0; group < COUNT_OF(groups); group++)
            fprintf(stderr, " %s", groups[group].name);
        fputc('\n', stderr);
        return 2;
    }
    bench_row("Measure", "Target", true, "Result");
    puts("|---|---|---|");
    for (size_t group = 0; group < COUNT_OF(groups); group++)
        if (chosen & (1u << group))
            groups[group].run(&bench);
    return 0;
}
