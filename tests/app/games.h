/* Games that several tests play. */
#ifndef TESTS_APP_GAMES_H
#define TESTS_APP_GAMES_H

#define CLASSIC_WIN "a1 a2 b1 b2 c1"
#define CLASSIC_LOSS "a1 a2 b1 b2 c3 c2"
#define CLASSIC_DRAW "b2 a1 c1 a3 a2 c2 b1 b3 c3"

/* The last move wins the centre board, and points at it. */
#define CENTRE_WON "d4 b2 f6 h8 e5"

/* Red, to move, can win by force with i7. */
#define MIDDLE_GAME                                                                                \
    "e5 d5 a5 c5 i5 h6 e9 e7 e1 e3 d9 a8 a6 b8 d6 c8 i4 i1 h3 d7 a1 b1 d1 b2 f4 i3 h8 f7 i2 i6"

/* Red, to move, wins with f2 and loses with e1. */
#define ON_A_KNIFE_EDGE                                                                            \
    "e5 e6 e7 f1 g3 c8 h4 d1 b1 e3 d8 b4 e2 f6 h7 d2 b5 d6 a9 a8 c5 g4 c3 g7 c1 i3 i8 i5 i6 i9 "   \
    "g8 a5 a4 a2 c6 h8 c2 g6 c7 i2 h6 f8 i4 h3 f7 h1"

#define WHOLE_ULTIMATE ON_A_KNIFE_EDGE " e1 f2 g5 b8 e9 f9 f3 h2"

/* Red's last move sends White to the centre board, where White has two in a row. */
#define A_BOARD_GIVEN "e5 e4 e2 d4 b1 e1 d3 c9 i7 g1 b2"

/* After White's last move, Red wins in three. */
#define A_WIN_IN_THREE                                                                             \
    "b1 e2 d5 c6 i9 g9 c8 h5 f6 h8 e5 e4 f2 g4 b3 e8 f4 h2 e6 e9 f7 i1 g3 b8 d6 a9 c7 h1 d3 c9 "   \
    "i7 g1 b2 e7"

#endif
