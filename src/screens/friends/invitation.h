/* The invitation's card, which the opponent sheet and Play's panel both show. */
#ifndef SCREENS_FRIENDS_INVITATION_H
#define SCREENS_FRIENDS_INVITATION_H

#include "app/screen.h"

/* The values of ACTION_INVITATION. */
typedef enum invitation_command {
    INVITATION_OPEN,
    INVITATION_COPY,
    INVITATION_MOVE,
    INVITATION_SEND_AWAY,
    INVITATION_WITHDRAW,
    INVITATION_LET_IN,
    INVITATION_TURN_AWAY,
    INVITATION_BRING_GUEST,
    INVITATION_GO_TO_GUEST,
} invitation_command;

static inline action invitation_action(invitation_command command)
{
    return action_with(ACTION_INVITATION, (int32_t)command);
}

void invitation_draw(canvas *surface, column *flow);

/* If somebody asks for the seat. */
void invitation_draw_knock(canvas *surface, column *flow);

void invitation_perform(app *self, invitation_command command);

#endif
