"""Totals the single tests in a Meson test log, and fails unless some ran and all passed."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

TOTALS = re.compile(r"^tests: (\d+) passed, (\d+) failed$", re.MULTILINE)


def count_program(result: str, output: str) -> Counter[str]:
    """A program that prints no totals is one test. So is a crash, whatever was printed first."""
    if result == "SKIP":
        return Counter(skipped=1)
    succeeded = result in ("OK", "EXPECTEDFAIL")
    totals = TOTALS.findall(output)
    passed, failed = map(int, totals[-1]) if totals else (int(succeeded), 0)
    return Counter(passed=passed, failed=failed if succeeded else max(failed, 1))


def main(log: Path) -> int:
    counts: Counter[str] = Counter()
    for line in log.read_bytes().splitlines() if log.exists() else []:
        program = json.loads(line)
        counts += count_program(program["result"], program.get("stdout") or "")
    if not counts["passed"] and not counts["failed"]:
        print("No test ran.", file=sys.stderr)
        counts["failed"] = 1
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
