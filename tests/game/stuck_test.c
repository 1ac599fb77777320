/* Tests the check for a level that can no longer be won without an echo. */
#include "monkeymaze/game/stuck.h"

#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/metadata.h"
#include "monkeymaze/modes/modes.h"
#include "replay/fixture.h"

#define GATED "| a   .   @   m   . A .   X |"
#define WASTED "wait 5, rewind 5, echo, wait 100"
#define HELD "west 30, rewind 30, echo, wait 100"
#define WATCHED "| @   .   .   .   .   .   .   W<  m   X |"

enum { ECHO = AID_BIT(AID_ECHO), BANANA = AID_BIT(AID_BANANA) };

/* In each case the player has one echo and two seconds of rewind. */
static const struct {
    const char *picture, *route, *moves;
    uint32_t needs;
    bool is_stuck;
} cases[] = {
    {GATED, NULL, "wait 500", ECHO, false},
    {GATED, NULL, WASTED, ECHO, true},
    {GATED, NULL, WASTED, 0, false},
    {GATED, NULL, WASTED, ECHO | BANANA, false},
    {GATED, NULL, WASTED ", west 50", ECHO, true},                 /* The player is on the plate. */
    {GATED, NULL, "wait 5, rewind 5, echo, wait 94", ECHO, false}, /* The echo can be rewound. */
    {GATED, NULL, HELD, ECHO, false},
    {GATED, NULL, HELD ", west 50", ECHO, false},
    {GATED, NULL, "wait 100, rewind 100", ECHO, false}, /* An echo can be sent. */
    {GATED, NULL, "wait 100, rewind 100, wait", ECHO, true},
    {GATED, NULL, "wait 90, west 10, rewind 100, echo, wait 50", ECHO,
     false}, /* The echo still walks. */
    {"| a   .   @   X   . A .   m |", NULL, WASTED, ECHO, true},
    {"| .   .   @   m   a A .   X |", NULL, WASTED, ECHO, false},
    {"| a   .   @   m   . A G>  X |", "W E", WASTED, ECHO, false},
    {"| a   .   @   m   . A G>  X |", "E W", WASTED, ECHO, true},
    {"|G<a| @   .   m   . A X |", NULL, WASTED, ECHO, false},
    {WATCHED, NULL, "east 35, stop 5, rewind 40, echo, wait 120", ECHO,
     false}, /* The watchman is following the echo. */
    {WATCHED, NULL, "east 35, stop 5, rewind 40, echo, wait 900", ECHO, true},
    {WATCHED, NULL, "east 11, stop 99, rewind 100, stop 50", ECHO, true},
};

static struct game game_after(size_t i, const char *monkey)
{
    struct game game = game_start(run_drawn(&(struct drawn){
        .picture = cases[i].picture,
        .routes = {cases[i].route},
        .rules = test_format("[player]\npace = 10\n[level]\nsafe-distance = 0\n"
                             "[normal]\nechoes = 1\nrewind = 2\nchase-lag = 0\nextra-sight = 0\n"
                             "[monster guard]\nsight = 0\n[monster watchman]\nsight = 3\n"
                             "warning = 35\nchase-pace = 10\npatrol-pace = 25\n[monkey]\n%s",
                             monkey),
    }));
    game.run->metadata->needs = cases[i].needs;
    struct moves moves = {0};
    struct span wrong;
    struct error error;
    ck_assert(moves_parse(span_of(cases[i].moves), &moves, &wrong, &error));
    for (uint32_t move = 0; move < moves.count; move++)
        ck_assert_msg(game_move(&game, moves.items[move], &error), "%s", error.message);
    moves_release(&moves);
    return game;
}

TEST_EACH(a_player_is_stuck_once_no_echo_can_be_got_and_nothing_will_open_the_way, COUNT_OF(cases))
{
    struct game game = game_after((size_t)_i, "rest = 30000");
    ck_assert_int_eq(recording_world(game.run)->status, WORLD_PLAYING);
    ck_assert(game_is_stuck(&game) == cases[_i].is_stuck);
    game_release(&game);
}

TEST_EACH(a_monkey_that_roams_may_open_a_gate_within_its_range, 2)
{
    struct game game = game_after(1, test_format("rest = 10\nrange = %d", 1 + _i));
    ck_assert(game_is_stuck(&game) == (_i == 0));
    game_release(&game);
}
