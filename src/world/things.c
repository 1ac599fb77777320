#include "monkeymaze/world/things.h"

#include <stddef.h>

const struct thing_row things[THING_COUNT] = {
    [THING_BUSH] = {"bush", "bushes", '"', "a bush hides you", TRAIT_HIDES | TRAIT_IS_AVOIDED},
    [THING_START] = {"start", NULL, 'S', "the start", 0},
    [THING_EXIT] = {"exit", "exits", 'G', "the exit", 0},
    [THING_GEM] = {"gem", "gems", '$', "a gem", 0},
    [THING_PLATE] = {"plate", "plates", 'a', "a plate opens", 0},
    [THING_GATE] = {"gate", "gates", 'A', "its gate", TRAIT_STOPS_BODIES},
    [THING_BANANA] = {"banana", "bananas", 0, "a banana", 0},
    [THING_PEEL] = {"peel", "peels", 0, "its peel", 0},
};

enum thing ground_with_mark(char mark)
{
    enum thing thing = 0;
    while (thing < GROUND_THING_COUNT && things[thing].mark != mark)
        thing++;
    return thing < GROUND_THING_COUNT ? thing : NO_THING;
}
