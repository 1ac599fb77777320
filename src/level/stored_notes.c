#include "stored_notes.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/quote.h"
#include "monkeymaze/level/aids.h"

void stored_notes_write(FILE *out, const struct level *level)
{
    const struct notes *notes = level->notes;
    for (enum aid aid = 0; aid < AID_COUNT; aid++)
        if (notes->needs & AID_BIT(aid))
            fprintf(out, "needs %s\n", aid_names[aid]);
    for (uint32_t i = 0; i < notes->lesson_count; i++) {
        const struct lesson *lesson = &notes->lessons[i];
        fprintf(out, "lesson %s ", occasion_names[lesson->occasion]);
        if (lesson->occasion == IN_ROOM)
            fprintf(out, "%" PRIu32 " %" PRIu32 " ", maze_x(level->maze, lesson->room),
                    maze_y(level->maze, lesson->room));
        quote_field(out, lesson->text);
        fputc('\n', out);
    }
    for (uint32_t i = 0; i < notes->step_count; i++) {
        fputs("solution ", out);
        move_write(out, notes->solution[i].move);
        fputc('\n', out);
    }
}

static bool read_lesson(struct lines *lines, const struct level *level)
{
    size_t occasion = 0;
    uint32_t room = NO_ROOM;
    if (!lines_choice(lines, "occasion", occasion_names, OCCASION_COUNT, &occasion))
        return false;
    if (occasion == IN_ROOM && !stored_room_read(lines, level->maze, &room))
        return false;
    char *text = lines_text(lines);
    if (!text)
        return false;
    const bool is_added =
        notes_add_lesson(level->notes, (enum occasion)occasion, room, span_of(text), lines->error);
    free(text);
    return is_added || lines_locate(lines);
}

static bool read_step(struct lines *lines, struct notes *notes)
{
    struct placed_move step = {0};
    const struct span text = span_take(&lines->line, lines->line.length);
    if (!move_parse(text, &step.move, lines->error) || !notes_add_step(notes, step, lines->error))
        return lines_locate(lines);
    return true;
}

bool stored_notes_read(struct lines *lines, struct level *level)
{
    while (lines_next_is(lines, "needs")) {
        size_t aid = 0;
        if (!lines_choice(lines, "aid", aid_names, AID_COUNT, &aid))
            return false;
        level->notes->needs |= AID_BIT(aid);
    }
    while (lines_next_is(lines, "lesson"))
        if (!read_lesson(lines, level))
            return false;
    while (lines_next_is(lines, "solution"))
        if (!read_step(lines, level->notes))
            return false;
    return true;
}
