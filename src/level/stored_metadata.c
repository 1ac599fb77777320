#include "stored_metadata.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/quote.h"
#include "monkeymaze/level/aids.h"

void stored_metadata_write(FILE *out, const struct level *level)
{
    const struct metadata *metadata = level->metadata;
    for (enum aid aid = 0; aid < AID_COUNT; aid++)
        if (metadata->needs & AID_BIT(aid))
            fprintf(out, "needs %s\n", aid_names[aid]);
    for (uint32_t i = 0; i < metadata->lesson_count; i++) {
        const struct lesson *lesson = &metadata->lessons[i];
        fprintf(out, "lesson %s ", occasion_names[lesson->occasion]);
        if (lesson->occasion == IN_ROOM)
            fprintf(out, "%" PRIu32 " %" PRIu32 " ", maze_x(level->maze, lesson->room),
                    maze_y(level->maze, lesson->room));
        quote_field(out, lesson->text);
        fputc('\n', out);
    }
    for (uint32_t i = 0; i < metadata->step_count; i++) {
        fputs("solution ", out);
        move_write(out, metadata->solution[i].move);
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
    const bool is_added = metadata_add_lesson(level->metadata, (enum occasion)occasion, room,
                                              span_of(text), lines->error);
    free(text);
    return is_added || lines_locate(lines);
}

static bool read_step(struct lines *lines, struct metadata *metadata)
{
    struct placed_move step = {0};
    const struct span text = span_take(&lines->line, lines->line.length);
    if (!move_parse(text, &step.move, lines->error) ||
        !metadata_add_step(metadata, step, lines->error))
        return lines_locate(lines);
    return true;
}

bool stored_metadata_read(struct lines *lines, struct level *level)
{
    while (lines_next_is(lines, "needs")) {
        size_t aid = 0;
        if (!lines_choice(lines, "aid", aid_names, AID_COUNT, &aid))
            return false;
        level->metadata->needs |= AID_BIT(aid);
    }
    while (lines_next_is(lines, "lesson"))
        if (!read_lesson(lines, level))
            return false;
    while (lines_next_is(lines, "solution"))
        if (!read_step(lines, level->metadata))
            return false;
    return true;
}
