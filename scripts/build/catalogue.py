#!/usr/bin/env python3
"""Joins the catalogue in src/words/catalogue to its translations in po/.

Usage: catalogue.py tables OUTPUT FILE.po...   write the C tables of src/words/language.h
       catalogue.py update FILE.po             add new phrases to it, and drop those that are gone
       catalogue.py check FILE.po...           fail unless every phrase is translated
"""

from __future__ import annotations

import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path

CATALOGUE = Path(__file__).resolve().parents[2] / "src" / "words" / "catalogue"
STRING = r'"(?:[^"\\]|\\.)*"'
PHRASE = re.compile(rf"^(?:PHRASE|PLURAL)\((\w+),((?:\s*{STRING},?)+)\s*\)", re.MULTILINE)
KEYWORD = re.compile(rf"^(msg[\w\[\]]+)((?:\s+{STRING})+)", re.MULTILINE)
GAP = re.compile(r"\{[1-9]\}")

# The catalogue holds two forms of a plural. These say whether zero takes the first.
PLURAL_RULES = {"n!=1": False, "n>1": True}


@dataclass
class Entry:
    english: list[str]
    translated: list[str]
    fuzzy: bool = False


def text_of(literals: str) -> str:
    return "".join(json.loads(literal) for literal in re.findall(STRING, literals))


def read_catalogue() -> dict[str, list[str]]:
    return {
        name: [text_of(form) for form in re.findall(rf"(?:{STRING}\s*)+", forms)]
        for path in sorted(CATALOGUE.glob("*.def"))
        for name, forms in PHRASE.findall(path.read_text(encoding="utf-8"))
    }


def read_po(path: Path) -> dict[str, Entry]:
    """By context, which is a phrase's name. The header has the empty name."""
    entries: dict[str, Entry] = {}
    for block in re.split(r"\n\s*\n", path.read_text(encoding="utf-8")):
        fields = {key: text_of(value) for key, value in KEYWORD.findall(block)}
        if fields:
            entries[fields.get("msgctxt", "")] = Entry(
                english=[text for key, text in fields.items() if key.startswith("msgid")],
                translated=[text for key, text in fields.items() if key.startswith("msgstr")],
                fuzzy=bool(re.search(r"^#,.*fuzzy", block, re.MULTILINE)),
            )
    return entries


def fault_of(entry: Entry | None, english: list[str]) -> str | None:
    if entry is None or len(entry.translated) != len(english) or not all(entry.translated):
        return "is not translated"
    if entry.fuzzy or entry.english != english:
        return "has changed since it was translated"
    for source, text in zip(english, entry.translated):
        if set(GAP.findall(source)) != set(GAP.findall(text)) or "{" in GAP.sub("", text):
            return "does not have the gaps of the English"
    return None


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def table(path: Path, catalogue: dict[str, list[str]]) -> str:
    """A faulty phrase is left out, and so is said in English."""
    entries = read_po(path)
    found = re.search(r"plural=\(?([^;)]*)", entries[""].translated[0].replace(" ", ""))
    if found is None or found[1] not in PLURAL_RULES:
        sys.exit(f"{path}: the plural rule must be one of {', '.join(PLURAL_RULES)}")
    rows = "".join(
        f"    [SAY_{name}{suffix}] = {quoted(text)},\n".replace("??", "?\\?")
        for name, english in catalogue.items()
        if fault_of(entries.get(name), english) is None
        for suffix, text in zip(("", "_OTHER"), entries[name].translated)
    )
    return (
        f"const translation translation_{path.stem} = {{\"{path.stem}\", "
        f"{json.dumps(PLURAL_RULES[found[1]])}, {{\n    [SAY_NOTHING] = \"\",\n{rows}}}}};\n"
    )


def update(path: Path, catalogue: dict[str, list[str]]) -> None:
    entries = read_po(path)
    blocks = [path.read_text(encoding="utf-8").split("\n\n")[0].rstrip("\n")]
    for name, english in catalogue.items():
        entry = entries.get(name, Entry(english, []))
        keys = ["msgstr"] if len(english) == 1 else ["msgstr[0]", "msgstr[1]"]
        pairs = [
            ("msgctxt", name),
            *zip(("msgid", "msgid_plural"), english),
            *zip(keys, [*entry.translated, "", ""]),
        ]
        flag = "#, fuzzy\n" if entry.fuzzy or entry.english != english else ""
        blocks.append(flag + "\n".join(f"{key} {quoted(text)}" for key, text in pairs))
    path.write_text("\n\n".join(blocks) + "\n", encoding="utf-8")


def faults(path: Path, catalogue: dict[str, list[str]]) -> list[str]:
    entries = read_po(path)
    return [
        f"{path.name}: {name} {fault}"
        for name, english in catalogue.items()
        if (fault := fault_of(entries.get(name), english)) is not None
    ]


def main(command: str = "", *names: str) -> str | None:
    catalogue = read_catalogue()
    paths = [Path(name) for name in names]
    if command == "tables" and paths:
        tables = "".join(table(path, catalogue) for path in paths[1:])
        paths[0].write_text('#include "words/language.h"\n' + tables, encoding="utf-8")
    elif command == "update" and len(paths) == 1:
        update(paths[0], catalogue)
    elif command == "check" and paths:
        return "\n".join(fault for path in paths for fault in faults(path, catalogue)) or None
    else:
        return __doc__
    return None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
