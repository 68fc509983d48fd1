"""Another platform's engine must search exactly as this one's does.

Usage: same_moves.py NODES VECTORS ENGINE OTHER-COMMAND...
"""

from __future__ import annotations

import re
import subprocess
import sys

LEVELS = {
    "classic": ["beginner", "easy", "medium", "hard", "expert"],
    "ultimate": ["beginner", "easy", "medium", "hard", "expert", "master"],
}
TIMES = re.compile(r" (time|nps) \d+")

# Its proof is large enough for any difference in the solver's network to change the node count.
ENDING = ("position startpos moves e5 d5 a5 c5 i5 h6 e9 e7 e1 e3 d9 a8 a6 b8 d6 c8 i4 i1 h3 d7 "
          "a1 b1 d1 b2 f4 i3 h8 f7 i2 i6\ngo nodes 1000000\n")


def answers(command: list[str], questions: str) -> list[str]:
    said = subprocess.check_output(command, input=questions.encode()).decode()
    return TIMES.sub("", said).split("\n")


def questions_of_a_game(command: list[str], nodes: str) -> list[str]:
    """Lets the engine play itself, and returns what it was asked at each turn."""
    moves: list[str] = []
    questions = []
    while "none" not in moves:
        questions.append(f"position startpos moves {' '.join(moves)}\ngo nodes {nodes}\n")
        moves.append(answers(command, questions[-1])[-2].removeprefix("bestmove "))
    return questions[:-1]


def main(nodes: str, vectors: str, engine: str, *other: str) -> None:
    bench = answers([*other, "bench", "--nodes", "1000"], "")
    if not any(re.search(rf"\b{vectors}\b", line) for line in bench):
        sys.exit(f"The other engine does not use {vectors}: {bench}")
    searches = 0
    for game, levels in LEVELS.items():
        for level in levels:
            flags = ["--game", game, "--level", level, "--seed", "1"]
            questions = questions_of_a_game([engine, *flags], nodes)
            if level == "master":
                questions.append(ENDING)
            here, there = (answers([*one, *flags], "".join(questions)) for one in ([engine], other))
            for ours, theirs in zip(here, there, strict=True):
                if ours != theirs:
                    sys.exit(f"{game}, {level}:\n  here:  {ours}\n  there: {theirs}")
            searches += len(questions)
    print(f"With {vectors}, {searches} searches gave the same moves, scores, lines and node counts.")


if __name__ == "__main__":
    main(*sys.argv[1:])
