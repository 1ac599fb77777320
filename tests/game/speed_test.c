/* Tests that speed does not change a game. The real scheduler runs it, with simulated hardware
 * times. */
#include "monkeymaze/clock/scheduler.h"
#include "monkeymaze/modes/modes.h"
#include "player.h"

enum { TICKS = 1500 };

struct driver {
    struct game game;
    struct rng commands;
    uint64_t hashes[TICKS + 1];
    uint32_t saves;
};

static void tick(void *context)
{
    struct driver *driver = context;
    struct recording *run = driver->game.run;
    game_play(&driver->game, wander(run, &driver->commands));
    driver->hashes[recording_world(run)->tick] = hash_of(run);
    if (recording_world(run)->tick == TICKS)
        clock_stop(&run->clock);
}

/* A save must load whenever it was made, even if a tick was due at the same time. */
static void save(void *context)
{
    struct driver *driver = context;
    recording_free(run_from(text_of(driver->game.run)));
    driver->saves++;
}

/* Does what a player might do between frames. With SPEED_COUNT, it keeps changing the speed. */
static void act_at_random(struct driver *driver, struct rng *rng, enum speed speed)
{
    struct clock *clock = &driver->game.run->clock;
    const uint32_t draw = rng_below(rng, 20);
    const bool is_caught = recording_world(driver->game.run)->status == WORLD_CAUGHT;
    ck_assert(!is_caught || !clock->running);
    if (is_caught || (draw == 0 && !clock->running && speed == SPEED_COUNT))
        tick(driver);
    else if (draw < 4)
        clock_stop(clock);
    else if (draw < 12)
        clock_start(clock);
    else
        clock_set_scale(clock, speed_scale(speed < SPEED_COUNT ? speed : draw % SPEED_COUNT));
}

static void drive(struct driver *driver, enum speed speed)
{
    struct recording *run = driver->game.run;
    struct scheduler scheduler = {.clock = &run->clock};
    struct rng rng = {speed};
    scheduler_add(&scheduler, (struct task){TASK_VIRTUAL, TICK_TIME, tick, driver});
    scheduler_add(&scheduler, (struct task){TASK_VIRTUAL, 4 * SECOND, save, driver});
    clock_set_scale(&run->clock, speed_scale(speed % SPEED_COUNT));
    for (int64_t now = 0; recording_world(run)->tick < TICKS;) {
        now += rng_below(&rng, 50) == 0 ? 2 * GAP_LIMIT : rng_below(&rng, 300 * MILLISECOND);
        scheduler_begin_frame(&scheduler, now);
        if (recording_world(run)->tick < TICKS)
            act_at_random(driver, &rng, speed);
        scheduler_end_frame(&scheduler, now);
        ck_assert_int_eq(run->clock.virtual_time / TICK_TIME, recording_world(run)->tick);
    }
}

TEST_EACH(the_same_commands_give_the_same_worlds_at_every_speed_and_across_pauses, SPEED_COUNT + 1)
{
    struct driver plain = {.game = game_start(run_busy(1)), .commands = {1}};
    struct driver timed = {.game = game_start(run_busy(1)), .commands = {1}};
    for (uint32_t i = 0; i < TICKS; i++)
        tick(&plain);
    drive(&timed, (enum speed)_i);
    ck_assert(memcmp(timed.hashes, plain.hashes, sizeof plain.hashes) == 0);
    ck_assert(timed.saves > 0 && recording_world(timed.game.run)->player.lives < 99);
    ck_assert_int_eq(timed.game.run->assists.slowest, _i % SPEED_COUNT);
    game_release(&timed.game);
    game_release(&plain.game);
}

TEST(a_single_step_counts_as_the_slowest_speed)
{
    struct game game = easy_game(0);
    game_play(&game, COMMAND_NONE);
    ck_assert_int_eq(game.run->assists.slowest, SPEED_EIGHTH);
    game_release(&game);
}
