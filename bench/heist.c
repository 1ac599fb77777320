/* Whether The Heist is short and dense, and needs its echoes. */
#include "../tests/cli/heist_figures.h"
#include "bench.h"
#include "monkeymaze/modes/modes.h"

void bench_heist(const struct bench *bench)
{
    (void)bench;
    struct heist_totals totals = {0};
    for (unsigned number = 1; number <= HEIST_LEVELS; number++) {
        struct game game = game_start(recording_new(bench_level("pack=heist level=%u", number)));
        const struct phrase name = phrase_format("The Heist, level %u", number);
        if (heist_play_greedy_win(&game)) {
            const struct heist_figures figures = heist_measure(&game);
            heist_add(&totals, figures);
            bench_row(name.text, "", true, "%s", heist_describe(figures).text);
        } else {
            bench_row(name.text, "a win", false, "no win");
        }
        game_release(&game);
    }
    for (enum heist_measure measure = 0; measure < HEIST_MEASURE_COUNT; measure++) {
        const struct heist_row row = heist_row_of(&totals, measure);
        bench_row(row.name, row.target.text, row.is_met, "%s", row.result.text);
    }
}
