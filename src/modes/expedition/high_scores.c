#include "monkeymaze/modes/expedition/high_scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/store/score.h"
#include "monkeymaze/store/score_file.h"
#include "monkeymaze/store/store.h"

enum { PLAIN_SEED_MAX = 40 };

static bool beats(const struct high_score *entry, const struct high_score *other)
{
    if (entry->points != other->points)
        return entry->points > other->points;
    return entry->totals.ticks < other->totals.ticks;
}

/* A new entry goes after any that are equal to it. */
static void insert(struct high_scores *scores, const struct high_score *entry)
{
    scores->items = mem_extend(scores->items, scores->count, sizeof *scores->items);
    size_t at = scores->count;
    while (at > 0 && beats(entry, &scores->items[at - 1])) {
        scores->items[at] = scores->items[at - 1];
        at--;
    }
    scores->items[at] = *entry;
    scores->count++;
}

static bool read_seed(struct lines *lines, struct high_score *entry)
{
    struct recipe recipe = recipe_default();
    char *seed = lines_expect(lines, "seed") ? lines_text(lines) : NULL;
    if (!seed)
        return false;
    const bool is_seed = recipe_set(&recipe, OPTION_SEED, seed, lines->error);
    free(seed);
    memcpy(entry->seed, recipe.seed, sizeof entry->seed);
    return is_seed || error_locate(lines->error, lines->file, lines->number);
}

static bool read_entry(struct lines *lines, void *scores)
{
    struct high_score entry = {0};
    size_t difficulty = 0;
    if (!lines_hash(lines, &entry.hash) ||
        !lines_choice(lines, "difficulty", difficulty_names, DIFFICULTY_COUNT, &difficulty) ||
        !lines_count(lines, "try", INT32_MAX, &entry.attempt) ||
        !lines_count(lines, "score", INT32_MAX, &entry.points) ||
        !lines_count(lines, "floors", FLOOR_COUNT, &entry.floors) ||
        !score_read(lines, &entry.totals) || !read_seed(lines, &entry))
        return false;
    if (entry.attempt == 0)
        return lines_fail(lines, "tries count from 1");
    entry.difficulty = (enum difficulty)difficulty;
    insert(scores, &entry);
    return true;
}

static void write_entries(FILE *out, const void *content)
{
    const struct high_scores *scores = content;
    for (size_t i = 0; i < scores->count; i++) {
        const struct high_score *entry = &scores->items[i];
        fprintf(out,
                "expedition %016" PRIx64 " difficulty=%s try=%" PRIu32 " score=%" PRIu32
                " floors=%" PRIu32,
                entry->hash, difficulty_names[entry->difficulty], entry->attempt, entry->points,
                entry->floors);
        score_write(out, &entry->totals);
        fputs("  seed ", out);
        quote_field(out, entry->seed);
        fputc('\n', out);
    }
}

static struct score_file score_file_for(struct high_scores *scores)
{
    *scores = (struct high_scores){0};
    return (struct score_file){.name = "expeditions",
                               .format = HIGH_SCORES_FORMAT,
                               .keyword = "expedition",
                               .content = scores,
                               .read_entry = read_entry,
                               .write_entries = write_entries};
}

bool high_scores_load(struct high_scores *scores, struct error *error)
{
    return score_file_load(score_file_for(scores), error);
}

bool high_scores_read(struct high_scores *scores, const char *file, struct span text,
                      struct error *error)
{
    return score_file_read(score_file_for(scores), file, text, error);
}

void high_scores_release(struct high_scores *scores)
{
    free(scores->items);
    *scores = (struct high_scores){0};
}

static bool has_same_floors(const struct high_score *a, const struct high_score *b)
{
    return a->difficulty == b->difficulty && strcmp(a->seed, b->seed) == 0;
}

static bool is_same(const struct high_score *a, const struct high_score *b)
{
    return a->hash == b->hash && has_same_floors(a, b);
}

struct high_score high_scores_entry_for(const struct high_scores *scores,
                                        const struct expedition_log *log)
{
    const struct expedition *expedition = &log->expedition;
    struct high_score entry = {.hash = expedition_log_hash(log),
                               .difficulty = expedition->recipe.difficulty,
                               .points = expedition_score(expedition),
                               .floors = expedition_cleared(expedition),
                               .totals = expedition_log_totals(log)};
    memcpy(entry.seed, expedition->recipe.seed, sizeof entry.seed);
    entry.totals.ticks = smaller(entry.totals.ticks, WORLD_TICKS_MAX); /* the limit of score_read */
    for (size_t i = 0; i < scores->count; i++)
        if (is_same(&entry, &scores->items[i]))
            return scores->items[i];
    return entry;
}

uint32_t high_scores_place(const struct high_scores *scores, const struct high_score *entry)
{
    uint32_t place = 1;
    for (size_t i = 0; i < scores->count; i++) {
        const struct high_score *other = &scores->items[i];
        if (is_same(entry, other) || beats(entry, other))
            break;
        if (other->difficulty == entry->difficulty)
            place++;
    }
    return place;
}

const struct high_score *high_scores_at(const struct high_scores *scores,
                                        enum difficulty difficulty, uint32_t place)
{
    uint32_t passed = 0;
    for (size_t i = 0; i < scores->count; i++) {
        if (scores->items[i].difficulty != difficulty)
            continue;
        passed++;
        if (passed == place)
            return &scores->items[i];
    }
    return NULL;
}

struct recipe high_score_recipe(const struct high_score *entry)
{
    return expedition_options(entry->seed, entry->difficulty);
}

/* A seed that is not safe in a file name is replaced by its number, which gives the same floors. */
static struct phrase recording_name(const struct high_score *entry)
{
    const size_t plain = strspn(entry->seed, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    struct phrase name = {"expedition-"};
    if (entry->seed[plain] == '\0' && plain <= PLAIN_SEED_MAX)
        phrase_append(&name, "%s", entry->seed);
    else
        phrase_append(&name, "%" PRIu64, high_score_recipe(entry).carving.seed);
    if (entry->difficulty != NORMAL)
        phrase_append(&name, ".%s", difficulty_names[entry->difficulty]);
    if (entry->attempt > 1)
        phrase_append(&name, ".try-%" PRIu32, entry->attempt);
    phrase_append(&name, ".rec");
    return name;
}

char *high_score_path(const struct high_score *entry, struct error *error)
{
    return store_path(FOLDER_EXPEDITION, recording_name(entry).text, error);
}

struct new_score {
    struct high_scores scores;
    const struct expedition_log *log;
    struct high_score entry;
};

static uint32_t next_attempt(const struct high_scores *scores, const struct high_score *entry)
{
    uint32_t latest = 0;
    for (size_t i = 0; i < scores->count; i++)
        if (has_same_floors(entry, &scores->items[i]))
            latest = larger(latest, scores->items[i].attempt);
    return smaller(latest + 1, INT32_MAX);
}

static bool enter_high_score(void *context, struct error *error)
{
    struct new_score *added = context;
    struct high_score *entry = &added->entry;
    *entry = high_scores_entry_for(&added->scores, added->log);
    if (entry->attempt == 0) {
        entry->attempt = next_attempt(&added->scores, entry);
        insert(&added->scores, entry);
        store_set_aside(
            FOLDER_EXPEDITION,
            recording_name(entry).text); /* A file whose entry was lost may have this name. */
    }
    struct mem_stream text;
    expedition_log_write(mem_stream_open(&text), added->log);
    mem_stream_close(&text);
    const bool is_kept =
        store_write(FOLDER_EXPEDITION, recording_name(entry).text, span_of(text.text), error);
    free(text.text);
    return is_kept;
}

static void set_aside_the_rest(const struct high_scores *scores, const struct high_score *latest)
{
    uint32_t places[DIFFICULTY_COUNT] = {0};
    for (size_t i = 0; i < scores->count; i++) {
        const struct high_score *entry = &scores->items[i];
        places[entry->difficulty]++;
        if (places[entry->difficulty] > PLACES_SHOWN && !is_same(entry, latest))
            store_set_aside(FOLDER_EXPEDITION, recording_name(entry).text);
    }
}

static char mark_of(const struct expedition *expedition, uint32_t index)
{
    if (index >= expedition->floor_count)
        return '-';
    if (expedition->floors[index].score.stars == 0)
        return 'x';
    return expedition->floors[index].score.stars & STAR_UNSEEN ? '*' : '+';
}

static struct share share_of(const struct expedition *expedition, const struct high_score *entry)
{
    struct phrase what = phrase_format("expedition %s", entry->seed);
    if (entry->difficulty != NORMAL)
        phrase_append(&what, " (%s)", difficulty_names[entry->difficulty]);
    if (entry->attempt > 1)
        phrase_append(&what, " (try %" PRIu32 ")", entry->attempt);
    phrase_append(&what, "  %" PRIu32 " points  ", entry->points);
    for (uint32_t i = 0; i < FLOOR_COUNT; i++)
        phrase_append(&what, "%c", mark_of(expedition, i));
    return share_make(what.text, &entry->totals, FOLDER_EXPEDITION, recording_name(entry).text);
}

bool high_scores_enter(const struct expedition_log *log, struct share *share, struct error *errors)
{
    struct new_score added = {.log = log};
    const bool is_entered =
        score_file_update(score_file_for(&added.scores), enter_high_score, &added, errors);
    if (is_entered) {
        *share = share_of(&log->expedition, &added.entry);
        set_aside_the_rest(&added.scores, &added.entry);
    }
    high_scores_release(&added.scores);
    return is_entered;
}
