/* Measures how many moves a second `monkeymaze bot` accepts from a program that waits for each
 * answer. */
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

#define MOVES 20000

struct bot {
    pid_t pid;
    FILE *moves, *states;
    char *line;
    size_t capacity;
};

static struct bot start_bot(void)
{
    int moves[2];
    int states[2];
    if (pipe(moves) != 0 || pipe(states) != 0)
        abort();
    const pid_t pid = fork();
    if (pid == 0) {
        dup2(moves[0], STDIN_FILENO);
        dup2(states[1], STDOUT_FILENO);
        close(moves[1]);
        execl(GAME_PATH, "monkeymaze", "bot", "--seed", "42", NULL);
        _exit(127);
    }
    close(moves[0]);
    close(states[1]);
    return (struct bot){
        .pid = pid, .moves = fdopen(moves[1], "w"), .states = fdopen(states[0], "r")};
}

static void await_line(struct bot *bot)
{
    if (getline(&bot->line, &bot->capacity, bot->states) < 0 || strstr(bot->line, "\"error\""))
        abort();
}

static void stop_bot(struct bot *bot)
{
    fclose(bot->moves);
    fclose(bot->states);
    waitpid(bot->pid, NULL, 0);
    free(bot->line);
}

/* The bot walks back and forth in the safe rooms at the start, with ten ticks in each move. */
static double moves_a_second(enum direction out)
{
    struct bot bot = start_bot();
    await_line(&bot);
    await_line(&bot);
    const int64_t start = clock_hardware_now();
    for (uint32_t i = 0; i < MOVES; i++) {
        fprintf(bot.moves, "%s 10\n", direction_names[i % 2 ? direction_opposite(out) : out]);
        fflush(bot.moves);
        await_line(&bot);
    }
    const double rate = MOVES * 1000.0 / bench_ms_since(start);
    stop_bot(&bot);
    return rate;
}

void bench_bot(const struct bench *bench)
{
    struct level_bundle bundle = bench_level("seed=42");
    const enum direction out = body_at_start(bundle.level).at.facing;
    level_bundle_free(bundle);
    double samples[RUNS_MAX];
    for (uint32_t run = 0; run < bench->runs; run++)
        samples[run] = moves_a_second(out);
    const double rate = bench_median(samples, bench->runs);
    bench_row("A bot's moves of 10 ticks, each answer awaited", "20,000", rate >= 20000,
              "%.0f a second", rate);
}
