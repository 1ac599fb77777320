#include "player.h"

#include <stdlib.h>

#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/pack.h"

void use_scratch_store(void)
{
    ck_assert_int_eq(setenv("XDG_DATA_HOME", test_scratch("data"), 1), 0);
}

const char *stored(const char *name)
{
    return test_scratch(test_format("data/monkeymaze/%s", name));
}

const char *store_text(const char *name, const char *text)
{
    return test_write(test_format("data/monkeymaze/%s", name), text);
}

size_t count_in(const char *folder)
{
    struct file_list list;
    struct error error;
    ck_assert_msg(store_list(folder, &list, &error), "%s", error.message);
    const size_t count = list.count;
    file_list_release(&list);
    return count;
}

struct game easy_game(uint32_t seed)
{
    return game_start(run_drawn(&(struct drawn){
        .picture = "| @   m   X |",
        .seed = test_format("%u", (unsigned)seed),
        .rules = "[player]\npace = 10\n[monkey]\nrest = 30000\n[normal]\nrewind = 10\n",
    }));
}

void play_for(struct game *game, enum command command, uint32_t ticks)
{
    while (ticks-- > 0)
        game_play(game, command);
}

struct game_result run_to_the_end(struct game *game, uint32_t idle_ticks)
{
    if (!game->series_state) /* A test may have changed the recipe since the game started. */
        game->mode = game_start(game->run).mode;
    play_for(game, COMMAND_NONE, idle_ticks);
    while (!world_is_over(recording_world(game->run)))
        game_play(game, recording_world(game->run)->status == WORLD_CAUGHT ? COMMAND_RESPAWN
                                                                           : COMMAND_EAST);
    return game_finish(game, &(struct progress){0});
}

struct game_result win(uint32_t seed, uint32_t idle_ticks)
{
    struct game game = easy_game(seed);
    const struct game_result summary = run_to_the_end(&game, idle_ticks);
    game_release(&game);
    return summary;
}

struct game_result win_campaign_level(uint32_t level)
{
    struct game game = easy_game(0);
    *game.run->recipe = pack_recipe(PACK_CLASSIC, level);
    const struct game_result summary = run_to_the_end(&game, 0);
    game_release(&game);
    return summary;
}

struct pack_progress pack_progress_of(const char *pack)
{
    struct pack_progress progress;
    struct error error;
    ck_assert_msg(pack_progress_load(&progress, pack, &error), "%s", error.message);
    return progress;
}

void award_stars(uint32_t level, uint32_t stars, struct error *errors)
{
    struct level_identity won = {0};
    snprintf(won.name, sizeof won.name, "%u", (unsigned)level);
    pack_stars_add(PACK_CLASSIC, &(struct identities){0}, &won, (struct earned){.stars = stars},
                   &(bool){false}, errors);
}
