"""The scripts and checks, run on small made-up projects and against stand-ins for their tools."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="ninefold test ")).resolve()
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def python(self, script: str, argument: Path) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, str(ROOT / script), str(argument)]
        return subprocess.run(command, capture_output=True, text=True, check=False)


class Includes(InFolder):
    def check(self, source: str, header: str) -> subprocess.CompletedProcess[str]:
        for layer in ("base", "engine", "words", "play", "store", "ui", "art", "app", "screens"):
            self.write(f"src/{layer}/face.h", "")
        self.write("include/ninefold/rules.h", "")
        path = self.write(source, f"/* Line one. */\n#include {header}\n")
        result = self.python("scripts/check-includes", self.folder)
        path.unlink()
        return result

    def test_an_include_along_the_arrows_passes(self) -> None:
        for source, header in [
            ("src/sdl/a.c", "<SDL.h>"),
            ("src/sdl/a.c", '"play/face.h"'),
            ("src/art/a.c", '"ui/face.h"'),
            ("src/tools/train/a.c", '"engine/face.h"'),
            ("src/tools/cli/a.c", "<ninefold/rules.h>"),
            ("src/store/a.c", '"base/face.h"'),
            ("src/ui/a.c", '"face.h"'),
        ]:
            self.assertEqual(self.check(source, header).returncode, 0, (source, header))

    def test_an_include_against_the_arrows_fails_and_is_named(self) -> None:
        for source, header in [
            ("src/play/a.c", '"ui/face.h"'),
            ("src/play/a.c", '"../ui/face.h"'),
            ("src/ui/deep/a.def", '"store/face.h"'),
            ("src/app/a.c", '"art/face.h"'),
            ("src/app/a.c", '"screens/face.h"'),
            ("src/ui/a.c", '"screens/face.h"'),
            ("src/tools/cli/a.c", '"engine/face.h"'),
            ("src/sdl/a.c", "<engine/face.h>"),
            ("src/engine/a.c", '"words/face.h"'),
            ("src/art/a.h", "<SDL2/SDL_image.h>"),
            ("include/ninefold/a.h", '"base/face.h"'),
        ]:
            result = self.check(source, header)
            self.assertEqual(result.returncode, 1, (source, header))
            self.assertIn(f"{source}:2: ", result.stderr)

    def test_a_ring_between_the_folders_of_one_layer_fails(self) -> None:
        self.write("src/screens/one/face.h", '#include "screens/other/face.h"\n')
        self.write("src/screens/other/face.h", "")
        self.assertEqual(self.check("src/screens/one/a.c", '"screens/other/face.h"').returncode, 0)
        result = self.check("src/screens/other/a.c", '"screens/one/face.h"')
        self.assertIn("a ring of includes joins", result.stderr)

    def test_a_layer_without_arrows_fails(self) -> None:
        self.assertIn("attic is not one of", self.check("src/attic/a.c", "<stdio.h>").stderr)

    def test_a_folder_without_sources_fails(self) -> None:
        self.assertEqual(self.python("scripts/check-includes", self.folder).returncode, 1)


class Counting(InFolder):
    def count(self, *programs: tuple[str, str]) -> tuple[str, int]:
        lines = [json.dumps({"result": result, "stdout": text}) for result, text in programs]
        result = self.python("scripts/lib/count_tests.py", self.write("log", "\n".join(lines)))
        return result.stdout.strip(), result.returncode

    def test_the_tests_of_all_programs_are_added(self) -> None:
        programs = [("OK", "x\ntests: 7 passed, 0 failed\n"), ("OK", ""), ("SKIP", "")]
        self.assertEqual(self.count(*programs), ("8 passed, 0 failed, 1 skipped", 0))
        self.assertEqual(self.count(("FAIL", "tests: 1 passed, 2 failed")), ("1 passed, 2 failed", 1))

    def test_a_crash_or_a_timeout_is_a_failure_whatever_was_printed(self) -> None:
        programs = [("TIMEOUT", ""), ("FAIL", "tests: 5 passed, 0 failed\n")]
        self.assertEqual(self.count(*programs), ("5 passed, 2 failed", 1))

    def test_running_nothing_is_a_failure(self) -> None:
        self.assertEqual(self.count(), ("0 passed, 1 failed", 1))


class Phrases(InFolder):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(ROOT / "scripts", self.folder / "scripts")
        self.write("src/a.c", "#define WIN(name) SAY_##name##_WINS\nWIN(RED)\n")
        self.write("src/words/catalogue/a.def", 'PHRASE(RED_WINS, "Red wins in {1}.")\n')
        header = (ROOT / "po/es.po").read_text(encoding="utf-8").split("\n\n")[0]
        entry = 'msgctxt "RED_WINS"\nmsgid "Red wins in {1}."\nmsgstr "Rojo gana en {1}."\n'
        self.spanish = self.write("po/es.po", f"{header}\n\n{entry}")

    def faults(self, command: str) -> str:
        script = [str(self.folder / "scripts/phrases"), command]
        result = subprocess.run(script, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 1 if result.stderr else 0)
        return result.stderr

    def test_an_update_changes_nothing_that_is_in_step(self) -> None:
        before = self.spanish.read_bytes()
        self.assertEqual(self.faults("update"), "")
        self.assertEqual(self.spanish.read_bytes(), before)

    def test_a_new_phrase_is_named_as_unused_and_untranslated(self) -> None:
        self.write("src/words/catalogue/b.def", 'PHRASE(SPARE, "Hello")\n')
        self.assertIn("SAY_SPARE is used by no source", self.faults("check"))
        self.assertIn('msgctxt "SPARE"', self.faults("check"))

    def test_changed_english_keeps_its_translation_as_fuzzy(self) -> None:
        self.write("src/words/catalogue/a.def", 'PHRASE(RED_WINS, "Red won in {1}.")\n')
        self.assertIn("RED_WINS", self.faults("check"))
        self.assertRegex(self.faults("update"), r"(?s)fuzzy.*Rojo gana")

    def test_a_translation_with_other_gaps_is_named(self) -> None:
        text = self.spanish.read_text(encoding="utf-8")
        self.write("po/es.po", text.replace("gana en {1}", "gana en {2}"))
        self.assertIn("format specification", self.faults("check"))


class WithStandIns(InFolder):
    """A copy of the scripts, with a PATH on which no real tool can install or build anything."""

    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(ROOT / "scripts", self.folder / "project/scripts")
        shutil.copytree(ROOT / ".ci", self.folder / "project/.ci")
        (self.folder / "bin").mkdir()
        for tool in "bash cat dirname env getconf mktemp rm sed sort tail tee".split():
            (self.folder / "bin" / tool).symlink_to(str(shutil.which(tool)))
        for tool in ("cc", "python3", "meson", "ninja", "pkg-config"):
            self.program(f"bin/{tool}", "")
        self.program("bin/id", "echo 0")
        self.program("project/build/ninefold", 'printf "<%s>" "$PWD" "$@" "$(cat)"; exit 3')

    def program(self, name: str, body: str) -> None:
        self.write(name, f"#!/bin/sh\n{body}\n").chmod(0o755)

    def recorder(self, tool: str) -> None:
        self.program(f"bin/{tool}", f'echo "{tool} $*" >>"{self.folder}/calls"')

    def calls(self) -> str:
        path = self.folder / "calls"
        return path.read_text(encoding="utf-8") if path.exists() else ""

    def script(self, name: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [f"project/{name}", *arguments],
            cwd=self.folder,
            env={"PATH": str(self.folder / "bin")},
            input="typed",
            capture_output=True,
            text=True,
            check=False,
        )


class Play(WithStandIns):
    def lack_libraries(self) -> None:
        self.program("bin/pkg-config", 'test "$2" != SDL2_ttf && test "$2" != check')

    def test_the_game_gets_the_callers_folder_arguments_and_streams(self) -> None:
        self.program("bin/ninja", "cat; echo building")
        result = self.script("scripts/play", "--level", "hard", "my game.ninefold")
        self.assertEqual(result.stdout, f"<{self.folder}><--level><hard><my game.ninefold><typed>")
        self.assertEqual(result.returncode, 3)

    def test_nothing_is_installed_when_nothing_is_missing(self) -> None:
        self.recorder("apt-get")
        self.assertEqual(self.script("scripts/play").returncode, 3)
        self.assertEqual(self.calls(), "")

    def test_each_manager_is_asked_only_for_what_playing_lacks(self) -> None:
        self.lack_libraries()
        for manager, call in [
            ("brew", "brew install sdl2_ttf"),
            ("pacman", "pacman -S --needed --noconfirm sdl2_ttf"),
            ("dnf", "dnf install -y SDL2_ttf-devel"),
            ("apt-get", "apt-get install -y --no-install-recommends libsdl2-ttf-dev"),
        ]:
            self.recorder(manager)
            self.assertNotIn("sudo", self.script("scripts/play").stderr)
            self.assertEqual(self.calls().splitlines()[-1], call)

    def test_sudo_is_used_only_by_other_users_and_is_announced(self) -> None:
        self.lack_libraries()
        self.recorder("dnf")
        self.program("bin/id", "echo 1000")
        self.assertIn("As root, run: dnf install", self.script("scripts/play").stderr)
        self.recorder("sudo")
        self.assertIn("this runs: sudo dnf install", self.script("scripts/play").stderr)
        self.assertEqual(self.calls(), "sudo dnf install -y SDL2_ttf-devel\n")

    def test_a_failed_build_is_shown_and_no_stale_game_starts(self) -> None:
        self.program("bin/ninja", "echo 'board.c: error'; exit 1")
        result = self.script("scripts/play")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("board.c: error", result.stderr)


class Stages(WithStandIns):
    def last_line(self, includes: str, test: str) -> tuple[str, int]:
        self.program("project/scripts/check-includes", includes)
        self.program("project/scripts/test", test)
        result = self.script(".ci/run", "includes", "test")
        return result.stdout.splitlines()[-1], result.returncode

    def test_the_last_line_totals_the_stages(self) -> None:
        self.assertEqual(self.last_line("", "echo 7 passed, 0 failed"), ("8 passed, 0 failed", 0))

    def test_a_failed_stage_is_counted_and_the_rest_still_run(self) -> None:
        test = "echo 7 passed, 2 failed; exit 1"
        self.assertEqual(self.last_line("exit 1", test), ("7 passed, 3 failed", 1))

    def test_a_stage_that_dies_after_its_tests_has_failed(self) -> None:
        test = "echo 7 passed, 0 failed; exit 9"
        self.assertEqual(self.last_line("", test), ("8 passed, 1 failed", 1))

    def test_an_unknown_stage_is_a_wrong_call(self) -> None:
        result = self.script(".ci/run", "polish")
        self.assertEqual(result.returncode, 2)
        self.assertIn("no stage 'polish'", result.stderr)

    def test_new_python_files_are_linted_and_all_but_tests_are_type_checked(self) -> None:
        for tool in ("find", "grep"):
            (self.folder / "bin" / tool).symlink_to(str(shutil.which(tool)))
        self.write("project/scripts/new-script", "#!/usr/bin/env python3\n")
        self.write("project/tests/new.py", "")
        self.recorder("flake8")
        self.recorder("mypy")
        self.assertEqual(self.script(".ci/run", "python").returncode, 0)
        calls = {(call.split()[0], call.split()[-1]) for call in self.calls().splitlines()}
        for tool in ("flake8", "mypy"):
            self.assertIn((tool, "scripts/new-script"), calls)
            self.assertNotIn((tool, "scripts/check-includes"), calls)
        self.assertIn(("flake8", "tests/new.py"), calls)
        self.assertNotIn(("mypy", "tests/new.py"), calls)
        for tool in ("flake8", "mypy"):
            self.program(f"bin/{tool}", "exit 1")
            self.assertEqual(self.script(".ci/run", "python").returncode, 1)
            self.recorder(tool)


if __name__ == "__main__":
    outcome = unittest.main(exit=False).result
    failed = len(outcome.failures) + len(outcome.errors)
    print(f"tests: {outcome.testsRun - failed} passed, {failed} failed")
    sys.exit(1 if failed else 0)
