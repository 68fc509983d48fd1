"""The window's benchmark. Usage: bench_window.py NINEFOLD EARLIER-NAME EARLIER-NINEFOLD [--all]

Both builds are driven by flags and keys, which releases keep, so that their layouts may differ.
"""

from __future__ import annotations

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from window import LONG_GAME, Game, Screen

STARTS = 9
WATCHED = 35  # seconds
THIS = "This build"
DEFAULT_SIZE = "1180x780"
FRAME = re.compile(r"frame at ([\d.]+) ms took ([\d.]+) ms( searching)?")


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
            elapsed = time.perf_counter() - started
            time.sleep(0.5)  # to come to rest
            figures = 1000 * elapsed, memory_mib(process)
            process.terminate()
        events.terminate()
    return figures


def starts(screen: Screen, builds: dict[str, Path], home: Path, with_peers: bool) -> None:
    def command(name: str, game: str) -> list[str]:
        return [str(builds[name]), "--announce", "--data-dir", str(home / name), "--size",
                DEFAULT_SIZE, "--game", game]

    games = ("Classic", "Ultimate")
    commands = {(name, game): command(name, game) for game in games for name in builds}
    if with_peers:
        commands["This build through OpenGL", "Classic"] = [
            "env", "SDL_FRAMEBUFFER_ACCELERATION=1", *command(THIS, "Classic")]
        commands["four-in-a-row", "Classic"] = ["four-in-a-row"]
    runs: dict[tuple[str, str], list[tuple[float, float]]] = {row: [] for row in commands}
    for _ in range(STARTS):
        for row, words in commands.items():
            runs[row].append(start_once(screen, words, "--announce" in words, str(home)))
    medians = {row: [statistics.median(one) for one in zip(*run)] for row, run in runs.items()}
    earlier = list(builds)[1]
    print(f"| Start, median of {STARTS} | Time | Memory at rest | Beside {earlier} |")
    print("|---|---|---|---|")
    for (name, game), (elapsed, memory) in medians.items():
        earlier_elapsed, earlier_memory = medians[earlier, game]
        print(f"| {name}{f', {game}' if name in builds else ''} | {elapsed:.0f} ms "
              f"| {memory:.1f} MiB "
              f"| {elapsed / earlier_elapsed:.2f} and {memory / earlier_memory:.2f} |")


def frames_of(window: Game, searching_only: bool = True) -> list[tuple[float, float]]:
    """When each began and how long it took, in ms. The first of all belongs to the start."""
    frames = [found for line in list(window.errors.queue) if (found := FRAME.match(line))]
    return [(float(frame[1]), float(frame[2])) for frame in frames[1:]
            if frame[3] or not searching_only]


def report_frames(name: str, window: Game) -> None:
    times = sorted(took for _, took in frames_of(window, searching_only=False))
    quick = 100 * sum(one < 16 for one in times) / len(times)
    print(f"| {name} | {len(times)} | {statistics.median(times):.1f} ms | {quick:.2f}% "
          f"| {times[-1]:.1f} ms | {memory_mib(window.process, 'VmHWM'):.0f} MiB |", flush=True)


def frames_while_thinking(screen: Screen, name: str, program: Path, level: str, size: str) -> None:
    flags = ("--frame-times", "--size", size, "--game", "ultimate", "--opponent", "watch")
    width, height = (int(side) for side in size.split("x"))
    with tempfile.TemporaryDirectory() as folder:
        with Game(screen, program, Path(folder), *flags, "--level", level, "--seed", "1") as window:
            for second in range(WATCHED):
                time.sleep(1)
                window.point(width * (second % 9 + 1) // 10, height * (second % 7 + 1) // 8)
            report_frames(f"{name}: {level.title()} thinks, {size}", window)


def rest(window: Game) -> str:
    time.sleep(8)  # the last sound is played, and its device closes four seconds later
    frames, used = window.errors.qsize(), processor_ms(window.process)
    time.sleep(5)
    return (f"{window.errors.qsize() - frames} frames and "
            f"{processor_ms(window.process) - used:.1f} ms of processor time")


def rest_on_today(screen: Screen, program: Path, folder: Path) -> str:
    with Game(screen, program, folder, "--frame-times", "--size", DEFAULT_SIZE) as window:
        return f"Idle for 5 s on an empty board: {rest(window)}."


def await_stillness(window: Game) -> None:
    frames = -1
    while frames != window.errors.qsize():
        frames = window.errors.qsize()
        time.sleep(2)


def review_and_rest(screen: Screen, name: str, program: Path, folder: Path) -> str:
    flags = ("--frame-times", "--size", DEFAULT_SIZE, "--game", "ultimate", "--opponent", "friend")
    with Game(screen, program, folder, *flags) as window:
        window.play(LONG_GAME)
        # At once, since a build may begin its review as the game ends.
        asked = 1000 * time.monotonic()
        window.keys("ctrl+r")
        await_stillness(window)
        whole = (frames_of(window, searching_only=False)[-1][0] - asked) / 1000
        report_frames(f"{name}: a game, and its review, {DEFAULT_SIZE}", window)
        in_review = rest(window)
        window.keys("Escape")
        await_stillness(window)
        return (f"{name}: a review of 54 moves is drawn after {whole:.2f} s. Idle for 5 s on the "
                f"review: {in_review}; on the result: {rest(window)}.")


def long_history(screen: Screen, program: Path, folder: Path) -> None:
    history = folder / "history.jsonl"
    kept = json.loads(history.read_text(encoding="utf-8"))
    lines = (json.dumps({**kept, "id": f"{number + 1:016x}"}) + "\n" for number in range(10_000))
    history.write_text("".join(lines), encoding="utf-8")
    with Game(screen, program, folder, "--size", DEFAULT_SIZE) as window:
        window.tab_to("Progress")
        started = time.perf_counter()
        window.xdotool("key", "--delay", 0, "Return")
        window.hear("10000 finished games")
        print(f"Progress, with 10,000 past games: {1000 * (time.perf_counter() - started):.0f} ms "
              "from the key to the frame.")


def many_results(screen: Screen, program: Path, home: Path) -> None:
    """The store's benchmark, which is built beside the program, makes up the results."""
    folders = [home / "no results", home / "many results"]
    for folder, count in zip(folders, (0, 10_000)):
        screen.run(program.parent / "tests/store/bench-store", folder, count)
    flags = ("--size", DEFAULT_SIZE, "--game", "ultimate")
    times = [[start_once(screen, [str(program), "--announce", "--data-dir", str(folder), *flags],
                         True, str(home))[0] for folder in folders] for _ in range(STARTS)]
    none, many = (statistics.median(column) for column in zip(*times))
    rests = []
    for folder in folders:
        with Game(screen, program, folder, "--frame-times", *flags) as window:
            rests.append(rest(window))
    print(f"With 10,000 results: the start takes {many:.0f} ms against {none:.0f} ms with none "
          f"({many / none:.2f}). Idle for 5 s: {rests[1]}, against {rests[0]}.")


def main(builds: dict[str, Path], everything: bool) -> None:
    with Screen("3840x2160") as screen, tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        starts(screen, builds, home, with_peers=everything)
        print("\n| While | Frames | Median | Under 16 ms | Slowest | Peak memory |")
        print("|---|---|---|---|---|---|")
        for level, size in (("master", DEFAULT_SIZE), ("expert", "3840x2160")):
            for name in builds if everything else [THIS]:
                frames_while_thinking(screen, name, builds[name], level, size)
        subprocess.run([builds[THIS].parent / "tests" / "sdl" / "bench-frames"], check=True,
                       env={"CK_VERBOSITY": "silent", "CK_TIMEOUT_MULTIPLIER": "30"})
        if not everything:
            print("", rest_on_today(screen, builds[THIS], home / THIS), sep="\n")
            return
        rests = [review_and_rest(screen, name, program, home / name)
                 for name, program in builds.items()]
        print("", *rests, sep="\n")
        long_history(screen, builds[THIS], home / THIS)
        many_results(screen, builds[THIS], home)


if __name__ == "__main__":
    main({THIS: Path(sys.argv[1]), sys.argv[2]: Path(sys.argv[3])}, "--all" in sys.argv[4:])
