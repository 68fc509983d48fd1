"""The icons and screenshots. Usage: pictures.py NINEFOLD ROOT"""

from __future__ import annotations

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bench_window import processor_ms
from window import Game, Screen

MIDDLE_GAME = (
    "e5 d5 a5 c5 i5 h6 e9 e7 e1 e3 d9 a8 a6 b8 d6 c8 i4 i1 h3 d7 a1 b1 d1 b2 f4 i3 h8 f7 i2 i6"
)
ICONS = {"icon": 96, "icons/48": 48, "icons/128": 128, "icons/256": 256}
BOARD_SIZE, BOARD_PLACE, BOARD_RADIUS = 716, "+97+32", 15
ANIMATION = 2.0  # seconds, which is longer than any
CAREER = 6  # games


def await_rest(window: Game) -> None:
    """Until the coach has finished, however busy the machine is."""
    used = -1.0
    while processor_ms(window.process) - used > 20 or used < 0:
        used = processor_ms(window.process)
        time.sleep(1)


class Studio:
    def __init__(self, screen: Screen, program: Path, root: Path) -> None:
        self.screen, self.program, self.root = screen, program, root

    @contextmanager
    def playing(self, game: str, moves: str) -> Iterator[Game]:
        """Between friends."""
        flags = ("--size", "1180x780", "--game", game, "--opponent", "friend")
        with tempfile.TemporaryDirectory() as folder:
            with Game(self.screen, self.program, Path(folder), *flags) as window:
                window.play(moves)
                yield window

    def photograph(self, window: Game, name: str) -> Path:
        path = self.root / "docs" / "images" / f"{name}.png"
        window.point(5, 5)
        if name != "opponents":
            window.click(5, 5)  # which takes the focus ring away
        time.sleep(ANIMATION)
        self.save(window, path)
        return path

    def save(self, window: Game, path: Path) -> None:
        window.photograph(path)
        self.screen.run("mogrify", "-strip", "-define", "png:compression-level=9", path)

    def icons(self) -> None:
        with self.playing("classic", "b2 c1 a1 a3 c3") as window:
            window.keys("ctrl+comma")
            window.choose("Coordinates, switch")
            window.keys("Escape")
            shot = self.photograph(window, "icon")
        last = BOARD_SIZE - 1
        for name, size in ICONS.items():
            self.screen.run(
                "convert", shot,
                "-crop", f"{BOARD_SIZE}x{BOARD_SIZE}{BOARD_PLACE}", "+repage",
                "(", "-size", f"{BOARD_SIZE}x{BOARD_SIZE}", "xc:black", "-fill", "white", "-draw",
                f"roundrectangle 0,0 {last},{last} {4 * BOARD_RADIUS},{4 * BOARD_RADIUS}", ")",
                "-alpha", "off", "-compose", "CopyOpacity", "-composite",
                "-resize", f"{size}x{size}", "-strip", f"PNG32:{self.root}/assets/{name}.png",
            )
        shot.unlink()

    def of_a_game(self) -> None:
        with self.playing("ultimate", MIDDLE_GAME) as window:
            window.keys("ctrl+h")
            window.hear("Hint: ")
            self.photograph(window, "play")
            window.choose("Red: choose another")
            self.photograph(window, "opponents")

    def of_a_career(self) -> None:
        """Against Even match. An engine that sees two moves ahead plays for the person."""
        flags = ("--size", "1180x780", "--game", "ultimate", "--level", "even", "--seed", "3")
        with tempfile.TemporaryDirectory() as folder:
            with Game(self.screen, self.program, Path(folder), *flags) as window:
                for seed in range(CAREER):
                    window.keys("ctrl+n")
                    self.play_to_the_end(window, seed)
                    await_rest(window)
                self.photograph(window, "result")
                window.keys("ctrl+n")
                self.photograph(window, "today")
                for place in ("Learn", "Puzzles", "Progress"):
                    window.choose(place)
                    self.photograph(window, place.lower())

    def of_the_show(self) -> None:
        """In full screen, which takes a window manager, while a mistake is on the board."""
        flags = ("--game", "ultimate", "--opponent", "watch", "--seed", "1")
        with tempfile.TemporaryDirectory() as folder, Screen("1600x900", managed=True) as screen:
            with Game(screen, self.program, Path(folder), *flags) as window:
                window.keys("F11")
                for _ in range(24):
                    window.hear("Red plays", "White plays")
                window.hear("Move ", "The turning point")
                time.sleep(ANIMATION)
                self.save(window, self.root / "docs" / "images" / "watch.png")

    def play_to_the_end(self, window: Game, seed: int) -> None:
        engine = [str(self.program.with_name("ninefold-engine")), "--level", "medium"]
        moves: list[str] = []
        while True:
            asked = f"position startpos moves {' '.join(moves)}\ngo depth 2\n"
            move = subprocess.check_output([*engine, "--seed", str(seed)], input=asked, text=True)
            if move.split()[-1] == "none":
                return
            if len(moves) % 2 == 0:
                window.keys(*move.split()[-1])
            moves.append(window.hear("Red plays", "White plays").split()[2].rstrip("."))

    def of_a_review(self) -> None:
        with self.playing("ultimate", f"{MIDDLE_GAME} g7") as window:
            window.keys("ctrl+r")
            window.hear("One moment", "Two moments", "Three moments")
            window.keys("Return", "Return")
            self.photograph(window, "review")


def main(program: str, root: str) -> None:
    for folder in ("assets/icons", "docs/images"):
        Path(root, folder).mkdir(exist_ok=True)
    with Screen() as screen:
        studio = Studio(screen, Path(program), Path(root))
        studio.icons()
        studio.of_a_game()
        studio.of_a_review()
        studio.of_a_career()
        studio.of_the_show()


if __name__ == "__main__":
    main(*sys.argv[1:])
