/* Tests the reading of sprites, the built-in art, and what a picture with sprites shows. */
#include "monkeymaze/base/assets.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/render/view.h"
#include "monkeymaze/world/things.h"
#include "picture.h"
#include "support/drawn.h"
#include "support/test.h"

static const int sides[] = {5, 7, 11, 15};

static const struct {
    const char *text, *message;
} mistakes[] = {
    {"", "s: it needs a drawing under the heading [stand]"},
    {"#####", "s:1: a drawing needs a heading"},
    {"[dance]", "s:1: unknown pose 'dance'"},
    {"[wall]", "s:1: unknown pose 'wall'"},
    {"[stand]\n######", "s:2: '######' is 6 pixels wide"},
    {"[stand]\n##k##", "s:2: 'k' has no colour"},
    {"[stand]\n##█##", "s:2: a drawing can have only ASCII"},
    {"[stand]\n##### #####", "s:2: each drawing must be wider"},
    {"[stand]\n#####\n#####\n#####\n#####\n#####\n#####", "s:7: a drawing that is 5 pixels wide"},
    {"[stand]\n#######\n#####\n#######", "s:3: '#####' is 5 pixels wide, but the line above"},
    {"[stand]\n##### #######\n#######\n#####", "s:4: '#####' is 5 pixels wide, but the line"},
    {"[stand]\n#####\n[stand]", "s:3: the pose 'stand' is already drawn"},
    {"k = 7", "s:1: a colour is one or two numbers from 16 to 255"},
    {"k = 16 17 18", "s:1: a colour is one or two"},
    {"k = 16\nk = 17", "s:2: 'k' already has a colour"},
};

TEST_EACH(a_mistake_in_a_sprite_is_named_with_its_line, COUNT_OF(mistakes))
{
    struct error error;
    ck_assert(!sprite_parse("s", span_of(mistakes[_i].text), SPRITE_OF_FIGURE, &error));
    ASSERT_CONTAINS(error.message, mistakes[_i].message);
}

TEST(a_sprite_past_the_limit_is_refused)
{
    struct error error;
    const char *text = test_format("[stand]\n#####\n;%*s", SPRITE_FILE_LIMIT, "");
    ck_assert(!sprite_parse("s", span_of(text), SPRITE_OF_FIGURE, &error));
    ASSERT_CONTAINS(error.message, "at most 16384 bytes");
}

TEST(a_sprite_may_be_saved_by_any_editor)
{
    struct error error;
    struct sprite *sprite = sprite_parse(
        "s", span_of(BYTE_ORDER_MARK "k=99 ; ink\r\n[ Stand ]\r\n\t#k..#\t.#...#. \r\n"),
        SPRITE_OF_FIGURE, &error);
    ck_assert_msg(sprite, "%s", error.message);
    ck_assert_int_eq(sprite_letter(sprite_find(sprite, POSE_STAND, 5), 5, 1, 0), 'k');
    ck_assert_int_eq(sprite_find(sprite, POSE_STAND, 15)->side, 7);
    sprite_free(sprite);
}

TEST(all_built_in_art_can_be_read_and_every_thing_has_a_sprite)
{
    int tile_sets = 0;
    for (const struct asset *asset = assets; asset->path; asset++) {
        const bool is_tiles = strstr(asset->path, ".tiles");
        if (!is_tiles && !strstr(asset->path, SPRITE_ENDING))
            continue;
        struct error error;
        struct sprite *sprite = sprite_parse(asset->path, asset->text,
                                             is_tiles ? SPRITE_OF_TILES : SPRITE_OF_FIGURE, &error);
        ck_assert_msg(sprite, "%s", error.message);
        sprite_free(sprite);
        tile_sets += is_tiles;
    }
    ck_assert_int_ge(tile_sets, 5);
    for (enum thing thing = 0; thing < THING_COUNT; thing++)
        ck_assert(asset_find(test_format("sprites/things/%s.sprite", things[thing].name)));
}

/* Returns a hash of a figure's picture, or only of its outline. */
static uint64_t look_of(const struct cast *cast, struct figure figure, int side, bool has_colours)
{
    struct art art = {0};
    struct surface surface = surface_create(3 * side, 3 * side, COLOUR_BLACK);
    figure.style = STYLE_RED;
    figure.layer = LAYER_ACTOR;
    figure_draw(&(struct figure_context){&surface, picture_theme(), &art, cast, side},
                (struct point){3 * side / 2, 3 * side / 2}, &figure);
    uint64_t hash = HASH_START;
    for (int i = 0; i < surface.width * surface.height; i++)
        hash = hash_number(hash, has_colours ? surface.pixels[i].colour : surface.pixels[i].layer);
    surface_release(&surface);
    art_release(&art);
    return hash;
}

static void assert_all_differ(const uint64_t *looks, size_t count)
{
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            ck_assert_msg(looks[i] != looks[j], "%zu looks like %zu", i, j);
}

TEST_EACH(each_prize_looks_different_in_the_hand, COUNT_OF(sides))
{
    struct figure player = {"player", GROUP_PEOPLE, .facing = EAST};
    uint64_t looks[PRIZE_COUNT + 1] = {[PRIZE_COUNT] = look_of(NULL, player, sides[_i], true)};
    player.has_key = true;
    for (player.prize = 0; player.prize < PRIZE_COUNT; player.prize++) {
        ck_assert(asset_find(test_format("sprites/things/%s.sprite", prize_names[player.prize])));
        looks[player.prize] = look_of(NULL, player, sides[_i], true);
    }
    assert_all_differ(looks, COUNT_OF(looks));
}

static const char *const members[] = {"guard",    "brute",    "sentry", "hound",
                                      "watchman", "stranger", "monkey"};

TEST_EACH(each_creature_has_its_own_outline, COUNT_OF(sides))
{
    uint64_t looks[COUNT_OF(members)];
    for (size_t i = 0; i < COUNT_OF(members); i++)
        looks[i] = look_of(NULL, (struct figure){members[i], GROUP_CAST, .facing = EAST}, sides[_i],
                           false);
    assert_all_differ(looks, COUNT_OF(looks));
}

TEST_EACH(a_monsters_face_shows_where_it_looks, COUNT_OF(sides))
{
    for (size_t i = 0; i + 1 < COUNT_OF(members); i++) {
        uint64_t looks[DIRECTION_COUNT];
        for (enum direction way = NORTH; way < NO_DIRECTION; way++)
            looks[way] = look_of(NULL, (struct figure){members[i], GROUP_CAST, .facing = way},
                                 sides[_i], true);
        assert_all_differ(looks, COUNT_OF(looks));
    }
}

TEST_EACH(the_four_gates_differ_without_their_colours, COUNT_OF(sides))
{
    uint64_t looks[GATE_LETTERS];
    for (uint32_t i = 0; i < GATE_LETTERS; i++)
        looks[i] =
            look_of(NULL, (struct figure){"gate", GROUP_THINGS, .facing = EAST, .pattern = i},
                    sides[_i], true);
    assert_all_differ(looks, COUNT_OF(looks));
}

TEST(a_mod_replaces_a_sprite_and_a_bad_one_is_refused)
{
    struct cast_file file = {"guard.sprite", "mine/guard.sprite", span_of("[stand]\n#.#.#")};
    const struct figure guard = {"guard", GROUP_CAST, .facing = EAST};
    struct cast *cast = cast_load(&file, 1, NULL, false);
    ck_assert(look_of(cast, guard, 5, false) != look_of(NULL, guard, 5, false));
    cast_free(cast);
    struct diagnostics diagnostics = {0};
    file.text = span_of("[stand]\n#.#");
    ck_assert(!cast_load(&file, 1, &diagnostics, false));
    ASSERT_CONTAINS(diagnostics_first_error(&diagnostics), "mine/guard.sprite:2: ");
    diagnostics_release(&diagnostics);
}

static struct picture picture_of(const struct level *level, const struct world *world)
{
    return (struct picture){.level = level,
                            .world = world,
                            .walls = STYLE_WALL,
                            .is_still = true,
                            .focus = NOBODY,
                            .queued = NO_DIRECTION};
}

/* Only the layers of signs and actors are compared, so neither colour nor light can help. */
TEST_EACH(each_state_of_a_monster_has_its_own_shape_and_no_letter, COUNT_OF(sides))
{
    static const enum activity states[] = {ACTIVITY_IDLE, ACTIVITY_CHASE, ACTIVITY_SCAN,
                                           ACTIVITY_HOLD, ACTIVITY_SLEEP, ACTIVITY_FALL};
    struct level *level = drawn_level(&(struct drawn){.picture = "| @   .   G>  .   m   X |"});
    struct world *world = test_keep(world_new(level));
    const struct picture picture = picture_of(level, world);
    const struct canvas canvas = picture_with_sprites(100, 12, CAPABILITY_SOLID);
    struct view view = {.room_size = sides[_i] + 1};
    uint64_t looks[COUNT_OF(states)];
    world->creatures[FIRST_MONSTER].quarry = FIRST_ECHO;
    world->echoes[0].hold_left = 100;
    world->creatures[FIRST_MONSTER].job.timer = 100; /* A scan without a timer has no sign. */
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        world->creatures[FIRST_MONSTER].job.activity = states[i];
        view_draw(&view, &canvas, &picture);
        looks[i] = HASH_START;
        for (int j = 0; j < view.surface.width * view.surface.height; j++)
            looks[i] = hash_number(looks[i], view.surface.pixels[j].layer >= LAYER_SIGN);
        const char *text = picture_text(&canvas);
        ck_assert_uint_eq(strspn(text, " ▄\n"), strlen(text));
    }
    assert_all_differ(looks, COUNT_OF(looks));
    view_release(&view);
    level_free(level);
}

TEST(a_cell_of_one_colour_is_a_space)
{
    const struct canvas canvas = picture_blank(2, 1, CAPABILITY_SOLID);
    struct surface surface = surface_create(2, 2, 100);
    surface_put(&surface, 1, 1, 200, LAYER_THING);
    surface_put(&surface, 1, 1, 50, LAYER_LIGHT);
    surface_show(&surface, &canvas);
    ck_assert_str_eq(picture_text(&canvas), " ▄\n");
    ck_assert(canvas_at(&canvas, 1, 0)->paper == 100 && canvas_at(&canvas, 1, 0)->style == 200);
    surface_release(&surface);
}

TEST(the_largest_rooms_that_fit_are_chosen)
{
    static const struct {
        int width, height, size;
    } windows[] = {{40, 9, 4},   {78, 20, 4},   {80, 20, 6},
                   {120, 32, 8}, {200, 51, 12}, {209, 49, 16}};
    const struct maze maze = {.width = 13, .height = 6};
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        const struct canvas canvas =
            picture_with_sprites(windows[i].width, windows[i].height, CAPABILITY_SOLID);
        ck_assert_int_eq(window_best_room_size(&canvas, &maze), windows[i].size);
    }
}
