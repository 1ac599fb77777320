/* Tests pictures of small levels. Most are drawn in ASCII, where the characters alone must carry
 * the meaning. */
#include "monkeymaze/render/view.h"

#include <string.h>

#include "picture.h"
#include "support/drawn.h"
#include "support/soak.h"
#include "support/test.h"

static struct level *level;
static struct world *world;

static struct picture set_stage(const struct drawn *drawn)
{
    level = drawn_level(drawn);
    world = test_keep(world_new(level));
    return (struct picture){.level = level,
                            .world = world,
                            .walls = STYLE_WALL,
                            .focus = NOBODY,
                            .queued = NO_DIRECTION};
}

static const char *shown(const struct picture *picture, int width, int height,
                         enum capability capability)
{
    const struct canvas canvas = picture_blank(width, height, capability);
    struct view view = {0};
    view_draw(&view, &canvas, picture);
    view_release(&view);
    return picture_text(&canvas);
}

static void run(enum command first, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++)
        soak_plain_tick(level, world, i == 0 ? first : COMMAND_NONE);
}

static const struct drawn yard = {
    .picture = "+---+---+---+---+---+---+\n"
               "| @ |         G<    | \" |\n"
               "+   +---+---+---+   +   +\n"
               "|     m       H>      X |\n"
               "+---+---+---+---+---+---+\n",
    .routes = {"WW EE"},
    .rules = "[monster hound]\nwidth = 0\n",
};

TEST(walls_join_and_each_monster_shows_what_it_watches_and_hears)
{
    const struct picture picture = set_stage(&yard);
    ck_assert_str_eq(shown(&picture, 25, 5, CAPABILITY_UNICODE), "┌───┬───────────────┬───┐\n"
                                                                 "│ @ │▒▒▒▒▒▒▒▒◄G   ~ │♣♣♣│\n"
                                                                 "│   └───────────╴   ╵   │\n"
                                                                 "│ ~  3m*  ~   H►▒▒~▒▒[X]│\n"
                                                                 "└───────────────────────┘\n");
    level_free(level);
}

TEST(a_pause_adds_waypoints_and_the_way_ahead)
{
    struct picture picture = set_stage(&yard);
    picture.shows_routes = true;
    ASSERT_CONTAINS(shown(&picture, 25, 5, CAPABILITY_ASCII), "| @ |>.o.<...<G   ~ |");
    level_free(level);
}

TEST_EACH(the_legend_avoids_the_corner_and_uses_the_whole_width_below_it, 2)
{
    const struct point corner = {38, 9};
    const struct canvas page =
        picture_with_sprites(76, 96, _i ? CAPABILITY_SOLID : CAPABILITY_ASCII);
    struct cast *cast = cast_load(NULL, 0, NULL, false);
    legend_draw(&page, corner, cast, PRIZE_KEY);
    const struct canvas inside = canvas_part(&page, (struct rect){0, 0, corner.x, corner.y});
    const struct canvas below = canvas_part(&page, (struct rect){0, corner.y, corner.x, 4});
    const struct canvas blank = picture_blank(corner.x, corner.y, page.capability);
    ck_assert_str_eq(picture_text(&inside), picture_text(&blank));
    ck_assert_ptr_nonnull(strpbrk(picture_text(&below), "aeiou"));
    cast_free(cast);
}

TEST(a_sealed_room_looks_solid)
{
    const struct picture picture = set_stage(&(struct drawn){.picture = "| @   .   X |   |"});
    ASSERT_CONTAINS(shown(&picture, 17, 3, CAPABILITY_ASCII), "|###|");
    level_free(level);
}

TEST(actors_are_drawn_between_rooms)
{
    const struct picture picture = set_stage(&(struct drawn){.picture = "| @   .   X |"});
    run(COMMAND_EAST, 5);
    ASSERT_CONTAINS(shown(&picture, 13, 3, CAPABILITY_ASCII), "| = @ ");
    level_free(level);
}

TEST(the_monkey_counts_down_its_rest_and_shelters_from_rain)
{
    const struct picture picture = set_stage(&(struct drawn){
        .picture = "| @   .   m   .   X |", .rain = true, .rules = "[monkey]\nrest = 300"});
    ASSERT_CONTAINS(shown(&picture, 21, 3, CAPABILITY_ASCII), "6m*");
    run(COMMAND_NONE, level_rules(level)->rain.start);
    ASSERT_CONTAINS(shown(&picture, 21, 3, CAPABILITY_ASCII), "2m*");
    ASSERT_CONTAINS(shown(&picture, 21, 3, CAPABILITY_ASCII), "+---------T---------+");
    level_free(level);
}

static int count_of(const char *text, char letter)
{
    int count = 0;
    for (; *text; text++)
        if (*text == letter)
            count++;
    return count;
}

/* Each pace ends the chase at a different distance from the cell of the player. */
TEST_EACH(a_catch_shows_the_player_and_the_catcher_once_each, 12)
{
    const struct picture picture = set_stage(&(struct drawn){
        .picture = "| @   .   .   .   .   .   G<  m   X |",
        .rules = test_format("[monster guard]\nchase-pace = %d\nwarning = 0", 2 + _i)});
    run(COMMAND_EAST, 200);
    ck_assert_int_eq(world->status, WORLD_CAUGHT);
    const char *text = shown(&picture, 37, 3, CAPABILITY_ASCII);
    ck_assert_msg(count_of(text, '@') == 1 && count_of(text, 'G') == 1, "%s", text);
    level_free(level);
}

TEST(the_open_exit_is_a_whole_word_or_none_as_the_player_steps_on_it)
{
    const struct picture picture = set_stage(&(struct drawn){.picture = "| @   m   .   X |"});
    run(COMMAND_EAST, 1);
    while (world->status == WORLD_PLAYING) {
        run(COMMAND_NONE, 1);
        const char *text = shown(&picture, 17, 3, CAPABILITY_ASCII);
        ck_assert_msg(strstr(text, "OUT") || !strpbrk(text, "OUT"), "%s", text);
    }
    ASSERT_CONTAINS(shown(&picture, 17, 3, CAPABILITY_ASCII), " *@ |");
    level_free(level);
}

TEST(the_monkey_and_the_exit_both_get_a_marker_in_one_corner)
{
    const struct picture picture =
        set_stage(&(struct drawn){.picture = "| @   .   .   .   .   G>  .   .   .   m   X |"});
    const char *text = shown(&picture, 16, 3, CAPABILITY_ASCII);
    ASSERT_CONTAINS(text, ">m>");
    ck_assert_int_eq(count_of(text, 'X'), 1);
    level_free(level);
}

TEST(fog_hides_far_monsters_and_unseen_rooms)
{
    struct picture picture =
        set_stage(&(struct drawn){.picture = "| @   .   .   G>  .   .   B>  m   X |",
                                  .fog = true,
                                  .rules = "[fog]\nmonsters = 3"});
    picture.seen = (const uint8_t[9]){1, 1};
    const char *text = shown(&picture, 37, 3, CAPABILITY_ASCII);
    ASSERT_CONTAINS(text, "| @      :::: G>");
    ck_assert_msg(!strpbrk(text, "BmX"), "%s", text);
    level_free(level);
}

TEST(the_map_has_walls_if_they_fit_and_always_the_three_that_matter)
{
    const struct picture picture = set_stage(&yard);
    struct view view = {0};
    struct canvas canvas = picture_blank(13, 3, CAPABILITY_ASCII);
    view_draw(&view, &canvas, &picture);
    view_draw_map(&view, &canvas, &picture);
    ck_assert_str_eq(picture_text(&canvas), "_____________\n"
                                            "|@|____G_ | |\n"
                                            "|__m___H___X|\n");
    canvas = picture_blank(9, 2, CAPABILITY_ASCII);
    view_draw_map(&view, &canvas, &picture);
    const char *small = picture_text(&canvas);
    ck_assert_msg(strchr(small, '@') && strchr(small, 'm') && strchr(small, 'X'), "%s", small);
    view_release(&view);
    level_free(level);
}

TEST(a_ghost_has_a_shape_of_its_own_and_hides_nothing)
{
    struct picture picture = set_stage(&(struct drawn){.picture = "| @   .   $   \"   m   X |"});
    const char *without = shown(&picture, 25, 3, CAPABILITY_ASCII);
    struct mover ghost = {.pace = 1};
    picture.ghost = &ghost;
    for (ghost.room = 0; ghost.room < maze_room_count(level->maze); ghost.room++) {
        const char *with = shown(&picture, 25, 3, CAPABILITY_ASCII);
        if (ghost.room == 1)
            ASSERT_CONTAINS(with, "   &   $");
        else
            ck_assert_str_eq(with, without);
    }
    level_free(level);
}

static struct canvas drawn_in_pixels(const struct picture *picture, int room_size)
{
    const int width = (int)level->maze->width * room_size + 1;
    const int height = (int)level->maze->height * room_size / PIXELS_PER_ROW + 1;
    const struct canvas canvas = picture_blank(width, height, CAPABILITY_SOLID);
    struct view view = {.room_size = room_size};
    view_draw(&view, &canvas, picture);
    view_release(&view);
    return canvas;
}

static const int room_sizes[] = {4, 6, 8, 12, 16};

TEST_EACH(the_pixel_painter_draws_each_wall_and_doorway_at_any_room_size, COUNT_OF(room_sizes))
{
    const struct picture picture = set_stage(&yard);
    const struct canvas canvas = drawn_in_pixels(&picture, room_sizes[_i]);
    const struct window window = window_centred(&canvas, level->maze, room_sizes[_i]);
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++) {
        for (enum direction side = EAST; side <= SOUTH; side++) {
            const struct rect area = window_side(&window, room, side);
            const enum style last =
                pixels_at(&canvas, area.x + area.width - 1, area.y + area.height - 1);
            ck_assert_int_eq(last == STYLE_WALL, !maze_is_open(level->maze, room, side));
        }
    }
    level_free(level);
}

TEST_EACH(nothing_is_lit_in_a_bush_or_its_doorways, COUNT_OF(room_sizes))
{
    const struct picture picture =
        set_stage(&(struct drawn){.picture = "| @   m   .   \"   .   G<  X |"});
    world->player.body.sheltered = false; /* Light does not fall near a start that is safe. */
    const struct canvas canvas = drawn_in_pixels(&picture, room_sizes[_i]);
    const struct window window = window_centred(&canvas, level->maze, room_sizes[_i]);
    const struct rect bush = window_floor(&window, 3);
    for (int x = bush.x - 2; x <= bush.x + bush.width + 1; x++)
        ck_assert_int_eq(style_is_light(pixels_at(&canvas, x, bush.y + bush.height / 2)),
                         x < bush.x - 1 || x > bush.x + bush.width);
    level_free(level);
}
