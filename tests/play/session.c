#include "session.h"

#include "monkeymaze/base/file.h"

enum { ROOM_COLUMNS = 4, ROOM_ROWS = 2, LARGE_WIDTH = 30, LARGE_HEIGHT = 8 };

static const char rules[] = "[player]\npace = 10\nbananas = 3\n"
                            "[level]\nsafe-distance = 1\nlockdown = no\n"
                            "[fog]\nglow = 2\nsight = 8\nmonsters = 12\n"
                            "[normal]\nlives = 3\nrewind = 10\nchase-lag = 0\nextra-sight = 0\n"
                            "[hard]\nlives = 1\nrewind = 1\nchase-lag = 0\nextra-sight = 0\n"
                            "[monster guard]\nsight = 4\nwarning = 20\nchase-pace = 12\n";

static const char still_monkey[] = "%class Monkey\n%start Monkey::STOP\n%map Monkey\n%%\n"
                                   "STOP Entry { stop(); } {}\n%%\n";

struct drawn level_of(const char *picture)
{
    return (struct drawn){
        .picture = picture, .rules = rules, .machines = {{"monkey.sm", still_monkey}}};
}

struct drawn level_corridor(void)
{
    return level_of("| @   .   m   .   X |");
}

struct drawn level_guarded(void)
{
    return level_of("| @   .   .   .   .   .   .   .   .   .   .   G<  m   X |");
}

/* The path is the top row and the right column, and the monkey is in the corner where they meet. */
struct drawn level_large(void)
{
    struct mem_stream picture;
    FILE *out = mem_stream_open(&picture);
    fprintf(out, "|%*s m |\n", (LARGE_WIDTH - 1) * ROOM_COLUMNS, "");
    for (int line = 1; line < 2 * LARGE_HEIGHT - 1; line++) {
        for (int x = 1; x < LARGE_WIDTH; x++)
            fputs(line % 2 ? "+---" : "|   ", out);
        fputs(line % 2 ? "+   +\n" : "|   |\n", out);
    }
    return level_of(test_keep(mem_stream_close(&picture)));
}

struct drawn level_pinwheel(void)
{
    return level_of("|   |   | m |   |\n"
                    "+---+---+   +---+\n"
                    "| X   @     |   |\n"
                    "+---+   +   +---+\n"
                    "|   |           |\n"
                    "+---+   +---+---+\n"
                    "|   |   |   |   |");
}

struct recording *run_of(struct drawn drawn, enum command first, uint32_t ticks)
{
    struct recording *run = recording_new(drawn_bundle(&drawn));
    struct error error;
    ck_assert(recipe_set(run->recipe, OPTION_MAZE, "drawn.txt", &error));
    for (uint32_t tick = 0; tick < ticks; tick++)
        recording_play(run, tick == 0 ? first : COMMAND_NONE);
    return run;
}

const char *run_saved(struct recording *run, const char *name)
{
    const char *path = test_write(name, "");
    struct error error;
    ck_assert_msg(recording_save(run, path, &error), "%s", error.message);
    recording_free(run);
    return path;
}

struct recording *run_loaded(const char *path)
{
    struct error error;
    struct recording *run = recording_load(path, &(struct progress){0}, &error);
    ck_assert_msg(run, "%s", error.message);
    return run;
}

static struct file_list list_saves(void)
{
    struct file_list list = {0};
    struct error error;
    file_list(test_scratch("data/monkeymaze/saves"), ".rec", &list, &error);
    return list;
}

size_t saves_count(void)
{
    struct file_list list = list_saves();
    const size_t count = list.count;
    file_list_release(&list);
    return count;
}

const char *saves_only(void)
{
    struct file_list list = list_saves();
    ck_assert_uint_eq(list.count, 1);
    const char *path = test_scratch(test_format("data/monkeymaze/saves/%s", list.names[0]));
    file_list_release(&list);
    return path;
}

struct pty *session_launch(const struct pty_options *options)
{
    struct pty *pty = pty_start(options);
    wait_in_key_line(pty, HINT_QUIT);
    return pty;
}

struct pty *session_start(struct drawn drawn, struct pty_options options)
{
    const char **word = options.arguments;
    bool is_about_looks = options.environment[0] != NULL;
    for (; *word; word++)
        if (strcmp(*word, "--theme") == 0)
            is_about_looks = true;
    if (!is_about_looks)
        *word++ = IN_LINES;
    word[0] = "--continue";
    word[1] = run_saved(run_of(drawn, COMMAND_NONE, 0), "level.rec");
    return session_launch(&options);
}

const char *corridor_file(void)
{
    return test_write("corridor.txt", "+---+---+---+---+---+---+---+---+---+---+\n"
                                      "| S                                   G |\n"
                                      "+---+---+---+---+---+---+---+---+---+---+\n");
}

const char *corridor_mod(void)
{
    test_write("mod/rules.ini", rules);
    test_write("mod/monkey.sm", still_monkey);
    return test_scratch("mod");
}

void write_settings(const char *text)
{
    test_write("config/monkeymaze/settings.ini", text);
}

void expect(struct pty *pty, const char *keys, const char *text)
{
    pty_send(pty, keys);
    pty_wait_for(pty, text);
}

void expect_gone(struct pty *pty, const char *keys, const char *text)
{
    pty_send(pty, keys);
    pty_wait_gone(pty, text);
}

void settle(struct pty *pty)
{
    expect(pty, "i", TEXT_INSPECTOR);
    expect_gone(pty, "i", TEXT_INSPECTOR);
}

static bool is_in_top_line(struct pty *pty, const void *text)
{
    const char *screen = pty_screen(pty);
    const char *found = strstr(screen, text);
    return found && found < strchr(screen, '\n');
}

static bool is_in_key_line(struct pty *pty, const void *text)
{
    const char *screen = pty_screen(pty);
    const char *line = screen + strlen(screen) - 1;
    while (line > screen && line[-1] != '\n')
        line--;
    return strstr(line, text) != NULL;
}

void wait_in_top_line(struct pty *pty, const char *text)
{
    pty_wait_until(pty, is_in_top_line, text, test_format("'%s' in the top line", text));
}

void wait_in_key_line(struct pty *pty, const char *text)
{
    pty_wait_until(pty, is_in_key_line, text, test_format("'%s' in the key line", text));
}

struct cell_place place_of(struct pty *pty, const char *text)
{
    struct cell_place place;
    pty_wait_for(pty, text);
    ck_assert(emulator_find(pty_emulator(pty), text, &place.x, &place.y));
    return place;
}

static bool holds_player(struct pty *pty, const void *context)
{
    const struct cell_place *place = context;
    return emulator_cell(pty_emulator(pty), place->x, place->y).code == '@';
}

void wait_for_player(struct pty *pty, struct cell_place origin, int east, int south)
{
    const struct cell_place place = {origin.x + east * ROOM_COLUMNS, origin.y + south * ROOM_ROWS};
    pty_wait_until(pty, holds_player, &place, test_format("the player at %d, %d", east, south));
}

void quit(struct pty *pty)
{
    pty_send(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
}

void finish(struct pty *pty)
{
    quit(pty);
    pty_close(pty);
}
