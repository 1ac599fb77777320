/* The game mechanics that a tick runs. Each group of functions is in the .c file that it names. */
#ifndef MONKEYMAZE_WORLD_MECHANICS_H
#define MONKEYMAZE_WORLD_MECHANICS_H

#include "actor.h"

/* banana.c */

/* Returns the banana or the peel in a room, or NULL. */
struct banana *banana_in(struct world *world, uint32_t room);

/* Drops a banana in the player's room. */
void banana_drop(const struct tick *tick);

/* Under the rule echo-banana, drops that echo's own banana in the room. */
void banana_drop_for_echo(const struct tick *tick, uint32_t echo, uint32_t room);

/* Under the rule banana-shield, spends one of the player's bananas on a monster that is about to
 * catch them. Returns whether the monster fell. */
bool banana_fend_off(const struct actor *monster);

/* Trips the monster if it is on a banana or a peel, unless it is wary and saw that dropped. */
void banana_trip(const struct actor *monster);

/* Returns the room of the nearest banana within `range` of `room`, or NO_ROOM. */
uint32_t banana_nearest(const struct actor *actor, uint32_t room, uint32_t range,
                        bool counts_peels);

/* Tells each monster that can smell a banana where the nearest one is. */
void bananas_lure(const struct tick *tick);

/* echo.c */

/* Starts an echo as a copy of the player's body. The player must have an echo left. */
void echo_release(struct world *world, const struct echo_path *path);

/* Advances each echo by one tick. */
void echoes_update(const struct tick *tick);

/* Makes the monster catch each echo that it touches. The echo is either held or vanishes. */
void echoes_catch(const struct actor *monster);

/* gate.c */

/* Opens and shuts the gates. Call it at the end of a tick, after everyone has moved. */
void gates_update(const struct tick *tick);

/* Under the rule gate-alarm, opens the shut gates beside a player who has just whistled, and raises
 * the alarm. A player who has no echo left is therefore never shut in or out. */
void gates_force(const struct tick *tick);

/* hunt.c */

/* Tells the monster about the bodies that it sees and hears. Noticing the player starts a hunt. */
void hunt_look_and_listen(const struct actor *monster);

/* Counts the hunt down by one tick, unless a monster is chasing the player. */
void hunt_calm_down(struct world *world);
void hunt_end(struct world *world);

/* Starts a hunt, and calls every monster to that room. */
void hunt_raise_alarm(const struct tick *tick, uint32_t room);

/* key.c */

/* If the creature has the key, gives it to a player who touches it at the right moment. */
void key_offer(const struct actor *holder);

/* Takes the key from the player or the monkey if the thief touches them. Returns whether it did. */
bool key_steal(const struct actor *thief);

/* Returns the key to the monkey, whoever has it. */
void key_return(const struct tick *tick);

const struct mover *key_place(const struct world *world);

/* mail.c */

/* Queues a message. `action` is the number of the sending action in the sender's machine. */
void mail_post(const struct actor *sender, uint32_t action);

/* Delivers every message that is due, including replies, in the order in which they were sent. */
void mail_deliver(const struct tick *tick);

/* noise.c */

/* Records the body's step and whistle. Call it after the body has carried out `command`. */
void noise_make(const struct tick *tick, struct body *body, uint32_t number, enum command command);

/* Tells the monsters about each whistle of this tick that is within range of them. */
void noise_spread(const struct tick *tick);

#endif
