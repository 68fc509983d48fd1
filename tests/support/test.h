/* Check, with tests that register themselves, so that none can be written and then forgotten. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <check.h>

void test_register(const TTest *test, int runs);

/* The body runs `runs` times, with `_i` counting from 0. */
#define TEST_EACH(name, runs)                                                                      \
    static void name##_body(int _i);                                                               \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        static const TTest test = {#name, name##_body, __FILE__, __LINE__};                        \
        test_register(&test, (int)(runs));                                                         \
    }                                                                                              \
    static void name##_body(int _i __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

#endif
