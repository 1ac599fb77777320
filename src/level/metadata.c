#include "monkeymaze/level/metadata.h"

#include <string.h>

const char *const occasion_names[] = {"start",  "seen", "caught", "rewind", "echo", "whistle",
                                      "hidden", "slip", "gate",   "gem",    "key",  "room"};

const char *const prize_names[] = {"key", "idol"};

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

bool metadata_add_hint(struct metadata *metadata, uint32_t room, struct span text,
                       struct error *error)
{
    if (metadata->hint_count == HINTS_MAX)
        return error_set(error, "a level has at most %d hints", HINTS_MAX);
    if (text.length > HINT_MAX)
        return error_set(error, "a hint has at most %d bytes", HINT_MAX);
    struct hint *hint = &metadata->hints[metadata->hint_count++];
    *hint = (struct hint){.room = room};
    memcpy(hint->text, text.start, text.length);
    return true;
}

bool metadata_add_story_line(struct metadata *metadata, struct span text, struct error *error)
{
    struct story *story = &metadata->story;
    if (story->line_count == STORY_LINES_MAX)
        return error_set(error, "a story has at most %d lines", STORY_LINES_MAX);
    if (text.length > STORY_LINE_MAX)
        return error_set(error, "a line of a story has at most %d bytes", STORY_LINE_MAX);
    char *line = story->lines[story->line_count++];
    memcpy(line, text.start, text.length);
    line[text.length] = '\0';
    return true;
}

bool metadata_add_idea(struct metadata *metadata, struct span name, struct error *error)
{
    for (size_t i = 0; i < name.length; i++)
        if (!ascii_is_letter(name.start[i]) && !ascii_is_digit(name.start[i]) &&
            name.start[i] != '-')
            return error_set(error,
                             "the name of an idea has only letters, digits and hyphens, not '%.*s'",
                             SPAN_SHOWN(name));
    const size_t used = strlen(metadata->ideas);
    const char *comma = used > 0 ? "," : "";
    if (used + strlen(comma) + name.length > IDEAS_TEXT_MAX)
        return error_set(error, "the list of ideas has at most %d bytes", IDEAS_TEXT_MAX);
    snprintf(metadata->ideas + used, sizeof metadata->ideas - used, "%s%.*s", comma,
             (int)name.length, name.start);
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
