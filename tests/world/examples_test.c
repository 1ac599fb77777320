/* The mods in assets/examples. */
#include "monkeymaze/level/mod.h"
#include "support/printed.h"
#include "support/soak.h"
#include "support/stage.h"

static const char *example(const char *file)
{
    return test_read(test_source(test_format("assets/examples/%s", file)));
}

static const char *const mods[] = {"sleeper", "ghosts", "statue", "thief"};

TEST_EACH(an_example_gives_no_warning_and_turns_up_unasked, COUNT_OF(mods))
{
    struct diagnostics diagnostics = {0};
    struct cast *cast =
        mod_load(test_source(test_format("assets/examples/%s", mods[_i])), &diagnostics, true);
    const char *said = printed_diagnostics(&diagnostics);
    ck_assert_str_eq(said, "");
    const struct recipe recipe = recipe_default();
    struct error error;
    struct level *level = soak_level(&recipe, cast, &error);
    uint32_t kinds = 0;
    for (uint32_t i = 0; i < level->monster_count; i++)
        kinds |= 1u << level->posts[i].kind;
    const uint32_t first_new = rules_find_kind(&cast->rules, span_of("watchman")) + 1;
    for (uint32_t kind = first_new; kind < cast->rules.kind_count; kind++)
        ck_assert_msg(kinds & (1u << kind), "no %s", cast->rules.kinds[kind].name);
    soak_play(level, 1, 5000);
    level_free(level);
}

static void stage_sleeper(void)
{
    STAGE("| Z>  .   .   .   .   @X|\n"
          "+---+   +---+---+---+---+\n"
          "| m | .   .   . | .   . |\n",
          .rules = example("sleeper/rules.ini"),
          .machines = {{"sleeper.sm", example("sleeper/sleeper.sm")}});
}

static void make_a_sound_round_the_corner(void)
{
    put_player(1, 1);
    press(COMMAND_EAST);
    ASSERT_STATE(MONSTER_1, "LOOK");
}

static void assert_goes_back_to_sleep(void)
{
    until_state(MONSTER_1, "RETURN");
    until_state(MONSTER_1, "ASLEEP");
    const struct mover *at = &stage.creatures[MONSTER_1].at;
    ck_assert(at->room == room_at(0, 0) && at->step == 0 && at->facing == EAST);
}

TEST(a_sleeper_does_not_see_or_hear_a_player_three_rooms_off)
{
    stage_sleeper();
    press_and_wait(COMMAND_WEST, 15);
    press_and_wait(COMMAND_STOP, 200);
    ck_assert_uint_eq(player_room(), room_at(3, 0));
    ASSERT_STATE(MONSTER_1, "ASLEEP");
}

TEST(a_sleeper_goes_to_look_at_a_sound_and_then_back_to_sleep)
{
    stage_sleeper();
    make_a_sound_round_the_corner();
    put_player(5, 1);
    until_room(MONSTER_1, 1, 1);
    assert_goes_back_to_sleep();
}

TEST(a_woken_sleeper_chases_on_sight_until_it_loses_the_player)
{
    stage_sleeper();
    make_a_sound_round_the_corner();
    until_state(MONSTER_1, "CHASE");
    put_player(5, 1);
    assert_goes_back_to_sleep();
}

TEST(a_sleeper_goes_back_to_sleep_after_a_slip_and_a_catch)
{
    stage_sleeper();
    put_banana(1, 0);
    make_a_sound_round_the_corner();
    until_state(MONSTER_1, "DOWN");
    until_status(WORLD_CAUGHT);
    press(COMMAND_RESPAWN);
    assert_goes_back_to_sleep();
}

static void stage_ghosts(const char *picture)
{
    STAGE(picture, .rules = example("ghosts/rules.ini"),
          .machines = {{"chaser.sm", example("ghosts/chaser.sm")},
                       {"ambusher.sm", example("ghosts/ambusher.sm")},
                       {"flanker.sm", example("ghosts/flanker.sm")},
                       {"skulker.sm", example("ghosts/skulker.sm")}});
}

/* The ghost, whose letter takes the place of the ?, is 16 rooms from the player either way. */
static void stage_ring(const char *letter)
{
    stage_ghosts(test_replace("| .   .   .   .   .   .   .   @   .   .   .   .   .   .   . | m |\n"
                              "+   +---+---+---+---+---+---+---+---+---+---+---+---+---+   +---+\n"
                              "| . | .   .   .   .   .   .   .   .   .   .   .   .   . | X | . |\n"
                              "+   +---+---+---+---+---+---+---+---+---+---+---+---+---+   +---+\n"
                              "| .   .   .   .   .   .   .   ?   .   .   .   .   .   .   . | . |\n",
                              "?", letter));
}

static const struct {
    const char *letter;
    uint32_t aim, corner; /* the x of its goal, and of the corner that it comes round */
} hunters[] = {{"C", 7, 14}, {"A", 13, 14}, {"F", 2, 0}};

TEST_EACH(ghosts_come_at_the_player_from_ahead_and_from_behind, COUNT_OF(hunters))
{
    stage_ring(hunters[_i].letter);
    until_state(MONSTER_1, "HUNT");
    ck_assert_uint_eq(stage.creatures[MONSTER_1].goal, room_at(hunters[_i].aim, 0));
    until_room(MONSTER_1, hunters[_i].corner, 0);
}

TEST_EACH(a_ghost_that_is_near_goes_straight_for_the_player, 4)
{
    static const char *const letters[] = {"C", "A", "F", "K"};
    stage_ghosts(
        test_format("| %s   .   .   .   .   .   @   .   .   .   .   .   X | m |", letters[_i]));
    until_status(WORLD_CAUGHT);
    ck_assert_uint_eq(stage.world->sightings, 0);
    press(COMMAND_RESPAWN);
    let_pass(1000);
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(0, 0)); /* it does not wait by the shelter */
}

TEST(the_skulker_shies_from_a_player_who_faces_it)
{
    stage_ghosts("| @   .   .   .   .   .   .   K   .   .   .   X | m |");
    until_state(MONSTER_1, "SCARED");
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(4, 0));
    until_room(MONSTER_1, 11, 0);
}

TEST(a_whistle_scares_ghosts_off)
{
    stage_ghosts("| @   .   C   A   F   K   .   .   .   .   .   X | m |");
    press_and_wait(COMMAND_WHISTLE, 140);
    for (uint32_t who = MONSTER_1; who <= MONSTER_4; who++)
        ck_assert_uint_eq(room_of(who), room_at(11, 0));
}

static void stage_statue(void)
{
    STAGE("| X   .   @   .   .   .   .   .   .   I | m |", .rules = example("statue/rules.ini"),
          .machines = {{"statue.sm", example("statue/statue.sm")}});
}

static void assert_statue_stands_still(void)
{
    const struct mover before = stage.creatures[MONSTER_1].at;
    let_pass(100);
    const struct mover *after = &stage.creatures[MONSTER_1].at;
    ck_assert(after->room == before.room && after->step == before.step);
}

TEST(the_statue_moves_only_while_the_player_looks_elsewhere)
{
    stage_statue();
    assert_statue_stands_still();
    press_and_wait(COMMAND_WEST, 40);
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(6, 0));
    press(COMMAND_EAST);
    press(COMMAND_STOP);
    ck_assert_uint_gt(stage.creatures[MONSTER_1].at.step, 0);
    assert_statue_stands_still();
    press(COMMAND_WEST);
    until_status(WORLD_CAUGHT);
    press(COMMAND_RESPAWN);
    stage.player->body.at.facing = NORTH;
    until_room(MONSTER_1, 9, 0);
}

TEST(an_echo_can_keep_watch_on_the_statue)
{
    stage_statue();
    world_tick_with_echo(stage.level, stage.world, &(struct echo_path){0}, stage.flood);
    press(COMMAND_WEST);
    assert_statue_stands_still();
}

static void stage_robbery(void)
{
    STAGE("| X   @   m   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   T |",
          .rules = test_format("%s[monkey]\nrest = 30000\nsmell = 0\n", example("thief/rules.ini")),
          .machines = {{"thief.sm", example("thief/thief.sm")}});
    let_pass(100);
    ASSERT_STATE(MONSTER_1, "DEN");
    press(COMMAND_EAST);
    press(COMMAND_STOP);
    until_state(MONSTER_1, "RUN");
    ck_assert(!stage.player->has_key);
}

static void win_the_key_back_and_leave(void)
{
    press(COMMAND_EAST);
    until_state(MONSTER_1, "DAZED");
    ck_assert_uint_eq(stage.creatures[MONSTER_1].place.depth, 0);
    press(COMMAND_WEST);
    until_status(WORLD_WON);
    ck_assert_uint_eq(stage.world->sightings, 0);
}

TEST(the_thief_runs_off_with_the_key_until_it_tires)
{
    stage_robbery();
    until_state(MONSTER_1, "PANT");
    ck_assert_uint_gt(room_of(MONSTER_1), player_room() + 10);
    win_the_key_back_and_leave();
}

TEST(the_thief_comes_back_for_a_banana)
{
    stage_robbery();
    let_pass(20);
    press(COMMAND_BANANA);
    until_state(MONSTER_1, "DOWN");
    ck_assert_uint_eq(room_of(MONSTER_1), player_room());
    press_and_wait(COMMAND_WEST, 10);
    win_the_key_back_and_leave();
}
