#!/usr/bin/env python3
"""Turns a network's file into an array that the engine declares. Usage: network.py OUTPUT FILE ARRAY"""

import sys
from pathlib import Path

BYTES_PER_LINE = 64


def main(output: str, source: str, array: str) -> None:
    data = Path(source).read_bytes()
    # A compiler reads one long string far faster than as many numbers.
    lines = "\n".join(
        '"' + "".join(f"\\{byte:o}" for byte in data[start : start + BYTES_PER_LINE]) + '"'
        for start in range(0, len(data), BYTES_PER_LINE)
    )
    Path(output).write_text(
        '#include "engine/solver/cost.h"\n'
        f'_Static_assert(sizeof {array} == {len(data)}, "the network has the wrong size");\n'
        f"const uint8_t {array}[] =\n{lines};\n",
        encoding="ascii",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
