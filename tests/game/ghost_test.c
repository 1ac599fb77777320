/* Tests where a ghost is at each tick, and which recording it comes from. */
#include "monkeymaze/game/ghost.h"

#include "player.h"

static struct ghost *ghost_for(struct recording *run, const struct level *level,
                               struct error *error)
{
    return ghost_of(run, "f", level, &(struct progress){0}, error);
}

TEST(a_ghost_is_where_its_player_was_at_every_tick_and_then_gone)
{
    enum { TICKS = 3 * CHECKPOINT_TICKS };
    struct recording *run = run_busy(4);
    struct rng rng = rng_seeded(4, RNG_CARVING, 0);
    struct mover places[TICKS + 1] = {recording_world(run)->player.body.at};
    while (history_length(run->history) < TICKS) {
        wander_for(run, &rng, 1);
        places[recording_world(run)->tick] = recording_world(run)->player.body.at;
    }
    struct error error;
    struct ghost *ghost = ghost_for(run, run->level, &error);
    for (uint32_t tick = 0; tick <= TICKS; tick++)
        ck_assert_mem_eq(ghost_at(ghost, run->level->maze, tick, NULL), &places[tick],
                         sizeof places[tick]);
    ck_assert(!ghost_at(ghost, run->level->maze, TICKS + 1, NULL) && !ghost->has_won);
    ghost_free(ghost);
    recording_free(run);
}

TEST(in_fog_a_ghost_goes_from_sight_as_it_sets_out_for_a_room_that_was_not_seen)
{
    use_scratch_store();
    struct game game = easy_game(1);
    run_to_the_end(&game, 0);
    struct error error;
    struct ghost *ghost = ghost_for(game.run, game.run->level, &error);
    const uint8_t seen[] = {true, true, false};
    ck_assert_uint_eq(ghost_at(ghost, game.run->level->maze, 10, seen)->room, 1);
    ck_assert_ptr_null(ghost_at(ghost, game.run->level->maze, 11, seen));
    ck_assert_ptr_null(ghost_at(ghost, game.run->level->maze, 20, seen));
    ghost_free(ghost);
    game_release(&game);
}

static const struct {
    struct drawn drawn;
    const char *reason;
} others[] = {
    {{.picture = "| @   m   .   .   X |"}, "its maze differs"},
    {{.picture = "| @   m   .   X |", .difficulty = "hard"}, "its difficulty differs"},
    {{.picture = "| @   m   .   X |", .fog = true}, "its weather differs"},
    {{.picture = "| @   m   $   X |"}, "its gems differ"},
    {{.picture = "| @   m   G   X |"}, "its monsters or its rules differ"},
};

TEST_EACH(a_run_of_another_level_is_refused_with_the_reason, COUNT_OF(others))
{
    struct recording *ours = run_drawn(&(struct drawn){.picture = "| @   m   .   X |"});
    struct recording *theirs = run_drawn(&others[_i].drawn);
    struct error error;
    ck_assert_ptr_null(ghost_for(theirs, ours->level, &error));
    ASSERT_CONTAINS(error.message, "f: this is a run of another level (monkeymaze --maze drawn");
    ASSERT_CONTAINS(error.message, others[_i].reason);
    recording_free(ours);
    recording_free(theirs);
}

static bool find_best(struct game *game, struct error *error)
{
    return ghost_find_best(&game->ghost, game->run->level, &(struct progress){0}, error) ==
           GHOST_FOUND;
}

TEST(the_ghost_is_that_of_the_record_unless_one_was_given)
{
    use_scratch_store();
    struct game game = easy_game(1);
    struct error error;
    win(2, 0);
    ck_assert(!find_best(&game, &error) && !game.ghost);
    ASSERT_CONTAINS(error.message, "win this level");
    const uint32_t slow = win(1, 30).score.ticks;
    ck_assert(find_best(&game, &error) && game.ghost->has_won && game.ghost->ticks == slow);
    const uint32_t key_tick = game.ghost->key_tick;
    ck_assert(key_tick > 30 && key_tick <= 40);
    win(1, 20);
    ck_assert(find_best(&game, &error) && game.ghost->ticks == slow - 10);
    ck_assert_uint_eq(game.ghost->key_tick, key_tick - 10);
    game.ghost->is_given = true;
    win(1, 10);
    ck_assert(find_best(&game, &error) && game.ghost->ticks == slow - 10);
    game_release(&game);
}

TEST(a_record_whose_recording_is_damaged_has_no_ghost)
{
    use_scratch_store();
    win(1, 0);
    struct file_list list;
    struct error error;
    ck_assert(store_list(FOLDER_BEST, &list, &error));
    ck_assert(file_write(list.names[0], span_of("torn\n"), &error));
    struct game game = easy_game(1);
    ck_assert(!find_best(&game, &error) && !game.ghost);
    ASSERT_CONTAINS(error.message, "this is not a monkeymaze recording");
    file_list_release(&list);
    game_release(&game);
}

TEST(loading_a_ghost_can_be_interrupted)
{
    struct game game = easy_game(1);
    struct error error;
    struct progress progress = {.interrupted = true};
    ck_assert_ptr_null(ghost_of(game.run, "f", game.run->level, &progress, &error));
    ASSERT_CONTAINS(error.message, "interrupted");
    game_release(&game);
}
