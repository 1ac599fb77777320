#include "monkeymaze/replay/trace.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/world/observer.h"

struct tracer {
    FILE *out;
    const struct level *level;
};

/* Monsters are numbered from 1 in the level's order, whatever their kinds. */
static void write_creature(const struct tracer *tracer, uint32_t who)
{
    if (who < FIRST_MONSTER)
        fputs(who == MONKEY ? " monkey" : " umbrella", tracer->out);
    else
        fprintf(tracer->out, " %s#%" PRIu32, level_kind(tracer->level, who)->name,
                who - FIRST_MONSTER + 1);
}

static void begin_line(const struct tracer *tracer, const struct world *world, uint32_t who)
{
    fprintf(tracer->out, "%" PRIu32, world->tick);
    write_creature(tracer, who);
}

static void write_state(FILE *out, const char *word, const struct fsm *machine, uint32_t state)
{
    fprintf(out, " %s %s::%s", word, fsm_state_map(machine, state), fsm_state_name(machine, state));
}

static void write_state_change(void *context, const struct world *world, uint32_t who,
                               uint32_t event)
{
    const struct tracer *tracer = context;
    const struct fsm *machine = level_script(tracer->level, who)->machine;
    const struct fsm_place *place = &world->creatures[who].place;
    begin_line(tracer, world, who);
    write_state(tracer->out, "enters", machine, place->state);
    if (place->previous != FSM_NONE) {
        write_state(tracer->out, "from", machine, place->previous);
        fprintf(tracer->out, " on %s",
                event == FSM_NONE ? "Default" : fsm_use(machine, FSM_EVENT, event)->name);
    }
    fputc('\n', tracer->out);
}

static void write_sending(void *context, const struct world *world, const struct message *message,
                          const char *name)
{
    const struct tracer *tracer = context;
    const struct fsm *machine = level_script(tracer->level, message->sender)->machine;
    struct span action = span_of(fsm_use(machine, FSM_ACTION, message->action)->name);
    const struct span verb = span_cut(&action, '.'); /* the "shout" of shout.alarm */
    begin_line(tracer, world, message->sender);
    fprintf(tracer->out, " sends %s by %.*s due %" PRIu32 "\n", name, (int)verb.length, verb.start,
            message->due);
}

static void write_receipt(void *context, const struct world *world, uint32_t who, uint32_t sender,
                          const char *name)
{
    const struct tracer *tracer = context;
    begin_line(tracer, world, who);
    fprintf(tracer->out, " receives %s from", name);
    write_creature(tracer, sender);
    fputc('\n', tracer->out);
}

/* This does not use history_seek, which would skip ticks by jumping to snapshots. */
void trace_write(FILE *out, const struct recording *run)
{
    struct tracer tracer = {out, run->level};
    const struct observer observer = {write_state_change, write_sending, write_receipt, &tracer};
    struct level observed = *run->level; /* It borrows the maze, the cast and the posts. */
    observed.observer = &observer;
    struct world *world = world_new(&observed);
    struct flood *flood = flood_new(observed.maze);
    for (uint32_t tick = 1; tick <= history_length(run->history) && !ferror(out); tick++)
        history_apply_tick(run->history, &observed, world, flood);
    flood_free(flood);
    free(world);
}
