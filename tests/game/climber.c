#include "climber.h"

#include "monkeymaze/maze/flood.h"

struct game climber_start(const char *seed, enum difficulty difficulty)
{
    const struct recipe recipe = expedition_options(seed, difficulty);
    return game_start_expedition(logbook_new(&recipe));
}

void climber_enter(struct game *game)
{
    struct progress progress = {0};
    game_begin_floor(game, expedition_make_floor(&game->logbook->expedition, &progress));
}

void climber_win(struct game *game)
{
    const bool is_practice = game->run->conduct.is_practice;
    ck_assert(game_hand_to_pilot(game, (struct errand){.is_greedy = true}, &(struct progress){0}));
    game->run->conduct.is_practice = is_practice;
    game->has_unsaved_play = true;
}

void climber_run_at_monster(struct game *game)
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

void climber_take_back(struct game *game, uint32_t ticks)
{
    recording_seek(game->run, recording_world(game->run)->tick - ticks);
    history_cut(game->run->history);
}

void climber_clear(struct game *game, uint32_t floors)
{
    for (uint32_t i = 0; i < floors; i++) {
        climber_enter(game);
        climber_win(game);
        logbook_end_floor(game->logbook);
    }
}

struct offer climber_buy(struct game *game, size_t choice)
{
    struct offer shown[OFFERS_SHOWN];
    struct error error;
    expedition_offers(&game->logbook->expedition, shown);
    ck_assert_msg(expedition_buy(&game->logbook->expedition, &shown[choice], &error), "%s",
                  error.message);
    game->has_unsaved_play = true;
    return shown[choice];
}

const char *climber_text(const struct game *game)
{
    struct mem_stream text;
    logbook_write(mem_stream_open(&text), game->logbook);
    return test_keep(mem_stream_close(&text));
}
