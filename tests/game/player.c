#include "player.h"

#include <stdlib.h>

#include "monkeymaze/game/campaign.h"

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

struct summary run_to_the_end(struct game *game, uint32_t idle_ticks)
{
    play_for(game, COMMAND_NONE, idle_ticks);
    while (!world_is_over(recording_world(game->run)))
        game_play(game, recording_world(game->run)->status == WORLD_CAUGHT ? COMMAND_RESPAWN
                                                                           : COMMAND_EAST);
    return game_finish(game, &(struct progress){0});
}

struct summary win(uint32_t seed, uint32_t idle_ticks)
{
    struct game game = easy_game(seed);
    const struct summary summary = run_to_the_end(&game, idle_ticks);
    game_release(&game);
    return summary;
}

struct summary win_campaign_level(uint32_t level)
{
    struct game game = easy_game(0);
    game.run->level->recipe->given = 0;
    campaign_set_level(game.run->level->recipe, level);
    const struct summary summary = run_to_the_end(&game, 0);
    game_release(&game);
    return summary;
}

struct journey journey_of(const char *pack)
{
    struct journey journey;
    struct error error;
    ck_assert_msg(journey_load(&journey, pack, &error), "%s", error.message);
    return journey;
}

void award_stars(uint32_t level, uint32_t stars, struct error *trouble)
{
    const struct recipe recipe = campaign_recipe(PACK_CLASSIC, level);
    journey_award(&recipe, (struct earned){.stars = stars}, trouble);
}
