"""The icons and screenshots. Usage: pictures.py NINEFOLD ROOT"""

from __future__ import annotations

import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from window import LONG_GAME, Game, Screen, centre_of

MIDDLE_GAME = (
    "e1 d2 b5 e5 e4 f3 g7 b3 e9 f7 h3 f8 i6 i7 i2 g5 a5 c5 g6 a9 c7 g3 b7 e2 f4 g1 c3 g9 a7 b1 "
    "f2 h6 e7 d1"
)
ICONS = {"icon": 96, "icons/48": 48, "icons/128": 128, "icons/256": 256}
BOARD_SIZE, BOARD_MARGIN, BOARD_RADIUS = 716, 32, 15
ANIMATION = 2.0  # seconds, which is longer than any


class Studio:
    def __init__(self, screen: Screen, program: Path, root: Path) -> None:
        self.screen, self.program, self.root = screen, program, root

    @contextmanager
    def playing(self, game: str, moves: str) -> Iterator[Game]:
        """Between friends, on a second start, so that the first lesson is no longer offered."""
        flags = ("--size", "1180x780", "--game", game, "--opponent", "friend")
        with tempfile.TemporaryDirectory() as folder:
            with Game(self.screen, self.program, Path(folder), *flags) as window:
                window.play(moves)
            with Game(self.screen, self.program, Path(folder), *flags) as window:
                yield window

    def photograph(self, window: Game, name: str, square: str | None = None) -> Path:
        path = self.root / "docs" / "images" / f"{name}.png"
        window.point(*(centre_of("ultimate", square) if square else (5, 5)))
        time.sleep(ANIMATION)
        window.photograph(path)
        self.screen.run("mogrify", "-strip", "-define", "png:compression-level=9", path)
        return path

    def icons(self) -> None:
        with self.playing("classic", "b2 c1 a1 a3 c3") as window:
            window.keys("ctrl+comma")
            window.choose("Coordinates: Off")
            window.keys("Escape")
            shot = self.photograph(window, "icon")
        last = BOARD_SIZE - 1
        for name, size in ICONS.items():
            self.screen.run(
                "convert", shot,
                "-crop", f"{BOARD_SIZE}x{BOARD_SIZE}+{BOARD_MARGIN}+{BOARD_MARGIN}", "+repage",
                "(", "-size", f"{BOARD_SIZE}x{BOARD_SIZE}", "xc:black", "-fill", "white", "-draw",
                f"roundrectangle 0,0 {last},{last} {4 * BOARD_RADIUS},{4 * BOARD_RADIUS}", ")",
                "-alpha", "off", "-compose", "CopyOpacity", "-composite",
                "-resize", f"{size}x{size}", "-strip", f"PNG32:{self.root}/assets/{name}.png",
            )
        shot.unlink()

    def screenshots(self) -> None:
        with self.playing("ultimate", MIDDLE_GAME) as window:
            self.photograph(window, "ultimate", "b2")
            window.keys("ctrl+l")
            window.choose("Learn: Puzzles")
            window.click(5, 5)
            self.photograph(window, "learn")
            window.choose("Learn: Lessons")
            window.choose("6. ")
            self.photograph(window, "lesson")
        with self.playing("classic", "a1 b2 c3 c1") as window:
            window.keys("ctrl+h")
            self.photograph(window, "hint")
        with self.playing("ultimate", LONG_GAME) as window:
            window.keys("ctrl+r")
            window.hear("Move 47 turned")
            window.choose("Turning point")
            window.click(5, 5)
            self.photograph(window, "review")
            window.choose("Move 23,")
            window.choose("Analyse")
            self.photograph(window, "analysis")


def main(program: str, root: str) -> None:
    for folder in ("assets/icons", "docs/images"):
        Path(root, folder).mkdir(exist_ok=True)
    with Screen() as screen:
        studio = Studio(screen, Path(program), Path(root))
        studio.icons()
        studio.screenshots()


if __name__ == "__main__":
    main(*sys.argv[1:])
