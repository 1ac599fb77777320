#include "monkeymaze/base/suggest.h"

#include <stdio.h>

#include "monkeymaze/base/bounds.h"

static bool same_letter(char a, char b)
{
    return ascii_lower(a) == ascii_lower(b);
}

/* Returns the edit distance, ignoring case. Swapping two adjacent letters counts as one edit,
 * because it is the most common typing mistake. */
static uint32_t edit_distance(struct span a, struct span b)
{
    /* edits[i][j] is the distance between the first i letters of `a` and the first j letters of
     * `b`. */
    uint32_t edits[SUGGEST_NAME_MAX + 1][SUGGEST_NAME_MAX + 1];
    for (uint32_t j = 0; j <= b.length; j++)
        edits[0][j] = j;
    for (uint32_t i = 1; i <= a.length; i++) {
        edits[i][0] = i;
        for (uint32_t j = 1; j <= b.length; j++) {
            const uint32_t cost = same_letter(a.start[i - 1], b.start[j - 1]) ? 0 : 1;
            const uint32_t by_changing = edits[i - 1][j - 1] + cost;
            const uint32_t by_adding_or_dropping = smaller(edits[i][j - 1], edits[i - 1][j]) + 1;
            edits[i][j] = smaller(by_changing, by_adding_or_dropping);
            const bool are_swapped = i > 1 && j > 1 &&
                                     same_letter(a.start[i - 1], b.start[j - 2]) &&
                                     same_letter(a.start[i - 2], b.start[j - 1]);
            if (are_swapped)
                edits[i][j] = smaller(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[a.length][b.length];
}

struct suggestion suggest_for(struct span wrong)
{
    return (struct suggestion){.wrong = wrong, .distance = 2 + wrong.length / 4};
}

void suggest_consider(struct suggestion *suggestion, struct span name)
{
    if (name.length > SUGGEST_NAME_MAX || suggestion->wrong.length > SUGGEST_NAME_MAX)
        return;
    const size_t distance = edit_distance(suggestion->wrong, name);
    if (distance >= suggestion->distance)
        return;
    suggestion->distance = distance;
    snprintf(suggestion->hint, sizeof suggestion->hint, "; did you mean '%.*s'?", (int)name.length,
             name.start);
}
