/* Tests playing by moves, and that replaying the moves of any run gives the same result. */
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/modes/modes.h"
#include "replay/fixture.h"

static const char *try_moves(struct game *game, const char *text)
{
    struct error error = {""};
    for (struct span rest = span_of(text); rest.length > 0;) {
        struct move move;
        ck_assert(move_parse(span_cut(&rest, ','), &move, &error));
        const char *before = text_of(game->run);
        if (!game_move(game, move, &error)) {
            ck_assert_msg(strcmp(text_of(game->run), before) == 0, "a refused move had an effect");
            break;
        }
    }
    return test_format("%s", error.message);
}

/* The guard catches a player who runs east, at tick 36. */
static struct game guarded_game(void)
{
    return game_start(run_drawn(&(struct drawn){
        .picture = "| X   m   .   @   .   .   .   G<|",
        .rules = "[player]\npace = 10\n[level]\nsafe-distance = 0\n[monkey]\nrest = 30000\n"
                 "[normal]\nlives = 2\nrewind = 2\nechoes = 1\n[monster guard]\nsight = 0\n",
    }));
}

static const struct {
    const char *moves, *refusal;
    uint32_t tick;
    enum world_status status;
} plays[] = {
    {"wait, stop 4, whistle 5", "", 10, WORLD_PLAYING},
    {"east 500", "", 36, WORLD_CAUGHT},
    {"west 500", "", 30, WORLD_WON},
    {"east 500, respawn 4", "", 40, WORLD_PLAYING},
    {"east 500, respawn, east 500, respawn 9", "", 74, WORLD_LOST},
    {"east 500, rewind 30, rewind 6, echo", "", 1, WORLD_PLAYING},
    {"respawn", "respawn is only for a player who is caught", 0, WORLD_PLAYING},
    {"east 500, west", "the player is caught: respawn or rewind", 36, WORLD_CAUGHT},
    {"east 500, respawn, rewind 1, echo", "the player is caught: respawn or rewind", 36,
     WORLD_CAUGHT},
    {"west 500, rewind 1", "the level is over", 30, WORLD_WON},
    {"wait 5, rewind 6", "only 5 ticks have been played", 5, WORLD_PLAYING},
    {"wait 200, rewind 60, rewind 41", "only 40 ticks of rewind are left", 140, WORLD_PLAYING},
    {"wait 5, echo", "echo must come straight after a rewind", 5, WORLD_PLAYING},
    {"wait 5, rewind 2, wait, echo", "echo must come straight after a rewind", 4, WORLD_PLAYING},
    {"wait 5, rewind 2, echo, wait 2, rewind 1, echo", "there is no echo left", 5, WORLD_PLAYING},
    {"wait 5, rewind 2, echo, wait 2, rewind 4, echo", "", 3, WORLD_PLAYING},
};

TEST_EACH(a_move_is_played_whole_or_until_time_stops_or_not_at_all, COUNT_OF(plays))
{
    struct game game = guarded_game();
    const char *refusal = try_moves(&game, plays[_i].moves);
    ck_assert_str_eq(refusal, plays[_i].refusal);
    ck_assert_uint_eq(recording_world(game.run)->tick, plays[_i].tick);
    ck_assert_int_eq(recording_world(game.run)->status, plays[_i].status);
    game_release(&game);
}

static const char *moves_text(const struct recording *run)
{
    struct moves moves = history_moves(run->history, 0, history_length(run->history));
    struct mem_stream text;
    moves_write(mem_stream_open(&text), &moves, ", ");
    moves_release(&moves);
    return test_keep(mem_stream_close(&text));
}

TEST(the_moves_of_a_run_keep_only_the_rewinds_that_made_echoes)
{
    struct game game = guarded_game();
    try_moves(&game, "wait 3, west 8, rewind 8, east 99, rewind 20, rewind 16, echo, west 99");
    ck_assert_str_eq(moves_text(game.run), "wait 3, east 36, rewind 36, echo, west 30");
    game_release(&game);
}

TEST(taking_over_refunds_every_rewind_but_those_for_echoes)
{
    struct game game = guarded_game();
    try_moves(&game, "wait 9, rewind 9, east 30, rewind 20, echo, wait 9, rewind 4");
    game_take_over(&game);
    ck_assert_uint_eq(game_rewind_left(&game), 100 - 20 - 4); /* those 4 are still on offer */
    recording_seek(game.run, 12);
    game_take_over(&game);
    ck_assert_uint_eq(game_rewind_left(&game), 100 - 20);
    recording_seek(game.run, 10);
    game_take_over(&game);
    ck_assert_uint_eq(game_rewind_left(&game), 100);
    game_release(&game);
}

/* Counts what happened in the random runs, so that the test fails if they never cover a case. */
struct variety {
    uint32_t echoes_of_echoes, echoes_of_lives, echoes_after_take_over, spent_allowances;
};

static struct game crowded_game(uint32_t seed)
{
    return game_start(run_drawn(&(struct drawn){
        .picture = "| @           G             |\n"
                   "+   +---+   +---+   + A +   +\n"
                   "| a   m     | \"   S<| $     |\n"
                   "+   +---+   +---+   +   +---+\n"
                   "|     H           B       X |\n",
        .routes = {"EE WW", NULL, "ENNS SW", "EN SW"},
        .seed = test_format("%u", (unsigned)seed),
        .rules = test_format("[player]\npace = 6\n[level]\nsafe-distance = 0\n"
                             "[normal]\nlives = 99\nechoes = 4\nrewind = %s\n",
                             seed % 2 ? "3" : "unlimited"),
    }));
}

static void note_echo(const struct game *game, bool is_taken_over, struct variety *variety)
{
    const struct moves *path = history_taken_back(game->run->history);
    const struct world *world = recording_world(game->run);
    if (path->count == 0 || world->status != WORLD_PLAYING ||
        world_echoes_left(game->run->level, world) == 0)
        return;
    if (is_taken_over)
        variety->echoes_after_take_over++;
    for (uint32_t i = 0; i < path->count; i++) {
        if (path->items[i].command == COMMAND_ECHO)
            variety->echoes_of_echoes++;
        if (path->items[i].command == COMMAND_RESPAWN)
            variety->echoes_of_lives++;
    }
}

/* Plays through the functions that the screens call, instead of by moves. */
static void play_as_a_person(struct game *game, struct rng *rng, struct variety *variety)
{
    bool is_taken_over = false;
    for (uint32_t turn = 0; turn < 40; turn++) {
        const uint32_t choice = rng_below(rng, 12);
        const uint32_t ticks = 1 + rng_below(rng, 90);
        const uint32_t now = recording_world(game->run)->tick;
        if (choice < 4) {
            for (uint32_t i = 0; i < ticks; i++)
                game_play(game, i == 7 ? COMMAND_WHISTLE : wander(game->run, rng));
        } else if (choice < 7) {
            game_step_back(game, ticks);
        } else if (choice < 10) {
            note_echo(game, is_taken_over, variety);
            game_play(game, COMMAND_ECHO);
        } else if (choice == 10) {
            struct recording *loaded = run_from(text_of(game->run));
            game_release(game);
            *game = game_start(loaded);
        } else {
            recording_seek(game->run, ticks > 45 ? now : now - smaller(now, ticks));
            game_take_over(game);
            is_taken_over = true;
        }
    }
}

TEST(the_moves_of_any_run_lead_to_the_same_end)
{
    struct variety variety = {0};
    for (uint32_t seed = 0; seed < 100; seed++) {
        struct rng rng = {seed};
        struct game original = crowded_game(seed);
        play_as_a_person(&original, &rng, &variety);
        const char *text = moves_text(original.run);

        struct game again = crowded_game(seed);
        struct error error;
        for (struct span rest = span_of(text); rest.length > 0;) {
            struct move move;
            ck_assert_msg(move_parse(span_cut(&rest, ','), &move, &error) &&
                              game_move(&again, move, &error),
                          "seed %u: %s", (unsigned)seed, error.message);
        }
        ck_assert_uint_eq(hash_of(again.run), hash_of(original.run));
        ck_assert_msg(strcmp(moves_text(again.run), text) == 0, "seed %u", (unsigned)seed);
        if (game_rewind_left(&again) == 0)
            variety.spent_allowances++;
        game_release(&again);
        game_release(&original);
    }
    ck_assert_uint_gt(variety.echoes_of_echoes, 0);
    ck_assert_uint_gt(variety.echoes_of_lives, 0);
    ck_assert_uint_gt(variety.echoes_after_take_over, 0);
    ck_assert_uint_gt(variety.spent_allowances, 0);
}
