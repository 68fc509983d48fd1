#!/usr/bin/env python3
"""Turns a network's file into the array of src/engine/network/network.h. Usage: network.py OUTPUT FILE"""

import sys
from pathlib import Path

BYTES_PER_LINE = 64


def main(output: str, source: str) -> None:
    data = Path(source).read_bytes()
    # A compiler reads one long string far faster than as many numbers.
    lines = "\n".join(
        '"' + "".join(f"\\{byte:o}" for byte in data[start : start + BYTES_PER_LINE]) + '"'
        for start in range(0, len(data), BYTES_PER_LINE)
    )
    Path(output).write_text(
        '#include "engine/network/network.h"\n'
        f'_Static_assert(NETWORK_FILE_SIZE == {len(data)}, "the network has the wrong size");\n'
        f"const uint8_t nf_built_in_network[NETWORK_FILE_SIZE] =\n{lines};\n",
        encoding="ascii",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
