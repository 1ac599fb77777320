/* Stores on file systems that lack something, and games that are killed while they finish. This
 * file replaces three system calls for the whole test program, and they behave normally by default.
 */
#include <errno.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "expedition_fixture.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/game/saves.h"
#include "monkeymaze/modes/daily.h"
#include "monkeymaze/modes/expedition/game.h"
#include "monkeymaze/modes/expedition/high_scores.h"
#include "monkeymaze/modes/open.h"
#include "player.h"

static enum { WORKS, HAS_NO_LOCKS, HAS_NO_SYNC, HAS_BEST_ON_ANOTHER_DISK } file_system;
static int renames_until_kill = -1;

static int fail_with(int cause)
{
    errno = cause;
    return -1;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */
int lockf(int descriptor, int command, off_t length)
{
    (void)command;
    if (file_system == HAS_NO_LOCKS)
        return fail_with(ENOLCK);
    return fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_len = length});
}

int fsync(int descriptor)
{
    (void)descriptor;
    return file_system == HAS_NO_SYNC ? fail_with(EINVAL) : 0;
}

int rename(const char *from, const char *to)
{
    if (file_system == HAS_BEST_ON_ANOTHER_DISK && !strstr(from, "/best/") != !strstr(to, "/best/"))
        return fail_with(EXDEV);
    const int result = renameat(AT_FDCWD, from, AT_FDCWD, to);
    if (renames_until_kill > 0 && --renames_until_kill == 0)
        _exit(1);
    return result;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

TEST_EACH(stars_and_records_are_kept_on_a_file_system_that_lacks_something, 3)
{
    use_scratch_store();
    file_system = HAS_NO_LOCKS + _i;
    win(1, 10);
    const struct game_result faster = win(1, 0);
    const struct game_result in_pack = win_campaign_level(1);
    file_system = WORKS;
    ck_assert_str_eq(faster.errors.message, "");
    ck_assert_str_eq(in_pack.errors.message, "");
    ck_assert(faster.record.is_record && pack_progress_of(PACK_CLASSIC).levels[1].stars & STAR_WON);
    ck_assert(count_in(FOLDER_BEST) == 2 && count_in(FOLDER_RECENT) == 1 &&
              count_in(FOLDER_PENDING) == 0);
}

/* Returns a won daily level that still has a save from before its last tick. */
static struct game won_daily(void)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_DAILY, "2026-12-25", &error));
    recipe_complete(&recipe);
    struct game game = game_start(recording_new(proof_level(&recipe, &(struct progress){0}, NULL)));
    ck_assert(game_save(&game, &error));
    ck_assert(game_hand_to_pilot(&game, (struct solve_request){0}, &(struct progress){0}));
    game.run->assists.is_practice = false;
    return game;
}

static struct day only_day(void)
{
    struct dailies dailies;
    struct error error;
    ck_assert(dailies_load(&dailies, &error) && dailies.count == 1);
    const struct day day = dailies.days[0];
    dailies_release(&dailies);
    return day;
}

/* Does what the next start does, and continues the save if there still is one. */
static void start_again(void)
{
    struct error errors = {""};
    struct game game;
    games_enter_pending(&errors);
    ck_assert_str_eq(errors.message, "");
    if (game_continue(&game, NULL, &(struct progress){0}, &errors)) {
        ck_assert(game_is_over(&game));
        game_finish(&game, &(struct progress){0});
        game_release(&game);
    }
}

/* Finishing this game renames six files. */
TEST_EACH(a_kill_after_any_step_of_finishing_counts_the_win_exactly_once, 6)
{
    use_scratch_store();
    struct game game = won_daily();
    if (fork() == 0) {
        renames_until_kill = 1 + _i;
        game_finish(&game, &(struct progress){0});
        _exit(0);
    }
    int status = 0;
    ck_assert(wait(&status) > 0 && WEXITSTATUS(status) == 1);
    game_release(&game);
    start_again();
    start_again();
    ck_assert_uint_eq(only_day().attempts, 1);
    ck_assert(count_in(FOLDER_BEST) == 1 && count_in(FOLDER_SAVES) + count_in(FOLDER_PENDING) == 0);
}

static void block(const char *name)
{
    store_text(test_format("%s/obstacle", name), "");
}

static void unblock(const char *name)
{
    ck_assert(unlink(stored(test_format("%s/obstacle", name))) == 0 && rmdir(stored(name)) == 0);
}

TEST_EACH(attempts_that_wait_for_a_score_file_count_once_and_on_the_day_they_ended, 2)
{
    const char *blocked = _i == 0 ? "dailies" : "records";
    use_scratch_store();
    block(blocked);
    for (int attempt = 0; attempt < 2; attempt++) {
        struct game game = won_daily();
        ASSERT_CONTAINS(game_finish(&game, &(struct progress){0}).errors.message, "next start");
        game_release(&game);
        ck_assert_uint_eq(games_enter_pending(&(struct error){""}), 0);
    }
    struct file_list pending;
    ck_assert(store_list(FOLDER_PENDING, &pending, &(struct error){""}) && pending.count == 2);
    ck_assert_int_eq(utime(pending.names[1], &(struct utimbuf){1798200000, 1798200000}), 0);
    file_list_release(&pending);
    unblock(blocked);
    start_again();
    ck_assert_uint_eq(only_day().attempts, 2);
    ck_assert(only_day().is_on_time || _i == 1);
}

TEST(an_expedition_that_cannot_be_stored_is_ranked_at_the_next_start)
{
    use_scratch_store();
    block("expeditions");
    struct game game = start_expedition("42", NORMAL);
    clear_floors(&game, 2);
    game_give_up(&game);
    game_finish(&game, &(struct progress){0});
    game_release(&game);
    unblock("expeditions");
    start_again();
    struct high_scores scores;
    ck_assert(high_scores_load(&scores, &(struct error){""}));
    ck_assert(scores.count == 1 && scores.items[0].floors == 2 && count_in(FOLDER_PENDING) == 0);
    high_scores_release(&scores);
}
