/* Games that several tests play. */
#ifndef TESTS_APP_GAMES_H
#define TESTS_APP_GAMES_H

#define CLASSIC_WIN "a1 a2 b1 b2 c1"
#define CLASSIC_LOSS "a1 a2 b1 b2 c3 c2"
#define CLASSIC_DRAW "b2 a1 c1 a3 a2 c2 b1 b3 c3"

/* The last move wins the centre board, and points at it. */
#define CENTRE_WON "d4 b2 f6 h8 e5"

#endif
