#include "expedition_fixture.h"

#include "monkeymaze/game/proof.h"
#include "monkeymaze/maze/flood.h"
#include "monkeymaze/modes/expedition/game.h"

struct game start_expedition(const char *seed, enum difficulty difficulty)
{
    const struct recipe recipe = expedition_options(seed, difficulty);
    return game_start_expedition(expedition_log_new(&recipe));
}

void enter_next_floor(struct game *game)
{
    struct progress progress = {0};
    game_begin_floor(game, expedition_make_floor(&game_expedition(game)->expedition, &progress));
}

void win_floor(struct game *game)
{
    const bool is_practice = game->run->assists.is_practice;
    ck_assert(
        game_hand_to_pilot(game, (struct solve_request){.is_greedy = true}, &(struct progress){0}));
    game->run->assists.is_practice = is_practice;
    game->has_unsaved_play = true;
}

void run_into_monster(struct game *game)
{
    const struct maze *maze = game->run->level->maze;
    const struct world *world = recording_world(game->run);
    struct flood *flood = flood_new(maze);
    while (world->status == WORLD_PLAYING) {
        const struct mover *at = &world->player.body.at;
        const uint32_t target = world->creatures[FIRST_MONSTER].at.room;
        enum command command = COMMAND_NONE;
        if (at->step == 0 && flood_until(flood, target, at->room) > 0)
            command = command_toward(flood_way_back(flood, at->room));
        game_play(game, command);
    }
    flood_free(flood);
    ck_assert_int_eq(world->status, WORLD_CAUGHT);
}

void erase_last_ticks(struct game *game, uint32_t ticks)
{
    recording_seek(game->run, recording_world(game->run)->tick - ticks);
    history_cut(game->run->history);
}

void clear_floors(struct game *game, uint32_t floors)
{
    for (uint32_t i = 0; i < floors; i++) {
        enter_next_floor(game);
        win_floor(game);
        expedition_log_end_floor(game_expedition(game));
    }
}

struct offer buy_offer(struct game *game, size_t choice)
{
    struct offer shown[OFFERS_SHOWN];
    struct error error;
    expedition_offers(&game_expedition(game)->expedition, shown);
    ck_assert_msg(expedition_buy(&game_expedition(game)->expedition, &shown[choice], &error), "%s",
                  error.message);
    game->has_unsaved_play = true;
    return shown[choice];
}

const char *expedition_file_text(const struct game *game)
{
    struct mem_stream text;
    expedition_log_write(mem_stream_open(&text), game_expedition(game));
    return test_keep(mem_stream_close(&text));
}
