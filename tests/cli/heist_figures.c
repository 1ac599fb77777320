#include "heist_figures.h"

#include "../../bench/bots.h"
#include "monkeymaze/game/proof.h"

enum { SMALL_WIDTH = 13, SMALL_HEIGHT = 6, NEAR_ROOMS = 6 };
enum { SMALL_MIN = 18, NEEDING_ECHO_MIN = 14, EMPTY_PERCENT_MAX = 20, WON_CARELESSLY_MAX = 6 };

bool heist_play_greedy_win(struct game *game)
{
    const struct metadata *metadata = game->run->metadata;
    struct error ignored;
    for (uint32_t i = 0; i < metadata->step_count; i++)
        if (!game_move(game, metadata->solution[i].move, &ignored))
            return false;
    if (metadata->step_count == 0)
        game_hand_to_pilot(game, (struct solve_request){.is_greedy = true}, &(struct progress){0});
    return recording_world(game->run)->status == WORLD_WON;
}

static bool is_anything_near(const struct level *level, const struct world *world,
                             struct flood *flood)
{
    const struct maze *maze = level->maze;
    flood_within(flood, mover_room(maze, &world->player.body.at), NEAR_ROOMS);
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        if (flood_distance(flood, mover_room(maze, &world->creatures[who].at)) != FLOOD_FAR)
            return true;
    for (uint32_t i = 0; i < flood->count; i++)
        for (enum direction side = NORTH; side < NO_DIRECTION; side++)
            if (level_gate_at(level, flood->reached[i], side) != NO_GATE)
                return true;
    return false;
}

static bool is_won_carelessly(struct game *game)
{
    recording_restart(game->run);
    barger_play(game);
    struct budget budget = {.nodes = PILOT_NODES, .progress = &(struct progress){0}};
    return recording_world(game->run)->status == WORLD_WON ||
           pilot_rush_wins(game->run->level, &budget);
}

struct heist_figures heist_measure(struct game *game)
{
    const struct level *level = game->run->level;
    struct heist_figures figures = {
        .ticks = recording_world(game->run)->tick,
        .is_small = level->maze->width <= SMALL_WIDTH && level->maze->height <= SMALL_HEIGHT,
        .needs_echo = game->run->metadata->needs & AID_BIT(AID_ECHO),
    };
    struct flood *flood = flood_new(level->maze);
    for (uint32_t tick = 1; tick <= figures.ticks; tick++) {
        recording_seek(game->run, tick);
        if (!is_anything_near(level, recording_world(game->run), flood))
            figures.empty_ticks++;
    }
    flood_free(flood);
    figures.is_won_carelessly = is_won_carelessly(game);
    return figures;
}

struct phrase heist_describe(struct heist_figures figures)
{
    return phrase_format("%.1f s; %.0f%% empty%s%s%s", (double)figures.ticks / TICKS_PER_SECOND,
                         100.0 * figures.empty_ticks / figures.ticks,
                         figures.is_small ? "" : "; large",
                         figures.needs_echo ? "; needs an echo" : "",
                         figures.is_won_carelessly ? "; won by ignoring light" : "");
}

void heist_add(struct heist_totals *totals, struct heist_figures figures)
{
    totals->levels++;
    totals->small += figures.is_small;
    totals->needing_echo += figures.needs_echo;
    totals->won_carelessly += figures.is_won_carelessly;
    totals->ticks += figures.ticks;
    totals->empty_ticks += figures.empty_ticks;
}

struct heist_row heist_row_of(const struct heist_totals *totals, enum heist_measure measure)
{
    const struct heist_row rows[HEIST_MEASURE_COUNT] = {
        [HEIST_SMALL] = {"Levels of at most 13x6", phrase_format("%u", totals->small),
                         phrase_format("at least %d", SMALL_MIN), totals->small >= SMALL_MIN},
        [HEIST_ECHO] = {"Levels that need an echo", phrase_format("%u", totals->needing_echo),
                        phrase_format("at least %d", NEEDING_ECHO_MIN),
                        totals->needing_echo >= NEEDING_ECHO_MIN},
        [HEIST_EMPTY] = {"Time with no monster or gate within six rooms",
                         phrase_format("%.1f%%", 100.0 * totals->empty_ticks / totals->ticks),
                         phrase_format("at most %d%%", EMPTY_PERCENT_MAX),
                         100 * totals->empty_ticks <= EMPTY_PERCENT_MAX * totals->ticks},
        [HEIST_CARELESS] = {"Levels won by a bot that ignores light",
                            phrase_format("%u", totals->won_carelessly),
                            phrase_format("at most %d", WON_CARELESSLY_MAX),
                            totals->won_carelessly <= WON_CARELESSLY_MAX},
    };
    return rows[measure];
}
