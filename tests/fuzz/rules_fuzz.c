/* Reads each input as a mod's rules.ini. What is accepted must survive being written and read back,
 * and is then used to furnish a level and play it at random. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "support/soak.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool read_over_built_in(struct rules *rules, struct span text)
{
    struct diagnostics diagnostics = {0};
    *rules = (struct rules){.version = VERSION_NOW};
    rules_read(rules, "r", asset_find(CAST_ASSETS RULES_NAME)->text, &diagnostics);
    assert(diagnostics.count == 0);
    const bool accepted = rules_read(rules, "r", text, &diagnostics);
    assert(accepted == (diagnostics.count == 0));
    diagnostics_release(&diagnostics);
    return accepted;
}

static char *text_of(const struct rules *rules)
{
    struct mem_stream text;
    rules_write(mem_stream_open(&text), rules);
    return mem_stream_close(&text);
}

static void check_round_trip(const struct rules *rules)
{
    char *first = text_of(rules);
    struct rules again;
    const bool accepted = read_over_built_in(&again, span_of(first));
    char *second = text_of(&again);
    assert(accepted && strcmp(first, second) == 0);
    free(first);
    free(second);
}

/* Every kind gets the hound's machine, which uses the most of its values. */
static struct cast *cast_of(const struct rules *rules, struct span text)
{
    char names[KINDS_MAX][KIND_NAME_MAX + sizeof ".sm"];
    struct cast_file files[KINDS_MAX + 1] = {{RULES_NAME, RULES_NAME, text}};
    for (uint32_t kind = 0; kind < rules->kind_count; kind++) {
        snprintf(names[kind], sizeof names[kind], "%s.sm", rules->kinds[kind].name);
        files[kind + 1] =
            (struct cast_file){names[kind], names[kind], asset_find(CAST_ASSETS "hound.sm")->text};
    }
    struct cast *cast = cast_load(files, rules->kind_count + 1, NULL, false);
    assert(cast);
    return cast;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct rules rules;
    if (!read_over_built_in(&rules, text))
        return 0;
    check_round_trip(&rules);
    struct rng rng = {hash_text(HASH_START, text)};
    struct recipe recipe = recipe_default();
    recipe.carving.seed = rng_next(&rng);
    recipe.carving.width = 3 + rng_below(&rng, 12);
    recipe.carving.height = 1 + rng_below(&rng, 12);
    recipe.difficulty = (enum difficulty)rng_below(&rng, DIFFICULTY_COUNT);
    recipe.rain = true;
    struct error error;
    struct level *level = soak_level(&recipe, cast_of(&rules, text), &error);
    assert(level);
    soak_play(level, rng_next(&rng), 400);
    level_free(level);
    return 0;
}
