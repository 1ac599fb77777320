#include "report.h"

#include <inttypes.h>

#include "monkeymaze/world/fields.h"

struct figures report_figures(const struct recording *run)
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
        .conduct = run->conduct,
        .recipe = run->level->recipe,
    };
}

/* Scripts may count lines, so a new key goes at the end. */
void report_print(const struct figures *figures)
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
    printf("practice: %s\n", figures->conduct.is_practice ? "yes" : "no");
    printf("rewinds: %" PRIu32 "\n", figures->conduct.rewinds);
    printf("slowest: %s\n", speed_name(figures->conduct.slowest));
}

enum status report_run(const struct recording *run)
{
    const struct world *world = recording_world(run);
    if (world->status == WORLD_BROKEN) {
        struct error error;
        world_explain_fault(run->level, world, &error);
        return fail(STATUS_FAILED, &error);
    }
    const struct figures figures = report_figures(run);
    report_print(&figures);
    return STATUS_OK;
}
