#include "monkeymaze/modes/pack.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/modes/modes.h"
#include "presets.h"
#include "single.h"

static void set_level(struct recipe *recipe, uint32_t level)
{
    struct error ignored;
    recipe_set(recipe, OPTION_LEVEL, phrase_format("%" PRIu32, level).text, &ignored);
}

struct recipe pack_recipe(const char *pack, uint32_t level)
{
    struct recipe recipe = recipe_default();
    struct error ignored;
    if (strcmp(pack, PACK_CLASSIC) != 0)
        recipe_set(&recipe, OPTION_PACK, pack, &ignored);
    set_level(&recipe, level);
    return recipe;
}

struct recipe pack_next_recipe(const struct recipe *recipe)
{
    struct recipe next = recipe_choices(recipe);
    set_level(&next, recipe->source.number + 1);
    return next;
}

/* The caller must free `levels->items`, even after a failure. */
static bool identify_levels(const char *pack, struct identities *levels, struct error *error)
{
    if (strcmp(pack, PACK_CLASSIC) != 0)
        return pack_identify(pack, levels, error);
    *levels = (struct identities){mem_alloc(CLASSIC_LENGTH, sizeof *levels->items), CLASSIC_LENGTH};
    for (int i = 0; i < CLASSIC_LENGTH; i++)
        snprintf(levels->items[i].name, sizeof levels->items[i].name, "%d", i + 1);
    return true;
}

bool pack_check(const char *pack, struct error *error)
{
    struct file_list paths = {0};
    const bool is_listed = strcmp(pack, PACK_CLASSIC) == 0 || pack_list(pack, &paths, error);
    file_list_release(&paths);
    return is_listed;
}

bool pack_is_last(const struct recipe *recipe)
{
    if (recipe->source.kind == SOURCE_CLASSIC)
        return recipe->source.number == CLASSIC_LENGTH;
    struct file_list paths;
    struct error ignored;
    if (recipe->source.kind != SOURCE_PACK || !pack_list(recipe->source.path, &paths, &ignored))
        return false;
    const bool is_last = recipe->source.number >= paths.count;
    file_list_release(&paths);
    return is_last;
}

bool pack_progress_load(struct pack_progress *progress, const char *pack, struct error *error)
{
    struct identities levels;
    const bool is_listed = identify_levels(pack, &levels, error);
    *progress = (struct pack_progress){.length = (uint32_t)levels.count,
                                       .is_all_open = strcmp(pack, PACK_CLASSIC) == 0};
    const bool is_loaded = is_listed && pack_stars_load(pack, &levels, progress->levels + 1, error);
    free(levels.items);
    return is_loaded;
}

static bool is_won(const struct pack_progress *progress, uint32_t level)
{
    return progress->levels[level].stars & STAR_WON;
}

static uint32_t count_won_before(const struct pack_progress *progress, uint32_t level)
{
    uint32_t count = 0;
    for (uint32_t earlier = 1; earlier < level; earlier++)
        if (is_won(progress, earlier))
            count++;
    return count;
}

bool pack_progress_is_open(const struct pack_progress *progress, uint32_t level)
{
    if (level > progress->length)
        return false;
    const uint32_t skipped = level - 1 - count_won_before(progress, level);
    return progress->is_all_open || is_won(progress, level) || skipped <= SKIPS_MAX;
}

uint32_t pack_progress_next(const struct pack_progress *progress)
{
    uint32_t farthest = progress->length;
    while (farthest > 0 && !is_won(progress, farthest))
        farthest--;
    if (pack_progress_is_open(progress, farthest + 1))
        return farthest + 1;
    for (uint32_t level = 1; level <= progress->length; level++)
        if (!is_won(progress, level))
            return level;
    return 0;
}

static struct level_summary summarise_mistake(const char *pack, const char *error)
{
    struct level_summary summary = {.title = "(a mistake)", .on_offer = stars_on_offer(0)};
    struct span message = span_of(error);
    span_skip(&message, pack);
    span_skip(&message, "/");
    snprintf(summary.lesson, sizeof summary.lesson, "%.*s", (int)message.length, message.start);
    return summary;
}

static struct level_summary summarise_level(struct level_bundle bundle)
{
    struct level_summary summary = {.on_offer = stars_on_offer(bundle.level->gem_count)};
    const struct lesson *lesson = metadata_lesson(bundle.metadata, AT_START, NO_ROOM);
    snprintf(summary.title, sizeof summary.title, "%s", level_file_title(bundle.recipe).text);
    snprintf(summary.lesson, sizeof summary.lesson, "%s", lesson ? lesson->text : "");
    memcpy(summary.chapter, bundle.metadata->chapter, sizeof summary.chapter);
    summary.prize = bundle.metadata->prize;
    summary.story = bundle.metadata->story;
    return summary;
}

static struct level_summary summarise_file(const char *pack, const char *path,
                                           struct rules_cache *cache,
                                           struct level_identity *identity)
{
    struct file file;
    struct error error;
    if (!pack_read_file(pack, path, &file, &error)) {
        *identity = identity_of(path, span_of(""));
        return summarise_mistake(pack, error.message);
    }
    struct diagnostics diagnostics = {0};
    const struct level_bundle bundle =
        level_file_read_for_list(path, file.text, cache, &diagnostics);
    *identity = bundle.level ? bundle.recipe->identity : identity_of(path, file.text);
    const struct level_summary summary =
        bundle.level ? summarise_level(bundle)
                     : summarise_mistake(pack, diagnostics_first_error(&diagnostics));
    level_bundle_free(bundle);
    diagnostics_release(&diagnostics);
    file_release(&file);
    return summary;
}

static struct level_summary summarise_classic(uint32_t level)
{
    struct recipe recipe = pack_recipe(PACK_CLASSIC, level);
    const struct preset_text text = presets_apply(CLASSIC_FILE, "level", level, &recipe);
    struct level_summary summary = {.on_offer = stars_on_offer(recipe.gems)};
    memcpy(summary.title, text.title, sizeof summary.title);
    memcpy(summary.lesson, text.lesson, sizeof summary.lesson);
    return summary;
}

struct level_summary level_summary_of(const char *pack, uint32_t level)
{
    if (strcmp(pack, PACK_CLASSIC) == 0)
        return summarise_classic(level);
    struct file_list paths;
    struct rules_cache cache = {0};
    struct level_identity unused;
    struct error error = {"This level has left the pack."};
    const struct level_summary summary =
        pack_list(pack, &paths, &error) && level <= paths.count
            ? summarise_file(pack, paths.names[level - 1], &cache, &unused)
            : summarise_mistake(pack, error.message);
    free(cache.items);
    file_list_release(&paths);
    return summary;
}

bool pack_summarise(struct pack_progress *progress, struct level_summary **summaries,
                    const char *pack, struct error *error)
{
    *summaries = mem_alloc(PACK_LEVELS_MAX + 1, sizeof **summaries);
    if (strcmp(pack, PACK_CLASSIC) == 0) {
        for (uint32_t level = 1; level <= CLASSIC_LENGTH; level++)
            (*summaries)[level] = summarise_classic(level);
        return pack_progress_load(progress, pack, error);
    }
    struct file_list paths;
    struct rules_cache cache = {0};
    const bool is_listed = pack_list(pack, &paths, error);
    const struct identities levels = {mem_alloc(paths.count, sizeof *levels.items), paths.count};
    for (size_t i = 0; i < paths.count; i++)
        (*summaries)[i + 1] = summarise_file(pack, paths.names[i], &cache, &levels.items[i]);
    *progress = (struct pack_progress){.length = (uint32_t)levels.count};
    const bool is_loaded = is_listed && pack_stars_load(pack, &levels, progress->levels + 1, error);
    free(levels.items);
    free(cache.items);
    file_list_release(&paths);
    return is_loaded;
}

bool level_summary_opens_chapter(const struct level_summary *summary, const char *chapter_so_far)
{
    return summary->chapter[0] && strcmp(summary->chapter, chapter_so_far) != 0;
}

/* A folder gets its full path, because its save may be continued from another working directory. */
static void complete(struct recipe *recipe)
{
    struct level_source *source = &recipe->source;
    char path[FILE_PATH_MAX];
    if (source->number == 0)
        set_level(recipe, 1);
    if (source->kind == SOURCE_CLASSIC)
        presets_apply(CLASSIC_FILE, "level", source->number, recipe);
    else if (strcmp(source->path, PACK_HEIST) != 0 && realpath(source->path, path))
        memcpy(source->path, path, strlen(path) + 1);
}

static struct phrase label(const struct recipe *recipe)
{
    return phrase_format("level %" PRIu32, recipe->source.number);
}

static struct phrase title(const struct recipe *recipe)
{
    const uint32_t number = recipe->source.number;
    return phrase_format("Level %" PRIu32 ": %s", number,
                         recipe->source.kind == SOURCE_PACK
                             ? level_file_title(recipe).text
                             : level_summary_of(PACK_CLASSIC, number).title);
}

static struct phrase opening(const struct recording *run)
{
    const struct level_source *source = &run->recipe->source;
    if (source->kind == SOURCE_PACK)
        return level_file_opening(run);
    return phrase_format("%s", level_summary_of(PACK_CLASSIC, source->number).lesson);
}

/* A win earns stars on any difficulty, but not if another option has changed the level. */
static bool enter_result(const struct game *game, struct pending_file file,
                         struct game_result *result)
{
    (void)file;
    const struct recipe *recipe = game->run->recipe;
    const struct level_source *source = &recipe->source;
    if (recipe->given &
        ~(OPTION_BIT(OPTION_PACK) | OPTION_BIT(OPTION_LEVEL) | OPTION_BIT(OPTION_DIFFICULTY)))
        return true;
    struct identities levels;
    struct error ignored; /* If the folder is gone, the stars are stored for when it returns. */
    identify_levels(source->path, &levels, &ignored);
    const struct level_identity *won =
        source->kind == SOURCE_CLASSIC ? &levels.items[source->number - 1] : &recipe->identity;
    const struct earned earned = {result->score.stars, result->score.ticks};
    const bool is_added = pack_stars_add(source->path, &levels, won, earned,
                                         &result->completes_pack, &result->errors);
    free(levels.items);
    return is_added;
}

const struct mode mode_pack = {
    .noun = "level",
    .allows_retry = true,
    .keeps_records = true,
    .after_win = AFTER_WIN_NEXT_LEVEL,
    .complete = complete,
    .label = label,
    .title = title,
    .opening = opening,
    .enter_result = enter_result,
};
