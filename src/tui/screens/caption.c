#include "caption.h"

#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/senses.h"
#include "monkeymaze/world/weather.h"

#define CUE_TIME (1500 * MILLISECOND)
#define TROUBLE_TIME (6 * SECOND)

enum { LESSON_TICKS = 8 * TICKS_PER_SECOND };

bool caption_is_showing(const struct caption *caption, const struct clock *clock)
{
    return clock->system_time < caption->until;
}

static struct caption saying(enum style style, const char *text)
{
    struct caption caption = {.style = style};
    snprintf(caption.text, sizeof caption.text, "%s", text);
    return caption;
}

void caption_say(struct caption *caption, const struct clock *clock, enum style style,
                 const char *text)
{
    if (caption->is_trouble && caption_is_showing(caption, clock))
        return;
    *caption = saying(style, text);
    caption->until = clock->system_time + CUE_TIME;
}

void caption_warn(struct caption *caption, const struct clock *clock, const struct error *trouble)
{
    *caption = saying(STYLE_DANGER, trouble->message);
    caption->until = clock->system_time + TROUBLE_TIME;
    caption->is_trouble = true;
}

void caption_dismiss(struct caption *caption)
{
    if (!caption->is_trouble)
        caption->until = 0;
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
        {CUE_EXIT_LOCKED, STYLE_WARNING, "Locked. The monkey has the key."},
        {CUE_MONKEY_SLIPPED_PAST, STYLE_WARNING, "It slipped past you. Wait for its rest."},
        {CUE_MONSTER_FELL, STYLE_GOOD, "It slipped! You can run past it."},
        {CUE_KEY, STYLE_TREASURE, "You have the key!"},
        {CUE_HEARD, STYLE_FLASH, " Heard! "},
        {CUE_SEEN, STYLE_FLASH, " Seen! "},
        {CUE_SHOUT, STYLE_FLASH, " Alarm! The others will come. "},
    };
    for (size_t i = 0; i < COUNT_OF(reactions); i++)
        if (recording_world(run)->cues & reactions[i].cue)
            caption_say(caption, &run->clock, reactions[i].style, reactions[i].text);
}

static struct caption forecast(struct weather weather)
{
    struct caption caption = {.style = STYLE_RAIN};
    snprintf(caption.text, sizeof caption.text,
             weather.sky == SKY_RAINING ? "Raining for %u s: they can hardly see."
                                        : "Rain in %u s.",
             (unsigned)((weather.ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND));
    return caption;
}

static struct caption opening_words(const struct level *level, const char *lesson)
{
    if (*lesson)
        return saying(STYLE_TEXT, lesson);
    if (level->par == 0)
        return saying(STYLE_WARNING,
                      "This level is unchecked and may be unwinnable. Get the key, then get out.");
    return saying(STYLE_TEXT,
                  "You are @. Touch the monkey m while it rests to take its key, then reach [X].");
}

struct caption caption_advise(const struct recording *run, const char *lesson)
{
    const struct world *world = recording_world(run);
    const struct weather weather = weather_at(run->level, world->tick);
    if (world->status != WORLD_PLAYING)
        return saying(STYLE_TEXT, "");
    if (world->cues & CUE_RESPAWN)
        return saying(STYLE_TEXT, "You are safe near the start. The monkey has the key.");
    if (body_is_hidden(run->level, &world->player.body))
        return saying(STYLE_GOOD, "You are hidden.");
    if (world->player.body.exposed)
        return saying(STYLE_DANGER, "You were watched going in: this bush does not hide you.");
    if (world->hunt > 0)
        return saying(STYLE_DANGER, "They know where you were. Get out of sight.");
    if (weather.sky != SKY_CLEAR)
        return forecast(weather);
    if (world->player.has_key)
        return saying(STYLE_TEXT, "You have the key. Get to the exit.");
    if (world->tick == 0 || (*lesson && world->tick < LESSON_TICKS))
        return opening_words(run->level, lesson);
    return saying(STYLE_TEXT, "The monkey has the key. Reach it while it rests.");
}

struct caption caption_outcome(const struct recording *run)
{
    const struct world *world = recording_world(run);
    if (world->status == WORLD_WON)
        return saying(STYLE_GOOD, "The level is won.");
    if (world->status != WORLD_CAUGHT)
        return saying(STYLE_DANGER, "The level is lost.");
    struct caption caption = {.style = STYLE_DANGER};
    snprintf(caption.text, sizeof caption.text, "The %s has caught you. Rewind, or go on.",
             level_kind(run->level, world->culprit)->name);
    return caption;
}
