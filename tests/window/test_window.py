"""The real program, on an X server of its own.

Usage: test_window.py NINEFOLD NINEFOLD-ENGINE FAKE-SPEECH-LIBRARY [TEST...]
"""

from __future__ import annotations

import fcntl
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts" / "lib"))
from window import PATIENCE, Game, Screen, centre_of, eventually  # noqa: E402

PROGRAM, ENGINE, FAKE_SPEECH = (Path(name).resolve() for name in sys.argv[1:4])
CLASSIC_BUTTON, ULTIMATE_BUTTON = (916, 52), (1076, 52)
RESULTS = ("Red wins.", "White wins.", "Draw.")
DOUBLE_CLICK = 0.55  # seconds


def ask_engine(game, moves, question):
    lines = f"position startpos moves {' '.join(moves)}\n{question}\n"
    command = [ENGINE, "--game", game, "--level", "hard", "--seed", "1"]
    return subprocess.check_output(command, input=lines, text=True).split()[-1]


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="ninefold ñ "))
        self.addCleanup(shutil.rmtree, self.folder)

    def call(self, *flags, text=None, environment=None):
        blind = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "SDL_" not in k}
        return subprocess.run(
            [PROGRAM, "--data-dir", self.folder, *flags],
            env=environment or {**blind, "LC_ALL": "C", "XDG_RUNTIME_DIR": str(self.folder)},
            input=text, capture_output=True, text=True, timeout=PATIENCE, check=False,
        )


class WithoutDisplay(InFolder):
    def test_with_no_display_it_says_so_and_fails(self):
        result = self.call()
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("no display", result.stderr)

    def test_a_wrong_call_names_its_cause(self):
        for flags, cause in [
            (["--colour"], "--colour"),
            (["--game", "chess"], "chess"),
            (["--level"], "needs"),
            (["--game", "Classic", "--level", "MASTER"], "strongest is Expert"),
            (["--size", "12x%s"], "12x%s"),
            (["--seed", "-1"], "-1"),
            (["--status", "--export"], "combined"),
            (["one", "two"], "two"),
        ]:
            result = self.call(*flags)
            self.assertEqual((result.returncode, result.stdout), (2, ""), flags)
            self.assertIn(cause, result.stderr)

    def test_help_and_version_go_to_standard_output(self):
        self.assertIn("--announce", self.call("--help").stdout)
        self.assertRegex(self.call("--version").stdout, r"^ninefold \d+\.\d+\.\d+\n$")

    def test_the_language_follows_the_system(self):
        self.assertIn("Uso: ninefold", self.call("--help", environment={"LANG": "es_AR.UTF-8"}).stdout)

    def test_status_and_export_write_nothing(self):
        status = json.loads(self.call("--status").stdout)
        self.assertEqual(status["classic"]["moves"], [])
        self.assertEqual(status["ultimate"]["record"]["master"]["won"], 0)
        self.assertRegex(self.call("--export").stdout, r"^NF1-[0-9A-Z-]+\n$")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_damaged_save_is_not_repaired_by_status(self):
        (self.folder / "save.json").write_text("{")
        result = self.call("--status")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("damaged", result.stderr)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["{"])

    def test_a_cut_code_and_an_illegal_game_are_refused(self):
        result = self.call("--import", "-", text=self.call("--export").stdout[:20])
        self.assertEqual(result.returncode, 1)
        self.assertIn("cut", result.stderr)
        (self.folder / "game").write_text("e5 d4 e5")
        result = self.call(self.folder / "game")
        self.assertEqual(result.returncode, 1)
        self.assertIn("e5", result.stderr)


@unittest.skipUnless(shutil.which("Xvfb"), "needs Xvfb")
class InWindow(InFolder):
    def setUp(self):
        super().setUp()
        self.screen = Screen(managed=True)
        self.addCleanup(self.screen.__exit__)

    def start(self, *flags):
        window = Game(self.screen, PROGRAM, self.folder, "--size", "1180x780", "--seed", "5", *flags)
        self.addCleanup(window.__exit__)
        return window

    def play_to_the_end(self, window, game):
        moves = []
        while ask_engine(game, moves, "query gameover") == "false":
            if len(moves) % 2 == 0:
                move = ask_engine(game, moves, "go depth 4")
                window.click(*centre_of(game, move))
                self.assertTrue(window.hear("Red plays").startswith(f"Red plays {move}."))
            else:
                move = window.hear("White plays").split()[2].rstrip(".")
            moves.append(move)
        result = ["p1win", "p2win", "draw"].index(ask_engine(game, moves, "query result"))
        self.assertEqual(window.hear(*RESULTS), RESULTS[result])
        eventually(lambda: window.status()[game]["moves"] == moves)
        figures = window.status()[game]["record"]["easy"]
        self.assertEqual([figures[key] for key in ("won", "lost", "drawn")].index(1), result)

    def test_a_whole_game_of_each_kind_then_a_switch_in_mid_search_and_a_kill(self):
        window = self.start()
        self.play_to_the_end(window, "classic")
        window.click(*ULTIMATE_BUTTON)
        self.play_to_the_end(window, "ultimate")
        window.keys("ctrl+n", "ctrl+1", "ctrl+n")
        time.sleep(DOUBLE_CLICK)
        window.click(*centre_of("classic", "a1"))
        reply = window.hear("White plays").split()[2].rstrip(".")
        window.keys("ctrl+q")
        self.assertEqual(window.wait(), 0, window.errors.queue)

        window = self.start("--game", "ultimate", "--level", "expert")
        window.xdotool("key", "e", "5", "mousemove", "--window", window.window, *CLASSIC_BUTTON,
                       "click", 1)
        eventually(lambda: window.status()["game"] == "classic")
        time.sleep(1.2)  # long enough for the search to have ended, had it gone on
        window.process.kill()
        window.wait()
        self.assertEqual(window.status()["classic"]["moves"], ["a1", reply])
        self.assertEqual(window.status()["ultimate"]["moves"], ["e5"])

        window = self.start()
        window.click(*ULTIMATE_BUTTON)
        self.assertRegex(window.hear("White plays"), r"^White plays [d-f][4-6]\.")

    def test_an_idle_or_minimised_window_is_never_woken(self):
        def wakings():
            status = Path(f"/proc/{window.process.pid}/status").read_text()
            return status.split("\nvoluntary_ctxt_switches:")[1].split()[0]

        def falls_asleep():
            before = wakings()
            time.sleep(1.5)
            return wakings() == before

        window = self.start("--game", "ultimate")
        eventually(falls_asleep)
        window.keys("ctrl+q")
        window.wait()
        window = self.start("--opponent", "watch")
        window.hear("White plays")
        self.assertFalse(falls_asleep())
        window.xdotool("windowminimize", "--sync", window.window)
        eventually(falls_asleep)

    def test_a_second_copy_leaves_or_shows_its_file_and_saves_nothing(self):
        first = self.start("--opponent", "friend")
        first.keys("b", "2")
        eventually(lambda: first.status()["classic"]["friend_moves"] == ["b2"])
        for flags in ([], ["--import", self.call("--export").stdout]):
            result = self.call(*flags, environment=self.screen.environment)
            self.assertEqual(result.returncode, 1)
            self.assertIn("already open", result.stderr)

        (self.folder / "game.ninefold").write_text("e5 d4")
        second = self.start(str(self.folder / "game.ninefold"))
        second.keys("b", "2")
        second.hear("Red plays b2.")
        second.keys("ctrl+q")
        self.assertEqual(second.wait(), 0, second.errors.queue)
        self.assertEqual(first.status()["ultimate"]["practice_moves"], [])

    def test_clicks_land_after_a_resize(self):
        window = self.start("--opponent", "friend")
        window.xdotool("windowsize", "--sync", window.window, 700, 1100)
        time.sleep(0.5)
        window.click(350, 350)
        self.assertEqual(window.hear("Red plays"), "Red plays b2.")

    def test_games_and_codes_travel_by_the_clipboard(self):
        window = self.start("--opponent", "friend")
        window.keys("b", "2", "ctrl+c")
        window.hear("The game is copied")
        # The announcement can come before the X server has heard who owns the clipboard.
        paste = ["xclip", "-selection", "clipboard", "-o"]
        eventually(lambda: subprocess.run(paste, env=self.screen.environment, capture_output=True,
                                          timeout=PATIENCE).returncode == 0)
        self.assertIn("1. b2", self.screen.run(*paste))
        eventually(lambda: window.status()["classic"]["friend_moves"] == ["b2"])
        code = self.call("--export").stdout
        window.keys("ctrl+v")
        eventually(lambda: window.status()["classic"]["practice_moves"] == ["b2"])

        elsewhere = ["--data-dir", self.folder / "elsewhere"]
        self.assertIn("adds 1 game under way", self.call(*elsewhere, "--import", code).stdout)
        status = json.loads(self.call(*elsewhere, "--status").stdout)
        self.assertEqual(status["classic"]["friend_moves"], ["b2"])

    def test_a_finished_game_is_kept_and_can_be_reviewed_after_a_restart(self):
        window = self.start("--opponent", "friend")
        window.play("a1 a2 b1 b2 c3 c2")
        window.keys("ctrl+n", "ctrl+q")
        self.assertEqual(window.wait(), 0, window.errors.queue)
        window = self.start()
        window.choose("Progress")
        window.hear("1 finished game")
        window.choose("White won")
        window.hear("Red: 50% accuracy")

    def test_speech_goes_to_speech_dispatcher_in_the_chosen_language(self):
        log = self.folder / "spoken"
        log.touch()
        self.screen.environment.update(LD_LIBRARY_PATH=str(FAKE_SPEECH.parent), SPOKEN=str(log))
        window = self.start("--opponent", "friend")
        window.play("a1")
        window.keys("F2")
        eventually(lambda: "en: Speech is on." in log.read_text())
        window.play("b2")
        eventually(lambda: "cancel\nen: White plays b2." in log.read_text())
        self.assertNotIn("a1", log.read_text())
        window.keys("ctrl+comma")
        window.choose("Language: Español")
        eventually(lambda: "es: Ajustes" in log.read_text())

    def start_speaking(self, log):
        self.screen.environment.update(LD_LIBRARY_PATH=str(FAKE_SPEECH.parent), SPOKEN=str(log))
        window = self.start("--opponent", "friend")
        window.keys("F2")
        return window

    def test_with_no_speech_server_it_says_that_there_is_no_voice(self):
        self.start_speaking(self.folder / "no" / "server").hear("There is no voice")

    def test_a_stalled_speech_server_is_reported_and_does_not_hold_up_quitting(self):
        os.mkfifo(self.folder / "stalled")
        window = self.start_speaking(self.folder / "stalled")
        window.hear("There is no voice")
        window.play("b2")
        window.process.terminate()
        self.assertEqual(window.wait(), 0, window.errors.queue)
        self.assertEqual(window.status()["classic"]["friend_moves"], ["b2"])

    def test_a_stalled_sound_device_does_not_hold_up_quitting(self):
        os.mkfifo(device := self.folder / "stalled")
        self.screen.environment.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(device))
        window = self.start("--opponent", "friend")
        window.play("b2")
        window.keys("ctrl+q")
        self.assertEqual(window.wait(), 0, window.errors.queue)

    def test_a_listener_that_reads_nothing_holds_up_neither_play_nor_quitting(self):
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        os.write(writing, bytes(fcntl.fcntl(writing, fcntl.F_GETPIPE_SZ)))
        command = [PROGRAM, "--data-dir", self.folder, "--announce", "--opponent", "friend"]
        game = subprocess.Popen(command, env=self.screen.environment, stdout=writing)
        self.addCleanup(game.kill)
        os.close(writing)
        found = self.screen.run("xdotool", "search", "--sync", "--onlyvisible", "--pid", game.pid)
        self.screen.run("xdotool", "windowfocus", "--sync", found.split()[-1])
        self.screen.run("xdotool", "key", "b", "2")
        eventually(lambda: json.loads(self.call("--status").stdout)["classic"]["friend_moves"])
        self.screen.run("xdotool", "key", "ctrl+q")
        self.assertEqual(game.wait(PATIENCE), 0)

    def test_the_window_comes_back_to_the_same_place(self):
        places = set()
        for _ in range(3):
            with Game(self.screen, PROGRAM, self.folder, "--opponent", "friend") as window:
                window.keys("ctrl+c")
                window.hear("")
                places.add(window.xdotool("getwindowgeometry", window.window).split("\n", 1)[1])
        self.assertEqual(len(places), 1, places)

    def test_the_question_mark_and_shortcuts_work_on_other_layouts(self):
        # By X's key codes, which are places: the question mark, the comma and Q.
        for layout, question_mark, comma, letter_q in [
            ("us", 61, 59, 24), ("de", 20, 59, 24), ("es", 20, 59, 24), ("se", 20, 59, 24),
            ("fr", 58, 58, 38), ("cz", 59, 59, 24), ("hu", 59, 59, 24), ("tr", 20, 51, 24),
            ("ca", 15, 59, 24), ("br", 97, 59, 24), ("gr", 61, 59, 24), ("ru", 16, 59, 24),
            ("il", 61, 59, 24), ("ara", 61, 59, 24), ("th", 58, 59, 24),
        ]:
            self.screen.run("setxkbmap", layout)
            with Game(self.screen, PROGRAM, self.folder / layout) as window:
                window.keys(f"shift+{question_mark}")
                window.hear("Hint:")
                window.keys(f"ctrl+{comma}")
                window.hear("Settings")
                window.keys(f"ctrl+{letter_q}")
                self.assertEqual(window.wait(), 0)


if __name__ == "__main__":
    outcome = unittest.main(argv=sys.argv[:1] + sys.argv[4:], exit=False).result
    failed = len(outcome.failures) + len(outcome.errors)
    print(f"tests: {outcome.testsRun - failed - len(outcome.skipped)} passed, {failed} failed")
    sys.exit(1 if failed else 0)
