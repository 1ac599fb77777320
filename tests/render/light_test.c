/* Tests that a still picture tells the truth about light, in seeded levels that are being played.
 */
#include <stdlib.h>

#include "monkeymaze/render/view.h"
#include "monkeymaze/world/senses.h"
#include "picture.h"
#include "support/soak.h"
#include "support/test.h"

enum { MOMENTS = 12, TICKS_BETWEEN = 37, WIDTH = 9, HEIGHT = 6, STEPS = 16 };

static const struct {
    int room_size;
    enum capability capability;
} looks[] = {{4, CAPABILITY_ASCII}, {8, CAPABILITY_UNICODE}, {4, CAPABILITY_SOLID},
             {6, CAPABILITY_SOLID}, {8, CAPABILITY_SOLID},   {12, CAPABILITY_SOLID},
             {16, CAPABILITY_SOLID}};

struct sight_test {
    struct level *level;
    struct world *world;
    struct canvas canvas;
    struct view view;
    struct window window;
    int lit, dark; /* These count the places that were compared. */
};

static struct level *level_with_halls(uint64_t seed, bool is_straight)
{
    struct recipe recipe = recipe_default();
    recipe.carving.seed = seed;
    recipe.carving.width = WIDTH;
    recipe.carving.height = HEIGHT;
    recipe.carving.halls = 2;
    struct cast *cast = cast_load(NULL, 0, NULL, false);
    cast->rules.level.straight_light = is_straight;
    cast->rules.level.rooms_per_monster = 12;
    struct error error;
    struct level *level = soak_level(&recipe, cast, &error);
    ck_assert_msg(level, "%s", error.message);
    return level;
}

static bool would_be_seen(const struct sight_test *test, struct mover at)
{
    struct world *world = world_clone(test->world);
    if (mover_room(test->level->maze, &at) != mover_room(test->level->maze, &world->player.body.at))
        world->player.body.exposed = false;
    world->player.body.at = at;
    bool is_seen = false;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        is_seen = is_seen || senses_sees(test->level, world, who, PLAYER_BODY);
    free(world);
    return is_seen;
}

enum drawn_light { DRAWN_DARK, DRAWN_LIT, DRAWN_COVERED };

static enum drawn_light drawn_at(const struct sight_test *test, struct position place)
{
    const struct point at = window_pixel(&test->window, place);
    if (view_uses_sprites(&test->view, &test->canvas)) {
        const enum layer layer = surface_at(&test->view.surface, at.x, at.y)->layer;
        return layer_is_light(layer) ? DRAWN_LIT : layer < LAYER_LIGHT ? DRAWN_DARK : DRAWN_COVERED;
    }
    const struct point cell = window_place(&test->window, place);
    if (!canvas_is_bare(&test->canvas, cell.x, cell.y))
        return DRAWN_COVERED;
    const bool is_lit = test->canvas.capability == CAPABILITY_SOLID
                            ? style_is_light(pixels_at(&test->canvas, at.x, at.y))
                            : style_is_light(canvas_at(&test->canvas, cell.x, cell.y)->style);
    return is_lit ? DRAWN_LIT : DRAWN_DARK;
}

/* The middle of a room must be exact. Between rooms, the pixel under the player must agree with
 * being seen there or at most one pixel further along the way. */
static void check_place(struct sight_test *test, struct mover at)
{
    const enum drawn_light drawn = drawn_at(test, mover_position(test->level->maze, &at));
    if (drawn == DRAWN_COVERED)
        return;
    const bool is_lit = drawn == DRAWN_LIT;
    test->lit += is_lit;
    test->dark += !is_lit;
    const int slack = at.step == 0 ? 0 : ROOM_SPAN / test->view.room_size;
    for (int offset = -slack; offset <= slack; offset++) {
        struct mover near = at;
        near.step = (uint32_t)clamp((int)at.step + offset, 0, ROOM_SPAN - 1);
        if (would_be_seen(test, near) == is_lit)
            return;
    }
    ck_abort_msg("at tick %u, room %u + %u toward %d is wrongly %s", test->world->tick, at.room,
                 at.step, at.facing, is_lit ? "lit" : "dark");
}

static void check_picture(struct sight_test *test)
{
    const struct maze *maze = test->level->maze;
    const struct picture picture = {.level = test->level,
                                    .world = test->world,
                                    .walls = STYLE_WALL,
                                    .focus = NOBODY,
                                    .queued = NO_DIRECTION};
    view_draw(&test->view, &test->canvas, &picture);
    test->window = view_window(&test->view, &test->canvas, maze);
    const bool has_pixels = view_uses_sprites(&test->view, &test->canvas);
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        check_place(test, (struct mover){room, EAST, 0, ROOM_SPAN});
        for (enum direction way = EAST; has_pixels && way <= SOUTH; way++)
            for (uint32_t i = 1; i < STEPS && maze_is_open(maze, room, way); i++)
                check_place(test, (struct mover){room, way, i * ROOM_SPAN / STEPS, ROOM_SPAN});
    }
}

/* The second half of the cases have the whole-room light of old recordings. */
TEST_EACH(the_player_is_seen_exactly_where_light_is_drawn, 4 * COUNT_OF(looks))
{
    const size_t number = (size_t)_i;
    const int size = looks[number % COUNT_OF(looks)].room_size;
    struct sight_test test = {
        .level = level_with_halls(number, number < 2 * COUNT_OF(looks)),
        .canvas = picture_with_sprites(WIDTH * size + 1, HEIGHT * size / PIXELS_PER_ROW + 1,
                                       looks[number % COUNT_OF(looks)].capability),
        .view.room_size = size,
    };
    struct world *world = test_keep(world_new(test.level));
    test.world = test_keep(world_clone(world));
    for (int moment = 0; moment < MOMENTS; moment++) {
        for (int tick = 0; tick < TICKS_BETWEEN; tick++)
            soak_plain_tick(test.level, world, COMMAND_NONE);
        world_copy(test.world, world);
        test.world->player.body.sheltered = false;
        check_picture(&test);
    }
    ck_assert_int_gt(test.lit, 0);
    ck_assert_int_gt(test.dark, 0);
    view_release(&test.view);
    level_free(test.level);
}
