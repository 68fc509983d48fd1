"""What `meson install` has placed, used as others would use it. Usage: test_install.py PREFIX"""

from __future__ import annotations

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "scripts" / "lib"))
from suite import run_and_count  # noqa: E402
from window import Game, Screen  # noqa: E402

PREFIX = Path(sys.argv[1]).resolve()
SHARE = PREFIX / "share"
STRICT = ["-Wall", "-Wextra", "-Wconversion", "-Wpedantic", "-Werror"]
A_MOVE = r"\A[a-i][1-9]\n\Z"


def installed(pattern: str) -> Path:
    (path,) = PREFIX.rglob(pattern)
    return path


def run(*command: str | Path, text: str = "") -> str:
    environment = {
        "PATH": os.environ["PATH"],
        "PKG_CONFIG_PATH": str(installed("ninefold.pc").parent),
    }
    result = subprocess.run(
        command, input=text, env=environment, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, f"{command} failed:\n{result.stdout}{result.stderr}"
    return result.stdout


def examples(language: str) -> list[str]:
    page = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", page, re.DOTALL | re.MULTILINE)


def flags(*options: str) -> list[str]:
    return shlex.split(run("pkg-config", "--cflags", "--libs", *options, "ninefold"))


def names_in(library: str, option: str) -> set[str]:
    listing = run("nm", "--defined-only", option, installed(library))
    return set(re.findall(r"^\w+ \w (\S+)$", listing, re.MULTILINE))


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="ninefold ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)


class Library(InFolder):
    def output_of(self, source: str, *options: str) -> str:
        program = self.folder / "example"
        run("cc", "-std=c11", *STRICT, "-x", "c", "-", *options, "-o", program, text=source)
        return run(program)

    def test_ten_lines_and_pkg_config_get_a_move(self) -> None:
        source = examples("c")[0]
        self.assertLessEqual(source.count("\n"), 10)
        self.assertRegex(self.output_of(source, *flags()), A_MOVE)
        self.assertIn("[libninefold.so.0]", run("readelf", "-d", self.folder / "example"))

    def test_the_static_library_serves_alone(self) -> None:
        self.assertRegex(self.output_of(examples("c")[0], "-static", *flags("--static")), A_MOVE)

    def test_the_longer_example_prints_what_the_page_says(self) -> None:
        self.assertEqual([self.output_of(examples("c")[1], *flags())], examples("text"))

    def test_cpp_can_include_each_header_and_link(self) -> None:
        compiler = ["c++", "-std=c++11", *STRICT]
        for header in (ROOT / "include/ninefold").iterdir():
            line = f"#include <ninefold/{header.name}>"
            run(*compiler, *flags(), "-fsyntax-only", "-x", "c++", "-", text=line)
        run(*compiler, ROOT / "tests/library/from_cpp.cpp", *flags(), "-o", self.folder / "cpp")
        run(self.folder / "cpp")

    def test_the_shared_library_exports_just_what_the_headers_declare(self) -> None:
        headers = "".join(path.read_text() for path in (PREFIX / "include/ninefold").iterdir())
        declared = set(re.findall(r"^NF_API .*?\b(nf_\w+)\(", headers, re.MULTILINE))
        self.assertIn("nf_engine_create", declared)
        self.assertEqual(names_in("libninefold.so", "--dynamic"), declared)

    def test_every_name_in_the_static_library_has_the_prefix(self) -> None:
        names = names_in("libninefold.a", "--extern-only")
        self.assertIn("nf_engine_create", names)
        self.assertEqual([name for name in names if not name.startswith("nf_")], [])

    def test_the_library_has_no_mutable_globals(self) -> None:
        sections = run("size", "-A", installed("libninefold.a"))
        sizes = re.findall(r"^\.t?(?:data|bss)(?!\.rel\.ro)\S* +(\d+)", sections, re.MULTILINE)
        self.assertEqual(set(sizes), {"0"})

    def test_a_subproject_needs_no_other_library_and_installs_nothing(self) -> None:
        (self.folder / "subprojects").mkdir()
        (self.folder / "subprojects/ninefold").symlink_to(ROOT)
        (self.folder / "meson.build").write_text(examples("meson")[0])
        (self.folder / "move.c").write_text(examples("c")[0])
        build = self.folder / "build"
        run("meson", "setup", build, self.folder, "--force-fallback-for=ninefold")
        run("ninja", "-C", build)
        self.assertRegex(run(build / "move"), A_MOVE)
        facts = json.loads(run("meson", "introspect", "--dependencies", "--installed", build))
        self.assertEqual([found["name"] for found in facts["dependencies"]], ["threads"])
        self.assertEqual(facts["installed"], {})


class Desktop(InFolder):
    entry = SHARE / "applications/ninefold.desktop"

    def value(self, key: str) -> str:
        (found,) = re.findall(rf"^{key}=(.*)$", self.entry.read_text("utf-8"), re.MULTILINE)
        return str(found)

    def test_the_entry_and_the_appstream_data_are_valid(self) -> None:
        self.assertEqual(run("desktop-file-validate", self.entry), "")
        metainfo = installed("*.metainfo.xml")
        run("appstreamcli", "validate", "--no-net", metainfo)
        self.assertIn(f">{self.entry.name}</launchable>", metainfo.read_text("utf-8"))

    def test_each_icon_has_the_size_of_its_folder(self) -> None:
        icons = list(SHARE.glob(f"icons/hicolor/*/apps/{self.value('Icon')}.png"))
        self.assertEqual(len(icons), 3)
        for icon in icons:
            self.assertEqual(run("identify", "-format", "%wx%h", icon), icon.parts[-3])

    def test_a_ninefold_file_leads_to_the_entry(self) -> None:
        kind = self.value("MimeType").rstrip(";")
        self.assertIn(f"{kind}:*.ninefold", (SHARE / "mime/globs2").read_text())
        cache = SHARE / "applications/mimeinfo.cache"
        self.assertIn(f"{kind}={self.entry.name}", cache.read_text())

    def test_the_entrys_program_plays_a_game_in_a_window_of_its_class(self) -> None:
        renamed = self.folder / "renamed"  # SDL would take the class from the file's name
        renamed.write_bytes(Path(shlex.split(self.value("Exec"))[0]).read_bytes())
        renamed.chmod(0o755)
        watching = ("--game", "classic", "--opponent", "watch")
        with Screen() as screen, Game(screen, renamed, self.folder / "data", *watching) as game:
            facts = screen.run("xprop", "-id", game.window, "WM_CLASS", "_NET_WM_ICON")
            self.assertIn('"{0}", "{0}"'.format(self.value("StartupWMClass")), facts)
            self.assertIn("_NET_WM_ICON(CARDINAL)", facts)
            game.hear("Red wins.", "White wins.", "Draw.")


class Papers(unittest.TestCase):
    def test_each_manual_page_has_just_the_flags_of_its_program(self) -> None:
        for name in ("ninefold", "ninefold-engine"):
            page = SHARE / f"man/man6/{name}.6"
            run("mandoc", "-Tlint", "-Wwarning", page)
            texts = (page.read_text().replace("\\-", "-"), run(PREFIX / "bin" / name, "--help"))
            in_page, in_help = (set(re.findall(r"--[a-z][a-z-]*", text)) for text in texts)
            self.assertEqual(in_page, in_help)

    def test_the_packages_carry_the_programs_version(self) -> None:
        version = run(PREFIX / "bin/ninefold", "--version").split()[1]
        self.assertEqual(run("pkg-config", "--modversion", "ninefold").strip(), version)
        self.assertIn(f'<release version="{version}"', installed("*.metainfo.xml").read_text("utf-8"))
        changes = (ROOT / "packaging/debian/changelog").read_text()
        self.assertEqual(changes.split()[1], f"({version})")


if __name__ == "__main__":
    run_and_count()
