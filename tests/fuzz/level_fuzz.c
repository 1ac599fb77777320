/* Any bytes are either refused with a reason, or are a level that can be played at random, stored
 * and read back whole, and written as a file that has the same monsters. */
#include <assert.h>
#include <stdlib.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/hash.h"
#include "monkeymaze/level/stored.h"
#include "support/soak.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The mod is given, so that no input can name a folder of its own. */
static struct level *read_level(struct span text)
{
    struct recipe recipe = recipe_default();
    struct error error;
    struct mem_stream complaints;
    recipe_set(&recipe, OPTION_LEVEL, "f", &error);
    recipe.given |= OPTION_BIT(OPTION_MOD);
    struct level *level = level_file_read("f", text, &recipe, mem_stream_open(&complaints));
    struct span complaint = span_of(mem_stream_close(&complaints));
    assert(level || span_skip(&complaint, "f:"));
    free(complaints.text);
    return level;
}

static void check_is_stored_whole(const struct level *level)
{
    struct mem_stream text;
    struct error error;
    stored_level_write(mem_stream_open(&text), level);
    struct lines lines = {.file = "r", .rest = span_of(mem_stream_close(&text)), .error = &error};
    struct level *again = stored_level_read(&lines);
    assert(again && level_hash(again) == level_hash(level));
    assert(again->metadata->lesson_count == level->metadata->lesson_count);
    assert(again->metadata->solution_ticks == level->metadata->solution_ticks);
    level_free(again);
    free(text.text);
}

/* Only generated levels are written, so the caller has taken away the words of this one. */
static void check_is_written_whole(const struct level *level)
{
    struct mem_stream text;
    level_file_write(mem_stream_open(&text), level);
    struct level *again = read_level(span_of(mem_stream_close(&text)));
    assert(again && again->monster_count == level->monster_count);
    for (uint32_t i = 0; i < level->monster_count; i++) {
        const struct post *post = &level->posts[i];
        assert(again->posts[i].room == post->room && again->posts[i].length == post->length);
        for (uint32_t leg = 0; leg < post->length; leg++)
            assert(again->posts[i].route[leg].way == post->route[leg].way);
    }
    level_free(again);
    free(text.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct level *level = read_level(text);
    if (!level)
        return 0;
    soak_play(level, hash_text(HASH_START, text), 200);
    check_is_stored_whole(level);
    level->recipe->identity.title[0] = '\0';
    level->metadata->lesson_count = 0;
    check_is_written_whole(level);
    level_free(level);
    return 0;
}
