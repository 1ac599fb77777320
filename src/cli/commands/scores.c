#include <inttypes.h>
#include <stdlib.h>

#include "../command.h"
#include "monkeymaze/base/quote.h"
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

static void print_record(const struct record *record)
{
    const struct score *score = &record->score;
    char time[TIME_TEXT_MAX];
    printf("%8s  %10" PRIu32 "  %4" PRIu32 "  %7" PRIu32 "  %7s  ", score_time(score->ticks, time),
           score->lives_lost, score->sightings, score->rewinds, speed_name(score->slowest));
    quote_terminal(stdout, span_of(record->options));
    struct error error;
    char *path = store_path(FOLDER_BEST, record->recording, &error);
    fputs("\n          monkeymaze replay ", stdout);
    quote_shell(stdout, path);
    putchar('\n');
    free(path);
    if (score->stars != 0)
        print_stars(score);
}

static enum status list_scores(const struct arguments *arguments)
{
    (void)arguments;
    struct records records;
    struct error error;
    const bool is_whole = records_load(&records, &error);
    if (records.count > 0)
        puts("    time  lives lost  seen  rewinds  slowest  level");
    else if (is_whole)
        puts("No records yet: win a level to set one.");
    for (size_t i = 0; i < records.count; i++)
        print_record(&records.items[i]);
    records_release(&records);
    return is_whole ? STATUS_OK : fail(STATUS_FAILED, &error);
}

const struct subcommand command_scores = {
    .name = "scores",
    .operands = "",
    .summary = "list the best win of each level, and its recording",
    .examples = "  monkeymaze scores\n",
    .run = list_scores,
};
