/* One drawn level at a time, with the words that tests need to play it. Its rules are pinned in
 * stage.c, so tuning the game's own breaks no test. Each tick is also checked as soak.h says. */
#ifndef MONKEYMAZE_TESTS_STAGE_H
#define MONKEYMAZE_TESTS_STAGE_H

#include "monkeymaze/world/senses.h"
#include "support/drawn.h"
#include "support/test.h"

enum { MONSTER_1 = FIRST_MONSTER, MONSTER_2, MONSTER_3, MONSTER_4 };

/* These last until the next level is staged. */
struct stage {
    struct level *level;
    struct world *world;
    struct player *player;
    struct creature *creatures;
    struct flood *flood;
    uint32_t cues; /* of every tick so far */
};

extern struct stage stage;

/* The player starts as one who has already left the shelter of the start. */
#define STAGE(...) stage_open(&(struct drawn){.picture = __VA_ARGS__})
void stage_open(const struct drawn *drawn);

/* A whole file from its states. It starts in the one called A. */
const char *machine_of(const char *states);

uint32_t room_at(uint32_t x, uint32_t y);
uint32_t room_of(uint32_t who);
uint32_t player_room(void);
uint32_t echo_room(uint32_t number); /* from 0 */
const char *state_of(uint32_t who);

/* These take no time. */
void put_player(uint32_t x, uint32_t y);
void put_banana(uint32_t x, uint32_t y);

void press(enum command command); /* for one tick */
void press_and_wait(enum command command, uint32_t ticks_in_all);
void send_echo(const char *moves); /* such as "east 30, whistle"; it takes one tick */
void let_pass(uint32_t ticks);

/* These return the ticks that it took, and fail the test if it never happens. */
uint32_t until_state(uint32_t who, const char *state);
uint32_t until_room(uint32_t who, uint32_t x, uint32_t y); /* in its middle */
uint32_t until_status(enum world_status status);
uint32_t until_cue(enum cue cue); /* in a tick after this one */

#define ASSERT_STATE(who, state) ck_assert_str_eq(state_of(who), state)

#endif
