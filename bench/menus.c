/* Measures how long each menu takes to appear in a terminal: for a new player, in the largest pack,
 * and with ten times as many stored games as a keen player has. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/modes/daily.h"
#include "monkeymaze/store/pack_stars.h"
#include "monkeymaze/store/records.h"
#include "monkeymaze/store/store.h"
#include "session.h"

#define NEW_HOME SCRATCH_HOME "/new"
#define PACK_HOME SCRATCH_HOME "/pack"
#define FULL_HOME SCRATCH_HOME "/full"
#define PACK PACK_HOME "/levels"
#define STORE "/.local/share/monkeymaze"

enum { SAVES = 200, RECORDS = 1000, DAILIES = 3650, RUN_TICKS = 60 * TICKS_PER_SECOND };

/* Two of these pass between keys, so that the game never takes a second Enter for a held key. */
enum { SETTLE_MS = 400 };
enum { PATIENCE_MS = 60000, TARGET_MS = 100, STEPS_PER_TOUR = 8 };

/* One key wins this level, and the monkey has no time to walk away. */
static const char last_level[] = "title = The last\n"
                                 "+---+---+---+\n"
                                 "| S   m   G |\n"
                                 "+---+---+---+\n";

static const struct score a_win = {.ticks = RUN_TICKS, .stars = STAR_WON, .gem_count = 3};

/* The files are written without file_write, which would wait for the disk after each. */
static FILE *create(const char *folder, const char *name)
{
    struct error error;
    char *path = file_join(folder, name);
    FILE *out = file_make_folder(folder, &error) ? fopen(path, "w") : NULL;
    if (!out) {
        perror(path);
        exit(1);
    }
    free(path);
    return out;
}

static void write_pack(void)
{
    for (uint32_t level = 1; level <= PACK_LEVELS_MAX; level++) {
        FILE *out = create(PACK, phrase_format("%" PRIu32 LEVEL_SUFFIX, level).text);
        if (level < PACK_LEVELS_MAX) {
            struct level_bundle bundle = bench_level("seed=%" PRIu32, level);
            snprintf(bundle.recipe->identity.title, TITLE_MAX, "Room %" PRIu32, level);
            level_file_write(out, bundle);
            level_bundle_free(bundle);
        } else {
            fputs(last_level, out);
        }
        fclose(out);
    }
}

static void write_progress(void)
{
    char pack[FILE_PATH_MAX];
    struct identities levels;
    struct error error;
    if (!realpath(PACK, pack) || !pack_identify(pack, &levels, &error))
        abort();
    FILE *out = create(PACK_HOME STORE, "progress");
    lines_write_title(out, "progress", PROGRESS_FORMAT);
    for (size_t i = 0; i < levels.count; i++)
        fprintf(out, "level %s/%s won\n  ticks %d\n  content %016" PRIx64 "\n  title %s\n", pack,
                levels.items[i].name, RUN_TICKS, levels.items[i].content, levels.items[i].title);
    lines_write_end(out);
    fclose(out);
    free(levels.items);
}

static struct phrase recording_name(uint32_t number)
{
    return phrase_format("%" PRIu32 ".rec", number);
}

/* Every file holds the same minute of pacing near the start. */
static void write_recordings(const char *folder, uint32_t count)
{
    struct recording *run = recording_new(bench_level("seed=42 halls=3"));
    const enum direction way = recording_world(run)->player.body.at.facing;
    for (uint32_t tick = 0; tick < RUN_TICKS; tick++)
        recording_play(run, tick % 8 ? COMMAND_NONE
                                     : command_toward(direction_turned(way, tick / 8 % 2 * 2)));
    for (uint32_t i = 0; i < count; i++) {
        FILE *out = create(folder, recording_name(i).text);
        recording_write(out, run);
        fclose(out);
    }
    recording_free(run);
}

static void write_records(void)
{
    FILE *out = create(FULL_HOME STORE, "records");
    lines_write_title(out, "records", RECORDS_FORMAT);
    for (uint32_t i = 0; i < RECORDS; i++) {
        fprintf(out, "record %016" PRIx32, i);
        score_write(out, &a_win);
        fprintf(out, "  recording %s\n  options --seed 42 --halls 3\n", recording_name(i).text);
    }
    lines_write_end(out);
    fclose(out);
}

static void write_dailies(void)
{
    FILE *out = create(FULL_HOME STORE, "dailies");
    lines_write_title(out, "dailies", DAILIES_FORMAT);
    for (int day = -DAILIES; day < 0; day++) {
        fprintf(out, "day %s on-time=yes attempts=1\n  first attempt=1",
                date_after(date_at(time(NULL)), day).text);
        score_write(out, &a_win);
        fputs("  best attempt=1", out);
        score_write(out, &a_win);
    }
    lines_write_end(out);
    fclose(out);
}

/* A step types `before` and lets the screen settle. It then measures from `key` until `awaited` is
 * shown. The first step of a tour has no key, and measures from the start of the program. */
struct tour_step {
    const char *name;
    const char *before, *key, *awaited;
    /* Only the CPU time counts if the player runs meanwhile, or if the key is Esc, after which the
     * game waits for the rest of an escape sequence. */
    bool includes_waiting;
};

struct tour {
    char *command[3];
    const char *home;
    struct tour_step steps[STEPS_PER_TOUR]; /* up to the first that has no name */
};

struct samples {
    double ms[RUNS_MAX], cpu_ms[RUNS_MAX];
};

static void take_tour(const struct tour *tour, uint32_t run, struct samples *samples)
{
    int64_t start = clock_hardware_now();
    double cpu_before = 0;
    struct session session = session_start(tour->command, tour->home);
    for (const struct tour_step *step = tour->steps; step->name; step++, samples++) {
        if (step->key) {
            session_read(&session, NULL, SETTLE_MS);
            session_type(&session, step->before);
            session_read(&session, NULL, SETTLE_MS);
            cpu_before = session_cpu_ms(&session);
            start = clock_hardware_now();
            session_type(&session, step->key);
        }
        session_read(&session, step->awaited, PATIENCE_MS);
        samples->ms[run] = bench_ms_since(start);
        /* The kernel brings a process's CPU time up to date when the process goes to sleep. */
        session_read(&session, NULL, 2);
        samples->cpu_ms[run] = session_cpu_ms(&session) - cpu_before;
    }
    session_kill(&session);
}

static void measure_tour(const struct bench *bench, const struct tour *tour)
{
    struct samples samples[STEPS_PER_TOUR];
    for (uint32_t run = 0; run < bench->runs; run++)
        take_tour(tour, run, samples);
    for (size_t i = 0; tour->steps[i].name; i++) {
        const struct tour_step *step = &tour->steps[i];
        const double ms = bench_median(samples[i].ms, bench->runs);
        const double cpu_ms = bench_median(samples[i].cpu_ms, bench->runs);
        if (step->includes_waiting)
            bench_row(step->name, "100 ms", cpu_ms <= TARGET_MS, "%.1f ms of CPU", cpu_ms);
        else
            bench_row(step->name, "100 ms", ms <= TARGET_MS, "%.1f ms; %.1f of CPU", ms, cpu_ms);
    }
}

/* With `is_seeded`, each run starts the default level of another seed in place of the title menu.
 */
static void measure_start(const struct bench *bench, const char *name, bool is_seeded)
{
    const struct tour theirs = {
        {(char *)bench->nsnake}, NEW_HOME, {{.name = "", .awaited = "Arcade"}}};
    struct samples own = {0};
    struct samples peer = {0};
    struct error error;
    if (!file_make_folder(NEW_HOME, &error))
        abort();
    for (uint32_t run = 0; run < bench->runs; run++) {
        struct phrase seed = phrase_format("--seed=%" PRIu32, 1 + run);
        const struct tour ours = {{GAME_PATH, is_seeded ? seed.text : NULL},
                                  NEW_HOME,
                                  {{.name = "", .awaited = is_seeded ? "seed" : "More"}}};
        take_tour(&ours, run, &own);
        if (bench->nsnake)
            take_tour(&theirs, run, &peer);
    }
    const double own_ms = bench_median(own.ms, bench->runs);
    const double peer_ms = bench_median(peer.ms, bench->runs);
    const double own_cpu_ms = bench_median(own.cpu_ms, bench->runs);
    if (bench->nsnake)
        bench_row(name, is_seeded ? "2 times nsnake's" : "nsnake's",
                  own_ms <= (is_seeded ? 2 : 1) * peer_ms,
                  "%.2f ms, %.2f of CPU; nsnake %.2f, %.2f", own_ms, own_cpu_ms, peer_ms,
                  bench_median(peer.cpu_ms, bench->runs));
    else
        bench_row(name, "", true, "%.2f ms, %.2f of CPU", own_ms, own_cpu_ms);
}

void bench_menus(const struct bench *bench)
{
    static const struct tour pack = {
        {GAME_PATH, "--pack=" PACK},
        PACK_HOME,
        {
            {"A pack of 999 levels: start to the list", NULL, NULL, " stars", false},
            {"A pack of 999 levels: starting the last", "w", "\r", "no key", false},
            {"A pack of 999 levels: winning it", "", "d", "You won", true},
            {"A pack of 999 levels: its ending", "", "\r", "in all", false},
            {"A pack of 999 levels: the list again", "", "\r", " of 3995", false},
            {"A pack of 999 levels: the title menu", "", "\033", "More", true},
        },
    };
    static const struct tour full_store = {
        {GAME_PATH},
        FULL_HOME,
        {
            {"A full store: start to the title menu", NULL, NULL, "More", false},
            {"A full store: the calendar of 3,650 dailies", "ssss", "\r", "until", false},
            {"A full store: back to the title menu", "", "\033", "More", true},
            {"A full store: the menu More", "ss", "\r", "Quit", false},
            {"A full store: the list of 200 saves", "ss", "\r", "0 into", false},
            {"A full store: back to the menu More", "", "\033", "Quit", true},
            {"A full store: the list of 1,000 records", "s", "\r", "Lives lost", false},
        },
    };
    measure_start(bench, "Start to first picture of the title menu", false);
    measure_start(bench, "Start to first picture of seeds 1, 2, 3...", true);
    write_pack();
    write_progress();
    measure_tour(bench, &pack);
    write_recordings(FULL_HOME STORE "/" FOLDER_SAVES, SAVES);
    write_recordings(FULL_HOME STORE "/" FOLDER_BEST, RECORDS);
    write_records();
    write_dailies();
    measure_tour(bench, &full_store);
}
