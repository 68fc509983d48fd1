"""Runs a Python file's tests, and ends with the line that CI counts."""

import sys
import unittest
from typing import NoReturn


def run_and_count() -> NoReturn:
    outcome = unittest.main(argv=sys.argv[:1], exit=False).result
    failed = len(outcome.failures) + len(outcome.errors)
    print(f"{outcome.testsRun - failed} passed, {failed} failed")
    sys.exit(1 if failed or not outcome.testsRun else 0)
