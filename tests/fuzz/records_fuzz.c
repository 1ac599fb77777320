/* Any bytes, read as records, as progress, as dailies, as puzzles and as expeditions, give only
 * what is safe to show and to open, and any error has the file's name. */
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/modes/daily.h"
#include "monkeymaze/modes/expedition/high_scores.h"
#include "monkeymaze/store/pack_stars.h"
#include "monkeymaze/store/puzzles.h"
#include "monkeymaze/store/records.h"
#include "monkeymaze/store/score.h"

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
    struct level_identity items[] = {
        {"1.level", "One", 1}, {"2-b.level", "", 2}, {"c.level", "One", 0}};
    struct earned earned[COUNT_OF(items)] = {0};
    struct error error;
    const bool is_read = pack_stars_read("/pack", &(struct identities){items, COUNT_OF(items)},
                                         earned, "f", text, &error);
    require(is_read || strncmp(error.message, "f:", 2) == 0);
    for (size_t i = 0; i < COUNT_OF(items); i++)
        require(earned[i].stars < 1u << STARS_PER_LEVEL && earned[i].ticks <= WORLD_TICKS_MAX);
}

static void check_dailies(struct span text)
{
    struct dailies dailies;
    struct error error;
    const bool is_read = dailies_read(&dailies, "f", text, &error);
    require(is_read || strncmp(error.message, "f:", 2) == 0);
    for (size_t i = 0; i < dailies.count; i++) {
        const struct day *day = &dailies.days[i];
        require(dailies_find_level(&dailies, day->date, day->is_puzzle) == day);
        require(day->first.number == 1 && day->best.number <= day->attempts);
        require(strstr(daily_share(day, &day->best).line, day->date.text));
        const struct streak streak = dailies_streak(&dailies, day->date);
        require(streak.current <= streak.longest && streak.longest <= dailies.count);
        require(streak.current > 0 || !day->is_on_time);
    }
    dailies_release(&dailies);
}

static void check_puzzles(struct span text)
{
    struct solved_puzzles solved;
    struct error error;
    require(puzzles_read(&solved, "f", text, &error) || strncmp(error.message, "f:", 2) == 0);
    for (size_t grade = 0; grade < GRADE_COUNT; grade++)
        require(solved.of_grade[grade] <= text.length / strlen("solved=yes"));
}

static void check_high_score(const struct high_scores *scores, const struct high_score *high_score)
{
    struct error error;
    const uint32_t place = high_scores_place(scores, high_score);
    require(high_score->attempt > 0 && high_score->floors <= FLOOR_COUNT);
    require(high_scores_at(scores, high_score->difficulty, place)->points >= high_score->points);
    require(strcmp(high_score_recipe(high_score).seed, high_score->seed) == 0);
    char *path = high_score_path(high_score, &error);
    require(!path || strncmp(file_name(path), "expedition-", strlen("expedition-")) == 0);
    free(path);
}

static void check_ranking(struct span text)
{
    struct high_scores scores;
    struct error error;
    const bool is_read = high_scores_read(&scores, "f", text, &error);
    require(is_read || strncmp(error.message, "f:", 2) == 0);
    for (size_t i = 0; i < scores.count; i++)
        check_high_score(&scores, &scores.items[i]);
    high_scores_release(&scores);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    check_records(text);
    check_stars(text);
    check_dailies(text);
    check_puzzles(text);
    check_ranking(text);
    return 0;
}
