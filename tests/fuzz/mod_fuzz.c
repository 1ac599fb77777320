/* Loads each input as a mod's machines, parted by form feeds: guard.sm, monkey.sm, umbrella.sm and
 * sentry.sm. An empty part leaves the built-in one. What is accepted is then played at random. */
#include <assert.h>
#include <stdlib.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "support/soak.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Everything is quick and near, so that a short run has each kind of event in it. */
static const char hurried_rules[] = "[player]\npace = 3\nbananas = 16\n[normal]\nlives = 99\n"
                                    "[level]\nsafe-distance = 0\n"
                                    "[monkey]\npace = 4\nrest = 20\nstamina = 20\nmeal = 5\n"
                                    "[rain]\nperiod = 90\nstart = 20\nlength = 20\n"
                                    "[monster guard]\npatrol-pace = 5\nchase-pace = 2\n"
                                    "warning = 3\nhearing = 2\nturn = 4\n";

static struct cast *load(struct span text)
{
    static const char *const names[] = {"guard.sm", "monkey.sm", "umbrella.sm", "sentry.sm"};
    struct cast_file files[COUNT_OF(names) + 1] = {{RULES_NAME, "r", span_of(hurried_rules)}};
    size_t count = 1;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        files[count] = (struct cast_file){names[i], names[i], span_cut(&text, '\f')};
        count += files[count].text.length > 0;
    }
    struct diagnostics diagnostics = {0};
    struct cast *cast = cast_load(files, count, &diagnostics, true);
    assert(cast || *diagnostics_first_error(&diagnostics));
    diagnostics_release(&diagnostics);
    return cast;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct cast *cast = load(text);
    if (!cast)
        return 0;
    struct recipe recipe = recipe_default();
    struct error error;
    recipe.carving.width = recipe.carving.height = 6;
    recipe.rain = true;
    recipe_set(&recipe, OPTION_MONSTERS, "guard=2,sentry=1", &error);
    struct level *level = soak_level(&recipe, cast, &error);
    assert(level);
    soak_play(level, hash_text(HASH_START, text), 600);
    level_free(level);
    return 0;
}
