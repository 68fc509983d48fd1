"""The window's benchmark. Usage: bench_window.py NINEFOLD"""

from __future__ import annotations

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from window import LONG_GAME, Game, Screen, centre_of

STARTS = 9
DEFAULT_SIZE = "1180x780"
FRAME = re.compile(r"frame at [\d.]+ ms took ([\d.]+) ms( searching)?")


def memory_mib(process: subprocess.Popen[str], field: str = "VmRSS") -> float:
    status = Path(f"/proc/{process.pid}/status").read_text(encoding="ascii")
    return int(status.split(f"{field}:")[1].split()[0]) / 1024


def processor_ms(process: subprocess.Popen[str]) -> float:
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(path.read_text(encoding="ascii").split()[0]) for path in threads) / 1e6


def start_once(screen: Screen, command: list[str], ready: bool, home: str) -> tuple[float, float]:
    """Until `Ready.`, which follows the first frame; or else only until a window is on show."""
    environment = {**screen.environment, "HOME": home, "GSETTINGS_BACKEND": "memory",
                   "NO_AT_BRIDGE": "1"}
    watch = ["xev", "-root", "-event", "substructure"]
    with subprocess.Popen(["stdbuf", "-oL", *watch], env=environment, stdout=subprocess.PIPE,
                          text=True) as events:
        time.sleep(0.2)
        started = time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, text=True) as process:
            source, sign = (process.stdout, "Ready.") if ready else (events.stdout, "MapNotify")
            assert source is not None
            if not any(line.startswith(sign) for line in source):
                sys.exit(f"{command[0]} did not start")
            figures = 1000 * (time.perf_counter() - started), memory_mib(process)
            process.terminate()
        events.terminate()
    return figures


def starts(screen: Screen, program: Path, home: str) -> None:
    ours = [str(program), "--announce", "--data-dir", home, "--size", DEFAULT_SIZE, "--game"]
    programs = {
        "Ninefold, Classic": [*ours, "classic"],
        "Ninefold, Ultimate": [*ours, "ultimate"],
        "Ninefold, through OpenGL": ["env", "SDL_FRAMEBUFFER_ACCELERATION=1", *ours, "classic"],
        "four-in-a-row": ["four-in-a-row"],
    }
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in programs}
    for _ in range(STARTS):
        for name, command in programs.items():
            runs[name].append(start_once(screen, command, name.startswith("Ninefold"), home))
    medians = {name: [statistics.median(one) for one in zip(*run)] for name, run in runs.items()}
    peer_time, peer_memory = medians["four-in-a-row"]
    print(f"| Start, median of {STARTS} | Time | Memory | Beside four-in-a-row |\n|---|---|---|---|")
    for name, (elapsed, memory) in medians.items():
        print(f"| {name} | {elapsed:.0f} ms | {memory:.0f} MiB "
              f"| {elapsed / peer_time:.2f} and {memory / peer_memory:.2f} |")


def report_frames(name: str, window: Game) -> None:
    found = (FRAME.match(line) for line in list(window.errors.queue)[1:])
    times = sorted(float(frame[1]) for frame in found if frame is not None and frame[2])
    quick = 100 * sum(one < 16 for one in times) / len(times)
    print(f"| {name} | {len(times)} | {statistics.median(times):.1f} ms | {quick:.1f}% "
          f"| {times[-1]:.1f} ms | {memory_mib(window.process, 'VmHWM'):.0f} MiB |")


def frames_while_thinking(screen: Screen, program: Path, level: str, size: str) -> None:
    flags = ("--frame-times", "--size", size, "--game", "ultimate", "--opponent", "watch")
    with tempfile.TemporaryDirectory() as folder:
        with Game(screen, program, Path(folder), *flags, "--level", level, "--seed", "1") as window:
            for move in range(36):
                window.hear("Red plays", "White plays")
                window.point(*centre_of("ultimate", f"{'abcdefghi'[move % 9]}{move % 7 + 1}"))
            report_frames(f"{level.title()} thinks, {size}", window)


def review_and_rest(screen: Screen, program: Path, folder: Path) -> None:
    flags = ("--frame-times", "--size", DEFAULT_SIZE, "--game", "ultimate", "--opponent", "friend")
    with Game(screen, program, folder, *flags) as window:
        window.play(LONG_GAME)
        time.sleep(2)
        started = time.perf_counter()
        window.keys("ctrl+r")
        window.hear("Move 54, h2")
        first = time.perf_counter() - started
        window.hear("Move 47 turned")
        whole = time.perf_counter() - started
        report_frames(f"Review, {DEFAULT_SIZE}", window)
        print(f"\nReview of 54 moves: the first grade on show after {1000 * first:.0f} ms, "
              f"all after {whole:.2f} s.")

        time.sleep(6)  # the sound device closes after four
        frames, used = window.errors.qsize(), processor_ms(window.process)
        time.sleep(10)
        print(f"Idle for 10 s: {window.errors.qsize() - frames} frames, "
              f"{processor_ms(window.process) - used:.1f} ms of processor time.")


def long_history(screen: Screen, program: Path, folder: Path) -> None:
    history = folder / "history.jsonl"
    kept = json.loads(history.read_text(encoding="utf-8"))
    lines = (json.dumps({**kept, "id": f"{number + 1:016x}"}) + "\n" for number in range(10_000))
    history.write_text("".join(lines), encoding="utf-8")
    with Game(screen, program, folder, "--size", DEFAULT_SIZE) as window:
        window.keys("ctrl+l")
        window.tab_to("Learn: Past games")
        started = time.perf_counter()
        window.xdotool("key", "--delay", 0, "Return")
        window.hear("10000 finished games")
        print(f"The list of 10,000 past games: {1000 * (time.perf_counter() - started):.0f} ms "
              "from the key to the frame.")


def main(program: Path) -> None:
    with Screen("3840x2160") as screen, tempfile.TemporaryDirectory() as home:
        os.mkdir(folder := Path(home, "reviewed"))
        starts(screen, program, home)
        print("\n| While | Frames | Median | Under 16 ms | Slowest | Peak memory |")
        print("|---|---|---|---|---|---|")
        frames_while_thinking(screen, program, "expert", DEFAULT_SIZE)
        frames_while_thinking(screen, program, "master", DEFAULT_SIZE)
        frames_while_thinking(screen, program, "expert", "3840x2160")
        review_and_rest(screen, program, folder)
        long_history(screen, program, folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
