/* Messages: events that creatures send each other. Even one without a delay waits in the world's
 * mail until the end of the tick, so that no machine is ever interrupted in an action. */
#ifndef MONKEYMAZE_WORLD_MAIL_H
#define MONKEYMAZE_WORLD_MAIL_H

#include "actor.h"

/* `action` is the number, in the sender's machine, of an action that sends. */
void mail_post(const struct actor *sender, uint32_t action);

/* Delivers all that is due, in the order that it was sent, answers included. */
void mail_deliver(const struct tick *tick);

#endif
