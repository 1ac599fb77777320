/* What a rewind takes back, the echoes that walk it, and that time travel holds with them. */
#include <stdlib.h>

#include "fixture.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/replay/echo_playback.h"

enum { SEEDS = 8, ROUNDS = 30, STRETCH = 120, TICKS_MAX = ROUNDS * (STRETCH + 1) };

static struct recording *run_in_corridor(void)
{
    return run_drawn(&(struct drawn){
        .picture = "| m | @   .   .   .   .   .   .   G>  X |",
        .rules = "[player]\npace = 10\n[normal]\nechoes = 2\nlives = 3\n"
                 "[level]\nsafe-distance = 1\n",
    });
}

static void play(struct recording *run, enum command command, uint32_t ticks)
{
    ck_assert(recording_play(run, command));
    for (uint32_t tick = 1; tick < ticks; tick++)
        recording_play(run, COMMAND_NONE);
}

static void go_back(struct recording *run, uint32_t ticks)
{
    recording_rewind(run, recording_world(run)->tick - ticks);
}

static const char *taken_back(const struct recording *run)
{
    struct mem_stream text;
    moves_write(mem_stream_open(&text), history_taken_back(run->history), ", ");
    return test_keep(mem_stream_close(&text));
}

TEST(rewinds_add_up_and_a_tick_of_play_forgets_them)
{
    struct recording *run = run_in_corridor();
    ck_assert(!recording_play(run, COMMAND_ECHO));
    play(run, COMMAND_EAST, 20);
    play(run, COMMAND_WHISTLE, 10);
    go_back(run, 5);
    ck_assert_str_eq(taken_back(run), "wait 5");
    go_back(run, 0);
    go_back(run, 25);
    ck_assert_str_eq(taken_back(run), "east 20, whistle 10");
    play(run, COMMAND_NONE, 1);
    ck_assert(!history_can_echo(run->history) && !recording_play(run, COMMAND_ECHO));
    recording_free(run);
}

TEST(a_rewind_past_a_release_gives_the_echo_back)
{
    struct recording *run = run_in_corridor();
    for (uint32_t echo = 0; echo < 2; echo++) {
        play(run, COMMAND_EAST, 10);
        go_back(run, 10);
        play(run, COMMAND_ECHO, 5);
    }
    go_back(run, 4);
    ck_assert(!history_can_echo(run->history));
    go_back(run, 1);
    ck_assert_uint_eq(world_echoes_left(run->level, recording_world(run)), 1);
    ck_assert_str_eq(taken_back(run), "east 10, rewind 10, echo, wait 4");
    ck_assert(recording_play(run, COMMAND_ECHO));
    recording_free(run);
}

TEST(a_rewind_straight_after_a_release_keeps_that_path_and_adds_to_it)
{
    struct recording *run = run_in_corridor();
    play(run, COMMAND_EAST, 20);
    play(run, COMMAND_WEST, 10);
    go_back(run, 15);
    play(run, COMMAND_ECHO, 1);
    go_back(run, 6);
    ck_assert_str_eq(taken_back(run), "wait 10, west 10");
    recording_free(run);
}

TEST(an_echo_ends_where_a_life_was_spent_and_a_caught_player_sends_none)
{
    struct recording *run = run_in_corridor();
    play(run, COMMAND_EAST, 1000);
    const uint32_t caught_at = recording_world(run)->tick;
    play(run, COMMAND_RESPAWN, 10);
    go_back(run, 10);
    ck_assert(!history_can_echo(run->history));
    go_back(run, 20);
    play(run, COMMAND_ECHO, 1);
    ck_assert(recording_world(run)->tick == caught_at - 19);
    ck_assert_uint_eq(recording_world(run)->echoes[0].path.length, 20);
    recording_free(run);
}

/* Halls, bends, gems, bushes, and gates that whoever comes to them opens. Nothing is alive. */
static struct recording *run_undisturbed(void)
{
    return run_drawn(&(struct drawn){
        .picture = "| @           a A a     | m |\n"
                   "+   +---+   +---+   +   +---+\n"
                   "|     $     | \"         | . |\n"
                   "+   +   +   +   +   +   +---+\n"
                   "|                     $   X |\n",
        .rules = "[normal]\nechoes = 6\n",
    });
}

static struct recording *run_lively(uint32_t seed)
{
    return run_drawn(&(struct drawn){
        .picture = "| @   a       G   $ A       |\n"
                   "+   +---+   +---+   +---+   +\n"
                   "|     m   b | \"   S<|       |\n"
                   "+   +   +   +---+   +   + B +\n"
                   "|     H   $     B B       X |\n",
        .routes = {"EE WW", NULL, "EN SW", "EN SW"},
        .seed = test_format("%u", (unsigned)seed),
        .rules = "[player]\nbananas = 16\n[level]\nsafe-distance = 1\n"
                 "[normal]\nlives = 99\nechoes = 6\n",
    });
}

static void wander_and_whistle(struct recording *run, struct rng *rng)
{
    if (rng_below(rng, 60) > 0 || !recording_play(run, COMMAND_WHISTLE))
        ck_assert(recording_play(run, wander(run, rng)));
}

static void assert_same_body(const struct body *echo, const struct body *player)
{
    ck_assert_mem_eq(&echo->at, &player->at, sizeof echo->at);
    ck_assert_uint_eq(echo->whistle_wait, player->whistle_wait);
}

/* Two rounds in three rewind over the release of the round before. */
TEST_EACH(an_echo_that_nothing_disturbs_walks_exactly_the_path_that_was_taken_back, SEEDS)
{
    struct rng rng = {(uint64_t)_i};
    struct recording *run = run_undisturbed();
    const struct world *world = recording_world(run);
    struct body *walked = test_keep(mem_alloc(TICKS_MAX, sizeof *walked));
    uint32_t nested = 0;
    uint32_t start = 0;
    for (uint32_t round = 0; round < ROUNDS && world->echo_count < ECHOES_MAX; round++) {
        for (uint32_t left = 1 + rng_below(&rng, STRETCH); left > 0; left--) {
            wander_and_whistle(run, &rng);
            walked[world->tick] = world->player.body;
        }
        const uint32_t end = world->tick;
        const uint32_t latest = round % 3 == 0 ? end - 1 : start;
        start = latest - rng_below(&rng, smaller(latest, STRETCH / 2) + 1);
        recording_rewind(run, start);
        if (strstr(taken_back(run), "echo"))
            nested++;
        ck_assert(recording_play(run, COMMAND_ECHO));
        for (uint32_t tick = start + 1; tick <= end; tick++) {
            assert_same_body(&world->echoes[world->echo_count - 1].body, &walked[tick]);
            walked[tick] = world->player.body;
            if (tick < end)
                wander_and_whistle(run, &rng);
        }
    }
    ck_assert_uint_gt(nested, 0);
    recording_free(run);
}

static struct recording *reloaded(struct recording *run)
{
    const char *text = text_of(run);
    recording_free(run);
    run = run_from(text);
    ck_assert(strcmp(text_of(run), text) == 0);
    return run;
}

struct travels {
    struct recording *run;
    uint64_t hashes[TICKS_MAX + 1]; /* of the run that stands */
    uint32_t cues, nested;
};

static void note_tick(struct travels *travels)
{
    const struct world *world = recording_world(travels->run);
    travels->hashes[world->tick] = world_hash(world);
    travels->cues |= world->cues;
}

/* Plays, rewinds in one step or two, and mostly sends an echo. The caller frees the run. */
static void travel(struct travels *travels, uint32_t seed, bool saves)
{
    struct rng rng = {seed};
    travels->run = run_lively(seed);
    note_tick(travels);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        for (uint32_t left = rng_below(&rng, STRETCH); left > 0; left--) {
            wander_and_whistle(travels->run, &rng);
            note_tick(travels);
        }
        for (uint32_t steps = 1 + rng_below(&rng, 2); steps > 0; steps--) {
            const uint32_t now = recording_world(travels->run)->tick;
            const uint32_t target = now - rng_below(&rng, smaller(now, STRETCH / 2) + 1);
            recording_rewind(travels->run, target);
            ck_assert_uint_eq(hash_of(travels->run), travels->hashes[target]);
            if (saves)
                travels->run = reloaded(travels->run);
        }
        const bool is_nested = strstr(taken_back(travels->run), "echo");
        if (rng_below(&rng, 3) == 0 && recording_play(travels->run, COMMAND_ECHO) && is_nested)
            travels->nested++;
        note_tick(travels);
    }
}

TEST(replaying_and_seeking_hold_with_random_rewinds_and_echoes)
{
    struct travels *travels = test_keep(mem_alloc(1, sizeof *travels));
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        travel(travels, seed, false);
        struct recording *run = reloaded(travels->run);
        struct rng rng = {seed};
        for (uint32_t i = 0; i < 100; i++) {
            const uint32_t tick = rng_below(&rng, history_length(run->history) + 1);
            recording_seek(run, tick);
            ck_assert_uint_eq(hash_of(run), travels->hashes[tick]);
        }
        recording_free(run);
    }
    const uint32_t wanted =
        CUE_ECHO_NOTICED | CUE_ECHO_GONE | CUE_WHISTLE | CUE_GEM | CUE_GATE_OPENED | CUE_RESPAWN;
    ck_assert_uint_eq(travels->cues & wanted, wanted);
    ck_assert_uint_gt(travels->nested, 0);
}

TEST_EACH(saving_and_loading_after_every_rewind_changes_nothing, SEEDS)
{
    struct travels *straight = test_keep(mem_alloc(1, sizeof *straight));
    struct travels *saved = test_keep(mem_alloc(1, sizeof *saved));
    travel(straight, (uint32_t)_i, false);
    travel(saved, (uint32_t)_i, true);
    ck_assert(strcmp(text_of(saved->run), text_of(straight->run)) == 0);
    recording_free(saved->run);
    recording_free(straight->run);
}

/* It must come back to where it left, with the very echo of the run on offer. */
static void follow_detour(struct echo_playback *playback, const struct travels *travels,
                          uint32_t tick)
{
    uint32_t farthest = 0;
    while (echo_playback_advance(playback))
        farthest = larger(farthest, history_length(playback->history));
    const struct moves *path = history_echo(travels->run->history, tick + 1);
    ck_assert_uint_ge(farthest, tick + moves_length(path));
    ck_assert_uint_eq(world_hash(history_world(playback->history)), travels->hashes[tick]);
    ck_assert(history_play(playback->history, COMMAND_ECHO));
    ck_assert_uint_eq(world_hash(history_world(playback->history)), travels->hashes[tick + 1]);
}

TEST_EACH(a_detour_makes_each_echo_as_the_player_did_and_leaves_the_run_alone, SEEDS)
{
    struct travels *travels = test_keep(mem_alloc(1, sizeof *travels));
    travel(travels, (uint32_t)_i, false);
    struct recording *run = travels->run;
    const char *text = text_of(run);
    uint32_t count = 0;
    for (uint32_t tick = 0; tick <= history_length(run->history); tick++) {
        struct echo_playback playback;
        recording_seek(run, tick);
        if (echo_playback_begin(&playback, run->history)) {
            follow_detour(&playback, travels, tick);
            echo_playback_release(&playback);
            count++;
        }
    }
    ck_assert(count > 0 && count == recording_world(run)->echo_count);
    ck_assert(strcmp(text_of(run), text) == 0);
    recording_free(run);
}

TEST(a_fork_is_the_run_up_to_the_present)
{
    struct travels *travels = test_keep(mem_alloc(1, sizeof *travels));
    travel(travels, 1, false);
    struct recording *run = travels->run;
    struct history *whole = run->history;
    recording_seek(run, history_length(whole) - 7);
    ck_assert_uint_gt(recording_world(run)->tick, CHECKPOINT_TICKS);
    run->history = history_fork(whole);
    const char *text = text_of(run);
    history_free(run->history);
    run->history = whole;
    history_cut(whole);
    ck_assert(strcmp(text_of(run), text) == 0);
    recording_free(run);
}
