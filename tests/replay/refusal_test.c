#include <unistd.h>

#include "fixture.h"

/* 600 ticks at the start of a level in fog, with a banana dropped at tick 300. */
static const char *sample(void)
{
    struct recording *run = run_drawn(&(struct drawn){
        .picture = "| @   .   .   .   m   G   X | . |",
        .routes = {"E W"},
        .fog = true,
        .rules = "[player]\npace = 10\nbananas = 3\n[fog]\nglow = 0\nsight = 0\n"
                 "[level]\nsafe-distance = 1\n",
    });
    for (uint32_t tick = 1; tick <= 600; tick++)
        recording_play(run, tick == 300 ? COMMAND_BANANA : COMMAND_NONE);
    const char *text = text_of(run);
    recording_free(run);
    return text;
}

TEST(a_recording_cut_off_anywhere_says_so)
{
    const char *text = sample();
    const int length = (int)strlen(text);
    for (int kept = (int)strlen("monkeymaze recording"); kept < length - 1; kept++)
        if (text[kept] == '\n' || text[kept - 1] == '\n' || kept % 50 == 0 || kept > length - 9)
            ASSERT_CONTAINS(refusal_of(test_format("%.*s", kept, text)), "the file is cut off");
}

static const struct {
    const char *part, *with, *message;
} edits[] = {
    {"monkeymaze recording", "monkeymaze records", "f:1: this is not a monkeymaze recording"},
    {"format 2", "format 3", "f:2: this is from a newer version"},
    {"format 2", "format 0", "f:2: there is no format 0"},
    {"simulation 3", "simulation 99", "f:3: this is from a newer version"},
    {"option fog", "option snow", "unknown option 'snow'"},
    {"option fog yes", "option", "the option is missing"},
    {"option fog yes", "option fog maybe", "expected yes or no"},
    {"option fog yes", "option level 17", "--level is a number from 1 to 16"},
    {"drawn.txt", "a\\x00", "f:4: this backslash does not start a valid escape"},
    {"option maze drawn.txt", "option size 4096x4096", "a level has from 3 to 65536 rooms"},
    {"option maze drawn.txt\n", "", "found 'walls'"},
    {"walls\n", "", "expected 'walls'"},
    {"| +---+", "| ", "walls:"},
    {"exit 6 0", "exit 8 0", "the column is a number from 0 to 7"},
    {"exit 6 0", "exit 6 1", "the row is a number from 0 to 0"},
    {"exit 6 0", "exit 7 0", "cannot be finished"},
    {"exit 6 0\n", "", "cannot be finished"},
    {"| [player]\n| pace = 10", "| [player]\n| pace = 1", "in its copy of rules.ini:2:8: pace is"},
    {"| [player]", "|\xc2\xa0[player]", "expected a bar and a plain space"},
    {"| [player]", "| [player]\\", "not start a valid escape"},
    {"| %start Guard::", "| %start Nowhere::", "in its copy of guard.sm:"},
    {"file guard.sm", "file \\", "not start a valid escape"},
    {"file rules.ini", "file other.ini", "rules.ini"},
    {"monkey 4 0", "bush 8 0\nmonkey 4 0", "the column is a number from 0 to 7"},
    {"monkey 4 0", "monkey 7 0", "no way leads from the start"},
    {"monkey 4 0", "monkey -1 0", "the column is a number"},
    {"monster 5 0", "monster 7 0", "no way leads from the start"},
    {"monster 5 0", "monster 4294967301 0", "the column is a number"},
    {"guard east", "ghost east", "unknown kind of monster 'ghost'"},
    {"guard east", "guard up", "unknown direction 'up'"},
    {"east EW", "east EX", "a route is made of the letters"},
    {"east EW", "east NS", "runs into a wall"},
    {"east EW", "east E", "does not end where it began"},
    {"east EW", "east EW EW", "unexpected 'EW'"},
    {"\npar 0", "\npar 4294967296", "par is a number"},
    {"practice=0", "practice=2", "practice is a number from 0 to 1"},
    {"rewinds=0", "rewinds=2147483648", "rewinds is a number"},
    {"rewound=0", "rewound=2147483648", "rewound is a number"},
    {"slowest=4x", "slowest=8x", "unknown slowest '8x'"},
    {"\nticks 600", "\nticks 1800001", "ticks is a number from 0 to 1800000"},
    {"at 300 banana", "at 300 jump", "unknown command 'jump'"},
    {"at 300 banana", "at 300", "command is missing"},
    {"check 250 ", "check 250\n", "the hash is missing"},
    {"at 300", "at 1800001", "the tick is a number"},
    {"check 250 ", "check 250 0", "a hash is 16 hexadecimal digits"},
    {"virtual=12000000000", "virtual=12020000000", "the clock is not at the last tick"},
    {"system=0", "system=9223372036854775807", "no clock can have these values"},
    {"remainder=0", "remainder=65536", "no clock can have these values"},
    {"scale=65536", "scale=0", "no clock can have these values"},
    {"scale=65536", "scale=9223372036854775808", "scale is a number"},
    {"seen o.......", "seen o........", "for each of its 8 rooms"},
    {"seen o.......", "seen o......", "for each of its 8 rooms"},
    {"seen o.......", "seen o...x...", "for each of its 8 rooms"},
    {"seen o.......\n", "", "expected 'seen'"},
    {"\nend\n", "\nend\nend\n", "there is more after the end mark"},

    /* Out of step. */
    {"monster 5 0", "monster 4 0", "differs from the recording at the checkpoint at tick 250"},
    {"preset seed 0", "preset seed 1", "differs from the recording at the checkpoint at tick 250"},
    {"at 300 banana\n", "", "differs from the recording at the checkpoint at tick 500"},
    {"at 300 banana", "at 300 respawn", "the recording before the checkpoint at tick 500"},
    {"at 300", "at 250", "out of order, before the checkpoint at tick 500"},
    {"at 300", "at 501", "out of order, before the checkpoint at tick 500"},
    {"check 500", "check 499", "at the checkpoint at tick 500"},
    {"check 600", "at 590 banana\ncheck 600", "at the checkpoint at tick 600"},
    {"\nticks 600", "\nticks 1800000", "at the checkpoint at tick 750"},
    {"world tick=600", "world tick=601", "last world: 'tick=601' should be 'tick=600'"},
    {"creatures=3", "creatures=4000000000", "last world: 'creatures=4000000000' should be"},
    {"player room=0", "player room=99", "last world: 'room=99' should be 'room=0'"},
    {"creatures=3", "creatures=3 more=1", "unexpected 'more=1'"},
};

TEST(an_edited_recording_is_refused_with_the_cause)
{
    const char *text = sample();
    recording_free(run_from(text));
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        const char *message = refusal_of(test_replace(text, edits[i].part, edits[i].with));
        ASSERT_CONTAINS(message, edits[i].message);
        ck_assert_msg(strncmp(message, "f:", 2) == 0, "no file in: %s", message);
    }
}

/* An echo was released at tick 1, and 10 ticks have since been taken back. */
static const char *sample_with_echo(void)
{
    struct recording *run = run_drawn(&(struct drawn){
        .picture = "| @   a A .   $   m   X | . |",
        .rules = "[player]\npace = 10\n[normal]\nechoes = 2\n",
    });
    recording_play(run, COMMAND_EAST);
    recording_play(run, COMMAND_STOP);
    recording_rewind(run, 0);
    recording_play(run, COMMAND_ECHO);
    while (recording_world(run)->tick < 30)
        recording_play(run, COMMAND_NONE);
    recording_rewind(run, 20);
    const char *text = text_of(run);
    recording_free(run);
    return text;
}

#define NO_STRETCH "no rewind could have taken these moves back"

static const struct {
    const char *part, *with, *message;
} edits_of_version_2[] = {
    {"gem 3 0", "gem 7 0", "the column is a number from 0 to 6"},
    {"gem 3 0", "gem 6 0", "no way leads from the start"},
    {"plate 1 0 A", "plate 1 0 E", "unknown letter 'E'"},
    {"plate 1 0 A", "plate 1 0", "letter is missing"},
    {"plate 1 0 A", "plate 1 0 B", "at the checkpoint at tick 20"},
    {"gate 1 0 east", "gate 2 0 west", "a gate is in an opening to the east or the south"},
    {"gate 1 0 east", "gate 5 0 east", "a gate is in an opening"},
    {"gate 1 0 east", "gate 1 0 south", "a gate is in an opening"},
    {"gate 1 0 east A\n", "gate 1 0 east A\ngem 2 0\n", "expected 'par'"},
    {"| echoes = 2\n", "", "[normal] lacks the rule 'echoes'"},
    {"| echoes = 2", "| echoes = 0", "there is no echo left"},
    {"| echoes = 2", "| echoes = 1", "there is no echo left"},
    {"echo east, stop", "echo", "a move is missing"},
    {"echo east, stop", "echo east,, stop", "a move is missing"},
    {"echo east, stop", "echo east, stomp", "unknown move 'stomp'"},
    {"echo east, stop", "echo east 0", "east takes a number of ticks"},
    {"echo east, stop", "echo east 12", "at the checkpoint at tick 20"},
    {"echo east, stop", "echo rewind 1, echo", NO_STRETCH},
    {"taken-back wait 10", "taken-back", "a move is missing"},
    {"taken-back wait 10", "taken-back echo", NO_STRETCH},
    {"taken-back wait 10", "taken-back wait 10, rewind 5", NO_STRETCH},
    {"taken-back wait 10", "taken-back wait 10, rewind 5, east", NO_STRETCH},
    {"taken-back wait 10", "taken-back wait 10, rewind 11, echo", NO_STRETCH},
    {"taken-back wait 10", "taken-back wait 1799981", NO_STRETCH},
    {"taken-back wait 10", "taken-back wait 10\ntaken-back wait", "expected 'clock'"},
    {"echo gone=0", "echo gone=1", "last world: 'gone=1' should be 'gone=0'"},
};

TEST(an_edited_line_of_version_2_is_refused_with_the_cause)
{
    const char *text = sample_with_echo();
    recording_free(run_from(test_replace(text, "back wait 10", "back wait 10, rewind 10, echo")));
    for (size_t i = 0; i < COUNT_OF(edits_of_version_2); i++) {
        const char *message =
            refusal_of(test_replace(text, edits_of_version_2[i].part, edits_of_version_2[i].with));
        ASSERT_CONTAINS(message, edits_of_version_2[i].message);
        ck_assert_msg(strncmp(message, "f:", 2) == 0, "no file in: %s", message);
    }
}

TEST(a_newer_format_is_named_even_if_it_has_no_end_mark)
{
    ASSERT_CONTAINS(refusal_of("monkeymaze recording\nformat 3\n???"), "a newer version");
}

static const char *repeated(const char *part, size_t count)
{
    struct mem_stream text;
    mem_stream_open(&text);
    while (count-- > 0)
        fputs(part, text.file);
    return test_keep(mem_stream_close(&text));
}

/* Each is refused for the limit at `count`, and for something else just under it. */
static const struct {
    const char *place, *part;
    size_t count;
    const char *message;
} floods[] = {
    {"monster 5 0", "monster 5 0 guard east\n", MONSTERS_MAX, "at most 1000 monsters"},
    {"par 0\n", "gem 1 0\n", GEMS_MAX + 1, "at most 8 gems"},
    {"par 0\n", "plate 1 0 A\n", PLATES_MAX + 1, "at most 32 plates"},
    {"par 0\n", "gate 1 0 east A\n", GATES_MAX + 1, "at most 32 gates"},
    {"EW\npar", "ew", ROUTE_MAX / 2, "at most 1024 steps"},
};

TEST_EACH(a_count_is_refused_just_past_its_limit, COUNT_OF(floods))
{
    for (size_t less = 0; less < 2; less++) {
        const char *flood = repeated(floods[_i].part, floods[_i].count - less);
        const char *text =
            test_replace(sample(), floods[_i].place, test_format("%s%s", flood, floods[_i].place));
        const char *message = refusal_of(test_replace(text, "check 600", "check 601"));
        ck_assert_msg(!strstr(message, floods[_i].message) == (less > 0), "%s", message);
    }
}

TEST(an_enclosed_file_has_a_limit)
{
    const char *padding = repeated(test_format("| ; %0997d\n", 0), 1100);
    const char *text = test_replace(sample(), "| [player]", test_format("%s| [player]", padding));
    ASSERT_CONTAINS(refusal_of(text), "a file within a recording has at most 1 MB");
}

TEST(a_file_past_the_limit_is_refused_unread)
{
    const char *path = test_write("huge", "");
    struct error error;
    ck_assert_int_eq(truncate(path, RECORDING_FILE_LIMIT + 1), 0);
    ck_assert(!recording_load(path, &(struct progress){0}, &error));
    ASSERT_CONTAINS(error.message, "larger than the limit of 64 MB");
}

struct patience {
    uint32_t ticks, most;
};

static bool count_tick(void *context, uint32_t percent)
{
    struct patience *patience = context;
    return percent <= 100 && ++patience->ticks < patience->most;
}

TEST(a_claim_of_hours_is_played_no_further_than_its_first_false_checkpoint)
{
    const char *text = test_replace(sample(), "\nticks 600", "\nticks 1800000");
    struct patience patience = {.most = UINT32_MAX};
    struct progress progress = {.tell = count_tick, .context = &patience};
    struct error error;
    ck_assert(!recording_read("f", span_of(text), &progress, &error));
    ck_assert_uint_eq(patience.ticks, 750);
}

TEST(loading_can_be_interrupted_at_any_tick)
{
    struct patience patience = {.most = 7};
    struct progress progress = {.tell = count_tick, .context = &patience};
    struct error error;
    ck_assert(!recording_read("f", span_of(sample()), &progress, &error));
    ck_assert_str_eq(error.message, "f: loading was interrupted");
    ck_assert_uint_eq(patience.ticks, 7);
}
