/* Reads a bot's moves and plays them. bot_json.c writes the replies. */
#include "monkeymaze/game/bot.h"

#include <errno.h>
#include <string.h>

#include "bot_json.h"
#include "monkeymaze/game/saves.h"

struct conversation {
    struct game *game;
    FILE *in, *out;
    struct flood *flood;
    char line[BOT_LINE_MAX + 2]; /* with a NUL */
    size_t length; /* greater than BOT_LINE_MAX if the line is too long */
    bool is_unheard; /* true after a write has failed */
    struct error errors; /* why the session ended early, or "" */
};

static bool ends_line(int byte)
{
    return byte == '\n' || byte == '\r' || byte == EOF;
}

/* Reading stops at the length limit, so that the bot gets a reply even if its line never ends. */
static bool read_line(struct conversation *talk)
{
    talk->length = 0;
    while (talk->length <= BOT_LINE_MAX) {
        const int byte = getc(talk->in);
        if (ferror(talk->in))
            return error_set(&talk->errors, "standard input: %s", strerror(errno));
        if (ends_line(byte))
            return byte != EOF || talk->length > 0;
        talk->line[talk->length++] = (char)byte;
        talk->line[talk->length] = '\0';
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
static void flush(struct conversation *talk)
{
    if (fflush(talk->out) == 0 && !ferror(talk->out))
        return;
    if (errno != EPIPE)
        error_set(&talk->errors, "standard output: %s", strerror(errno));
    talk->is_unheard = true;
    clearerr(talk->out);
}

static void tell_state(struct conversation *talk)
{
    const struct recording *run = talk->game->run;
    const struct world *world = recording_world(run);
    /* Save before replying, because a bot that has won may not wait for this process to exit. */
    if (world_is_over(world))
        game_save_copy(talk->game, &talk->errors);
    if (world->status == WORLD_BROKEN) {
        world_explain_fault(run->level, world, &talk->errors);
        bot_write_error(talk->out, &talk->errors);
    } else {
        bot_write_state(talk->out, talk->game, talk->flood);
    }
    flush(talk);
}

/* Returns the line without its comment and surrounding blanks. The result is empty if the line has
 * no move. */
static struct span text_of_move(struct conversation *talk)
{
    for (char *at = strstr(talk->line, NO_BREAK_SPACE); at; at = strstr(at, NO_BREAK_SPACE))
        memset(at, ' ', strlen(NO_BREAK_SPACE));
    struct span line = {talk->line, talk->length};
    span_skip(&line, BYTE_ORDER_MARK);
    return span_trim(span_cut(&line, '#'));
}

static bool play_line(const struct conversation *talk, struct span text, struct error *error)
{
    if (talk->length > BOT_LINE_MAX)
        return error_set(error, "a line has at most %d bytes", BOT_LINE_MAX);
    if (memchr(talk->line, '\0', talk->length))
        return error_set(error, "a NUL byte: this is UTF-16 or binary; send UTF-8");
    struct move move;
    return move_parse(text, &move, error) && game_move(talk->game, move, error);
}

static void answer(struct conversation *talk)
{
    const bool is_too_long = talk->length > BOT_LINE_MAX;
    const struct span text = text_of_move(talk);
    if (!is_too_long && text.length == 0)
        return;
    struct error refusal;
    if (play_line(talk, text, &refusal)) {
        tell_state(talk);
        return;
    }
    bot_write_error(talk->out, &refusal);
    flush(talk);
    if (is_too_long && !talk->is_unheard)
        skip_line(talk->in);
}

static bool goes_on(const struct conversation *talk)
{
    return !talk->is_unheard && talk->errors.message[0] == '\0';
}

bool bot_serve(struct game *game, FILE *in, FILE *out, struct error *error)
{
    struct conversation talk = {
        .game = game, .in = in, .out = out, .flood = flood_new(game->run->level->maze)};
    game_restart_for_program(game);
    bot_write_level(out, game->run->level, game->run->recipe);
    tell_state(&talk);
    while (goes_on(&talk) && read_line(&talk))
        answer(&talk);
    flood_free(talk.flood);

    struct error unsaved;
    if (!world_is_over(recording_world(game->run)) && !game_save_copy(game, &unsaved))
        error_add(&talk.errors, &unsaved);
    *error = talk.errors;
    return error->message[0] == '\0';
}
