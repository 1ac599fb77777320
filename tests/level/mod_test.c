#include "monkeymaze/level/mod.h"

#include <stdlib.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/world/fields.h"
#include "support/printed.h"
#include "support/soak.h"
#include "support/stage.h"

static const char *init(const char *folder)
{
    struct mem_stream log;
    struct error error;
    ck_assert_msg(mod_init(test_scratch(folder), mem_stream_open(&log), &error), "%s",
                  error.message);
    return test_keep(mem_stream_close(&log));
}

static const char *errors_about(const char *folder)
{
    struct diagnostics diagnostics = {0};
    ck_assert_ptr_null(mod_load(test_scratch(folder), &diagnostics, true));
    return printed_diagnostics(&diagnostics);
}

/* Of every tick of some random play with every kind. It frees the cast. */
static uint64_t fingerprint(struct cast *cast)
{
    ck_assert_ptr_nonnull(cast);
    struct recipe recipe = recipe_default();
    struct error error;
    recipe.rain = true;
    recipe.difficulty = EASY;
    ck_assert(recipe_set(&recipe, OPTION_MONSTERS, "guard=2,brute=2,sentry=2,hound=2", &error));
    struct level *level = soak_level(&recipe, cast, &error);
    ck_assert_msg(level, "%s", error.message);
    struct world *world = world_new(level);
    struct rng rng = {1};
    uint64_t sum = 0;
    for (int tick = 0; tick < 3000; tick++) {
        soak_plain_tick(level, world, soak_command(level, world, &rng));
        sum += world_hash(world);
    }
    free(world);
    level_free(level);
    return sum;
}

static bool plays_as_no_mod(const char *folder)
{
    const uint64_t usual = fingerprint(cast_load(NULL, 0, NULL, true));
    return fingerprint(mod_load(test_scratch(folder), NULL, true)) == usual;
}

TEST(an_unedited_mod_plays_exactly_as_none_and_an_edited_one_does_not)
{
    init("deep/mod");
    ck_assert(plays_as_no_mod("deep/mod"));
    test_write("deep/mod/rules.ini", "[monkey]\nrest = 3\n");
    ck_assert(!plays_as_no_mod("deep/mod"));
}

TEST(the_built_in_cast_has_no_warning)
{
    struct diagnostics diagnostics = {0};
    cast_free(cast_load(NULL, 0, &diagnostics, true));
    const char *said = printed_diagnostics(&diagnostics);
    ck_assert_str_eq(said, "");
}

static const char *as_saved(const char *clean, int habit)
{
    switch (habit) {
    case 0:
        return test_replace(clean, "\n", "\r\n");
    case 1:
        return test_format("\xef\xbb\xbf%s", clean);
    case 2:
        return test_replace(clean, " ", "\t");
    case 3:
        return test_format("  %s", test_replace(clean, "\n", " \n \t"));
    default:
        return test_format("%.*s", (int)strlen(clean) - 1, clean);
    }
}

TEST_EACH(line_ends_a_byte_order_mark_tabs_and_indentation_change_nothing, 5)
{
    for (const struct asset *asset = assets; asset->path; asset++)
        if (strncmp(asset->path, CAST_ASSETS, strlen(CAST_ASSETS)) == 0)
            test_write(
                asset->path,
                as_saved(test_format("%.*s", (int)asset->text.length, asset->text.start), _i));
    ck_assert(plays_as_no_mod(CAST_ASSETS));
}

TEST(mod_init_never_overwrites)
{
    const char *mine = test_write("mod/guard.sm", "mine");
    const char *log = init("mod");
    ASSERT_CONTAINS(log, test_format("kept %s\n", mine));
    ASSERT_CONTAINS(log, test_format("wrote %s\n", test_scratch("mod/rules.ini")));
    ck_assert_str_eq(test_read(mine), "mine");
    ck_assert_ptr_null(strstr(init("mod"), "wrote"));
}

TEST(mod_init_refuses_a_file_for_a_folder)
{
    const char *file = test_write("mod", "mine");
    struct error error;
    ck_assert(!mod_init(file, stderr, &error));
    ASSERT_CONTAINS(error.message, file);
    ck_assert_str_eq(test_read(file), "mine");
}

TEST(metadata_and_backups_in_a_mod_are_ignored)
{
    test_write("mod/rules.ini", "");
    test_write("mod/README.md", "?");
    test_write("mod/guard.sm~", "?");
    test_write("mod/guard.sm.bak", "?");
    test_write("mod/._guard.sm", "?");
    ck_assert(plays_as_no_mod("mod"));
}

static const struct {
    const char *file, *text, *message;
} wrong_folders[] = {
    {"notes.txt", "", "no mod here: it has no rules.ini and no .sm file"},
    {"gaurd.sm", "", "gaurd.sm: nothing uses this file; did you mean 'guard.sm'?"},
    {"Guard.SM", "", "did you mean 'guard.sm'?"},
    {"guard.sm.txt", "", "did you mean 'guard.sm'?"},
    {"rules.ini.txt", "", "did you mean 'rules.ini'?"},
    {"rule.ini", "", "did you mean 'rules.ini'?"},
    {"yeti.sm", "", "a new NAME.sm needs a [monster NAME] heading in rules.ini"},
    {"rules.ini", "[monster yeti]", "rules.ini: the yeti needs a machine beside this file"},
    {"rules.ini", "[monkey]\nrest = 0", "mod/rules.ini:2:8: rest is a whole number from 1"},
    {"guard.sm", "%class", "mod/guard.sm:1:"},
    {"guard.sm/inside", "", "mod/guard.sm: "},
};

TEST_EACH(a_mistake_in_a_mods_folder_is_named, COUNT_OF(wrong_folders))
{
    test_write(test_format("mod/%s", wrong_folders[_i].file), wrong_folders[_i].text);
    const char *said = errors_about("mod");
    ASSERT_CONTAINS(said, wrong_folders[_i].message);
}

TEST(a_missing_folder_a_huge_file_and_too_many_files_are_refused)
{
    ASSERT_CONTAINS(errors_about("absent"), "absent: ");
    test_write("huge/guard.sm", test_format("%*s", FSM_FILE_LIMIT + 1, ""));
    ASSERT_CONTAINS(errors_about("huge"), "1 MB");
    test_write("picture/guard.sprite", test_format("%*s", FSM_FILE_LIMIT + 1, ""));
    ASSERT_CONTAINS(errors_about("picture"), "limit of 16384 bytes");
    for (int i = 0; i < CAST_FILES_MAX + 1; i++)
        test_write(test_format("many/m%d.sm", i), "");
    ASSERT_CONTAINS(errors_about("many"), "at most 22 machines");
}

static const struct {
    const char *file, *states, *message;
} wrong_words[] = {
    {"guard", "A Entry { patorl(); } {}",
     "guard.sm:5:11: error: unknown action 'patorl'; did you mean 'patrol'?"},
    {"guard", "A { spot [seas()] A {} }", "unknown guard 'seas'; did you mean 'sees'?"},
    {"guard", "A { spott A {} }", "unknown event 'spott'; did you mean 'spot'?"},
    {"guard", "A Entry { walk(); } {}", "a monster has no action 'walk'"},
    {"umbrella", "A { robbed A {} }", "the umbrella has no event 'robbed'"},
    {"monkey", "A Entry { chase(); } {}", "the monkey has no action 'chase'"},
    {"monkey", "A { walk [sees()] A {} }", "the monkey has no guard 'sees'"},
    {"umbrella", "A Entry { shout.alarm(1, 1); } {}", "the umbrella has no action 'shout'"},
    {"guard", "A Entry { patrol(3); } {}", "write this as patrol()"},
    {"guard", "A Entry { patrol.fast(); } {}", "write this as patrol()"},
    {"guard", "A Entry { after(); } {}", "write this as after(TICKS)"},
    {"guard", "A Entry { after(1, 2, 3, 4, 5, 6); } {}", "write this as after(TICKS)"},
    {"guard", "A Entry { shout(1, 1); } {}", "write this as shout.EVENT(ROOMS, TICKS)"},
    {"guard", "A Entry { after(0); } {}", "the ticks are from 1 to 1000000, not 0"},
    {"guard", "A Entry { remind.spot(-1); } {}", "the ticks are from 0 to 1000000, not -1"},
    {"guard", "A Entry { after(1000001); } {}", "not 1000001"},
    {"guard", "A Entry { tell.alarm(65, 1); } {}", "the rooms are from 0 to 64, not 65"},
    {"guard", "A Entry { shout.alram(5, 1); } {}",
     "no machine waits for the event 'alram'; did you mean 'alarm'?"},
    {"guard", "A Entry { after(soon); } {}", "guard.sm:5:17: error: "},
};

TEST_EACH(a_word_without_a_meaning_is_named, COUNT_OF(wrong_words))
{
    test_write(test_format("mod/%s.sm", wrong_words[_i].file), machine_of(wrong_words[_i].states));
    const char *said = errors_about("mod");
    ASSERT_CONTAINS(said, wrong_words[_i].message);
}

TEST(an_event_that_a_pop_sends_is_known)
{
    STAGE("| m | @   .   X | G>|",
          .machines = {
              {"guard.sm", machine_of("A Entry { after(1); } { timeout push(B) {} up C {} }"
                                      "B Entry { after(1); } { timeout pop(up) {} } C {}")}});
    ck_assert_uint_eq(until_state(MONSTER_1, "C"), 2);
}

TEST(a_restored_cast_has_only_its_own_kinds_and_machines)
{
    const struct span machine = span_of(machine_of("A {}"));
    struct cast *built_in = cast_load(NULL, 0, NULL, false);
    built_in->rules.kind_count = 1;
    struct mem_stream text;
    rules_write(mem_stream_open(&text), &built_in->rules);
    cast_free(built_in);
    const char *rules = test_replace(test_keep(mem_stream_close(&text)), "guard", "ghost");
    const struct cast_file files[] = {
        {RULES_NAME, RULES_NAME, span_of(rules)},
        {"ghost.sm", "ghost.sm", machine},
        {"monkey.sm", "monkey.sm", machine},
        {"umbrella.sm", "umbrella.sm", machine},
    };
    struct cast *cast = cast_restore(files, 4, VERSION_NOW, NULL);
    ck_assert(cast && cast->rules.kind_count == 1 && cast->rules.kinds[0].letter == 'G');
    cast_free(cast);
    struct diagnostics diagnostics = {0};
    ck_assert_ptr_null(cast_restore(files, 3, VERSION_NOW, &diagnostics));
    const char *said = printed_diagnostics(&diagnostics);
    ASSERT_CONTAINS(said, "umbrella.sm");
}

static struct kind watchman_of(const char *rules, const char *machine)
{
    test_write("m/rules.ini", rules);
    test_write("m/watchman.sm", machine);
    struct cast *cast = mod_load(test_scratch("m"), NULL, false);
    ck_assert_ptr_nonnull(cast);
    const struct kind kind = cast->rules.kinds[rules_find_kind(&cast->rules, span_of("watchman"))];
    cast_free(cast);
    return kind;
}

TEST(a_watchman_of_a_mods_own_starts_as_a_guard_as_it_did_before_one_was_built_in)
{
    const char *rules = "[monster guard]\nwaypoints = 4\n[monster watchman]\nsight = 9\n";
    const char *own = machine_of("A Entry { patrol(); } {}");
    struct kind kind = watchman_of(rules, own);
    ck_assert(kind.sight == 9 && kind.waypoints == 4 && kind.share == 1 && kind.letter == 'W');

    kind = watchman_of(rules, test_read(test_source("assets/cast/watchman.sm")));
    ck_assert(kind.sight == 9 && kind.waypoints == 1 && kind.share == 0);
    kind = watchman_of("[monster guard]\nwaypoints = 4\n", own);
    ck_assert(kind.waypoints == 1 && kind.share == 0);
}

TEST(a_mod_keeps_the_letter_that_the_watchman_took_later)
{
    test_write("m/wolf.sm", machine_of("A {}"));
    const char *copy = test_read(test_source("assets/cast/watchman.sm"));
    ck_assert_uint_ne(watchman_of("[monster wolf]\n", copy).letter, 'W');
}
