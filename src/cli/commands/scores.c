#include <inttypes.h>
#include <stdlib.h>

#include "../command.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/game/ranking.h"
#include "monkeymaze/game/records.h"
#include "monkeymaze/game/stars.h"
#include "monkeymaze/game/store.h"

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

/* It frees the path. */
static void print_how_to_watch(char *path)
{
    fputs("\n          monkeymaze replay ", stdout);
    quote_shell(stdout, path);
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

static void print_outing(const struct outing *outing, uint32_t place)
{
    const struct recipe recipe = outing_recipe(outing);
    struct error ignored;
    print_score(&outing->totals);
    recipe_print(stdout, &recipe);
    print_how_to_watch(outing_path(outing, &ignored));
    printf("          place %" PRIu32 " on %s: %" PRIu32 " points, %" PRIu32 " of %d floors\n",
           place, difficulty_names[outing->difficulty], outing->points, outing->floors,
           FLOOR_COUNT);
}

static void print_ranking(const struct ranking *ranking)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (uint32_t place = 1; place <= PLACES_SHOWN; place++) {
            const struct outing *outing = ranking_at(ranking, difficulty, place);
            if (outing)
                print_outing(outing, place);
        }
    }
}

static enum status list_scores(const struct arguments *arguments)
{
    (void)arguments;
    struct records records;
    struct ranking ranking;
    struct error error = {""};
    struct error cause;
    if (!records_load(&records, &cause))
        error_add(&error, &cause);
    if (!ranking_load(&ranking, &cause))
        error_add(&error, &cause);
    const bool is_whole = !error.message[0];
    if (records.count > 0 || ranking.count > 0)
        puts("    time  lives lost  seen  rewinds  slowest  level");
    else if (is_whole)
        puts("No records yet: win a level to set one.");
    for (size_t i = 0; i < records.count; i++)
        print_record(&records.items[i]);
    print_ranking(&ranking);
    records_release(&records);
    ranking_release(&ranking);
    return is_whole ? STATUS_OK : fail(STATUS_FAILED, &error);
}

const struct subcommand command_scores = {
    .name = "scores",
    .operands = "",
    .summary = "list the best win of each level and the best expeditions, with recordings",
    .examples = "  monkeymaze scores\n",
    .run = list_scores,
};
