"""Headless Chromium joins the real program on loopback. Usage: test_page.py NINEFOLD"""

from __future__ import annotations

import os
import sys
import tempfile
import unittest
from contextlib import ExitStack
from pathlib import Path

from browser import LONG_GAME, Game, Guest, Host, Screen, eventually, flood
from suite import run_and_count

PROGRAM = Path(sys.argv[1]).resolve()
AWKWARD_NAME = '<b>%s"]'


class GuestsPage(unittest.TestCase):
    def setUp(self) -> None:
        self.screen = self.enterContext(Screen("1280x900"))
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def host(self, *flags: str) -> Host:
        host = Host(self.screen, PROGRAM, self.folder, "--listen", "127.0.0.1:0", *flags)
        self.enterContext(host)
        return host

    def guest(self, pointer: str = "mouse", language: str = "en") -> Guest:
        return self.enterContext(Guest(pointer, language))

    def play(self, host: Host, guest: Guest, moves: list[str], starter: str = "Red") -> None:
        """The host is red."""
        for index, move in enumerate(moves):
            is_hosts = (index % 2 == 0) == (starter == "Red")
            if is_hosts:
                host.keys(*move)
            else:
                guest.play(move)
            said = host.hear("Red plays", "White plays")
            self.assertTrue(said.startswith(f"{'Red' if is_hosts else 'White'} plays {move}"), said)

    def classic(self, pointer: str) -> None:
        host, guest = self.host("--game", "classic"), self.guest(pointer)
        guest.join(host.link, AWKWARD_NAME)
        self.assertEqual(host.hear(AWKWARD_NAME), f"{AWKWARD_NAME} is here.")
        guest.sees(f"{AWKWARD_NAME} (you)")
        self.assertEqual(guest.legal(), [])
        self.play(host, guest, ["a1", "a2"])
        guest.press("Take back")
        host.hear(f"{AWKWARD_NAME} asks to take back a2.")
        host.choose("Allow")
        eventually(lambda: guest.legal() == ["a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3"])
        guest.driver.refresh()
        self.play(host, guest, ["b2", "b1", "c1", "a2", "a3"], "White")
        host.hear("White wins.")
        guest.sees("You win!")
        guest.sees("1 win")
        guest.press("Rematch")
        host.hear(f"{AWKWARD_NAME} would like a rematch.")
        host.choose("Let's play")
        self.play(host, guest, ["b2", "a1"], "White")
        guest.press("Resign")
        guest.sees("Resign this game?")
        guest.press("Resign")
        host.hear("Red wins.")
        guest.sees("You resigned")

    def ultimate(self, pointer: str) -> None:
        host, guest = self.host("--game", "ultimate", "--clock", "10+5"), self.guest(pointer)
        moves = LONG_GAME.split()
        guest.join(host.link)
        self.play(host, guest, moves[:21])
        eventually(lambda: host.status()["ultimate"]["guest_moves"] == moves[:21])
        host.process.kill()
        guest.sees("Reconnecting")
        again = self.host()
        self.assertEqual(again.link, host.link)
        self.play(again, guest, moves[21:], "White")
        again.hear("White wins.")
        guest.sees("You win!")
        eventually(lambda: again.status()["ultimate"]["guest_moves"] == moves)

    def test_classic_by_mouse_through_a_take_back_a_reload_and_a_rematch(self) -> None:
        self.classic("mouse")

    def test_classic_by_touch_through_a_take_back_a_reload_and_a_rematch(self) -> None:
        self.classic("touch")

    def test_ultimate_by_mouse_through_a_killed_host(self) -> None:
        self.ultimate("mouse")

    def test_ultimate_by_touch_through_a_killed_host(self) -> None:
        self.ultimate("touch")

    def test_a_guest_who_plays_by_keys_runs_out_of_time(self) -> None:
        host, guest = self.host("--game", "classic", "--clock", "0.1+0"), self.guest()
        guest.join(host.link)
        guest.sees("0:06")
        host.play("a1")
        eventually(guest.legal)
        guest.driver.switch_to.active_element.send_keys("b2")
        host.hear("White plays b2")
        host.play("c3")
        self.assertEqual(host.hear("White is", "Red is", "Red wins"), "White is out of time.")
        host.hear("Red wins.")
        guest.sees("Your time ran out.")
        self.assertEqual(guest.legal(), [])

    def test_a_second_browser_needs_the_hosts_yes_and_then_has_the_game(self) -> None:
        host, first, second = self.host("--game", "classic"), self.guest(), self.guest()
        first.join(host.link, "First")
        second.knock(host.link, "Second")
        second.sees("asked your friend")
        self.play(host, first, ["a1", "b2", "c3"])
        self.assertNotIn("First", second.driver.page_source)
        host.choose("Let them in")
        first.sees("no longer have a seat")
        self.play(host, second, ["a2"], "White")

    def test_the_page_shows_a_typed_name_in_the_browsers_language_and_fits(self) -> None:
        host, guest = self.host("--game", "ultimate"), self.guest("touch", "es")
        host.choose("Your friend: choose")
        host.tab_to("Your name")
        host.xdotool("type", AWKWARD_NAME + "x")
        host.keys("BackSpace")
        guest.driver.get(host.link)
        guest.press("Unirme")
        guest.sees(f"{AWKWARD_NAME} está pensando")
        fetched = guest.run("return performance.getEntriesByType('resource').map((it) => it.name)")
        self.assertGreater(len(fetched), 10)
        self.assertEqual({name.split("/")[2] for name in fetched}, {host.link.split("/")[2]})
        self.assertEqual(guest.complaints(), [])
        self.assertLessEqual(guest.run("return document.documentElement.scrollHeight"), 760)

    def test_the_guest_moves_and_memory_stays_flat_under_a_flood(self) -> None:
        host, guest = self.host("--game", "classic", "--frame-times"), self.guest()
        guest.join(host.link)
        memory = []
        # Strangers have a ration for each second, so a later flood may meet nothing but 429.
        refusals: set[int] = set()
        for moves in (["a1", "b2"], ["b1", "c1"], ["a3", "a2"]):
            with ExitStack() as held:
                frames = host.errors.qsize()
                refusals |= flood(host.link, held)
                self.assertEqual(refusals, {403, 413, 429})
                self.play(host, guest, moves)
                eventually(lambda: host.errors.qsize() > frames)
        for _ in range(4):
            with ExitStack() as held:
                flood(host.link, held)
            memory.append(host.kibibytes())
        self.assertLess(memory[-1] - memory[1], 512)

    def test_nothing_listens_until_the_player_invites(self) -> None:
        def tcp_sockets(game: Game) -> int:
            own = {os.readlink(path) for path in Path(f"/proc/{game.process.pid}/fd").iterdir()}
            table = Path("/proc/net/tcp").read_text(encoding="ascii").splitlines()[1:]
            return sum(f"socket:[{line.split()[9]}]" in own for line in table)

        with Host(self.screen, PROGRAM, self.folder, "--listen", "127.0.0.1:0") as host:
            self.assertEqual(tcp_sockets(host), 1)
        with Game(self.screen, PROGRAM, self.folder, "--listen", "127.0.0.1:0") as game:
            self.assertEqual(tcp_sockets(game), 0)
            game.choose("Open the invitation again")
            self.assertEqual(game.hear("Invitation: "), f"Invitation: {host.link}")
            self.assertEqual(tcp_sockets(game), 1)


run_and_count()
