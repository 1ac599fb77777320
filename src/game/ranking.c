#include "monkeymaze/game/ranking.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ledger.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/game/stars.h"
#include "monkeymaze/game/store.h"

enum { PLAIN_SEED_MAX = 40 };

static bool beats(const struct outing *outing, const struct outing *other)
{
    if (outing->points != other->points)
        return outing->points > other->points;
    return outing->totals.ticks < other->totals.ticks;
}

/* After its equals. */
static void insert(struct ranking *ranking, const struct outing *outing)
{
    ranking->items = mem_extend(ranking->items, ranking->count, sizeof *ranking->items);
    size_t at = ranking->count;
    while (at > 0 && beats(outing, &ranking->items[at - 1])) {
        ranking->items[at] = ranking->items[at - 1];
        at--;
    }
    ranking->items[at] = *outing;
    ranking->count++;
}

static bool read_seed(struct lines *lines, struct outing *outing)
{
    struct recipe recipe = recipe_default();
    char *seed = lines_expect(lines, "seed") ? lines_text(lines) : NULL;
    if (!seed)
        return false;
    const bool is_seed = recipe_set(&recipe, OPTION_SEED, seed, lines->error);
    free(seed);
    memcpy(outing->seed, recipe.seed, sizeof outing->seed);
    return is_seed || error_locate(lines->error, lines->file, lines->number);
}

static bool read_entry(struct lines *lines, void *ranking)
{
    struct outing outing = {0};
    size_t difficulty = 0;
    if (!lines_hash(lines, &outing.hash) ||
        !lines_choice(lines, "difficulty", difficulty_names, DIFFICULTY_COUNT, &difficulty) ||
        !lines_count(lines, "try", INT32_MAX, &outing.attempt) ||
        !lines_count(lines, "score", INT32_MAX, &outing.points) ||
        !lines_count(lines, "floors", FLOOR_COUNT, &outing.floors) ||
        !score_read(lines, &outing.totals) || !read_seed(lines, &outing))
        return false;
    if (outing.attempt == 0)
        return lines_fail(lines, "tries count from 1");
    outing.difficulty = (enum difficulty)difficulty;
    insert(ranking, &outing);
    return true;
}

static void write_entries(FILE *out, const void *content)
{
    const struct ranking *ranking = content;
    for (size_t i = 0; i < ranking->count; i++) {
        const struct outing *outing = &ranking->items[i];
        fprintf(out,
                "expedition %016" PRIx64 " difficulty=%s try=%" PRIu32 " score=%" PRIu32
                " floors=%" PRIu32,
                outing->hash, difficulty_names[outing->difficulty], outing->attempt, outing->points,
                outing->floors);
        score_write(out, &outing->totals);
        fputs("  seed ", out);
        quote_field(out, outing->seed);
        fputc('\n', out);
    }
}

static struct ledger ledger_for(struct ranking *ranking)
{
    *ranking = (struct ranking){0};
    return (struct ledger){.name = "expeditions",
                           .format = RANKING_FORMAT,
                           .keyword = "expedition",
                           .content = ranking,
                           .read_entry = read_entry,
                           .write_entries = write_entries};
}

bool ranking_load(struct ranking *ranking, struct error *error)
{
    return ledger_load(ledger_for(ranking), error);
}

bool ranking_read(struct ranking *ranking, const char *file, struct span text, struct error *error)
{
    return ledger_read(ledger_for(ranking), file, text, error);
}

void ranking_release(struct ranking *ranking)
{
    free(ranking->items);
    *ranking = (struct ranking){0};
}

static bool has_same_floors(const struct outing *a, const struct outing *b)
{
    return a->difficulty == b->difficulty && strcmp(a->seed, b->seed) == 0;
}

static bool is_same(const struct outing *a, const struct outing *b)
{
    return a->hash == b->hash && has_same_floors(a, b);
}

struct outing ranking_outing(const struct ranking *ranking, const struct logbook *logbook)
{
    const struct expedition *expedition = &logbook->expedition;
    struct outing outing = {.hash = logbook_hash(logbook),
                            .difficulty = expedition->recipe.difficulty,
                            .points = expedition_score(expedition),
                            .floors = expedition_cleared(expedition),
                            .totals = logbook_totals(logbook)};
    memcpy(outing.seed, expedition->recipe.seed, sizeof outing.seed);
    outing.totals.ticks = smaller(outing.totals.ticks, WORLD_TICKS_MAX); /* as score_read allows */
    for (size_t i = 0; i < ranking->count; i++)
        if (is_same(&outing, &ranking->items[i]))
            return ranking->items[i];
    return outing;
}

uint32_t ranking_place(const struct ranking *ranking, const struct outing *outing)
{
    uint32_t place = 1;
    for (size_t i = 0; i < ranking->count; i++) {
        const struct outing *other = &ranking->items[i];
        if (is_same(outing, other) || beats(outing, other))
            break;
        if (other->difficulty == outing->difficulty)
            place++;
    }
    return place;
}

const struct outing *ranking_at(const struct ranking *ranking, enum difficulty difficulty,
                                uint32_t place)
{
    uint32_t passed = 0;
    for (size_t i = 0; i < ranking->count; i++) {
        if (ranking->items[i].difficulty != difficulty)
            continue;
        passed++;
        if (passed == place)
            return &ranking->items[i];
    }
    return NULL;
}

struct recipe outing_recipe(const struct outing *outing)
{
    return expedition_options(outing->seed, outing->difficulty);
}

/* A seed that would not do in a file's name goes by its number, which gives the same floors. */
static struct words recording_name(const struct outing *outing)
{
    const size_t plain = strspn(outing->seed, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    struct words name = {"expedition-"};
    if (outing->seed[plain] == '\0' && plain <= PLAIN_SEED_MAX)
        words_append(&name, "%s", outing->seed);
    else
        words_append(&name, "%" PRIu64, outing_recipe(outing).carving.seed);
    if (outing->difficulty != NORMAL)
        words_append(&name, ".%s", difficulty_names[outing->difficulty]);
    if (outing->attempt > 1)
        words_append(&name, ".try-%" PRIu32, outing->attempt);
    words_append(&name, ".rec");
    return name;
}

char *outing_path(const struct outing *outing, struct error *error)
{
    return store_path(FOLDER_EXPEDITION, recording_name(outing).text, error);
}

struct entering {
    struct ranking ranking;
    const struct logbook *logbook;
    struct outing outing;
};

static uint32_t next_attempt(const struct ranking *ranking, const struct outing *outing)
{
    uint32_t latest = 0;
    for (size_t i = 0; i < ranking->count; i++)
        if (has_same_floors(outing, &ranking->items[i]))
            latest = larger(latest, ranking->items[i].attempt);
    return smaller(latest + 1, INT32_MAX);
}

static bool enter_outing(void *context, struct error *error)
{
    struct entering *entering = context;
    struct outing *outing = &entering->outing;
    *outing = ranking_outing(&entering->ranking, entering->logbook);
    if (outing->attempt == 0) {
        outing->attempt = next_attempt(&entering->ranking, outing);
        insert(&entering->ranking, outing);
        store_set_aside(FOLDER_EXPEDITION,
                        recording_name(outing).text); /* one whose entry was lost */
    }
    struct mem_stream text;
    logbook_write(mem_stream_open(&text), entering->logbook);
    mem_stream_close(&text);
    char *path = outing_path(outing, error);
    const bool is_kept = store_prepare(path, error) && file_write(path, span_of(text.text), error);
    free(path);
    free(text.text);
    return is_kept;
}

static void set_aside_the_rest(const struct ranking *ranking, const struct outing *latest)
{
    uint32_t places[DIFFICULTY_COUNT] = {0};
    for (size_t i = 0; i < ranking->count; i++) {
        const struct outing *outing = &ranking->items[i];
        places[outing->difficulty]++;
        if (places[outing->difficulty] > PLACES_SHOWN && !is_same(outing, latest))
            store_set_aside(FOLDER_EXPEDITION, recording_name(outing).text);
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

static struct share share_of(const struct expedition *expedition, const struct outing *outing)
{
    struct words what = words_printed("expedition %s", outing->seed);
    if (outing->difficulty != NORMAL)
        words_append(&what, " (%s)", difficulty_names[outing->difficulty]);
    if (outing->attempt > 1)
        words_append(&what, " (try %" PRIu32 ")", outing->attempt);
    words_append(&what, "  %" PRIu32 " points  ", outing->points);
    for (uint32_t i = 0; i < FLOOR_COUNT; i++)
        words_append(&what, "%c", mark_of(expedition, i));
    return share_make(what.text, &outing->totals, FOLDER_EXPEDITION, recording_name(outing).text);
}

struct share ranking_enter(const struct logbook *logbook, struct error *trouble)
{
    struct entering entering = {.logbook = logbook};
    struct share share = {0};
    if (ledger_update(ledger_for(&entering.ranking), enter_outing, &entering, trouble)) {
        share = share_of(&logbook->expedition, &entering.outing);
        set_aside_the_rest(&entering.ranking, &entering.outing);
    }
    ranking_release(&entering.ranking);
    return share;
}
