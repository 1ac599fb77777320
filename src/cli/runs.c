#include "runs.h"

#include <inttypes.h>
#include <string.h>

#include "monkeymaze/world/fields.h"

static void complain(void *opening, const struct error *error)
{
    struct error *notice = &((struct opening *)opening)->notice;
    error_print(stderr, error);
    if (notice->message[0] == '\0')
        *notice = *error;
}

static bool override(struct settings *settings, const struct arguments *arguments, enum flag flag,
                     struct error *error)
{
    const char *value = arguments->values[flag];
    if (!arguments_have(arguments, flag) ||
        settings_set(settings, flag_forms[flag].name, value ? value : "yes", error))
        return true;
    const struct error cause = *error;
    return error_set(error, "--%s", cause.message);
}

enum status runs_prepare_screen(const struct arguments *arguments, struct opening *opening)
{
    struct error error;
    *opening = (struct opening){0};
    opening->settings = settings_load(complain, opening);
    struct settings *settings = &opening->settings;
    if (override(settings, arguments, FLAG_SPEED, &error) &&
        override(settings, arguments, FLAG_THEME, &error) &&
        override(settings, arguments, FLAG_ASCII, &error))
        return STATUS_OK;
    return fail(STATUS_USAGE, &error);
}

enum status runs_check_record(const struct arguments *arguments)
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
    snprintf(folder, sizeof folder, "%.*s.", (int)(file_name(path) - path), path);
    if (file_exists(folder))
        return STATUS_OK;
    error_at(&error, path, 0, "there is no such folder to record in");
    return fail(STATUS_FAILED, &error);
}

enum status runs_show(struct opening *opening)
{
    struct error error;
    return tui_run(opening, &error) ? STATUS_OK : fail(STATUS_FAILED, &error);
}

enum status runs_report(const struct recording *run)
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
    recipe_print(stdout, &run->level->recipe);
    putchar('\n');
    return STATUS_OK;
}
