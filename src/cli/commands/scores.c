/* `monkeymaze scores` lists the stored records and the expedition high scores. */
#include <inttypes.h>
#include <stdlib.h>

#include "command.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/modes/expedition/high_scores.h"
#include "monkeymaze/modes/open.h"
#include "monkeymaze/store/records.h"
#include "monkeymaze/store/score.h"
#include "monkeymaze/store/store.h"

static void print_stars(const struct score *score)
{
    printf("          %" PRIu32 " of %" PRIu32 " stars:", stars_count(score->stars),
           stars_count(stars_on_offer(score->gem_count)));
    stars_write_names(stdout, score->stars);
    putchar('\n');
}

static void print_score(const struct score *score)
{
    printf("%8s  %10" PRIu32 "  %4" PRIu32 "  %7" PRIu32 "  %7s ", score_time(score->ticks).text,
           score->lives_lost, score->sightings, score->rewinds, speed_name(score->slowest));
}

/* Takes ownership of the path. */
static void print_how_to_watch(char *path)
{
    if (file_exists(path)) {
        fputs("\n          monkeymaze replay ", stdout);
        quote_shell(stdout, path);
    } else {
        fputs("\n          its recording has been deleted", stdout);
    }
    putchar('\n');
    free(path);
}

static void print_record(const struct record *record)
{
    struct error ignored;
    print_score(&record->score);
    putchar(' ');
    quote_terminal(stdout, span_of(record->options));
    print_how_to_watch(store_path(FOLDER_BEST, record->recording, &ignored));
    if (record->score.stars != 0)
        print_stars(&record->score);
}

static void print_high_score(const struct high_score *high_score, uint32_t place)
{
    const struct recipe recipe = high_score_recipe(high_score);
    struct error ignored;
    print_score(&high_score->totals);
    recipe_print(stdout, &recipe);
    print_how_to_watch(high_score_path(high_score, &ignored));
    printf("          place %" PRIu32 " on %s: %" PRIu32 " points, %" PRIu32 " of %d floors\n",
           place, difficulty_names[high_score->difficulty], high_score->points, high_score->floors,
           FLOOR_COUNT);
}

static void print_high_scores(const struct high_scores *scores)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (uint32_t place = 1; place <= PLACES_SHOWN; place++) {
            const struct high_score *high_score = high_scores_at(scores, difficulty, place);
            if (high_score)
                print_high_score(high_score, place);
        }
    }
}

static enum status list_scores(const struct arguments *arguments)
{
    (void)arguments;
    struct records records;
    struct high_scores scores;
    struct error error = {""};
    struct error cause;
    games_enter_pending(&error);
    if (!records_load(&records, &cause))
        error_add(&error, &cause);
    if (!high_scores_load(&scores, &cause))
        error_add(&error, &cause);
    const bool is_whole = !error.message[0];
    if (records.count > 0 || scores.count > 0)
        puts("    time  lives lost  seen  rewinds  slowest  level");
    else if (is_whole)
        puts("No records yet: win a level to set one.");
    for (size_t i = 0; i < records.count; i++)
        print_record(&records.items[i]);
    print_high_scores(&scores);
    records_release(&records);
    high_scores_release(&scores);
    return is_whole ? STATUS_OK : fail(STATUS_FAILED, &error);
}

const struct subcommand command_scores = {
    .name = "scores",
    .operands = "",
    .summary = "list the best win of each level and the best expeditions, with recordings",
    .examples = "  monkeymaze scores\n",
    .run = list_scores,
};
