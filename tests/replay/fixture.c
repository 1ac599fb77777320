#include "fixture.h"

struct recording *run_drawn(const struct drawn *drawn)
{
    struct level_bundle bundle = drawn_bundle(drawn);
    struct error error;
    ck_assert(recipe_set(bundle.recipe, OPTION_MAZE, "drawn.txt", &error));
    return recording_new(bundle);
}

struct recording *run_busy(uint32_t seed)
{
    return run_drawn(&(struct drawn){
        .picture = "| @           G             |\n"
                   "+   +---+   +---+   +---+   +\n"
                   "|     m     | \"   S<|       |\n"
                   "+   +---+   +---+   +   +---+\n"
                   "|     H           B       X |\n",
        .routes = {"EE WW", NULL, "ENNS SW", "EN SW"},
        .seed = test_format("%u", (unsigned)seed),
        .rain = true,
        .fog = true,
        .rules = "[player]\npace = 10\nbananas = 16\n[level]\nsafe-distance = 1\n"
                 "[normal]\nlives = 99\nrewind = unlimited\n[fog]\nglow = 1\n",
    });
}

enum command wander(const struct recording *run, struct rng *rng)
{
    const struct world *world = recording_world(run);
    const uint32_t draw = rng_below(rng, 200);
    if (world->status == WORLD_CAUGHT)
        return COMMAND_RESPAWN;
    if (mover_next_room(run->level->maze, &world->player.body.at) == run->level->exit)
        return COMMAND_WEST;
    if (draw < 2)
        return draw == 0 ? COMMAND_BANANA : COMMAND_STOP;
    const bool is_in_a_room = world->player.body.at.step == 0;
    return is_in_a_room ? command_toward((enum direction)(draw % DIRECTION_COUNT)) : COMMAND_NONE;
}

void wander_for(struct recording *run, struct rng *rng, uint32_t ticks)
{
    while (ticks > 0 && recording_play(run, wander(run, rng)))
        ticks--;
    ck_assert_uint_eq(ticks, 0);
}

uint64_t hash_of(const struct recording *run)
{
    return world_hash(recording_world(run));
}

const char *text_of(const struct recording *run)
{
    struct mem_stream text;
    recording_write(mem_stream_open(&text), run);
    return test_keep(mem_stream_close(&text));
}

struct recording *run_from(const char *text)
{
    struct error error;
    struct recording *run = recording_read("f", span_of(text), &(struct progress){0}, &error);
    ck_assert_msg(run, "%s", error.message);
    return run;
}

const char *refusal_of(const char *text)
{
    struct error error;
    ck_assert_msg(!recording_read("f", span_of(text), &(struct progress){0}, &error), "accepted");
    return test_format("%s", error.message);
}
