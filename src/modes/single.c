#include "single.h"

#include "monkeymaze/level/metadata.h"
#include "monkeymaze/modes/modes.h"

/* A maze file keeps seed 0, so that the same file always gives the same level. */
static void complete(struct recipe *recipe)
{
    if (recipe->source.kind == SOURCE_SEED && !recipe_has(recipe, OPTION_SEED))
        recipe_set_random_seed(recipe);
}

static struct phrase label(const struct recipe *recipe)
{
    if (recipe->source.kind == SOURCE_SEED)
        return phrase_format("seed %s", recipe->seed);
    return phrase_format("%s", file_name(recipe->source.path));
}

struct phrase level_file_title(const struct recipe *recipe)
{
    const struct level_identity *level = &recipe->identity;
    return phrase_format("%s", level->title[0] ? level->title : level->name);
}

struct phrase level_file_opening(const struct recording *run)
{
    const struct lesson *lesson = metadata_lesson(run->metadata, AT_START, NO_ROOM);
    return phrase_format("%s", lesson ? lesson->text : "");
}

const struct mode mode_single = {
    .noun = "level",
    .allows_retry = true,
    .keeps_records = true,
    .after_win = AFTER_WIN_NEW_MAZE,
    .complete = complete,
    .label = label,
    .title = level_file_title,
    .opening = level_file_opening,
};

const struct mode mode_trial = {
    .noun = "level",
    .allows_retry = true,
    .is_trial = true,
    .label = label,
    .title = level_file_title,
    .opening = level_file_opening,
};
