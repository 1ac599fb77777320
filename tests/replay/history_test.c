#include <stdlib.h>

#include "../../src/replay/snapshots.h"
#include "fixture.h"
#include "monkeymaze/world/weather.h"

enum { SEEDS = 6, TICKS = 4000 };

/* What took part in a run, so that no property holds for lack of anything happening. */
struct census {
    uint32_t cues, activities, hunters; /* bits */
    uint32_t catches, sightings;
    bool has_rain, has_banana, has_mail;
};

static void count_in(struct census *census, const struct recording *run)
{
    const struct world *world = recording_world(run);
    census->cues |= world->cues;
    census->catches += world->status == WORLD_CAUGHT;
    census->sightings += world->status != WORLD_CAUGHT && (world->cues & (CUE_SEEN | CUE_HEARD));
    census->has_rain |= weather_is_raining(run->level, world->tick);
    census->has_banana |= world->banana_count > 0;
    census->has_mail |= world->mail_count > 0;
    for (uint32_t who = 0; who < world->creature_count; who++) {
        census->activities |= 1u << world->creatures[who].job.activity;
        census->hunters |= world->creatures[who].noticed_at > 0 ? 1u << who : 0;
    }
}

/* The hash at every tick from 0 to TICKS. */
static const uint64_t *play_through(struct recording *run, struct rng *rng, struct census *census)
{
    uint64_t *hashes = test_keep(mem_alloc(TICKS + 1, sizeof *hashes));
    hashes[0] = hash_of(run);
    for (uint32_t tick = 1; tick <= TICKS && recording_play(run, wander(run, rng)); tick++) {
        hashes[tick] = hash_of(run);
        count_in(census, run);
    }
    ck_assert_uint_eq(history_length(run->history), TICKS);
    return hashes;
}

static void assert_all_took_part(const struct census *census)
{
    const uint32_t activities = 1u << ACTIVITY_PATROL | 1u << ACTIVITY_CHASE | 1u << ACTIVITY_SCAN |
                                1u << ACTIVITY_FALL | 1u << ACTIVITY_WALK | 1u << ACTIVITY_SHELTER;
    const uint32_t cues = CUE_SEEN | CUE_HEARD | CUE_SHOUT | CUE_RESPAWN | CUE_KEY;
    ck_assert_uint_eq(census->activities & activities, activities);
    ck_assert_uint_eq(census->cues & cues, cues);
    ck_assert_uint_eq(census->hunters, 0xfu << FIRST_MONSTER);
    ck_assert(census->has_rain && census->has_banana && census->has_mail && census->catches > 0);
}

TEST(a_recording_replays_and_seeks_to_the_worlds_that_were_there)
{
    struct census census = {0};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct rng rng = {seed};
        struct recording *run = run_busy(seed);
        const uint64_t *hashes = play_through(run, &rng, &census);
        struct recording *loaded = run_from(text_of(run));
        ck_assert_uint_eq(hash_of(loaded), hashes[TICKS]);
        for (uint32_t i = 0; i < 100; i++) {
            const uint32_t tick = i <= 16 ? i * CHECKPOINT_TICKS : rng_below(&rng, TICKS + 1);
            struct recording *sought = i % 2 ? run : loaded;
            recording_seek(sought, tick);
            ck_assert_uint_eq(hash_of(sought), hashes[tick]);
            ck_assert_int_eq(sought->clock.virtual_time, tick * TICK_TIME);
        }
        recording_seek(run, UINT32_MAX);
        ck_assert_uint_eq(hash_of(run), hashes[TICKS]);
        recording_free(loaded);
        recording_free(run);
    }
    assert_all_took_part(&census);
}

static void assert_same_moments(const struct history *one, const struct history *other)
{
    uint32_t count = 0;
    uint32_t other_count = 0;
    const struct moment *moments = history_moments(one, &count);
    const struct moment *others = history_moments(other, &other_count);
    ck_assert_uint_eq(count, other_count);
    for (uint32_t i = 0; i < count; i++)
        ck_assert(moments[i].tick == others[i].tick && moments[i].is_catch == others[i].is_catch);
}

TEST_EACH(play_goes_on_after_a_rewind_as_if_the_lost_ticks_had_never_been, SEEDS)
{
    struct rng rng = {(uint64_t)_i};
    struct recording *run = run_busy((uint32_t)_i);
    for (uint32_t i = 0; i < 12; i++) {
        wander_for(run, &rng, 600);
        recording_seek(run, history_length(run->history) - rng_below(&rng, 600));
    }
    history_cut(run->history);
    struct recording *straight = run_busy((uint32_t)_i);
    for (uint32_t tick = 1; tick <= history_length(run->history); tick++)
        recording_play(straight, history_command(run->history, tick));
    /* A rewind does not bring back the fog. */
    memcpy(straight->seen, run->seen, maze_room_count(run->level->maze));
    ck_assert_str_eq(strstr(text_of(run), "\nticks "), strstr(text_of(straight), "\nticks "));
    assert_same_moments(run->history, straight->history);
    recording_free(straight);
    recording_free(run);
}

TEST(the_moments_are_the_sightings_and_the_catches)
{
    struct census census = {0};
    struct recording *run = run_busy(1);
    play_through(run, &(struct rng){1}, &census);
    uint32_t count = 0;
    const struct moment *moments = history_moments(run->history, &count);
    ck_assert(census.catches > 0 && census.sightings > 0);
    ck_assert_uint_eq(count, census.catches + census.sightings);
    for (uint32_t i = 0; i < count; i++) {
        recording_seek(run, moments[i].tick);
        ck_assert(moments[i].is_catch == (recording_world(run)->status == WORLD_CAUGHT));
    }
    recording_free(run);
}

TEST(a_command_that_the_world_does_not_accept_is_not_recorded_and_cuts_nothing)
{
    struct recording *run = run_busy(0);
    wander_for(run, &(struct rng){0}, 9);
    recording_seek(run, 4);
    ck_assert(!recording_play(run, COMMAND_RESPAWN));
    ck_assert_uint_eq(history_length(run->history), 9);
    recording_free(run);
}

/* So many sleepers that only a few dozen snapshots fit. */
static struct recording *crowded_run(void)
{
    struct level_bundle bundle = drawn_bundle(&(struct drawn){
        .picture = "| @   m   .   X |",
        .rules = "[monster log]\nsight = 0\n",
        .machines = {{"log.sm", "%class L %start L::A %map L %% A Entry { sleep(); } {} %%"}},
    });
    while (bundle.level->monster_count < MONSTERS_MAX)
        level_add_post(bundle.level, rules_find_kind(level_rules(bundle.level), span_of("log")),
                       bundle.level->exit);
    return recording_new(bundle);
}

TEST(a_crowded_level_thins_its_snapshots_and_still_seeks_true)
{
    enum { STRIDE = CHECKPOINT_TICKS + 1, SAMPLES = 64 };
    struct recording *run = crowded_run();
    const size_t size = world_size(recording_world(run));
    const uint32_t samples = (uint32_t)(SNAPSHOT_MEMORY / size) + 4;
    uint64_t hashes[SAMPLES] = {0};
    ck_assert_uint_le(samples, SAMPLES);
    for (uint32_t tick = 0; tick < samples * STRIDE; tick++) {
        if (tick % STRIDE == 0)
            hashes[tick / STRIDE] = hash_of(run);
        recording_play(run, COMMAND_NONE);
    }
    for (uint32_t i = 0; i < samples; i += 2) {
        recording_seek(run, i * STRIDE);
        ck_assert_uint_eq(hash_of(run), hashes[i]);
        ck_assert_uint_le(history_memory(run->history), SNAPSHOT_MEMORY + 2 * size);
    }
    recording_free(run);
}

TEST(thinned_snapshots_stay_close_together_near_the_present)
{
    enum { ROOM = 20, KEPT = 2000 };
    struct level *level = drawn_level(&(struct drawn){.picture = "| @   .   X |"});
    struct world *world = world_new(level);
    struct snapshots snapshots = snapshots_start(world, ROOM * world_size(world));
    for (world->tick = 1; world->tick <= KEPT; world->tick++)
        snapshots_keep(&snapshots, world);
    ck_assert_uint_eq(snapshots.count, ROOM);
    ck_assert_uint_eq(snapshots_before(&snapshots, 0)->tick, 0);
    for (uint32_t age = 0; age < KEPT; age++)
        ck_assert_uint_le(KEPT - age - snapshots_before(&snapshots, KEPT - age)->tick, 2 * age + 1);
    snapshots_release(&snapshots);
    free(world);
    level_free(level);
}

TEST(a_rewind_keeps_what_was_seen_in_fog_and_a_restart_does_not)
{
    struct recording *run = run_drawn(&(struct drawn){
        .picture = "| @   .   .   .   .   X |",
        .fog = true,
        .rules = "[player]\npace = 10\n[fog]\nglow = 1\nsight = 2\n",
    });
    ck_assert_mem_eq(run->seen, "\1\1\1\0\0\0", 6);
    for (uint32_t i = 0; i < 20; i++)
        recording_play(run, COMMAND_EAST);
    recording_seek(run, 0);
    history_cut(run->history);
    struct recording *loaded = run_from(text_of(run));
    ck_assert_mem_eq(loaded->seen, "\1\1\1\1\1\0", 6);
    recording_restart(loaded);
    ck_assert_mem_eq(loaded->seen, "\1\1\1\0\0\0", 6);
    recording_free(loaded);
    recording_free(run);
}

static bool refuse_to_go_on(void *percent_told, uint32_t percent)
{
    *(uint32_t *)percent_told = percent;
    return false;
}

/* Only a history too large for all its snapshots has long seeks. */
TEST(a_long_seek_tells_its_progress_and_can_be_stopped)
{
    struct recording *run = run_busy(1);
    const uint32_t fitting = SNAPSHOT_MEMORY / (uint32_t)world_size(recording_world(run));
    while (history_length(run->history) < 3 * fitting * CHECKPOINT_TICKS / 2)
        ck_assert(history_play(run->history, COMMAND_NONE));
    uint32_t percent = 0;
    struct progress progress = {.tell = refuse_to_go_on, .context = &percent};
    history_approach(run->history, 2 * CHECKPOINT_TICKS - 1, &progress);
    ck_assert_uint_eq(recording_world(run)->tick, CHECKPOINT_TICKS);
    ck_assert_uint_eq(percent, 50);
    recording_free(run);
}
