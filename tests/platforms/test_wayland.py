"""The game as a Wayland client. Usage: test_wayland.py NINEFOLD NINEFOLD-ENGINE SCREENSHOT

Weston runs on Xvfb, which gives it a keyboard. Its own headless back end has no input devices at
all, and SDL 2.26 crashes on that.
"""

from __future__ import annotations

import json
import sys
import tempfile
import time
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts" / "lib"))
from player import play_ultimate, running, window  # noqa: E402
from suite import run_and_count  # noqa: E402
from window import Screen  # noqa: E402

PROGRAM, ENGINE, SCREENSHOT = (Path(name).resolve() for name in sys.argv[1:4])
WESTON = "weston --backend=x11-backend.so --use-pixman --no-config --width=1400 --height=940"


class UnderWeston(unittest.TestCase):
    def test_a_whole_game_is_played_by_keys(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        screen = self.enterContext(Screen("1402x966", managed=True))
        screen.environment["XDG_RUNTIME_DIR"] = str(folder)
        options = ("--socket=socket", f"--log={folder / 'log'}")
        weston = self.enterContext(running(screen, *WESTON.split(), *options))
        while not (folder / "socket").exists():
            self.assertIsNone(weston.poll(), "Weston did not start")
            time.sleep(0.05)
        client = "env -u DISPLAY -u SDL_VIDEODRIVER WAYLAND_DISPLAY=socket".split()
        game = (*client, PROGRAM, "--data-dir", folder / "data")
        with window(screen, "Weston", *game, "--game", "ultimate", "--level", "hard") as said:
            moves = play_ultimate(screen, said, ENGINE, SCREENSHOT)
        self.assertEqual(json.loads(screen.run(*game, "--status"))["ultimate"]["moves"], moves)


if __name__ == "__main__":
    run_and_count()
