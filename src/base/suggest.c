#include "monkeymaze/base/suggest.h"

#include <ctype.h>
#include <stdio.h>

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Edits needed, ignoring case. Swapping two neighbours counts as one: it is the commonest slip. */
static size_t edit_distance(struct span a, struct span b)
{
    size_t rows[3][SUGGEST_NAME_MAX + 1] = {{0}};
    for (size_t j = 0; j <= b.length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a.length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b.length; j++) {
            const size_t change = same_letter(a.start[i - 1], b.start[j - 1]) ? 0 : 1;
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + change);
            if (i > 1 && j > 1 && same_letter(a.start[i - 1], b.start[j - 2]) &&
                same_letter(a.start[i - 2], b.start[j - 1]))
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a.length % 3][b.length];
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
