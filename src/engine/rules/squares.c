/* The compiler works this table out, so it is constant and nothing has to set it up. */
#include "engine/rules/squares.h"

#define BIT(set, square) (((set) >> (square)) & 1)

#define THIRD(set, a, b, c) ((BIT(set, a) & BIT(set, b)) << (c))
#define ROW(set, a, b, c) (THIRD(set, a, b, c) | THIRD(set, a, c, b) | THIRD(set, b, c, a))
#define COMPLETING(set)                                                                            \
    (ROW(set, 0, 1, 2) | ROW(set, 3, 4, 5) | ROW(set, 6, 7, 8) | ROW(set, 0, 3, 6) |               \
     ROW(set, 1, 4, 7) | ROW(set, 2, 5, 8) | ROW(set, 0, 4, 8) | ROW(set, 2, 4, 6))

#define LINE(set, first) (BIT(set, first) + 3 * BIT(set, (first) + 1) + 9 * BIT(set, (first) + 2))
#define TERNARY(set) (LINE(set, 0) + 27 * LINE(set, 3) + 729 * LINE(set, 6))

/* Each step appends one octal digit to the set. */
/* clang-format off */
#define FACTS(set) {COMPLETING(set), TERNARY(set)}
#define FACTS_8(set) FACTS(set##0), FACTS(set##1), FACTS(set##2), FACTS(set##3), \
                     FACTS(set##4), FACTS(set##5), FACTS(set##6), FACTS(set##7)
#define FACTS_64(set) FACTS_8(set##0), FACTS_8(set##1), FACTS_8(set##2), FACTS_8(set##3), \
                      FACTS_8(set##4), FACTS_8(set##5), FACTS_8(set##6), FACTS_8(set##7)
/* clang-format on */

const set_facts nf_set_facts[SET_COUNT] = {
    FACTS_64(00), FACTS_64(01), FACTS_64(02), FACTS_64(03),
    FACTS_64(04), FACTS_64(05), FACTS_64(06), FACTS_64(07),
};
