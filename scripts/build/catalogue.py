#!/usr/bin/env python3
"""Writes the C tables of src/words/language.h. Usage: catalogue.py OUTPUT FILE.po...

scripts/phrases keeps the .po files in step with the catalogue; the build itself needs no gettext.
"""

from __future__ import annotations

import json
import re
import sys
from pathlib import Path

CATALOGUE = Path(__file__).resolve().parents[2] / "src" / "words" / "catalogue"
STRING = r'"(?:[^"\\]|\\.)*"'
KEYWORD = re.compile(rf"^(msg[\w\[\]]+)((?:\s+{STRING})+)", re.MULTILINE)
GAP = re.compile(r"\{(?:[1-9]\})?")  # or a stray brace, which then matches no English

# The catalogue holds two forms of a plural. These say whether zero takes the first.
PLURAL_RULES = {"n!=1": False, "n>1": True}
FORMS = [
    ("", "msgid", "msgstr"),
    ("", "msgid", "msgstr[0]"),
    ("_OTHER", "msgid_plural", "msgstr[1]"),
]


def fields_of(entry: str) -> dict[str, str]:
    return {
        key: "".join(json.loads(literal) for literal in re.findall(STRING, literals))
        for key, literals in KEYWORD.findall(entry)
    }


def table(path: Path, names: set[str]) -> str:
    """A faulty phrase is left out, and so is said in English."""
    header, *entries = re.split(r"\n\s*\n", path.read_text(encoding="utf-8"))
    rule = re.search(r"plural=\(?([^;)]*)", header.replace(" ", ""))
    if rule is None or rule[1] not in PLURAL_RULES:
        sys.exit(f"{path}: the plural rule must be one of {', '.join(PLURAL_RULES)}")
    rows = "".join(
        f"    [SAY_{fields['msgctxt']}{suffix}] = {json.dumps(fields[ours], ensure_ascii=False)},\n"
        for fields in (fields_of(entry) for entry in entries if "#, fuzzy" not in entry)
        for suffix, english, ours in FORMS
        if fields.get("msgctxt") in names
        and fields.get(ours)
        and set(GAP.findall(fields[ours])) == set(GAP.findall(fields[english]))
    ).replace("??", "?\\?")
    return (
        f"const translation translation_{path.stem} = {{\"{path.stem}\", "
        f"{json.dumps(PLURAL_RULES[rule[1]])}, {{\n    [SAY_NOTHING] = \"\",\n{rows}}}}};\n"
    )


def main(output: str, *translations: str) -> None:
    catalogue = "".join(path.read_text(encoding="utf-8") for path in CATALOGUE.glob("*.def"))
    names = set(re.findall(r"^(?:PHRASE|PLURAL)\((\w+),", catalogue, re.MULTILINE))
    tables = "".join(table(Path(name), names) for name in translations)
    Path(output).write_text('#include "words/language.h"\n' + tables, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
