#!/usr/bin/env python3
"""Turns the output of `ninefold-engine calibrate` into the tables of src/screens/help/calibration.h.

Usage: calibration.py OUTPUT CALIBRATION.md
"""

from __future__ import annotations

import json
import sys
from pathlib import Path

FIGURES = {"Classic": ("Won", "Drawn", "Lost"), "Ultimate": ("Won", "Drawn", "Lost", "Share")}


def read_tables(markdown: str) -> dict[str, list[dict[str, str]]]:
    tables: dict[str, list[dict[str, str]]] = {}
    rows: list[dict[str, str]] = []
    header: list[str] = []
    for line in markdown.splitlines():
        cells = [cell.strip() for cell in line.strip("| ").split("|")]
        if line.startswith("### "):
            rows = tables[line[4:].strip()] = []
            header = []
        elif line.startswith("|") and not header:
            header = cells
        elif line.startswith("|") and cells[0].strip(":-"):
            rows.append(dict(zip(header, cells)))
    return tables


def definition(game: str, rows: list[dict[str, str]]) -> str:
    name = game.lower()
    entries = "".join(
        f"    {{NF_{row['Level'].upper()}, "
        f"{{{', '.join(json.dumps(row[figure]) for figure in FIGURES[game])}}}}},\n"
        for row in rows
    )
    return (
        f"static const calibration_row {name}[] = {{\n{entries}}};\n"
        f"const calibration_table calibration_{name} = "
        f"{{{name}, {len(rows)}, {len(FIGURES[game])}}};\n"
    )


def main(output: str, source: str) -> None:
    tables = read_tables(Path(source).read_text(encoding="utf-8"))
    definitions = "".join(definition(game, tables[game]) for game in FIGURES)
    Path(output).write_text('#include "screens/help/calibration.h"\n' + definitions, encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
