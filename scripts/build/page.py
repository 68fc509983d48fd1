#!/usr/bin/env python3
"""Turns files into the list of src/guest/http/page.h. Usage: page.py OUTPUT FILE..."""

import sys
from pathlib import Path

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def row(path: Path) -> str:
    data = path.read_bytes()
    address = "/" if path.name == "index.html" else "/" + path.name
    numbers = ",\n".join(",".join(map(str, data[at:at + 32])) for at in range(0, len(data), 32))
    kind = TYPES[path.suffix]
    return f'{{"{address}", "{kind}", (const uint8_t[]){{{numbers}}}, {len(data)}}},\n'


def main(output: str, *inputs: str) -> None:
    rows = "".join(row(Path(name)) for name in inputs)
    Path(output).write_text(
        f'#include "guest/http/page.h"\nconst page_file page_files[] = {{\n{rows}{{0}}}};\n',
        encoding="ascii",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
