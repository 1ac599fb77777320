#include "support/stage.h"

#include <stdlib.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/level/moves.h"
#include "support/soak.h"

enum { PATIENCE_TICKS = 5000 };

static const char pinned_rules[] =
    "[player]\n pace=10\n bananas=3\n whistle=6\n whistle-wait=50\n"
    "[level]\n safe-distance=0\n calm=100\n lockdown=no\n gate-linger=40\n"
    " hide-key=no\n must-be-unseen=no\n straight-light=yes\n swing=16\n hold=150\n"
    "[monkey]\n pace=20\n rest=150\n stamina=250\n range=6\n smell=8\n meal=100\n"
    "[rain]\n period=500\n start=200\n length=100\n warning=75\n sight=1\n"
    "[easy]\n lives=5\n chase-lag=4\n extra-sight=0\n"
    "[normal]\n lives=3\n chase-lag=0\n echoes=2\n extra-sight=0\n"
    "[hard]\n lives=1\n chase-lag=0\n extra-sight=2\n"
    "[monster guard]\n patrol-pace=25\n chase-pace=12\n warning=20\n sight=6\n hearing=0\n"
    " turn=25\n linger=30\n width=0\n follow=0\n wary=no\n"
    "[monster brute]\n patrol-pace=25\n chase-pace=12\n warning=20\n sight=10\n hearing=0\n"
    " width=0\n follow=0\n wary=no\n"
    "[monster sentry]\n sight=6\n hearing=0\n turn=40\n width=0\n"
    "[monster hound]\n patrol-pace=25\n chase-pace=12\n warning=20\n sight=2\n hearing=3\n"
    " width=0\n follow=0\n wary=no\n"
    "[monster watchman]\n patrol-pace=25\n chase-pace=12\n warning=20\n sight=6\n width=3\n"
    " follow=0\n turn=25\n hearing=0\n";

struct stage stage;

static const char *pinned_under(const char *changes)
{
    const struct span layers[] = {asset_find(CAST_ASSETS RULES_NAME)->text, span_of(pinned_rules),
                                  span_of(changes ? changes : "")};
    struct rules rules = {.version = VERSION_NOW};
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        ck_assert(rules_read(&rules, RULES_NAME, layers[i], NULL));
    struct mem_stream text;
    rules_write(mem_stream_open(&text), &rules);
    return test_keep(mem_stream_close(&text));
}

void stage_open(const struct drawn *drawn)
{
    struct drawn pinned = *drawn;
    pinned.rules = pinned_under(drawn->rules);
    flood_free(stage.flood);
    free(stage.world);
    level_free(stage.level);
    struct level *level = drawn_level(&pinned);
    struct world *world = world_new(level);
    stage =
        (struct stage){level, world, &world->player, world->creatures, flood_new(level->maze), 0};
    stage.player->body.sheltered = false;
}

const char *machine_of(const char *states)
{
    return test_format("%%class Test\n%%start Map::A\n%%map Map\n%%%%\n%s\n%%%%\n", states);
}

uint32_t room_at(uint32_t x, uint32_t y)
{
    return drawn_room(stage.level, x, y);
}

uint32_t room_of(uint32_t who)
{
    return mover_room(stage.level->maze, &stage.creatures[who].at);
}

uint32_t player_room(void)
{
    return mover_room(stage.level->maze, &stage.player->body.at);
}

uint32_t echo_room(uint32_t number)
{
    ck_assert(number < stage.world->echo_count && !stage.world->echoes[number].is_gone);
    return mover_room(stage.level->maze, &stage.world->echoes[number].body.at);
}

const char *state_of(uint32_t who)
{
    return fsm_state_name(level_script(stage.level, who)->machine,
                          stage.creatures[who].place.state);
}

void put_player(uint32_t x, uint32_t y)
{
    stage.player->body.at.room = room_at(x, y);
    stage.player->body.at.step = 0;
    stage.player->body.running = false;
}

void put_banana(uint32_t x, uint32_t y)
{
    stage.world->bananas[stage.world->banana_count++] = (struct banana){.room = room_at(x, y)};
}

void press(enum command command)
{
    ck_assert_msg(world_accepts(stage.world, command), "time has stopped, with status %d",
                  stage.world->status);
    const char *wrong = soak_tick(stage.level, stage.world, command);
    ck_assert_msg(!wrong, "%s", wrong);
    stage.cues |= stage.world->cues;
}

void send_echo(const char *moves)
{
    struct moves parsed = {0};
    struct span blamed;
    struct error error;
    ck_assert_msg(moves_parse(span_of(moves), &parsed, &blamed, &error), "%s", error.message);
    struct echo_path path;
    moves_to_echo_path(&parsed, &path);
    moves_release(&parsed);
    const char *wrong = soak_tick_with_echo(stage.level, stage.world, &path);
    ck_assert_msg(!wrong, "%s", wrong);
    stage.cues |= stage.world->cues;
}

void press_and_wait(enum command command, uint32_t ticks_in_all)
{
    press(command);
    let_pass(ticks_in_all - 1);
}

void let_pass(uint32_t ticks)
{
    while (ticks-- > 0)
        press(COMMAND_NONE);
}

static void wait_on(uint32_t *ticks)
{
    ck_assert_msg(++*ticks < PATIENCE_TICKS, "what the test waits for never happens");
    press(COMMAND_NONE);
}

uint32_t until_state(uint32_t who, const char *state)
{
    uint32_t ticks = 0;
    while (strcmp(state_of(who), state) != 0)
        wait_on(&ticks);
    return ticks;
}

uint32_t until_room(uint32_t who, uint32_t x, uint32_t y)
{
    uint32_t ticks = 0;
    while (stage.creatures[who].at.room != room_at(x, y) || stage.creatures[who].at.step > 0)
        wait_on(&ticks);
    return ticks;
}

uint32_t until_status(enum world_status status)
{
    uint32_t ticks = 0;
    while (stage.world->status != status)
        wait_on(&ticks);
    return ticks;
}

uint32_t until_cue(enum cue cue)
{
    uint32_t ticks = 0;
    do
        wait_on(&ticks);
    while (!(stage.world->cues & cue));
    return ticks;
}
