/* Reads a bot's moves and plays them. bot_json.c writes the replies. */
#include "monkeymaze/game/bot.h"

#include <errno.h>
#include <string.h>

#include "bot_json.h"
#include "monkeymaze/game/saves.h"

struct session {
    struct game *game;
    FILE *in, *out;
    struct flood *flood;
    char line[BOT_LINE_MAX + 2]; /* with a NUL */
    size_t length;               /* greater than BOT_LINE_MAX if the line is too long */
    uint32_t refusals;           /* the number of moves that were answered with an error */
    bool is_output_closed;       /* true after a write has failed */
    struct error errors;         /* why the session ended early, or "" */
};

static bool ends_line(int byte)
{
    return byte == '\n' || byte == '\r' || byte == EOF;
}

/* Reading stops at the length limit, so that the bot gets a reply even if its line never ends. */
static bool read_line(struct session *session)
{
    session->length = 0;
    while (session->length <= BOT_LINE_MAX) {
        const int byte = getc(session->in);
        if (ferror(session->in))
            return error_set(&session->errors, "standard input: %s", strerror(errno));
        if (ends_line(byte))
            return byte != EOF || session->length > 0;
        session->line[session->length++] = (char)byte;
        session->line[session->length] = '\0';
    }
    return true;
}

static void skip_line(FILE *in)
{
    while (!ends_line(getc(in)))
        continue;
}

/* A closed pipe ends the session without an error. Any other failure, such as a full disk, is an
 * error. */
static void flush(struct session *session)
{
    if (fflush(session->out) == 0 && !ferror(session->out))
        return;
    if (errno != EPIPE)
        error_set(&session->errors, "standard output: %s", strerror(errno));
    session->is_output_closed = true;
    clearerr(session->out);
}

static void send_state(struct session *session)
{
    const struct recording *run = session->game->run;
    const struct world *world = recording_world(run);
    /* Save before replying, because a bot that has won may not wait for this process to exit. */
    if (world_is_over(world))
        game_save_copy(session->game, &session->errors);
    if (world->status == WORLD_BROKEN) {
        world_explain_fault(run->level, world, &session->errors);
        bot_write_error(session->out, &session->errors);
    } else {
        bot_write_state(session->out, session->game, session->flood);
    }
    flush(session);
}

/* Returns the line without its comment and surrounding blanks. The result is empty if the line has
 * no move. */
static struct span text_of_move(struct session *session)
{
    for (char *at = strstr(session->line, NO_BREAK_SPACE); at; at = strstr(at, NO_BREAK_SPACE))
        memset(at, ' ', strlen(NO_BREAK_SPACE));
    struct span line = {session->line, session->length};
    span_skip(&line, BYTE_ORDER_MARK);
    return span_trim(span_cut(&line, '#'));
}

static bool play_line(const struct session *session, struct span text, struct error *error)
{
    if (session->length > BOT_LINE_MAX)
        return error_set(error, "a line has at most %d bytes", BOT_LINE_MAX);
    if (memchr(session->line, '\0', session->length))
        return error_set(error, "a NUL byte: this is UTF-16 or binary; send UTF-8");
    struct move move;
    return move_parse(text, &move, error) && game_move(session->game, move, error);
}

static bool has_tick_limit(const struct session *session)
{
    return history_limit(session->game->run->history) > 0;
}

static void answer(struct session *session)
{
    const bool is_too_long = session->length > BOT_LINE_MAX;
    const struct span text = text_of_move(session);
    if (!is_too_long && text.length == 0)
        return;
    struct error refusal;
    if (play_line(session, text, &refusal)) {
        send_state(session);
        return;
    }
    bot_write_error(session->out, &refusal);
    flush(session);
    if (has_tick_limit(session) && ++session->refusals == BOT_REFUSALS_MAX)
        error_set(&session->errors, "the bot is stopped, because %d of its moves were refused",
                  BOT_REFUSALS_MAX);
    else if (is_too_long && !session->is_output_closed)
        skip_line(session->in);
}

static bool should_continue(const struct session *session)
{
    if (has_tick_limit(session) && world_is_over(recording_world(session->game->run)))
        return false;
    return !session->is_output_closed && session->errors.message[0] == '\0';
}

bool bot_serve(struct game *game, uint32_t tick_limit, FILE *in, FILE *out, struct error *error)
{
    struct session session = {
        .game = game, .in = in, .out = out, .flood = flood_new(game->run->level->maze)};
    game_restart_for_program(game);
    history_set_limit(game->run->history, tick_limit);
    bot_write_level(out, game->run);
    send_state(&session);
    while (should_continue(&session) && read_line(&session))
        answer(&session);
    flood_free(session.flood);

    struct error unsaved;
    if (!world_is_over(recording_world(game->run)) && !game_save_copy(game, &unsaved))
        error_add(&session.errors, &unsaved);
    *error = session.errors;
    return error->message[0] == '\0';
}
