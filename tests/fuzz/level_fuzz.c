/* Any bytes are either refused with a reason, or are a level that can be played at random, stored
 * and read back whole, and written as a file that has the same monsters. */
#include <assert.h>
#include <stdlib.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/hash.h"
#include "monkeymaze/level/recorded_level.h"
#include "support/soak.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The mod is given, so that no input can name a folder of its own. */
static struct level_bundle read_level(struct span text)
{
    struct recipe recipe = recipe_default();
    struct error error;
    struct diagnostics diagnostics = {0};
    recipe_set(&recipe, OPTION_LEVEL, "f", &error);
    recipe.given |= OPTION_BIT(OPTION_MOD);
    struct level_bundle bundle = level_file_read("f", text, &recipe, &diagnostics);
    struct span message = span_of(diagnostics_first_error(&diagnostics));
    assert(bundle.level || span_skip(&message, "f:"));
    diagnostics_release(&diagnostics);
    return bundle;
}

static void check_is_stored_whole(struct level_bundle bundle)
{
    struct mem_stream text;
    struct error error;
    recorded_level_write(mem_stream_open(&text), bundle);
    struct lines lines = {.file = "r", .rest = span_of(mem_stream_close(&text)), .error = &error};
    struct level_bundle again = recorded_level_read(&lines);
    assert(again.level && level_hash(again.level) == level_hash(bundle.level));
    assert(again.metadata->lesson_count == bundle.metadata->lesson_count);
    assert(again.metadata->solution_ticks == bundle.metadata->solution_ticks);
    level_bundle_free(again);
    free(text.text);
}

/* Only generated levels are written, so the caller has taken away the words of this one. */
static void check_is_written_whole(struct level_bundle bundle)
{
    struct mem_stream text;
    level_file_write(mem_stream_open(&text), bundle);
    struct level_bundle again = read_level(span_of(mem_stream_close(&text)));
    assert(again.level && again.level->monster_count == bundle.level->monster_count);
    for (uint32_t i = 0; i < bundle.level->monster_count; i++) {
        const struct post *post = &bundle.level->posts[i];
        assert(again.level->posts[i].room == post->room &&
               again.level->posts[i].length == post->length);
        for (uint32_t leg = 0; leg < post->length; leg++)
            assert(again.level->posts[i].route[leg].way == post->route[leg].way);
    }
    level_bundle_free(again);
    free(text.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct level_bundle bundle = read_level(text);
    if (!bundle.level)
        return 0;
    soak_play(bundle.level, hash_text(HASH_START, text), 200);
    check_is_stored_whole(bundle);
    bundle.recipe->identity.title[0] = '\0';
    bundle.metadata->lesson_count = 0;
    check_is_written_whole(bundle);
    level_bundle_free(bundle);
    return 0;
}
