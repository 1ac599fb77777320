#include "caption.h"

#include <inttypes.h>
#include <stdarg.h>

#include "monkeymaze/base/memory.h"

#define CUE_TIME (1500 * MILLISECOND)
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
    caption->until = clock->system_time + CUE_TIME;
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
                return caption_of(STYLE_WHISTLE, "A whistle, and someone is coming to look.");
    return caption_of(STYLE_WHISTLE, "A whistle, but nobody comes. It carries %" PRIu32 " rooms.",
                      level_rules(run->level)->player.whistle);
}

void caption_react(struct caption *caption, const struct recording *run)
{
    /* The most urgent comes last. */
    static const struct {
        enum cue cue;
        enum style style;
        const char *text;
    } reactions[] = {
        {CUE_NO_BANANA, STYLE_WARNING, "No bananas left."},
        {CUE_EXIT_LOCKED, STYLE_WARNING, "Locked. You need the key."},
        {CUE_MONKEY_SLIPPED_PAST, STYLE_WARNING, "It slipped past you. Wait for its rest."},
        {CUE_EXIT_BARRED, STYLE_WARNING, "Barred. It opens when the hunt is over."},
        {CUE_KEY_HIDDEN, STYLE_WARNING, "The monkey hides the key until the hunt is over."},
        {CUE_ECHO_NOTICED, STYLE_ECHO, "It has fallen for your echo. Go when the way is dark."},
        {CUE_ECHO_GONE, STYLE_ECHO, "Your echo is gone, and its catcher will look about."},
        {CUE_HUNT_OVER, STYLE_GOOD, "You got away: the hunt is over."},
        {CUE_BANANA_DODGED, STYLE_WARNING, "It saw you drop that banana, and stepped over it."},
        {CUE_MONSTER_FELL, STYLE_GOOD, "It slipped! You can run past it."},
        {CUE_KEY, STYLE_TREASURE, "You have the key!"},
        {CUE_KEY_STOLEN, STYLE_WARNING, "The key is stolen! Touch the thief to take it back."},
        {CUE_HEARD, STYLE_FLASH, " Heard! "},
        {CUE_SEEN, STYLE_FLASH, " Seen! "},
        {CUE_SHOUT, STYLE_FLASH, " Alarm! The others will come. "},
    };
    const uint32_t cues = recording_world(run)->cues;
    if (cues & CUE_GEM)
        caption_say(caption, &run->clock, STYLE_GEM, gem_taken(run).text);
    if (cues & CUE_WHISTLE)
        caption_say(caption, &run->clock, STYLE_WHISTLE, whistle_blown(run).text);
    for (size_t i = 0; i < COUNT_OF(reactions); i++)
        if (cues & reactions[i].cue)
            caption_say(caption, &run->clock, reactions[i].style, reactions[i].text);
}

struct caption caption_outcome(const struct recording *run)
{
    const struct world *world = recording_world(run);
    if (world->status == WORLD_WON)
        return caption_of(STYLE_GOOD, "The level is won.");
    if (world->status != WORLD_CAUGHT)
        return caption_of(STYLE_DANGER, "The level is lost.");
    return caption_of(STYLE_DANGER, "The %s has caught you. Rewind, or go on.",
                      level_kind(run->level, world->culprit)->name);
}
