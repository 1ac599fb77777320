/* Measures whether generated puzzles are fair, need their echoes, vary, and are quick to make. The
 * seeds begin at FIRST_SEED, because the generator was tuned on lower ones. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "../tests/cli/follower.h"
#include "bench.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/pilot/random.h"
#include "monkeymaze/puzzle/puzzle.h"
#include "puzzle_judges.h"

enum { FIRST_SEED = 300001, NAMES_MAX = 256, JUDGE_NODES = RANDOM_NODES / 50 };

/* Counts how often each name occurs. */
struct tally {
    uint32_t count;
    struct {
        struct phrase name;
        uint32_t times;
    } items[NAMES_MAX];
};

struct figures {
    uint32_t fair, won_on_foot, undecided, won_at_random, won_straight, beaten;
    uint32_t longest_wait, shortest, longest;
    double *ms;
    struct tally ideas, mixes;
};

static void count_name(struct tally *tally, struct span name)
{
    uint32_t i = 0;
    while (i < tally->count && !span_is(name, tally->items[i].name.text))
        i++;
    if (i == tally->count)
        tally->items[tally->count++].name = phrase_format("%.*s", (int)name.length, name.start);
    tally->items[i].times++;
}

/* The same ideas in a different order count as the same combination. */
static void count_ideas(struct figures *figures, const char *ideas)
{
    for (struct span rest = span_of(ideas); rest.length > 0;)
        count_name(&figures->ideas, span_cut(&rest, ','));
    struct phrase mix = {""};
    for (uint32_t i = 0; i < figures->ideas.count; i++)
        for (struct span rest = span_of(ideas); rest.length > 0;)
            if (span_is(span_cut(&rest, ','), figures->ideas.items[i].name.text))
                phrase_add_item(&mix, "%s", figures->ideas.items[i].name.text);
    count_name(&figures->mixes, span_of(mix.text));
}

static bool wins_at_random(struct level *level, uint32_t echoes, uint64_t seed)
{
    struct difficulty_rules *rules = &level->cast->rules.difficulties[level->conditions.difficulty];
    const uint32_t given = rules->echoes;
    struct budget budget = {.nodes = JUDGE_NODES, .progress = &(struct progress){0}};
    struct moves win = {0};
    rules->echoes = echoes;
    const bool is_won = random_search(level, (struct solve_request){0}, seed, &budget, &win);
    rules->echoes = given;
    moves_release(&win);
    return is_won;
}

static void judge_solution(struct figures *figures, struct game *game, const char *name)
{
    struct error error = {"the solution does not win"};
    const bool is_won = game_hand_to_pilot(game, (struct solve_request){0}, &(struct progress){0});
    const uint32_t ticks = recording_world(game->run)->tick;
    figures->shortest = smaller(figures->shortest, ticks);
    figures->longest = larger(figures->longest, ticks);
    figures->longest_wait = larger(figures->longest_wait, proof_longest_wait(game->run->history));
    if (is_won && follower_wins(game, &error))
        figures->fair++;
    else
        fprintf(stderr, "%s: %s\n", name, error.message);
}

static void judge(struct figures *figures, enum grade grade, uint32_t index)
{
    const uint32_t seed = FIRST_SEED + index;
    const clock_t start = clock();
    const struct level_bundle bundle =
        bench_level("puzzle=%s seed=%" PRIu32, grade_names[grade], seed);
    figures->ms[index] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    const struct phrase name =
        phrase_format("%s %" PRIu32 " (%s)", grade_names[grade], seed, bundle.metadata->ideas);
    count_ideas(figures, bundle.metadata->ideas);
    const enum search_outcome on_foot = judge_search_on_foot(bundle.level);
    if (on_foot != SEARCH_IMPOSSIBLE)
        fprintf(stderr, "%s: it may not need an echo\n", name.text);
    figures->won_on_foot += on_foot == SEARCH_WON;
    figures->undecided += on_foot == SEARCH_UNDECIDED;
    figures->won_at_random += wins_at_random(bundle.level, 0, seed);
    figures->won_straight += judge_straight_bot_wins(bundle.level);
    if (bundle.metadata->echo_par > 1)
        figures->beaten += wins_at_random(bundle.level, bundle.metadata->echo_par - 1, seed);
    struct game game = game_start(recording_new(bundle));
    judge_solution(figures, &game, name.text);
    game_release(&game);
}

static struct phrase measure(enum grade grade, const char *what)
{
    return phrase_format("%s: %s", grade_names[grade], what);
}

static void report(struct figures *figures, enum grade grade, uint32_t seeds)
{
    static const uint32_t straight_percent[GRADE_COUNT] = {100, 10, 2};
    static const char *const straight_targets[GRADE_COUNT] = {"", "10%", "2%"};
    uint32_t commonest = 0;
    for (uint32_t i = 0; i < figures->mixes.count; i++)
        if (figures->mixes.items[i].times > figures->mixes.items[commonest].times)
            commonest = i;
    const uint32_t times = figures->mixes.items[commonest].times;
    const double median = bench_median(figures->ms, seeds);
    bench_row(measure(grade, "the solution survives a slip").text, "100%", figures->fair == seeds,
              "%" PRIu32 " of %" PRIu32, figures->fair, seeds);
    bench_row(measure(grade, "won without an echo").text, "0",
              figures->won_on_foot + figures->undecided + figures->won_at_random == 0,
              "complete search %" PRIu32 " (%" PRIu32 " undecided); random %" PRIu32,
              figures->won_on_foot, figures->undecided, figures->won_at_random);
    bench_row(measure(grade, "won by the straight bot").text, straight_targets[grade],
              figures->won_straight * 100 <= straight_percent[grade] * seeds, "%.1f%%",
              100.0 * figures->won_straight / seeds);
    bench_row(measure(grade, "echo par beaten at random").text, "", true, "%" PRIu32,
              figures->beaten);
    bench_row(measure(grade, "ideas, and the commonest mix").text, "30%", times * 100 <= 30 * seeds,
              "%" PRIu32 " ideas in %" PRIu32 " mixes; %s %.1f%%", figures->ideas.count,
              figures->mixes.count, figures->mixes.items[commonest].name.text,
              100.0 * times / seeds);
    bench_row(measure(grade, "processor time to generate").text, "50 ms; 1 s",
              median <= 50 && figures->ms[seeds - 1] <= 1000, "median %.1f ms; slowest %.0f ms",
              median, figures->ms[seeds - 1]);
    bench_row(
        measure(grade, "longest wait; length").text, "3 s; 10 to 60 s",
        figures->longest_wait <= 3 * TICKS_PER_SECOND &&
            figures->shortest >= 10 * TICKS_PER_SECOND && figures->longest <= 60 * TICKS_PER_SECOND,
        "%.2f s; %.1f to %.1f s", (double)figures->longest_wait / TICKS_PER_SECOND,
        (double)figures->shortest / TICKS_PER_SECOND, (double)figures->longest / TICKS_PER_SECOND);
}

void bench_puzzles(const struct bench *bench)
{
    for (enum grade grade = 0; grade < GRADE_COUNT; grade++) {
        struct figures *figures = mem_alloc(1, sizeof *figures);
        figures->ms = mem_alloc(bench->seeds, sizeof *figures->ms);
        figures->shortest = UINT32_MAX;
        for (uint32_t i = 0; i < bench->seeds; i++)
            judge(figures, grade, i);
        report(figures, grade, bench->seeds);
        free(figures->ms);
        free(figures);
    }
}
