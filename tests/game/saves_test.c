/* Tests saving and continuing games, including two games that share a save. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "monkeymaze/game/saves.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/open.h"
#include "player.h"

static void save(struct game *game)
{
    struct error error;
    ck_assert_msg(game_save(game, &error), "%s", error.message);
}

static struct game continued(const char *path)
{
    struct game game;
    struct error error;
    ck_assert_msg(game_continue(&game, path, &(struct progress){0}, &error), "%s", error.message);
    return game;
}

static const char *why_not_continued(const char *path)
{
    struct game game;
    struct error error;
    ck_assert(!game_continue(&game, path, &(struct progress){0}, &error));
    return test_format("%s", error.message);
}

/* Returns the path of the save. */
static const char *play_and_quit(uint32_t seed, const char *copy_path)
{
    struct game game = easy_game(seed);
    game_copy_to(&game, copy_path);
    play_for(&game, COMMAND_NONE, 100);
    save(&game);
    const char *path = test_format("%s", game.files.save_path);
    game_release(&game);
    return path;
}

TEST(a_game_continues_paused_with_its_speed_lives_and_rewind)
{
    use_scratch_store();
    struct game game = game_start(run_busy(1));
    wander_for(game.run, &(struct rng){1}, 1500);
    game_step_back(&game, 30);
    clock_set_scale(&game.run->clock, speed_scale(SPEED_QUARTER));
    clock_start(&game.run->clock);
    save(&game);
    struct game again = continued(NULL);
    ck_assert_uint_eq(hash_of(again.run), hash_of(game.run));
    ck_assert_uint_lt(recording_world(again.run)->player.lives, 99);
    ck_assert(!again.run->clock.running && clock_speed(&again.run->clock) == SPEED_QUARTER);
    ck_assert(again.run->assists.rewound == 30 && again.run->assists.rewinds == 1);
    ck_assert(strcmp(again.files.save_path, game.files.save_path) == 0 && !again.files.copy_path);
    game_release(&again);
    game_release(&game);
}

TEST(another_game_never_overwrites_a_save_and_the_latest_written_is_continued)
{
    use_scratch_store();
    const char *first = play_and_quit(1, NULL);
    const char *text = test_read(first);
    const char *others[] = {play_and_quit(2, NULL), play_and_quit(1, NULL)};
    win(1, 0);
    ck_assert_uint_eq(count_in(FOLDER_SAVES), 3);
    ck_assert(strcmp(test_read(first), text) == 0);
    const struct timespec long_ago[] = {{.tv_sec = 1000}, {.tv_sec = 1000}};
    ck_assert_int_eq(utimensat(AT_FDCWD, first, long_ago, 0), 0);
    ck_assert_int_eq(utimensat(AT_FDCWD, others[1], long_ago, 0), 0);
    struct game game = continued(NULL);
    ck_assert_str_eq(game.files.save_path, others[0]);
    game_release(&game);
}

TEST(a_named_save_is_updated_in_place_even_if_it_has_a_copy)
{
    use_scratch_store();
    const char *twins[] = {play_and_quit(1, NULL), play_and_quit(1, NULL)};
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        struct game game = continued(twins[i]);
        ck_assert(strcmp(game.files.save_path, twins[i]) == 0 && !game.files.copy_path);
        game_release(&game);
    }
}

TEST_EACH(a_file_of_the_players_is_kept_up_with_one_save_in_the_store, 2)
{
    use_scratch_store();
    const char *path = test_scratch("mine.rec");
    const char *in_store = play_and_quit(1, path);
    if (_i == 1)
        ck_assert_int_eq(remove(in_store), 0);
    struct game game = continued(path);
    play_for(&game, COMMAND_NONE, 5);
    save(&game);
    ck_assert_uint_eq(count_in(FOLDER_SAVES), 1);
    ASSERT_CONTAINS(test_read(path), "\nticks 105\n");
    ASSERT_CONTAINS(test_read(game.files.save_path), "\nticks 105\n");
    run_to_the_end(&game, 0);
    ck_assert_uint_eq(count_in(FOLDER_SAVES), 0);
    ASSERT_CONTAINS(why_not_continued(path), "mine.rec: this game is over");
    game_release(&game);
}

TEST(what_cannot_be_continued_is_explained)
{
    use_scratch_store();
    ASSERT_CONTAINS(why_not_continued(NULL), "there is no unfinished game");
    ASSERT_CONTAINS(why_not_continued(test_scratch("gone")), "gone: No such file");
    store_text("saves/a.rec", "monkeymaze recording\nformat 1\n");
    ASSERT_CONTAINS(why_not_continued(NULL), "saves/a.rec:2: the file is cut off");
}

TEST(dropping_a_run_deletes_its_save_alone)
{
    use_scratch_store();
    const char *other = play_and_quit(1, NULL);
    struct game game = continued(play_and_quit(2, NULL));
    game_drop(&game, &(struct error){0});
    ck_assert(count_in(FOLDER_SAVES) == 1 && file_exists(other));
    game_release(&game);
}

TEST(the_store_follows_the_xdg_convention)
{
    struct error error;
    setenv("HOME", "/home/ann", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    ck_assert_str_eq(test_keep(store_path("", "records", &error)), "/data/monkeymaze/records");
    setenv("XDG_DATA_HOME", "relative", 1);
    ck_assert_str_eq(test_keep(store_path(FOLDER_SAVES, "a", &error)),
                     "/home/ann/.local/share/monkeymaze/saves/a");
    unsetenv("HOME");
    ck_assert_ptr_null(store_path("", "records", &error));
    ASSERT_CONTAINS(error.message, "nowhere to keep files");
}

TEST(the_folders_of_the_store_are_private)
{
    use_scratch_store();
    umask(0);
    play_and_quit(1, NULL);
    const char *const folders[] = {test_scratch("data"), stored(""), stored(FOLDER_SAVES)};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        struct stat about;
        ck_assert_int_eq(stat(folders[i], &about), 0);
        ck_assert_uint_eq(about.st_mode & 0777, 0700);
    }
}

static void set_age(const char *path, time_t seconds)
{
    const struct timespec then = {.tv_sec = time(NULL) - seconds};
    ck_assert_int_eq(utimensat(AT_FDCWD, path, (struct timespec[]){then, then}, 0), 0);
}

static uint32_t tick_in(const char *path)
{
    struct game game = continued(path);
    const uint32_t tick = recording_world(game.run)->tick;
    game_release(&game);
    return tick;
}

enum origin { FROM_STORE, FROM_COPY, FROM_FILE_ALONE, ORIGIN_COUNT };

/* Opens one save as two games, both at tick 100. Returns the path of that save. */
static const char *open_twice(enum origin origin, struct game *first, struct game *second)
{
    use_scratch_store();
    const char *own = origin == FROM_STORE ? NULL : test_scratch("mine.rec");
    const char *in_store = play_and_quit(1, own);
    if (origin == FROM_FILE_ALONE)
        ck_assert_int_eq(remove(in_store), 0);
    *first = continued(own);
    *second = continued(own);
    return own ? own : in_store;
}

TEST_EACH(an_idle_game_leaves_alone_the_save_that_another_has_played_on, ORIGIN_COUNT)
{
    struct game busy;
    struct game idle;
    const char *path = open_twice((enum origin)_i, &busy, &idle);
    play_for(&busy, COMMAND_NONE, 5);
    save(&busy);
    save(&idle);
    ck_assert(tick_in(path) == 105 && tick_in(NULL) == 105 && count_in(FOLDER_SAVES) == 1);
    game_drop(&idle, &(struct error){0});
    ck_assert(tick_in(path) == 105 && tick_in(NULL) == 105);
    game_release(&busy);
    game_release(&idle);
}

TEST_EACH(an_idle_game_does_not_bring_back_a_save_that_another_has_finished, ORIGIN_COUNT)
{
    struct game busy;
    struct game idle;
    open_twice((enum origin)_i, &busy, &idle);
    run_to_the_end(&busy, 0);
    save(&idle);
    ck_assert_uint_eq(count_in(FOLDER_SAVES), 0);
    game_release(&busy);
    game_release(&idle);
}

TEST_EACH(two_games_that_played_on_from_one_save_are_both_kept, ORIGIN_COUNT)
{
    struct game first;
    struct game second;
    const char *path = open_twice((enum origin)_i, &first, &second);
    for (int round = 0; round < 2; round++) {
        play_for(&first, COMMAND_NONE, 5);
        game_step_back(&second, 5);
        save(&first);
        save(&second);
    }
    ck_assert(tick_in(path) == 110 && tick_in(second.files.save_path) == 90);
    ck_assert_uint_eq(count_in(FOLDER_SAVES), 2);
    run_to_the_end(&second, 0);
    ck_assert(tick_in(path) == 110 && tick_in(NULL) == 110);
    game_release(&first);
    game_release(&second);
}

TEST(later_saves_that_do_not_load_are_named_and_passed_over)
{
    use_scratch_store();
    const char *sound = play_and_quit(1, NULL);
    set_age(sound, 100);
    store_text("saves/empty.rec", "");
    store_text("saves/cut.rec", test_replace(test_read(sound), "\nend\n", "\n"));
    struct game game;
    struct error errors;
    ck_assert(game_continue(&game, NULL, &(struct progress){0}, &errors));
    ck_assert_str_eq(game.files.save_path, sound);
    ASSERT_CONTAINS(errors.message, "empty.rec: the file is empty");
    ASSERT_CONTAINS(errors.message, "cut.rec:");
    ck_assert_uint_eq(count_in(FOLDER_SAVES), 3);
    game_release(&game);
}

TEST(a_save_dated_in_the_future_is_not_the_latest)
{
    use_scratch_store();
    const char *latest = play_and_quit(1, NULL);
    set_age(play_and_quit(2, NULL), -3600);
    struct game game = continued(NULL);
    ck_assert_str_eq(game.files.save_path, latest);
    game_release(&game);
}

TEST(a_pipe_gets_the_recording_on_leaving_and_not_at_every_pause)
{
    use_scratch_store();
    const char *path = test_scratch("pipe");
    ck_assert_int_eq(mkfifo(path, 0600), 0);
    const int reader = open(path, O_RDONLY | O_NONBLOCK);
    struct game game = easy_game(1);
    struct error error;
    char byte = 0;
    game_copy_to(&game, path);
    play_for(&game, COMMAND_NONE, 5);
    ck_assert(game_autosave(&game, &error) && count_in(FOLDER_SAVES) == 1);
    ck_assert_int_eq(read(reader, &byte, 1), 0);
    save(&game);
    ck_assert_int_eq(read(reader, &byte, 1), 1);
    close(reader);
    game_release(&game);
}
