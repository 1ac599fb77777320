#include "monkeymaze/level/aids.h"

const char *const aid_names[] = {"whistle", "banana", "echo", "bush", "rain"};

bool aids_parse(struct span text, uint32_t *aids, struct error *error)
{
    *aids = 0;
    while (text.length > 0) {
        struct span item = span_cut(&text, ',');
        struct span word;
        while (span_next_word(&item, &word)) {
            const uint32_t aid = span_find_word(word, aid_names, AID_COUNT);
            if (aid == AID_COUNT)
                return error_set(error, "'%.*s' is not one of whistle, banana, echo, bush and rain",
                                 SPAN_SHOWN(word));
            *aids |= AID_BIT(aid);
        }
    }
    return true;
}
