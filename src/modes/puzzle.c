/* The mode of a generated puzzle. After a win, the next maze is another puzzle of its grade. */
#include <inttypes.h>

#include "monkeymaze/modes/modes.h"
#include "monkeymaze/store/puzzles.h"

/* The difficulty is dropped, so that a puzzle has one command and one record. */
static void complete(struct recipe *recipe)
{
    recipe->difficulty = NORMAL;
    recipe->given &= ~OPTION_BIT(OPTION_DIFFICULTY);
    if (!recipe_has(recipe, OPTION_SEED))
        recipe_set_random_seed(recipe);
}

static struct phrase label(const struct recipe *recipe)
{
    return phrase_format("puzzle %s", recipe->seed);
}

static struct phrase title(const struct recipe *recipe)
{
    return phrase_format("A %s puzzle", grade_names[recipe->source.grade]);
}

static struct phrase opening(const struct recording *run)
{
    const uint32_t echoes = level_difficulty(run->level)->echoes;
    return phrase_format("Take the key and leave unseen. You have %" PRIu32
                         " %s: press {rewind}, and then {echo}.",
                         echoes, echoes == 1 ? "echo" : "echoes");
}

/* The line to share names the grade and the seed, from which a friend can play the same puzzle. */
static bool enter_result(const struct game *game, struct pending_file file,
                         struct game_result *result)
{
    (void)file;
    const struct recipe *recipe = game->run->recipe;
    const struct phrase what = phrase_format("%s puzzle %s  %s", grade_names[recipe->source.grade],
                                             recipe->seed, share_outcome(&result->score).text);
    result->share = share_make(what.text, &result->score, NULL, NULL);
    return puzzles_enter(game->run, &result->solved, &result->errors);
}

const struct mode mode_puzzle = {
    .noun = "puzzle",
    .allows_retry = true,
    .keeps_records = true,
    .after_win = AFTER_WIN_NEW_MAZE,
    .complete = complete,
    .label = label,
    .title = title,
    .opening = opening,
    .enter_result = enter_result,
};
