"""A player at the keyboard, for a game whose window this machine's X server shows but does not own."""

from __future__ import annotations

import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from window import PATIENCE, Screen

RESULTS = ("Red wins.", "White wins.", "Draw.")
WHOLE_GAME = "600"  # seconds; only a guard against hanging


@contextmanager
def running(screen: Screen, *command: str | Path) -> Iterator[subprocess.Popen[str]]:
    guarded = ["timeout", WHOLE_GAME, *command]
    with subprocess.Popen(guarded, env=screen.environment, stdout=subprocess.PIPE, text=True) as one:
        try:
            yield one
        finally:
            one.terminate()


@contextmanager
def window(screen: Screen, window_class: str, *command: str | Path) -> Iterator[Iterator[str]]:
    """Starts the game, yields its announcements, and afterwards quits as a player would."""
    with running(screen, *command, "--announce") as game:
        assert game.stdout is not None and "Ready.\n" in game.stdout, "the game did not start"
        found = ("search", "--sync", "--onlyvisible", "--class", window_class)
        screen.run("xdotool", *found, "windowactivate", "--sync", "mousemove", 0, 0)
        yield game.stdout
        screen.run("xdotool", "key", "ctrl+q")
        assert game.wait(PATIENCE) == 0, "the game did not end well"


def play_ultimate(screen: Screen, said: Iterator[str], engine: Path, screenshot: Path) -> list[str]:
    """Types Red's moves until the game ends, and returns both sides'."""
    moves: list[str] = []
    screen.run("xdotool", "key", "e", "5")
    for line in said:
        if line.startswith(RESULTS):
            time.sleep(2)  # for the picture: the last piece lands, and the chalk is drawn
            screen.run("import", "-window", "root", screenshot)
            return moves
        if played := re.match(r"(Red|White) plays (\w\d)", line):
            moves.append(played[2])
        if played and played[1] == "White":
            question = f"position startpos moves {' '.join(moves)}\ngo\n"
            answer = subprocess.check_output([engine, "--level", "hard"], input=question, text=True)
            if (move := answer.split()[-1]) != "none":
                screen.run("xdotool", "key", *move)
    raise AssertionError(f"the game stopped after {moves}")
