/* Measures the real program in a terminal, alternating with two of Debian's games if they are
 * installed. */
#include <stdlib.h>

#include "bench.h"
#include "session.h"

enum { SETTLE_MS = 400, SAMPLE_MS = 2000, PRESSES = 5, PATIENCE_MS = 5000 };
enum { CARVING_MS = 1500 }; /* of the maze behind the title menu */

enum figure {
    STARTUP,
    CPU,
    BYTES,
    RUNNING_CPU,
    RUNNING_BYTES,
    LATENCY,
    PAUSED_WAKEUPS,
    PEAK,
    FIGURE_COUNT
};
enum entrant { OURS, SPRITES, LINES, LARGEST, PREVIOUS, NSNAKE, BASTET, ENTRANT_COUNT };

struct profile {
    char *command[8];        /* with a NULL after it */
    const char *first_words; /* on its first screen */
    const char *start;       /* the key that leads into play */
    const char *paused;      /* the text that pressing p shows */
    const char *resume;
    const char *pacing; /* keys that keep the player running to and fro; or NULL */
};

static double time_key(struct session *session, const struct profile *profile, struct rng *rng)
{
    double delays[PRESSES];
    for (int i = 0; i < PRESSES; i++) {
        session_read(session, NULL, 100 + (int)rng_below(rng, 100));
        const int64_t start = clock_hardware_now();
        session_type(session, "p");
        session_read(session, profile->paused, PATIENCE_MS);
        delays[i] = bench_ms_since(start);
        session_read(session, NULL, 50);
        session_type(session, profile->resume);
    }
    return bench_median(delays, PRESSES);
}

static void measure(const struct profile *profile, const char *home, uint32_t run,
                    double samples[FIGURE_COUNT][RUNS_MAX])
{
    const int64_t start = clock_hardware_now();
    struct session session = session_start(profile->command, home);
    session_read(&session, profile->first_words, PATIENCE_MS);
    samples[STARTUP][run] = bench_ms_since(start);
    session_read(&session, NULL, SETTLE_MS);
    session_type(&session, profile->start);
    session_read(&session, NULL, SETTLE_MS);
    const struct rates playing = session_rates(&session, SAMPLE_MS, "");
    samples[CPU][run] = playing.cpu_ms;
    samples[BYTES][run] = playing.bytes;
    samples[LATENCY][run] = time_key(&session, profile, &(struct rng){run});
    session_read(&session, NULL, 50);
    if (profile->pacing) {
        const struct rates running = session_rates(&session, SAMPLE_MS, profile->pacing);
        samples[RUNNING_CPU][run] = running.cpu_ms;
        samples[RUNNING_BYTES][run] = running.bytes;
    }
    session_type(&session, "p");
    session_read(&session, NULL, SETTLE_MS);
    samples[PAUSED_WAKEUPS][run] = session_rates(&session, SAMPLE_MS / 2, "").wakeups;
    samples[PEAK][run] = session_peak_mb(&session);
    session_kill(&session);
}

static double menu_wakeups(const char *home)
{
    struct session session = session_start((char *const[]){GAME_PATH, NULL}, home);
    session_read(&session, "The Heist", PATIENCE_MS);
    session_read(&session, NULL, CARVING_MS + SETTLE_MS);
    const double wakeups = session_rates(&session, SAMPLE_MS, "").wakeups;
    session_kill(&session);
    return wakeups;
}

/* A game that is not installed has 0 for every figure, and the comparison then counts as met. */
static void compare(const char *name, const char *unit, double own, const char *peer_name,
                    double peer, double ratio)
{
    char target[48];
    snprintf(target, sizeof target, "%g times %s's", ratio, peer_name);
    if (peer > 0)
        bench_row(name, target, own <= ratio * peer, "%.2f %s; %s %.2f", own, unit, peer_name,
                  peer);
    else
        bench_row(name, "", true, "%.2f %s", own, unit);
}

static void report_output(const char *name, const double figures[FIGURE_COUNT], int most)
{
    char target[16];
    snprintf(target, sizeof target, "%d,%03d", most / 1000, most % 1000);
    bench_row(name, target, figures[BYTES] <= most && figures[RUNNING_BYTES] <= most,
              "%.0f and %.0f bytes a second", figures[BYTES], figures[RUNNING_BYTES]);
}

static void report(double medians[ENTRANT_COUNT][FIGURE_COUNT], double in_menu)
{
    const double *own = medians[OURS];
    const double *sprites = medians[SPRITES];
    const double *snake = medians[NSNAKE];
    const double *largest = medians[LARGEST];
    compare("CPU in play, standing", "ms a second", own[CPU], "nsnake", snake[CPU], 1.5);
    compare("CPU in play, running", "ms a second", own[RUNNING_CPU], "nsnake", snake[CPU], 1.5);
    compare("CPU in play, running, with sprites", "ms a second", sprites[RUNNING_CPU], "nsnake",
            snake[CPU], 1.5);
    bench_row("Wake-ups a second, paused and in the menu", "0", own[PAUSED_WAKEUPS] + in_menu == 0,
              "%.0f and %.0f", own[PAUSED_WAKEUPS], in_menu);
    compare("Key to screen", "ms", own[LATENCY], "nsnake", snake[LATENCY], 1.5);
    compare("Key to screen", "ms", own[LATENCY], "bastet", medians[BASTET][LATENCY], 1);
    compare("Start to first picture, with the proof", "ms", own[STARTUP], "nsnake", snake[STARTUP],
            2);
    compare("Peak memory", "MB", own[PEAK], "nsnake", snake[PEAK], 1);
    compare("Peak memory, with sprites", "MB", sprites[PEAK], "nsnake", snake[PEAK], 1);
    report_output("Output in play, standing and running", own, 60000);
    report_output("The same with sprites", sprites, 60000);
    report_output("The same with `--theme lines`", medians[LINES], 3000);
    const double *previous = medians[PREVIOUS];
    if (previous[STARTUP] > 0)
        bench_row("2.0: start, CPU running, key, memory", "", true,
                  "%.2f ms, %.2f ms a second, %.2f ms, %.2f MB", previous[STARTUP],
                  previous[RUNNING_CPU], previous[LATENCY], previous[PEAK]);
    const double frame_ms = largest[RUNNING_CPU] / (double)TICKS_PER_SECOND;
    bench_row("Largest level: 256x256, 100 halls, 1,000 monsters", "500 ms; 1 ms; 64 MB",
              largest[STARTUP] < 500 && frame_ms < 1 && largest[PEAK] < 64,
              "starts in %.0f ms; %.2f ms a frame; %.1f MB", largest[STARTUP], frame_ms,
              largest[PEAK]);
}

void bench_terminal(const struct bench *bench)
{
    const struct profile profiles[ENTRANT_COUNT] = {
        [OURS] = {{GAME_PATH, "--seed=42", "--halls=3"}, "seed", " ", "PAUSED", "p", "dadada"},
        [SPRITES] = {{GAME_PATH, "--seed=42", "--size=13x6", "--halls=2", "--monsters=4"},
                     "seed",
                     " ",
                     "PAUSED",
                     "p",
                     "dadada"},
        [LINES] = {{GAME_PATH, "--seed=42", "--halls=3", "--theme=lines"},
                   "seed",
                   " ",
                   "PAUSED",
                   "p",
                   "dadada"},
        [LARGEST] = {{GAME_PATH, "--seed=42", "--size=256x256", "--monsters=1000", "--halls=100"},
                     "seed",
                     " ",
                     "PAUSED",
                     "p",
                     "dsawdsaw"},
        [PREVIOUS] = {{(char *)bench->previous, "--seed=42", "--halls=3"},
                      "seed",
                      " ",
                      "PAUSED",
                      "p",
                      "dadada"},
        [NSNAKE] = {{(char *)bench->nsnake}, "Arcade", "\r", "Paused", "p", NULL},
        [BASTET] = {{(char *)bench->bastet}, "Play", "\r", "to resume", " ", NULL},
    };
    static double samples[ENTRANT_COUNT][FIGURE_COUNT][RUNS_MAX];
    double medians[ENTRANT_COUNT][FIGURE_COUNT];
    struct error error;
    if (!file_make_folder(SCRATCH_HOME, &error))
        abort();
    for (uint32_t run = 0; run < bench->runs; run++)
        for (size_t entrant = 0; entrant < ENTRANT_COUNT; entrant++)
            if (profiles[entrant].command[0])
                measure(&profiles[entrant], SCRATCH_HOME, run, samples[entrant]);
    for (size_t entrant = 0; entrant < ENTRANT_COUNT; entrant++)
        for (size_t figure = 0; figure < FIGURE_COUNT; figure++)
            medians[entrant][figure] = bench_median(samples[entrant][figure], bench->runs);
    report(medians, menu_wakeups(SCRATCH_HOME));
}
