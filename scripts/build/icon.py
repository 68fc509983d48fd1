#!/usr/bin/env python3
"""Packs square PNG files into one Windows icon. Usage: icon.py OUTPUT PNG..."""

import struct
import sys
from pathlib import Path

HEADER = struct.Struct("<HHH")  # zero, 1 for an icon, the number of pictures
ENTRY = struct.Struct("<BBxxHHII")  # width, height, planes, bits a pixel, length, offset
PNG_WIDTH = slice(16, 20)


def main(output: str, *inputs: str) -> None:
    pictures = [Path(name).read_bytes() for name in inputs]
    index = HEADER.pack(0, 1, len(pictures))
    offset = HEADER.size + ENTRY.size * len(pictures)
    for picture in pictures:
        side = int.from_bytes(picture[PNG_WIDTH], "big") % 256  # 0 stands for 256
        index += ENTRY.pack(side, side, 1, 32, len(picture), offset)
        offset += len(picture)
    Path(output).write_bytes(index + b"".join(pictures))


if __name__ == "__main__":
    main(*sys.argv[1:])
