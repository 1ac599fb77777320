#include "monkeymaze/maze/marks.h"

#include "monkeymaze/base/utf8.h"

static const char *const role_names[ROLE_COUNT] = {"wall", "floor", "start", "exit"};

bool maze_marks_have_role(const struct maze_marks *marks, enum mark_role role)
{
    for (uint32_t i = 0; i < marks->count; i++)
        if (marks->roles[i] == role)
            return true;
    return false;
}

enum mark_role maze_marks_role_of(const struct maze_marks *marks, uint32_t character)
{
    for (uint32_t i = 0; i < marks->count; i++)
        if (marks->characters[i] == character)
            return marks->roles[i];
    return ROLE_COUNT;
}

/* If `*rest` starts with a role and an equals sign, removes them. Otherwise returns ROLE_COUNT. */
static enum mark_role take_role(struct span *rest)
{
    struct span after = *rest;
    const struct span name = span_cut(&after, '=');
    for (enum mark_role role = 0; role < ROLE_COUNT && name.length < rest->length; role++) {
        if (span_is(span_trim(name), role_names[role])) {
            *rest = after;
            return role;
        }
    }
    return ROLE_COUNT;
}

static bool take_mark(struct maze_marks *marks, enum mark_role role, struct span *rest,
                      struct error *error)
{
    const char *text = rest->start;
    struct span entry = *rest;
    const enum mark_role next_role = take_role(&entry);
    if (next_role != ROLE_COUNT)
        return error_set(error, "--marks needs a comma before %s=", role_names[next_role]);
    const uint32_t character = utf8_next_visible(rest);
    const enum mark_role earlier = maze_marks_role_of(marks, character);
    if (character == 0)
        return error_set(error, "--marks takes only visible characters, in UTF-8");
    if (character == ' ' && role != ROLE_FLOOR)
        return error_set(error, "--marks cannot list a space under %s=: a space is always floor",
                         role_names[role]);
    if (earlier != ROLE_COUNT && earlier != role)
        return error_set(error, "--marks lists '%.*s' as both %s and %s", (int)(rest->start - text),
                         text, role_names[earlier], role_names[role]);
    if (marks->count == MARKS_MAX)
        return error_set(error, "--marks takes at most %d characters", MARKS_MAX);
    marks->characters[marks->count] = character;
    marks->roles[marks->count++] = role;
    return true;
}

bool maze_marks_parse(struct maze_marks *marks, struct span list, struct error *error)
{
    *marks = (struct maze_marks){0};
    do {
        const enum mark_role role = take_role(&list);
        if (role == ROLE_COUNT)
            return error_set(error,
                             "--marks expects wall=, floor=, start= or exit= at '%.*s'; "
                             "an example is wall=*,floor=-C,start=E,exit=X",
                             SPAN_SHOWN(list));
        struct span next = list;
        if (list.length == 0 || (span_skip(&next, ",") && take_role(&next) != ROLE_COUNT))
            return error_set(error, "--marks needs a character after %s=", role_names[role]);
        do {
            if (!take_mark(marks, role, &list, error))
                return false;
        } while (list.length > 0 && list.start[0] != ',');
    } while (span_skip(&list, ","));
    return true;
}
