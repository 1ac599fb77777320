#include "monkeymaze/level/aids.h"

#include <string.h>
#include <strings.h>

const char *const aid_names[] = {"whistle", "banana", "echo", "bush", "rain"};

static bool add_aid(struct span word, uint32_t *aids, struct error *error)
{
    for (enum aid aid = 0; aid < AID_COUNT; aid++) {
        const char *name = aid_names[aid];
        if (word.length == strlen(name) && strncasecmp(word.start, name, word.length) == 0) {
            *aids |= AID_BIT(aid);
            return true;
        }
    }
    return error_set(error, "'%.*s' is not one of whistle, banana, echo, bush and rain",
                     SPAN_SHOWN(word));
}

bool aids_parse(struct span text, uint32_t *aids, struct error *error)
{
    *aids = 0;
    while (text.length > 0) {
        struct span item = span_cut(&text, ',');
        struct span word;
        while (span_next_word(&item, &word))
            if (!add_aid(word, aids, error))
                return false;
    }
    return true;
}
