/* Any bytes, sent as a bot's moves, get lines that hold no control character. The run that they
 * make then has moves of its own, which lead to the same end. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/bot.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/world/fields.h"
#include "support/soak.h"

enum { TICKS_ALLOWED = 5000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Everything is quick and near, so that a few moves are enough for a catch. */
static const char hurried_rules[] = "[player]\npace = 3\n[level]\nsafe-distance = 0\n"
                                    "[normal]\nrewind = 20\nechoes = 3\n"
                                    "[monster guard]\npatrol-pace = 5\nwarning = 3\n";

static struct game small_game(void)
{
    const struct cast_file rules = {RULES_NAME, RULES_NAME, span_of(hurried_rules)};
    struct recipe recipe = recipe_default();
    struct error error;
    recipe.carving.width = recipe.carving.height = 6;
    recipe_set(&recipe, OPTION_MONSTERS, "guard=2", &error);
    struct level *level = soak_level(&recipe, cast_load(&rules, 1, NULL, false), &error);
    assert(level);
    return game_start(recording_new(level_bundle_new(level, &recipe)));
}

/* "wait 1800000" is a fair move, but the fuzzer would spend its time on nothing else. */
static bool is_quick(struct span text)
{
    uint64_t ticks = 0;
    for (struct span line; span_next_line(&text, &line);) {
        struct move move;
        struct error error;
        if (move_parse(span_cut(&line, '#'), &move, &error))
            ticks += move.ticks;
    }
    return ticks <= TICKS_ALLOWED;
}

static uint64_t serve(struct game *game, struct span text)
{
    char *bytes = mem_copy(text.start, text.length);
    bytes[text.length] = '\n'; /* fmemopen may refuse an empty buffer */
    FILE *in = fmemopen(bytes, text.length + 1, "r");
    struct mem_stream out;
    struct error error;
    const bool is_fine = bot_serve(game, 0, in, mem_stream_open(&out), &error);
    mem_stream_close(&out);
    assert(is_fine);
    for (size_t i = 0; i < out.length; i++)
        assert((uint8_t)out.text[i] >= ' ' || (out.text[i] == '\n' && out.text[i - 1] == '}'));
    free(out.text);
    fclose(in);
    free(bytes);
    return world_hash(recording_world(game->run));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct game game;
    const struct span text = {(const char *)data, size};
    if (!is_quick(text))
        return 0;
    if (!game.run)
        game = small_game();
    const uint64_t end = serve(&game, text);

    struct moves moves = history_moves(game.run->history, 0, history_length(game.run->history));
    struct mem_stream written;
    moves_write(mem_stream_open(&written), &moves, "\n");
    const uint64_t end_again = serve(&game, span_of(mem_stream_close(&written)));
    assert(end_again == end);
    free(written.text);
    moves_release(&moves);
    return 0;
}
