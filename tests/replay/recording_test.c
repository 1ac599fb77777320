#include <stdlib.h>
#include <unistd.h>

#include "fixture.h"
#include "monkeymaze/level/mod.h"
#include "monkeymaze/level/placing.h"

static void assert_reads_back(const struct recording *run)
{
    const char *text = text_of(run);
    struct recording *loaded = run_from(text);
    ck_assert(strcmp(text_of(loaded), text) == 0);
    ck_assert_uint_eq(level_hash(loaded->level), level_hash(run->level));
    ck_assert_uint_eq(loaded->recipe->given, run->recipe->given);
    ck_assert_uint_eq(loaded->level->exit, run->level->exit);
    recording_free(loaded);
}

static struct recording *reloaded(struct recording *run)
{
    struct recording *loaded = run_from(text_of(run));
    recording_free(run);
    return loaded;
}

static bool is_awkward_moment(const struct world *world)
{
    return world->status == WORLD_CAUGHT || (world->cues & (CUE_SHOUT | CUE_MONSTER_FELL)) ||
           world->tick % (3 * CHECKPOINT_TICKS) < 2;
}

TEST(saving_loading_and_playing_on_equals_playing_straight_through)
{
    uint32_t saves_with_mail = 0;
    uint32_t saves_when_caught = 0;
    for (uint32_t seed = 0; seed < 4; seed++) {
        struct rng rng = {seed};
        struct recording *straight = run_busy(seed);
        struct recording *saved = run_busy(seed);
        for (uint32_t tick = 0; tick < 1600; tick++) {
            const struct world *world = recording_world(straight);
            if (is_awkward_moment(world)) {
                saved = reloaded(saved);
                saves_with_mail += world->mail_count > 0;
                saves_when_caught += world->status == WORLD_CAUGHT;
            }
            const enum command command = wander(straight, &rng);
            recording_play(straight, command);
            recording_play(saved, command);
        }
        ck_assert(strcmp(text_of(saved), text_of(straight)) == 0);
        recording_free(saved);
        recording_free(straight);
    }
    ck_assert(saves_with_mail > 0 && saves_when_caught > 0);
}

TEST(the_clock_and_the_conduct_are_kept)
{
    struct recording *run = run_busy(0);
    wander_for(run, &(struct rng){0}, 10);
    run->assists = (struct assists){.rewinds = 3, .rewound = 70, .slowest = SPEED_HALF};
    clock_set_scale(&run->clock, speed_scale(SPEED_EIGHTH));
    clock_start(&run->clock);
    clock_advance(&run->clock, 83);
    run = reloaded(run);
    ck_assert(!run->clock.running && clock_speed(&run->clock) == SPEED_EIGHTH);
    ck_assert_int_eq(run->clock.virtual_time, 10 * TICK_TIME + 10);
    ck_assert_int_eq(run->clock.remainder, 3 * SCALE_ONE / 8);
    ck_assert_int_eq(run->clock.system_time, 83);
    ASSERT_CONTAINS(text_of(run), "\nconduct practice=0 rewinds=3 rewound=70 slowest=0.5x\n");
    recording_free(run);
}

static void choose(struct recipe *recipe, enum level_option option, const char *value)
{
    struct error error;
    ck_assert_msg(recipe_set(recipe, option, value, &error), "%s", error.message);
}

/* Placed as the game would place it, and played for a while. */
static struct recording *run_of(const struct recipe *recipe)
{
    struct error error;
    struct maze *maze = recipe_make_maze(recipe, NULL, &error);
    struct cast *cast =
        recipe->mod[0] ? mod_load(recipe->mod, NULL, false) : cast_load(NULL, 0, NULL, false);
    ck_assert(maze && cast);
    struct level *level = recipe_make_level(recipe, maze, cast);
    struct placer *placer = placer_new(level, recipe, &error);
    ck_assert_msg(placer, "%s", error.message);
    placer_free(placer);
    struct recording *run = recording_new(level_bundle_new(level, recipe));
    struct rng rng = {1};
    for (uint32_t i = 0; i < 600; i++)
        recording_play(run, wander(run, &rng));
    return run;
}

TEST(a_carved_level_of_each_strategy_reads_back)
{
    for (size_t i = 0; i < strategy_count(); i++) {
        struct recipe recipe = recipe_default();
        choose(&recipe, OPTION_ALGORITHM, strategy_at(i)->name);
        choose(&recipe, OPTION_DIFFICULTY, difficulty_names[i % DIFFICULTY_COUNT]);
        choose(&recipe, OPTION_MONSTERS, "guard=1,brute=1,sentry=1,hound=1");
        struct recording *run = run_of(&recipe);
        assert_reads_back(run);
        recording_free(run);
    }
}

static const char *const awkward[] = {
    "back\\slash\\x41\\", " spaces  around ",  "line\nend\r\nend\n",   "\033[2J\t\x7f\a", "迷路🐒é",
    "\xff\xc0\x80",       "\xef\xbb\xbf| x=1", "\xc2\xa0\xe2\x80\xa8",
};

TEST_EACH(an_imported_maze_and_a_mod_need_no_file_and_keep_any_text, COUNT_OF(awkward))
{
    const char *name = awkward[_i];
    const char *machine = test_format("%%class O /* <%s> */\n\n\t%%start O::A\n  %%map O %%%%\n"
                                      "A Entry { scan(); } {} %%%%",
                                      name);
    const char *files[] = {
        test_write(test_format("maze%s", name), "#######\n#S    #\n# ### #\n#    G#\n#######\n"),
        test_write(test_format("mod%s/owl.sm", name), machine),
        test_write(test_format("mod%s/rules.ini", name), "[player]\npace = 7\n[monster owl]\n"),
    };
    struct recipe recipe = recipe_default();
    choose(&recipe, OPTION_SEED, name);
    choose(&recipe, OPTION_MAZE, files[0]);
    choose(&recipe, OPTION_MOD, test_keep(file_folder(files[1])));
    struct recording *run = run_of(&recipe);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        ck_assert_int_eq(unlink(files[i]), 0);
    assert_reads_back(run);
    ck_assert_ptr_null(strpbrk(text_of(run), "\033\r\t\a\x7f\xff"));
    run = reloaded(run);
    const struct level *level = run->level;
    ck_assert_str_eq(run->recipe->seed, name);
    ck_assert_str_eq(run->recipe->source.path, recipe.source.path);
    ck_assert_str_eq(run->recipe->mod, recipe.mod);
    ck_assert_uint_eq(level_rules(level)->player.pace, 7);
    const struct script *owl = &level->cast->scripts[level->cast->script_count - 1];
    ck_assert(strchr(name, '\r') || span_is(fsm_source(owl->machine), machine));
    recording_free(run);
}

TEST(several_exits_and_a_start_among_them_are_kept)
{
    struct recording *run = run_drawn(&(struct drawn){.picture = "| X   .  @X   m   X   . |"});
    assert_reads_back(run);
    ASSERT_CONTAINS(text_of(run), "\nexit 0 0\nexit 2 0\nexit 4 0\nfile ");
    recording_free(run);
}

/* Drops `first` and all after it, up to `kept`. */
static const char *without(const char *text, const char *first, const char *kept)
{
    const char *from = strstr(text, first);
    ck_assert(from && strstr(from, kept));
    return test_format("%.*s%s", (int)(from - text), text, strstr(from, kept));
}

/* A recording from which the built-in hound is taken out is like one made before there was one. */
TEST(a_kind_of_monster_that_is_built_in_later_stays_out_of_a_recording)
{
    struct recording *run = run_drawn(&(struct drawn){
        .picture = "| @   .   .   H   X |",
        .rules = "[monster hound]\nletter = Z\n[monster hydra]\n",
        .machines = {{"hydra.sm", "%class H %start H::A %map H %% A Entry { scan(); } {} %%"}},
    });
    wander_for(run, &(struct rng){0}, 10);
    const char *text = without(text_of(run), "| [monster hound]", "| [monster hydra]");
    struct recording *loaded = run_from(without(text, "file hound.sm", "file hydra.sm"));
    ck_assert_uint_eq(rules_find_kind(level_rules(loaded->level), span_of("hound")), NO_KIND);
    ck_assert_str_eq(level_kind(loaded->level, FIRST_MONSTER)->name, "hydra");
    ck_assert_uint_eq(level_hash(loaded->level), level_hash(run->level));
    ASSERT_CONTAINS(refusal_of(without(text_of(run), "file guard.sm", "file brute.sm")),
                    "guard.sm");
    recording_free(loaded);
    recording_free(run);
}

static const struct {
    const char *before, *line_end, *after;
} savings[] = {
    {"", "\r\n", ""}, {"\xef\xbb\xbf", "\n", ""}, {"\xef\xbb\xbf", "\r\n", "\r\n"},
    {"", "\r", ""},   {"\n\n", "  \t\n", "\n\n"}, {"    ", "\n    ", ""},
    {"", "\n\n", ""},
};

TEST_EACH(a_recording_loads_and_is_listed_however_it_was_saved, COUNT_OF(savings))
{
    struct recording *run = run_busy(7);
    wander_for(run, &(struct rng){7}, 300);
    const char *lines = test_replace(text_of(run), "\n", savings[_i].line_end);
    const char *path =
        test_write("a.rec", test_format("%s%s%s", savings[_i].before, lines, savings[_i].after));
    struct error error;
    struct recording *loaded = recording_load(path, &(struct progress){0}, &error);
    ck_assert_msg(loaded, "%s", error.message);
    ck_assert(strcmp(text_of(loaded), text_of(run)) == 0);
    struct recipe recipe;
    uint32_t ticks = 0;
    ck_assert(recording_peek(path, &recipe, &ticks));
    ck_assert(ticks == 300 && recipe.fog && strcmp(recipe.seed, "7") == 0);
    recording_free(loaded);
    recording_free(run);
}

TEST(what_is_no_recording_is_not_listed)
{
    struct recipe recipe;
    uint32_t ticks = 0;
    ck_assert(!recording_peek(test_scratch("missing"), &recipe, &ticks));
    ck_assert(!recording_peek(test_write("a", "monkeymaze recording\nformat 1\nsimulation 1\nend"),
                              &recipe, &ticks));
}
