#include "caption.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "monkeymaze/base/memory.h"

#define GLANCE_TIME (1500 * MILLISECOND)
#define TIME_PER_LETTER (50 * MILLISECOND)
#define ERROR_TIME (6 * SECOND)

bool caption_is_showing(const struct caption *caption, const struct clock *clock)
{
    return clock->system_time < caption->until;
}

struct caption caption_of(enum style style, const char *format, ...)
{
    struct caption caption = {.style = style};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(caption.text, sizeof caption.text, format, arguments);
    va_end(arguments);
    return caption;
}

void caption_say(struct caption *caption, const struct clock *clock, enum style style,
                 const char *text)
{
    if (caption->is_error && caption_is_showing(caption, clock))
        return;
    *caption = caption_of(style, "%s", text);
    caption->since = clock->system_time;
    caption->until = caption->since + GLANCE_TIME + (int64_t)strlen(text) * TIME_PER_LETTER;
}

void caption_warn(struct caption *caption, const struct clock *clock, const struct error *errors)
{
    *caption = caption_of(STYLE_DANGER, "%s", errors->message);
    caption->until = clock->system_time + ERROR_TIME;
    caption->is_error = true;
}

void caption_dismiss(struct caption *caption)
{
    if (!caption->is_error)
        caption->until = 0;
}

void caption_resume(struct caption *caption)
{
    if (caption->urgency == 0)
        caption_dismiss(caption);
}

void caption_age(struct caption *caption)
{
    caption->since -= TICK_TIME;
    caption->until -= TICK_TIME;
}

static void report(struct caption *caption, const struct clock *clock, struct caption news,
                   uint32_t urgency)
{
    const bool is_unread = clock->system_time < caption->since + GLANCE_TIME;
    if (caption_is_showing(caption, clock) && is_unread && caption->urgency > urgency)
        return;
    caption_say(caption, clock, news.style, news.text);
    caption->urgency = urgency;
}

static struct caption gem_taken(const struct recording *run)
{
    const uint32_t taken = world_gems_taken(recording_world(run));
    if (taken == run->level->gem_count)
        return caption_of(STYLE_GEM, "You have every gem!");
    return caption_of(STYLE_GEM, "A gem: %" PRIu32 " of %" PRIu32 ".", taken,
                      run->level->gem_count);
}

static struct caption whistle_blown(const struct recording *run)
{
    const struct world *world = recording_world(run);
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        for (uint32_t i = 0; i < world->noise_count; i++)
            if (world->noises[i].carry > 0 && world->creatures[who].goal == world->noises[i].room)
                return caption_of(STYLE_WHISTLE,
                                  "A monster heard the whistle, and is coming to look.");
    return caption_of(STYLE_WHISTLE,
                      "No monster answers the whistle. It carries %" PRIu32 " rooms.",
                      level_rules(run->level)->player.whistle);
}

void caption_react(struct caption *caption, const struct recording *run, uint32_t cues)
{
    /* The most urgent comes last. */
    static const struct {
        enum cue cue;
        enum style style;
        const char *text;
        const char *after_prize; /* If this is not NULL, the name of the prize and this follow. */
    } reactions[] = {
        {CUE_EXIT_LOCKED, STYLE_WARNING, "The exit is locked. You need the ", "."},
        {CUE_MONKEY_SLIPPED_PAST, STYLE_WARNING,
         "The monkey slipped past. Touch it while it rests.", NULL},
        {CUE_EXIT_BARRED, STYLE_WARNING, "The exit stays shut while you are hunted.", NULL},
        {CUE_KEY_HIDDEN, STYLE_WARNING, "The monkey hides the ", " until the hunt is over."},
        {CUE_ECHO_NOTICED, STYLE_ECHO, "A monster has noticed your echo.", NULL},
        {CUE_ECHO_GONE, STYLE_ECHO, "Your echo is gone. Keep out of the monster's light.", NULL},
        {CUE_HUNT_OVER, STYLE_GOOD, "You got away: the hunt is over.", NULL},
        {CUE_BANANA_DODGED, STYLE_WARNING,
         "The monster saw you drop that banana, and stepped over it.", NULL},
        {CUE_MONSTER_FELL, STYLE_GOOD, "The monster slipped! You can run past it.", NULL},
        {CUE_KEY, STYLE_TREASURE, "You have the ", "!"},
        {CUE_KEY_STOLEN, STYLE_WARNING, "The ", " is stolen! Touch the thief to take it back."},
        {CUE_HEARD, STYLE_FLASH, " Heard! ", NULL},
        {CUE_SEEN, STYLE_FLASH, " Seen! ", NULL},
        {CUE_SHOUT, STYLE_FLASH, " Alarm! Other monsters will come. ", NULL},
    };
    if (cues & CUE_GEM)
        report(caption, &run->clock, gem_taken(run), 1);
    if (cues & CUE_WHISTLE)
        report(caption, &run->clock, whistle_blown(run), 1);
    for (uint32_t i = 0; i < COUNT_OF(reactions); i++) {
        if (!(cues & reactions[i].cue))
            continue;
        const char *after = reactions[i].after_prize;
        report(caption, &run->clock,
               caption_of(reactions[i].style, "%s%s%s", reactions[i].text,
                          after ? prize_names[run->metadata->prize] : "", after ? after : ""),
               i + 1);
    }
}
