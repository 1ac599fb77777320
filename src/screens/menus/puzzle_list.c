/* The screen on which the player chooses the grade of the puzzles to play. */
#include <inttypes.h>

#include "app.h"
#include "monkeymaze/store/puzzles.h"
#include "play/flow.h"

enum result puzzle_list_run(struct app *app)
{
    static const char *const notes[GRADE_COUNT] = {
        [GRADE_GENTLE] = "One echo has one task.",
        [GRADE_TRICKY] = "There are two tasks, for one echo or for two.",
        [GRADE_FIENDISH] = "There are more obstacles than echoes, so order and timing matter.",
    };
    struct solved_puzzles solved;
    struct error ignored; /* The title menu has reported any damage. */
    puzzles_count_solved(&solved, &ignored);
    struct list list = {.title = "Puzzles", .verb = "play"};
    for (enum grade grade = 0; grade < GRADE_COUNT; grade++)
        menu_add(
            &list.menu, grade,
            phrase_format("%-9s %4" PRIu32 " solved", grade_names[grade], solved.of_grade[grade])
                .text,
            notes[grade]);
    menu_select(&list.menu, app->grade);
    enum result result = RESULT_BACK;
    while (result == RESULT_BACK && list_run(&app->ui, &list) == RESULT_DONE) {
        struct recipe recipe = recipe_default();
        app->grade = (enum grade)menu_selected(&list.menu);
        recipe_set(&recipe, OPTION_PUZZLE, grade_names[app->grade], &ignored);
        result = play_level(app, recipe);
    }
    menu_clear(&list.menu);
    return result;
}
