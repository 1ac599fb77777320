#include "monkeymaze/level/metadata.h"

#include <string.h>

const char *const occasion_names[] = {"start",  "seen", "caught", "rewind", "echo", "whistle",
                                      "hidden", "slip", "gate",   "gem",    "key",  "room"};

const struct lesson *metadata_lesson(const struct metadata *metadata, enum occasion occasion,
                                     uint32_t room)
{
    for (uint32_t i = 0; i < metadata->lesson_count; i++)
        if (metadata->lessons[i].occasion == occasion && metadata->lessons[i].room == room)
            return &metadata->lessons[i];
    return NULL;
}

bool metadata_add_lesson(struct metadata *metadata, enum occasion occasion, uint32_t room,
                         struct span text, struct error *error)
{
    if (metadata_lesson(metadata, occasion, room))
        return error_set(error, "there is already a lesson for this %s",
                         occasion == IN_ROOM ? "room" : "occasion");
    if (metadata->lesson_count == LESSONS_MAX)
        return error_set(error, "a level has at most %d lessons", LESSONS_MAX);
    if (text.length > LESSON_MAX)
        return error_set(error, "a lesson has at most %d bytes", LESSON_MAX);
    struct lesson *lesson = &metadata->lessons[metadata->lesson_count++];
    *lesson = (struct lesson){.occasion = occasion, .room = room};
    memcpy(lesson->text, text.start, text.length);
    return true;
}

bool metadata_add_step(struct metadata *metadata, struct placed_move step, struct error *error)
{
    if (metadata->step_count == STEPS_MAX)
        return error_set(error, "a solution has at most %d moves", STEPS_MAX);
    if (step.move.ticks > SOLUTION_TICKS_MAX - metadata->solution_ticks)
        return error_set(error, "a solution has at most %d ticks", SOLUTION_TICKS_MAX);
    metadata->solution_ticks += step.move.ticks;
    metadata->solution[metadata->step_count++] = step;
    return true;
}
