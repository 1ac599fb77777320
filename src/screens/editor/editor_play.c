/* Plays the level that is being edited, or shows how the pilot plays it, and returns to the editor.
 */
#include "editor.h"
#include "play/play.h"
#include "play/viewer.h"

/* The level has its par if the proof has arrived. Nothing of this game is stored. */
static struct game start_trial(const struct editor *editor)
{
    struct draft_mistake none;
    const struct level_verdict *verdict = background_proof_verdict(&editor->proof);
    struct level_bundle bundle = draft_level(editor->document.draft, &none);
    bundle.level->par = verdict ? verdict->par : 0;
    struct game game = {.run = recording_new(bundle), .mode = &mode_trial};
    clock_set_scale(&game.run->clock, speed_scale(editor->ui->settings.speed));
    editor->ui->quits_to_editor = true;
    return game;
}

/* The quit key only ends the trial, and so does a fault in a mod's machine. After a signal, the
 * terminal asks to quit again. */
static void end_trial(struct editor *editor, struct game *game)
{
    editor->ui->is_quitting = false;
    editor->ui->quits_to_editor = false;
    editor->ui->notice = editor->app->failure;
    editor->app->failure.message[0] = '\0';
    game_release(game);
}

static void offer_solution(struct editor *editor, const struct recording *run)
{
    const struct world *world = recording_world(run);
    if (world->sightings > 0 || world_gems_taken(world) < run->level->gem_count) {
        editor->news =
            phrase_format("To be stored as the solution, a win must be unseen and take every gem.");
        return;
    }
    if (!panel_ask(editor->ui, "Store your win as the solution?", "yes, store it", "no"))
        return;
    struct moves moves = history_moves(run->history, 0, history_length(run->history));
    draft_set_solution(editor->document.draft, &moves, &editor->ui->notice);
    moves_release(&moves);
    editor_record(editor, false);
}

/* If the level does not need what it claims to, this asks for the win that shows it. */
static struct solve_request choose_request(const struct editor *editor)
{
    const struct level_verdict *verdict = background_proof_verdict(&editor->proof);
    if (verdict && verdict->result == VERDICT_WRONG_NEEDS)
        for (enum aid aid = 0; aid < AID_COUNT; aid++)
            if (verdict->refutation.aids & AID_BIT(aid))
                return (struct solve_request){.without =
                                                  AID_BIT(verdict->refutation.found_without[aid])};
    return (struct solve_request){.is_greedy = editor->run->level->gem_count > 0};
}

/* Replaces the run with the pilot's win, or else its best attempt, and shows that. Returns whether
 * the user has taken it over. */
static bool show_pilot(struct editor *editor, struct game *game)
{
    struct busy busy;
    struct progress *progress = busy_start(&busy, editor->ui, "Looking for a way");
    const struct solve_request request = choose_request(editor);
    if (!game_hand_to_pilot(game, request, progress) && !progress->interrupted)
        verdict_play_best_attempt(game, request, progress);
    return !progress->interrupted && viewer_run(editor->app, game, false) == VIEWER_TAKEN_OVER;
}

/* Takes ownership of the game. */
static void play_trial(struct editor *editor, struct game game, enum play_state start)
{
    struct hints hints = {0};
    for (;;) {
        const enum destination next = play_run(editor->app, &game, &hints, start).destination;
        if (editor->ui->is_quitting ||
            (next != TO_RETRY && next != TO_EDITED && next != TO_DEMONSTRATION))
            break;
        start =
            next == TO_DEMONSTRATION && show_pilot(editor, &game) ? STATE_PAUSED : STATE_WAITING;
        if (start == STATE_WAITING)
            recording_restart(game.run);
    }
    struct recording *run = game.run;
    game.run = NULL;
    end_trial(editor, &game);
    if (recording_world(run)->status == WORLD_WON)
        offer_solution(editor, run);
    recording_free(run);
}

void editor_play(struct editor *editor)
{
    play_trial(editor, start_trial(editor), STATE_WAITING);
}

void editor_watch_pilot(struct editor *editor)
{
    struct game game = start_trial(editor);
    if (show_pilot(editor, &game))
        play_trial(editor, game, STATE_PAUSED);
    else
        end_trial(editor, &game);
}
