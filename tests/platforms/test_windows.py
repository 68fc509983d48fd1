"""The zip for Windows, under Wine, for a user whose name no code page holds.

Usage: test_windows.py ZIP NATIVE-ENGINE SCREENSHOT
"""

from __future__ import annotations

import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts" / "lib"))
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "guest"))
from browser import Guest  # noqa: E402
from player import play_ultimate, window  # noqa: E402
from suite import run_and_count  # noqa: E402
from window import PATIENCE, Screen  # noqa: E402

ZIP, NATIVE_ENGINE, SCREENSHOT = (Path(name).resolve() for name in sys.argv[1:4])
USER = "Юлия 李 ñ 🎲"


class UnderWine(unittest.TestCase):
    screen: Screen
    home: Path
    game: Path
    engine: Path

    @classmethod
    def setUpClass(cls) -> None:
        prefix = Path(tempfile.mkdtemp(prefix="ninefold-wine-"))
        cls.addClassCleanup(shutil.rmtree, prefix)
        cls.screen = cls.enterClassContext(Screen("1280x900", managed=True))
        del cls.screen.environment["SDL_VIDEODRIVER"]
        cls.screen.environment.update(
            USER=USER,
            WINEPREFIX=str(prefix),
            WINEDEBUG="-all",
            WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
        )
        cls.addClassCleanup(cls.quietly, "wineserver", "--kill")
        cls.quietly("wineserver", "--persistent")
        cls.quietly("wine", "wineboot", "--init")
        cls.home = prefix / "drive_c/users" / USER
        for link in filter(Path.is_symlink, list(cls.home.iterdir())):  # to the real home
            link.unlink()
            link.mkdir()
        shutil.unpack_archive(ZIP, cls.home / "Παιχνίδια και")
        (cls.game,) = cls.home.rglob("ninefold.exe")
        cls.engine = cls.game.with_name("ninefold-engine.exe")

    @classmethod
    def quietly(cls, *command: str) -> None:
        nowhere = subprocess.DEVNULL
        subprocess.run(command, env=cls.screen.environment, stdout=nowhere, stderr=nowhere, check=True)

    def setUp(self) -> None:
        self.saves = self.home / "AppData/Roaming/ninefold"
        self.addCleanup(shutil.rmtree, self.saves, ignore_errors=True)

    def call(self, *command: str | Path, given: bytes = b"") -> tuple[int, str, str]:
        result = subprocess.run(
            ["wine", *command], input=given, env=self.screen.environment, cwd=self.home,
            capture_output=True, timeout=PATIENCE, check=False,
        )
        return result.returncode, result.stdout.decode(), result.stderr.decode()

    def output(self, *command: str | Path, given: bytes = b"") -> str:
        status, output, errors = self.call(*command, given=given)
        self.assertEqual(status, 0, errors)
        return output

    def window(self, *flags: str) -> AbstractContextManager[Iterator[str]]:
        return window(self.screen, "ninefold.exe", "wine", self.game, *flags)

    def test_a_whole_game_is_played_by_keys_and_kept_under_appdata(self) -> None:
        with self.window("--game", "ultimate", "--level", "master") as said:
            moves = play_ultimate(self.screen, said, NATIVE_ENGINE, SCREENSHOT)
        ultimate = json.loads(self.output(self.game, "--status"))["ultimate"]
        self.assertEqual(ultimate["moves"], moves)
        record = ultimate["record"]["master"]
        self.assertEqual(record["won"] + record["drawn"] + record["lost"], 1)
        self.assertEqual((self.saves / "history.jsonl").read_bytes().count(b"\n"), 1)
        self.assertNotIn(b"\r", (self.saves / "save.json").read_bytes())

    def test_a_guest_joins_and_plays(self) -> None:
        flags = ("--game", "classic", "--opponent", "guest", "--listen", "127.0.0.1:0")
        with self.window(*flags) as said, Guest() as guest:
            guest.join(next(line for line in said if "Invitation: " in line).split()[1], USER)
            self.screen.run("xdotool", "key", "b", "2")
            guest.play("a1")
            self.assertTrue(any(line.startswith("White plays a1") for line in said))
        self.assertIn(USER, (self.saves / "save.json").read_text(encoding="utf-8"))

    def test_a_code_moves_between_folders_but_not_into_an_open_one(self) -> None:
        with self.window("--game", "classic", "--opponent", "friend") as said:
            self.screen.run("xdotool", "key", "b", "2")
            self.assertTrue(any(line.startswith("Red plays b2") for line in said))
            status, _, errors = self.call(self.game, "--import", self.output(self.game, "--export"))
            self.assertEqual(status, 1)
            self.assertIn("open", errors)
        code = self.output(self.game, "--export").encode("utf-16")  # as PowerShell writes files
        elsewhere = ("--data-dir", f"C:\\users\\{USER}\\新しい/फ़ोल्डर\\")
        self.output(self.game, *elsewhere, "--import", "-", given=code)
        self.assertTrue((self.home / "新しい/फ़ोल्डर/save.json").is_file())
        classic = json.loads(self.output(self.game, *elsewhere, "--status"))["classic"]
        self.assertEqual(classic["friend_moves"], ["b2"])

    def test_appdata_is_followed_unless_it_is_relative(self) -> None:
        shutil.copy(self.game, self.home / "alone.exe")
        code = self.output(self.game, "--export").encode()
        for value, folder in [("C:\\elsewhere", "../../elsewhere/ninefold"), ("here", self.saves)]:
            self.output("cmd", "/c", f"set APPDATA={value}&& alone.exe --import - | more", given=code)
            self.assertTrue((self.home / folder / "save.json").is_file(), value)

    def test_a_damaged_save_is_set_aside_and_the_backup_takes_its_place(self) -> None:
        code = self.output(self.game, "--export")
        self.output(self.game, "--import", code)
        (self.saves / "save.json").write_text("{")
        self.output(self.game, "--import", code)
        self.assertEqual((self.saves / "save-damaged-1.json").read_text(), "{")
        self.assertIn("version", json.loads((self.saves / "save.json").read_bytes()))

    def test_files_have_names_in_any_script_and_errors_repeat_them(self) -> None:
        (self.home / "棋譜.ninefold").write_text("a1 a2 b1 b2 c1")
        review = self.output(self.engine, "review", "--game", "classic", "--json", "棋譜.ninefold")
        self.assertEqual(len(json.loads(review)["moves"]), 5)
        status, _, errors = self.call(self.engine, "review", "нет.ninefold")
        self.assertEqual(status, 1)
        self.assertIn("'нет.ninefold' cannot be read: No such file", errors)

    def test_both_programs_write_any_script_on_the_console_that_they_are_started_from(self) -> None:
        for program in (self.game, self.engine):
            command = shlex.join(["wine", str(program), "--Юñ"])
            self.assertIn("--Юñ", self.screen.run("script", "-qc", command, "/dev/null"))

    def test_a_match_starts_other_programs_and_reports_those_that_fail(self) -> None:
        other = f'"{self.engine.relative_to(self.home)}"'
        match = (self.engine, "match", "--games", "4", "--jobs", "2", "--patience", "3000", "easy")
        self.assertRegex(self.output(*match, f"{other} --level hard"), r"wins \d, draws \d, losses \d")
        for command, cause in [
            ("absent.exe --flag", "No such file"),
            (f"{other} 'a \"b\\\" c\\'", "no command 'a \"b\\\" c\\'"),
            (f"{other} --version", "exit status 0"),
            (f"{other} perft 20", "it hung"),
        ]:
            status, _, errors = self.call(*match, command)
            self.assertEqual(status, 1, command)
            self.assertIn(cause, errors)

    def test_only_the_engine_has_a_console_and_neither_needs_a_dll_of_its_own(self) -> None:
        system = {path.name.lower() for path in (self.home / "../../windows/system32").iterdir()}
        for program, kind in [(self.game, "Windows GUI"), (self.engine, "Windows CUI")]:
            headers = self.screen.run("x86_64-w64-mingw32-objdump", "--private-headers", program)
            self.assertIn(kind, headers)
            needed = set(re.findall(r"dll name: (\S+)", headers.lower()))
            self.assertIn("kernel32.dll", needed)
            self.assertLessEqual(needed, system)

    def test_the_engine_searches_as_it_does_here(self) -> None:
        script = Path(__file__).with_name("same_moves.py")
        vectors = "avx2" if "avx2" in self.screen.run(NATIVE_ENGINE, "bench", "--nodes", 1000) else "none"
        print(self.screen.run(sys.executable, script, 5000, vectors, NATIVE_ENGINE, "wine", self.engine))


if __name__ == "__main__":
    run_and_count()
