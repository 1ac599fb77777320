#include "monkeymaze/replay/recording.h"

#include <stdlib.h>

#include "fog.h"
#include "monkeymaze/base/memory.h"

static void lift_fog(const struct recording *recording)
{
    if (recording->seen)
        fog_reveal(recording->level, recording_world(recording), recording->seen, recording->glow);
}

struct recording *recording_new(struct level_bundle bundle)
{
    struct recording *recording = mem_alloc(1, sizeof *recording);
    recording->level = bundle.level;
    recording->recipe = bundle.recipe;
    recording->metadata = bundle.metadata;
    recording->glow = flood_new(bundle.level->maze);
    recording->clock.scale = SCALE_ONE;
    recording_restart(recording);
    return recording;
}

void recording_free(struct recording *recording)
{
    if (!recording)
        return;
    free(recording->seen);
    history_free(recording->history);
    flood_free(recording->glow);
    level_bundle_free(recording_bundle(recording));
    free(recording);
}

void recording_return_bundle(struct recording *recording)
{
    recording->level = NULL;
    recording->recipe = NULL;
    recording->metadata = NULL;
}

void recording_restart(struct recording *recording)
{
    const struct level *level = recording->level;
    const struct clock old = recording->clock;
    clock_reset(&recording->clock, old.hardware_time);
    clock_set_scale(&recording->clock, old.scale);
    history_free(recording->history);
    recording->history = history_new(level);
    recording->assists =
        (struct assists){.slowest = SPEED_QUADRUPLE,
                         .hints = recording->assists.hints,
                         .is_practice = recipe_has(recording->recipe, OPTION_FLOOR)};
    free(recording->seen);
    recording->seen = level->conditions.fog ? mem_alloc(maze_room_count(level->maze), 1) : NULL;
    lift_fog(recording);
}

static void set_clock(struct recording *recording)
{
    clock_set_virtual(&recording->clock, recording_world(recording)->tick * TICK_TIME);
}

bool recording_play(struct recording *recording, enum command command)
{
    if (!history_play(recording->history, command))
        return false;
    lift_fog(recording);
    if (recording->clock.virtual_time / TICK_TIME != recording_world(recording)->tick)
        set_clock(recording);
    return true;
}

void recording_seek(struct recording *recording, uint32_t tick)
{
    history_seek(recording->history, tick);
    set_clock(recording);
}

void recording_rewind(struct recording *recording, uint32_t tick)
{
    history_rewind(recording->history, tick);
    set_clock(recording);
}

void recording_forward(struct recording *recording, uint32_t ticks)
{
    history_forward(recording->history, ticks);
    lift_fog(recording);
    set_clock(recording);
}
