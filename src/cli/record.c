#include "record.h"

#include <inttypes.h>
#include <string.h>

#include "monkeymaze/world/fields.h"

enum status record_check(const struct arguments *arguments)
{
    const char *path = arguments->values[FLAG_RECORD];
    const char *maze = arguments->values[OPTION_MAZE];
    struct error error;
    if (!path)
        return STATUS_OK;
    if (path[0] == '\0' || strcmp(path, "-") == 0) {
        error_set(&error, "--record takes the name of a file, not '%s'", path);
        return fail(STATUS_USAGE, &error);
    }
    if (maze && file_is_same(path, maze)) {
        error_set(&error, "--record %s would replace the maze that is played", path);
        return fail(STATUS_USAGE, &error);
    }
    char folder[FILE_PATH_MAX];
    snprintf(folder, sizeof folder, "%s/.", path);
    if (file_exists(folder)) {
        error_at(&error, path, 0, "this is a folder; --record takes the name of a file");
        return fail(STATUS_FAILED, &error);
    }
    snprintf(folder, sizeof folder, "%.*s.", (int)(file_name(path) - path), path);
    if (file_exists(folder))
        return STATUS_OK;
    error_at(&error, path, 0, "there is no such folder to record in");
    return fail(STATUS_FAILED, &error);
}

enum status record_report(const struct recording *run)
{
    const struct world *world = recording_world(run);
    struct error error;
    if (world->status == WORLD_BROKEN) {
        world_explain_fault(run->level, world, &error);
        return fail(STATUS_FAILED, &error);
    }
    printf("result: %s\nticks: %" PRIu32 "\nseen: %" PRIu32 "\nhash: %016" PRIx64 "\n",
           world_result(world), world->tick, world->sightings, world_hash(world));
    printf("lives: %" PRIu32 "\nmonsters: %" PRIu32 "\n", world->player.lives,
           run->level->monster_count);
    if (run->level->par > 0)
        printf("par: %" PRIu32 "\n", run->level->par);
    else
        puts("par: none");
    fputs("options:", stdout);
    recipe_print(stdout, run->level->recipe);
    putchar('\n');
    return STATUS_OK;
}
