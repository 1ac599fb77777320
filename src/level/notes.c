#include "monkeymaze/level/notes.h"

#include <string.h>

const char *const occasion_names[] = {"start",  "seen", "caught", "rewind", "echo", "whistle",
                                      "hidden", "slip", "gate",   "gem",    "key",  "room"};

const struct lesson *notes_lesson(const struct notes *notes, enum occasion occasion, uint32_t room)
{
    for (uint32_t i = 0; i < notes->lesson_count; i++)
        if (notes->lessons[i].occasion == occasion && notes->lessons[i].room == room)
            return &notes->lessons[i];
    return NULL;
}

bool notes_add_lesson(struct notes *notes, enum occasion occasion, uint32_t room, struct span text,
                      struct error *error)
{
    if (notes_lesson(notes, occasion, room))
        return error_set(error, "there is already a lesson for this %s",
                         occasion == IN_ROOM ? "room" : "occasion");
    if (notes->lesson_count == LESSONS_MAX)
        return error_set(error, "a level has at most %d lessons", LESSONS_MAX);
    if (text.length > LESSON_MAX)
        return error_set(error, "a lesson has at most %d bytes", LESSON_MAX);
    struct lesson *lesson = &notes->lessons[notes->lesson_count++];
    *lesson = (struct lesson){.occasion = occasion, .room = room};
    memcpy(lesson->text, text.start, text.length);
    return true;
}

bool notes_add_step(struct notes *notes, struct placed_move step, struct error *error)
{
    if (notes->step_count == STEPS_MAX)
        return error_set(error, "a solution has at most %d moves", STEPS_MAX);
    if (step.move.ticks > SOLUTION_TICKS_MAX - notes->solution_ticks)
        return error_set(error, "a solution has at most %d ticks", SOLUTION_TICKS_MAX);
    notes->solution_ticks += step.move.ticks;
    notes->solution[notes->step_count++] = step;
    return true;
}
