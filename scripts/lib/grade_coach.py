"""Samples for a reader to grade the coach by. Usage: grade_coach.py NINEFOLD OTHER_ENGINE FOLDER"""

from __future__ import annotations

import json
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from window import Game, Screen

SAMPLE, SEED = 40, 1
SETTLED = 0.7  # seconds, in which a piece lands and the chalk is drawn
WON_GAME = 1.8  # the same for the line through a finished game
BOARD_AND_PANEL = "1084x732+90+24"
REVIEW_IS_DONE = ("One moment", "Two moments", "Three moments", "What went well")


@dataclass(frozen=True)
class Mistake:
    """One line of tests/coach/measure.c, with the moves of its game."""

    moves: list[str]
    index: int
    is_tested_moment: bool
    steps: int
    better_steps: int
    position: str
    text: str


def read_mistakes(path: Path) -> list[Mistake]:
    mistakes, moves = [], []
    for line in path.read_text(encoding="utf-8").splitlines():
        kind, *fields = line.split("\t")
        if kind == "game":
            moves = fields[-1].split()
        elif kind in ("moment", "mistake"):
            index, steps, better_steps = map(int, fields[:3])
            mistakes.append(
                Mistake(moves, index, kind == "moment", steps, better_steps, fields[3], fields[4])
            )
    return mistakes


def sample(mistakes: list[Mistake]) -> list[Mistake]:
    """In the order of the games, so that each game is reviewed once."""
    chosen = random.Random(SEED).sample(range(len(mistakes)), min(SAMPLE, len(mistakes)))
    return [mistakes[place] for place in sorted(chosen)]


def photograph_steps(window: Game, count: int, frames: list[Path], folder: Path) -> None:
    for step in range(count):
        if step > 0:
            window.keys("Right")
        time.sleep(WON_GAME if step > 0 and step + 1 == count else SETTLED)
        frames.append(folder / f"{len(frames)}.png")
        window.photograph(frames[-1])


def photograph_moment(window: Game, moment: Mistake, folder: Path, picture: Path) -> None:
    """Each step of the mistake, and then of the better move. It starts and ends on All moves."""
    frames: list[Path] = []
    window.keys("Home", *["Right"] * (moment.index + 1))
    window.choose("Show me why")
    photograph_steps(window, moment.steps, frames, folder)
    window.keys("ctrl+h")
    photograph_steps(window, moment.better_steps, frames, folder)
    window.keys("ctrl+r")
    window.screen.run(
        "montage", *(f"{frame}[{BOARD_AND_PANEL}]" for frame in frames),
        "-tile", "2x", "-geometry", "+6+6", "-background", "gray40", picture,
    )


def photograph_moments(program: Path, moments: list[Mistake], folder: Path) -> None:
    texts: list[str] = []
    with Screen() as screen:
        for moves, of_the_game in groupby(moments, lambda moment: moment.moves):
            with tempfile.TemporaryDirectory() as name:
                game = Path(name, "game.txt")
                game.write_text(" ".join(moves), encoding="utf-8")
                with Game(screen, program, Path(name), "--size", "1180x780", str(game)) as window:
                    window.point(5, 5)
                    window.keys("ctrl+r")
                    window.hear(*REVIEW_IS_DONE)
                    window.keys("ctrl+r")
                    for moment in of_the_game:
                        picture = folder / f"moment-{len(texts) + 1:02}.png"
                        photograph_moment(window, moment, Path(name), picture)
                        played = " ".join(moves[: moment.index + 1])
                        texts.append(f"{picture.name}\nMoves: {played}\n{moment.text}\n")
    (folder / "moments.txt").write_text("\n".join(texts), encoding="utf-8")


def other_verdict(engine: str, mistake: Mistake) -> str:
    """A review runs backwards, so the moves before the mistake cannot change what it says."""
    game = f'[Position "{mistake.position}"]\n{" ".join(mistake.moves[mistake.index :])}'
    output = subprocess.check_output([engine, "review", "-", "--json"], input=game, text=True)
    move = json.loads(output)["moves"][0]
    return f"({move['grade']}) {move['reason']}"


def compare_mistakes(engine: str, mistakes: list[Mistake], folder: Path) -> None:
    entries = [
        f"{number}. Moves: {' '.join(mistake.moves[: mistake.index + 1])}\n"
        f"Before: {other_verdict(engine, mistake)}\n"
        f"Now: {mistake.text}\n"
        for number, mistake in enumerate(mistakes, 1)
    ]
    (folder / "other-mistakes.txt").write_text("\n".join(entries), encoding="utf-8")


def main(program: str, other_engine: str, name: str) -> None:
    folder = Path(name)
    mistakes = read_mistakes(folder / "games.txt")
    moments = sample([mistake for mistake in mistakes if mistake.is_tested_moment])
    others = sample([mistake for mistake in mistakes if not mistake.is_tested_moment])
    photograph_moments(Path(program), moments, folder)
    compare_mistakes(other_engine, others, folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
