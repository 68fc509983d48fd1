#!/usr/bin/env python3
"""Turns files into the C arrays of src/sdl/draw/assets.h. Usage: embed.py OUTPUT FILE..."""

import sys
from pathlib import Path

BYTES_PER_LINE = 32


def definition(path: Path) -> str:
    name = path.stem.lower().replace("-", "_")
    data = path.read_bytes()
    lines = (
        ",".join(map(str, data[start : start + BYTES_PER_LINE]))
        for start in range(0, len(data), BYTES_PER_LINE)
    )
    body = ",\n".join(lines)
    return (
        f"static const uint8_t {name}[] = {{\n{body}}};\n"
        f"const asset asset_{name} = {{{name}, sizeof {name}}};\n"
    )


def main(output: str, *inputs: str) -> None:
    definitions = "".join(definition(Path(name)) for name in inputs)
    Path(output).write_text('#include "sdl/draw/assets.h"\n' + definitions, encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
