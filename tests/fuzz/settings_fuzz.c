/* Gives each input to the settings, then to the key decoder in reads of varying size and delay. */
#include <assert.h>

#include "monkeymaze/base/utf8.h"
#include "monkeymaze/term/keys.h"
#include "monkeymaze/ui/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_bindings(const struct bindings *bindings)
{
    assert(bindings->keys[ACTION_QUIT][0] && bindings->keys[ACTION_HELP][0]);
    for (enum action action = 0; action < ACTION_NONE; action++) {
        for (int i = 0; i < KEYS_PER_ACTION && bindings->keys[action][i]; i++)
            assert(bindings_action(bindings, bindings->keys[action][i]) == action);
        const struct key_label label = bindings_label_all(bindings, action);
        for (struct span rest = span_of(label.text); rest.length > 0;) {
            const uint32_t code = utf8_next_visible(&rest);
            assert(code != 0);
        }
    }
}

static void check_keys(struct key_decoder *decoder, int64_t now)
{
    for (struct event event; (event = keys_next(decoder, now)).kind != EVENT_TIMEOUT;) {
        if (event.kind == EVENT_MOUSE)
            assert(event.mouse.x >= 0 && event.mouse.y >= 0);
        else
            assert(event.key >= ' ' && event.key <= KEYCODE_FOCUS_LOST);
    }
}

/* The first byte of each read gives its length and delay. No input may leave the decoder deaf. */
static void check_decoder(const uint8_t *data, size_t size)
{
    static const int64_t delays[] = {0, 30, 200, 600};
    struct key_decoder decoder = {0};
    int64_t now = 0;
    for (size_t at = 0, length = 0; at < size; at += length + 1) {
        length = data[at] % 64u < size - at - 1 ? data[at] % 64u : size - at - 1;
        now += delays[data[at] / 64] * MILLISECOND;
        keys_feed(&decoder, (struct span){(const char *)data + at + 1, length}, now);
        check_keys(&decoder, now);
    }
    now += SECOND;
    check_keys(&decoder, now);
    keys_feed(&decoder, span_of("q"), now);
    const uint32_t key = keys_next(&decoder, now).key;
    assert(key == 'q');
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct diagnostics diagnostics = {0};
    const struct settings settings = settings_parse("f", text, &diagnostics);
    for (size_t i = 0; i < diagnostics.count; i++)
        assert(diagnostics.items[i].message[0] == 'f');
    diagnostics_release(&diagnostics);
    check_bindings(&settings.bindings);
    check_decoder(data, size);
    return 0;
}
