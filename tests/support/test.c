#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

/* Only a guard against hanging: no test measures time. */
enum { TIMEOUT_SECONDS = 300 };

static Suite *suite;

/* Each test is a case of its own, so CK_RUN_CASE=name runs just that one. */
void test_register(const TTest *test, int runs)
{
    if (suite == NULL) {
        suite = suite_create("ninefold");
    }
    TCase *test_case = tcase_create(test->name);
    tcase_set_timeout(test_case, TIMEOUT_SECONDS);
    tcase_add_loop_test(test_case, test, 0, runs);
    suite_add_tcase(suite, test_case);
}

int main(void)
{
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    const int passed = srunner_ntests_run(runner) - failed;
    srunner_free(runner);
    printf("tests: %d passed, %d failed\n", passed, failed);
    return failed == 0 && passed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
