"""The guest's benchmark, on loopback. Usage: bench.py NINEFOLD EARLIER-NINEFOLD"""

from __future__ import annotations

import re
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path

from browser import LONG_GAME, Game, Guest, Host, Screen, eventually, flood

PROGRAM, EARLIER = (Path(name).resolve() for name in sys.argv[1:3])
FRAME = re.compile(r"frame at ([\d.]+) ms took ([\d.]+) ms")
STARTS = 7
# When each click was made, and when each frame that shows a new turn was about to be painted.
RECORD = """
    window.clicked = window.painted = 0;
    addEventListener("click", () => (clicked = Date.now()), true);
    new MutationObserver(() => document.querySelector("#you.to-move") &&
        requestAnimationFrame(() => (painted ||= Date.now())))
        .observe(document.querySelector("#you"), { attributes: true });"""


def frames(host: Game) -> list[tuple[float, float]]:
    """When each ended, in ms on the monotonic clock, and how long it took."""
    found = (FRAME.match(line) for line in list(host.errors.queue))
    return [(float(one[1]) + float(one[2]), float(one[2])) for one in found if one]


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms of {len(times)}"


def time_moves(host: Host, guest: Guest, moves: list[str]) -> None:
    guest.run(RECORD)
    to_page, to_window = [], []
    for own, reply in zip(moves[::2], moves[1::2]):
        host.keys(own[0])
        guest.run("painted = 0")
        typed = time.time() * 1000
        host.xdotool("key", "--delay", 0, own[1])
        time.sleep(0.2)
        to_page.append(guest.run("return painted") - typed)
        guest.press(reply)
        host.hear("White plays")
        heard = time.monotonic() * 1000
        time.sleep(0.35)
        drawn = min(end for end, took in frames(host) if end >= heard)
        to_window.append(drawn + (time.time() - time.monotonic()) * 1000
                         - guest.run("return clicked"))
    print(f"| Starting xdotool for the host's key, to the page's frame | {spread(to_page)} |")
    print(f"| The guest's click, to the window's frame | {spread(to_window)} |")


def visit(screen: Screen, folder: Path) -> None:
    flags = ("--game", "ultimate", "--listen", "127.0.0.1:0", "--frame-times")
    moves = LONG_GAME.split()
    with Host(screen, PROGRAM, folder, *flags) as host, Guest() as guest:
        guest.join(host.link)
        time_moves(host, guest, moves[:20])
        before, first_frame = host.kibibytes(), len(frames(host))
        for own, reply in zip(moves[20:26:2], moves[21:26:2]):
            with ExitStack() as held:
                host.play(own)
                flood(host.link, held)
                guest.play(reply)
                host.hear("White plays")
        print(f"| A frame during three floods | "
              f"{spread([took for _, took in frames(host)[first_frame:]])} |")
        print(f"| Memory before and after them | {before} and {host.kibibytes()} KiB |")


def start(screen: Screen, program: Path, folder: Path) -> tuple[float, int]:
    with Game(screen, program, folder, "--frame-times", "--game", "ultimate") as game:
        eventually(lambda: frames(game))
        time.sleep(0.3)
        status = Path(f"/proc/{game.process.pid}/status").read_text(encoding="utf-8")
        return frames(game)[0][0], int(status.split("VmRSS:")[1].split()[0])


def starts(screen: Screen, folder: Path) -> None:
    runs: dict[Path, list[tuple[float, int]]] = {PROGRAM: [], EARLIER: []}
    for _ in range(STARTS):
        for index, (program, figures) in enumerate(runs.items()):
            started = time.monotonic() * 1000
            drawn, memory = start(screen, program, folder / str(index))
            figures.append((drawn - started, memory))
    ours, earlier = ([statistics.median(one) for one in zip(*run)] for run in runs.values())
    for name, unit, one, other in zip(("Start", "Memory"), ("ms", "KiB"), ours, earlier):
        print(f"| {name} with no invitation | {one:.0f} {unit}, {one / other:.2f} of the release |")


def rest(screen: Screen, folder: Path) -> None:
    def at_rest(program: Path, name: str) -> str:
        with Game(screen, program, folder / name) as game:
            process = Path(f"/proc/{game.process.pid}")

            def wake_ups() -> int:
                return sum(int(path.read_text(encoding="ascii").split()[2])
                           for path in process.glob("task/*/schedstat"))

            time.sleep(1.5)
            before = wake_ups()
            time.sleep(2)
            sockets = sum("socket" in str(path.readlink()) for path in process.glob("fd/*"))
            return (f"{len(list(process.glob('task/*')))} threads, {sockets} sockets, "
                    f"{wake_ups() - before} wake-ups")

    print(f"| Two seconds at rest | {at_rest(PROGRAM, '0')}; "
          f"the release has {at_rest(EARLIER, '1')} |")


def page_size(screen: Screen, folder: Path) -> None:
    """Every file that the build embeds is fetched, whether or not one game would need it."""
    root = Path(__file__).resolve().parents[2]
    names = [path.name for place in ("assets/page", "src/guest/page", "assets/icons/controls")
             for path in (root / place).iterdir()]
    with Host(screen, PROGRAM, folder, "--listen", "127.0.0.1:0") as host:
        caller = HTTPConnection(host.link.split("/")[2])
        size = 0
        for name in ("", "words.json", *names):
            caller.request("GET", "/" + name)
            answer = caller.getresponse()
            assert answer.status in (200, 404), answer.status
            size += len(answer.read())
        caller.close()
    print(f"| The page with all its files | {size / 1000:.0f} KB |")


with Screen("1280x900") as display, tempfile.TemporaryDirectory() as home:
    print("| What | Figure |\n|---|---|")
    for part in (visit, page_size, starts, rest):
        part(display, Path(home) / part.__name__)
