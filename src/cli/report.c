#include "report.h"

#include <inttypes.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/modes/expedition/game.h"
#include "monkeymaze/world/fields.h"

struct figures {
    const char *result;
    uint32_t ticks, seen, lives, monsters;
    uint32_t par; /* 0 for none */
    uint32_t gems_taken, gem_count;
    uint32_t waited, whistles, echoes;
    uint64_t world_hash, level_hash;
    struct assists assists;
    const struct recipe *recipe; /* borrowed */
};

static struct figures figures_of(const struct recording *run)
{
    const struct world *world = recording_world(run);
    return (struct figures){
        .result = world_result(world),
        .ticks = world->tick,
        .seen = world->sightings,
        .lives = world->player.lives,
        .monsters = run->level->monster_count,
        .par = run->level->par,
        .gems_taken = world_gems_taken(world),
        .gem_count = run->level->gem_count,
        .waited = world->player.waited,
        .whistles = world->player.whistles,
        .echoes = world->echo_count,
        .world_hash = world_hash(world),
        .level_hash = level_hash(run->level),
        .assists = run->assists,
        .recipe = run->recipe,
    };
}

/* Scripts may rely on the order of these lines, so a new key goes at the end. */
static void print_figures(const struct figures *figures)
{
    printf("result: %s\n", figures->result);
    printf("ticks: %" PRIu32 "\n", figures->ticks);
    printf("seen: %" PRIu32 "\n", figures->seen);
    printf("hash: %016" PRIx64 "\n", figures->world_hash);
    printf("lives: %" PRIu32 "\n", figures->lives);
    printf("monsters: %" PRIu32 "\n", figures->monsters);
    if (figures->par > 0)
        printf("par: %" PRIu32 "\n", figures->par);
    else
        puts("par: none");
    fputs("options:", stdout);
    recipe_print(stdout, figures->recipe);
    putchar('\n');
    printf("gems: %" PRIu32 "/%" PRIu32 "\n", figures->gems_taken, figures->gem_count);
    printf("waited: %" PRIu32 "\n", figures->waited);
    printf("whistles: %" PRIu32 "\n", figures->whistles);
    printf("echoes: %" PRIu32 "\n", figures->echoes);
    printf("level: %016" PRIx64 "\n", figures->level_hash);
    printf("practice: %s\n", figures->assists.is_practice ? "yes" : "no");
    printf("rewinds: %" PRIu32 "\n", figures->assists.rewinds);
    printf("slowest: %s\n", speed_name(figures->assists.slowest));
}

static void add_floor(struct figures *totals, const struct figures *floor)
{
    totals->ticks += floor->ticks;
    totals->seen += floor->seen;
    totals->lives = floor->lives;
    totals->monsters += floor->monsters;
    totals->par += floor->par;
    totals->gems_taken += floor->gems_taken;
    totals->gem_count += floor->gem_count;
    totals->waited += floor->waited;
    totals->whistles += floor->whistles;
    totals->echoes += floor->echoes;
    totals->level_hash = hash_number(totals->level_hash, floor->level_hash);
    totals->assists.rewinds += floor->assists.rewinds;
    if (floor->assists.slowest < totals->assists.slowest)
        totals->assists.slowest = floor->assists.slowest;
}

static const char *result_of(const struct expedition *expedition)
{
    if (!expedition_is_over(expedition))
        return "unfinished";
    return expedition_cleared(expedition) == FLOOR_COUNT ? "won" : "lost";
}

static void print_expedition(const struct expedition_log *log)
{
    const struct expedition *expedition = &log->expedition;
    struct figures totals = {
        .result = result_of(expedition),
        .world_hash = expedition_log_hash(log),
        .level_hash = HASH_START,
        .assists = {.slowest = SPEED_QUADRUPLE, .is_practice = expedition_log_is_practice(log)},
        .recipe = &expedition->recipe,
    };
    for (uint32_t i = 0; i < log->run_count; i++) {
        const struct figures floor = figures_of(log->runs[i]);
        add_floor(&totals, &floor);
    }
    print_figures(&totals);
    printf("floors: %" PRIu32 "\n", expedition_cleared(expedition));
    printf("score: %" PRIu32 "\n", expedition_score(expedition));
    if (log->rules_hash != expedition_rules_hash())
        fputs("warning: this expedition was begun in a version with other rules or prices, so its "
              "offers and supplies are not checked\n",
              stderr);
}

enum status report_game(const struct game *game)
{
    const struct recording *run = game->run;
    const struct world *world = recording_world(run);
    if (world->status == WORLD_BROKEN) {
        struct error error;
        world_explain_fault(run->level, world, &error);
        return fail(STATUS_FAILED, &error);
    }
    if (game_expedition(game)) {
        print_expedition(game_expedition(game));
    } else {
        const struct figures figures = figures_of(run);
        print_figures(&figures);
        if (run->metadata->echo_par > 0)
            printf("echo-par: %" PRIu32 "\n", run->metadata->echo_par);
        if (run->metadata->ideas[0])
            printf("ideas: %s\n", run->metadata->ideas);
    }
    return STATUS_OK;
}
