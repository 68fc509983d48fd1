"""Drives the real program on a private X server, for the window's tests, benchmark and pictures."""

from __future__ import annotations

import json
import os
import queue
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from typing import IO, Any

PATIENCE = 60  # seconds; only a guard against hanging
MOST_CONTROLS = 128
CONTROL_ENDINGS = (", button.", "chosen.", ", on.", ", off.", ", text field.")

# Where the board lies in a window of the default size: its first square's centre, and the steps.
FIRST_SQUARE, SQUARE_STEP, BOARD_STEP = (169, 104), 65, 221

# Move 47 turns a win into a loss.
LONG_GAME = (
    "e5 e6 e7 f1 g3 c8 h4 d1 b1 e3 d8 b4 e2 f6 h7 d2 b5 d6 a9 a8 c5 g4 c3 g7 c1 i3 i8 i5 i6 i9 "
    "g8 a5 a4 a2 c6 h8 c2 g6 c7 i2 h6 f8 i4 h3 f7 h1 e1 f2 g5 b8 e9 f9 f3 h2"
)


class Screen:
    """An Xvfb server on a free display number, with a window manager if asked."""

    def __init__(self, size: str = "1920x1200", managed: bool = False) -> None:
        reading, writing = os.pipe()
        command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{size}x24"]
        self.processes = [
            subprocess.Popen(
                [*command, "-nolisten", "tcp", "-noreset"],
                pass_fds=[writing],
                stderr=subprocess.DEVNULL,
            )
        ]
        os.close(writing)
        with os.fdopen(reading) as number:
            display = ":" + number.readline().strip()
        self.environment = {
            **{name: value for name, value in os.environ.items() if name != "LANGUAGE"},
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "LC_ALL": "C.UTF-8",
            # Not the user's bus. Nor a new one: libdbus leaks when it fails to launch it.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }
        if managed:
            manager = subprocess.Popen(
                ["openbox", "--startup", "echo up"],
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
            self.processes.append(manager)
            assert manager.stdout is not None
            manager.stdout.readline()

    def run(self, *command: object) -> str:
        words = [str(word) for word in command]
        return subprocess.check_output(words, env=self.environment, text=True, timeout=PATIENCE)

    def __enter__(self) -> Screen:
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        for process in reversed(self.processes):
            process.terminate()
            process.communicate()


class Game:
    """A running `ninefold --announce`."""

    def __init__(self, screen: Screen, program: Path, folder: Path, *flags: str) -> None:
        self.screen = screen
        self.command = [str(program), "--data-dir", str(folder)]
        self.process = subprocess.Popen(
            [*self.command, "--announce", *flags],
            env=screen.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.said: queue.Queue[str] = queue.Queue()
        self.errors: queue.Queue[str] = queue.Queue()
        self.readers = [
            threading.Thread(target=self._listen, args=pair, daemon=True)
            for pair in ((self.process.stdout, self.said), (self.process.stderr, self.errors))
        ]
        for reader in self.readers:
            reader.start()
        self.hear("Ready.")
        found = screen.run("xdotool", "search", "--sync", "--pid", self.process.pid)
        self.window = found.split()[-1]
        self.xdotool("windowfocus", "--sync", self.window)

    @staticmethod
    def _listen(stream: IO[str], lines: queue.Queue[str]) -> None:
        with stream:
            for line in stream:
                lines.put(line.rstrip("\n"))
        lines.put("")

    def hear(self, *beginnings: str) -> str:
        """The next announcement that begins in one of these ways."""
        while line := self.said.get(timeout=PATIENCE):
            if line.startswith(beginnings):
                return line
        raise RuntimeError("Ninefold has gone: " + " ".join(self.errors.queue))

    def xdotool(self, *words: object) -> str:
        return self.screen.run("xdotool", *words)

    def point(self, x: int, y: int) -> None:
        self.xdotool("mousemove", "--window", self.window, x, y)

    def click(self, x: int, y: int) -> None:
        self.xdotool("mousemove", "--window", self.window, x, y, "click", "--delay", 0, 1)

    def keys(self, *names: str) -> None:
        self.xdotool("key", *names)

    def play(self, moves: str) -> None:
        """Types the moves of both sides."""
        self.keys(*moves.replace(" ", ""))
        for _ in moves.split():
            self.hear("Red plays", "White plays")

    def tab_to(self, label: str) -> None:
        time.sleep(0.2)  # for what is still being said of the control that had the focus
        self.said.queue.clear()
        for _ in range(MOST_CONTROLS):
            self.keys("Tab")
            while not (line := self.hear("")).endswith(CONTROL_ENDINGS):
                pass
            if line.startswith(label):
                return
        raise RuntimeError(f"Tab never reaches {label}")

    def choose(self, label: str) -> None:
        self.tab_to(label)
        self.keys("Return")

    def photograph(self, path: Path) -> None:
        self.screen.run("import", "-window", self.window, path)

    def status(self) -> Any:
        return json.loads(self.screen.run(*self.command, "--status"))

    def wait(self) -> int:
        status = self.process.wait(PATIENCE)
        for reader in self.readers:
            reader.join()
        return status

    def __enter__(self) -> Game:
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self.process.terminate()
        self.wait()


def eventually(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def centre_of(game: str, square: str) -> tuple[int, int]:
    """In a window of the default size."""

    def along(first: int, index: int) -> int:
        board, place = (index, 1) if game == "classic" else divmod(index, 3)
        return first + board * BOARD_STEP + place * SQUARE_STEP

    left, top = FIRST_SQUARE
    return along(left, ord(square[0]) - ord("a")), along(top, int(square[1]) - 1)
