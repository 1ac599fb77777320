#include "report.h"

#include <inttypes.h>

#include "monkeymaze/world/fields.h"

enum status report_run(const struct recording *run)
{
    const struct world *world = recording_world(run);
    struct error error;
    if (world->status == WORLD_BROKEN) {
        world_explain_fault(run->level, world, &error);
        return fail(STATUS_FAILED, &error);
    }
    printf("result: %s\n", world_result(world));
    printf("ticks: %" PRIu32 "\n", world->tick);
    printf("seen: %" PRIu32 "\n", world->sightings);
    printf("hash: %016" PRIx64 "\n", world_hash(world));
    printf("lives: %" PRIu32 "\n", world->player.lives);
    printf("monsters: %" PRIu32 "\n", run->level->monster_count);
    if (run->level->par > 0)
        printf("par: %" PRIu32 "\n", run->level->par);
    else
        puts("par: none");
    fputs("options:", stdout);
    recipe_print(stdout, run->level->recipe);
    putchar('\n');
    return STATUS_OK;
}
