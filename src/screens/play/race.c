#include "race.h"

#include <inttypes.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/ui/busy.h"

static enum ghost_search find_ghost(struct ui *ui, struct game *game, struct error *error)
{
    struct busy busy;
    const enum ghost_search search = ghost_find_best(
        &game->ghost, game->run->level, busy_start(&busy, ui, "Loading the ghost"), error);
    clock_skip(&game->run->clock, clock_hardware_now()); /* The wait does not count as play. */
    return search;
}

struct caption race_begin(struct ui *ui, struct game *game)
{
    struct error reason;
    if (ui->settings.ghost) {
        if (find_ghost(ui, game, &reason) == GHOST_UNREADABLE)
            return caption_of(STYLE_WARNING, "No ghost: %s.", reason.message);
    } else if (game->ghost && !game->ghost->is_given) {
        ghost_free(game->ghost); /* It may no longer be the best run. */
        game->ghost = NULL;
    }
    const struct ghost *ghost = game->ghost;
    if (!ui->settings.ghost || !ghost || recording_world(game->run)->tick > 0)
        return (struct caption){0};
    return caption_of(STYLE_TEXT, "Race the ghost of %s (%s).",
                      ghost->is_given ? file_name(ghost->path) : "your best run",
                      ghost->has_won ? score_time(ghost->ticks).text : "no win");
}

struct caption race_switch(struct ui *ui, struct game *game)
{
    struct error reason;
    if (!game->mode->keeps_records && !game->ghost)
        return caption_of(STYLE_WARNING, "No ghost: a floor keeps no record.");
    ui->settings.ghost = !ui->settings.ghost || !game->ghost;
    if (!ui->settings.ghost)
        return caption_of(STYLE_TEXT, "The ghost is off.");
    if (!game->ghost && find_ghost(ui, game, &reason) != GHOST_FOUND)
        return caption_of(STYLE_WARNING, "No ghost: %s.", reason.message);
    return caption_of(STYLE_TEXT, "The ghost is on.");
}

const struct mover *race_ghost(const struct ui *ui, const struct game *game)
{
    const struct recording *run = game->run;
    if (!ui->settings.ghost || !game->ghost)
        return NULL;
    return ghost_at(game->ghost, run->level->maze, recording_world(run)->tick, run->seen);
}

/* This has hundredths, because a race is often closer than the tenths that times are shown in. */
static struct phrase margin(uint32_t ours, uint32_t theirs)
{
    const uint32_t ticks = larger(ours, theirs) - smaller(ours, theirs);
    const uint32_t hundredths = ticks * (100 / TICKS_PER_SECOND);
    return phrase_format("%" PRIu32 ".%02" PRIu32 "s", hundredths / 100, hundredths % 100);
}

/* During a hunt it says nothing, so that it does not replace a more urgent message. */
struct caption race_news(const struct ui *ui, const struct game *game)
{
    const struct ghost *ghost = game->ghost;
    const struct world *world = recording_world(game->run);
    if (!ui->settings.ghost || !ghost || world->hunt > 0)
        return (struct caption){0};
    if ((world->cues & CUE_KEY) && ghost->key_tick > 0 && world->tick != ghost->key_tick)
        return caption_of(STYLE_TREASURE, "You have the %s! %s %s the ghost.",
                          prize_names[game->run->metadata->prize],
                          margin(world->tick, ghost->key_tick).text,
                          world->tick < ghost->key_tick ? "before" : "after");
    if (ghost->has_won && world->tick == ghost->ticks)
        return caption_of(STYLE_TEXT, "The ghost is out.");
    return (struct caption){0};
}

struct caption race_result(const struct game *game)
{
    const uint32_t ours = recording_world(game->run)->tick;
    const uint32_t theirs = game->ghost->ticks;
    if (!game->ghost->has_won)
        return caption_of(STYLE_GOOD, "The ghost never got out.");
    if (ours < theirs)
        return caption_of(STYLE_GOOD, "You beat the ghost by %s.", margin(ours, theirs).text);
    if (ours > theirs)
        return caption_of(STYLE_TEXT, "The ghost beat you by %s.", margin(ours, theirs).text);
    return caption_of(STYLE_TEXT, "A dead heat with the ghost.");
}
