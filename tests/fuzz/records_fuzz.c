/* Any bytes, read as records, as progress, as dailies and as expeditions, give only what is safe
 * to show and to open, and any complaint has the file's name. */
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/game/dailies.h"
#include "monkeymaze/game/journey.h"
#include "monkeymaze/game/ranking.h"
#include "monkeymaze/game/records.h"
#include "monkeymaze/game/stars.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

static void check_record(const struct record *record)
{
    require(strlen(score_time(record->score.ticks).text) <= strlen("600:00.0"));
    require(record->score.slowest < SPEED_COUNT && record->options);
    require(record->score.gems <= record->score.gem_count && record->score.gem_count <= GEMS_MAX);
    require(record->recording[0] && record->recording[0] != '.' && !strchr(record->recording, '/'));
}

static void check_records(struct span text)
{
    struct records records;
    struct error error;
    if (!records_read(&records, "f", text, &error))
        require(strncmp(error.message, "f:", 2) == 0);
    for (size_t i = 0; i < records.count; i++)
        check_record(&records.items[i]);
    records_release(&records);
}

static void check_stars(struct span text)
{
    struct journey journey;
    struct error error;
    const bool is_read = journey_read(&journey, PACK_CLASSIC, "f", text, &error);
    require(is_read || strncmp(error.message, "f:", 2) == 0);
    require(journey_next(&journey) <= CAMPAIGN_LENGTH);
    for (uint32_t level = 1; level <= CAMPAIGN_LENGTH; level++)
        require(stars_count(journey.levels[level].stars) <= STARS_PER_LEVEL);
}

static void check_dailies(struct span text)
{
    struct dailies dailies;
    struct error error;
    const bool is_read = dailies_read(&dailies, "f", text, &error);
    require(is_read || strncmp(error.message, "f:", 2) == 0);
    for (size_t i = 0; i < dailies.count; i++) {
        const struct day *day = &dailies.days[i];
        require(dailies_find(&dailies, day->date) == day);
        require(day->first.number == 1 && day->best.number <= day->attempts);
        require(strstr(daily_share(day->date, &day->best).line, day->date.text));
        const struct streak streak = dailies_streak(&dailies, day->date);
        require(streak.current <= streak.longest && streak.longest <= dailies.count);
        require(streak.current > 0 || !day->is_on_time);
    }
    dailies_release(&dailies);
}

static void check_outing(const struct ranking *ranking, const struct outing *outing)
{
    struct error error;
    const uint32_t place = ranking_place(ranking, outing);
    require(outing->attempt > 0 && outing->floors <= FLOOR_COUNT);
    require(ranking_at(ranking, outing->difficulty, place)->points >= outing->points);
    require(strcmp(outing_recipe(outing).seed, outing->seed) == 0);
    char *path = outing_path(outing, &error);
    require(!path || strncmp(file_name(path), "expedition-", strlen("expedition-")) == 0);
    free(path);
}

static void check_ranking(struct span text)
{
    struct ranking ranking;
    struct error error;
    const bool is_read = ranking_read(&ranking, "f", text, &error);
    require(is_read || strncmp(error.message, "f:", 2) == 0);
    for (size_t i = 0; i < ranking.count; i++)
        check_outing(&ranking, &ranking.items[i]);
    ranking_release(&ranking);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    check_records(text);
    check_stars(text);
    check_dailies(text);
    check_ranking(text);
    return 0;
}
