"""A game over a link that loses packets and is then cut. Usage: test_network.py NINEFOLD

scripts/test-on runs it in the guest's network namespace. It makes the host's, and the link.
"""

from __future__ import annotations

import shlex
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from browser import LONG_GAME, Guest, Host, Screen, eventually
from suite import run_and_count

PROGRAM = Path(sys.argv[1]).resolve()
CUT_SECONDS = 30
RECORD_CLOCK = """
    window.readings = [];
    const clock = document.querySelector("#you time");
    new MutationObserver(() => readings.push([Date.now(), clock.textContent]))
        .observe(clock, { childList: true });"""


def run(command: str) -> None:
    subprocess.run(shlex.split(command), check=True)


class BetweenNamespaces(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.assertEqual(subprocess.check_output(["ip", "-brief", "link"]).count(b"\n"), 1,
                         "this must run in a new network namespace")
        holder = self.enterContext(subprocess.Popen(
            ["unshare", "--net", "sh", "-c", "echo; exec cat"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        assert holder.stdout is not None
        holder.stdout.readline()
        self.at_host = f"nsenter --net --target {holder.pid}"
        run(f"ip link add guest type veth peer name host netns {holder.pid}")
        for there, name, address in (("", "guest", "10.99.0.2"),
                                     (self.at_host, "host", "10.99.0.1")):
            run(f"{there} ip link set lo up")
            run(f"{there} ip address add {address}/24 dev {name}")
            run(f"{there} ip link set {name} up")
            run(f"{there} nft add table inet faults")
            run(f"{there} nft add chain inet faults arriving "
                "'{ type filter hook input priority 0; }'")
        # A second address, listed first, which the default route must outrank.
        run(f"{self.at_host} ip address add 192.168.99.1/32 dev lo")
        run(f"{self.at_host} ip route add default via 10.99.0.2")
        state = shlex.split(f"{self.at_host} ip link show host")
        eventually(lambda: b"state UP" in subprocess.check_output(state))
        self.program = self.folder / "ninefold"
        self.program.write_text(f'#!/bin/sh\nexec {self.at_host} {shlex.quote(str(PROGRAM))} "$@"')
        self.program.chmod(0o700)

    def lose(self, percent: int) -> None:
        """In each direction. Packets are dropped as they arrive, so that no sender is told."""
        for there in ("", self.at_host):
            run(f"{there} nft flush chain inet faults arriving")
            run(f"{there} nft add rule inet faults arriving iif != lo "
                f"numgen random mod 100 <= {percent - 1} drop")

    def test_no_move_is_lost_or_played_twice_and_the_clocks_agree(self) -> None:
        screen = self.enterContext(Screen("1280x900"))
        flags = ("--game", "ultimate", "--clock", "1.25+0")
        host = self.enterContext(Host(screen, self.program, self.folder / "data", *flags))
        guest = self.enterContext(Guest())
        self.assertTrue(host.link.startswith("http://10.99.0.1:"), host.link)
        guest.join(host.link)
        self.lose(15)
        moves = LONG_GAME.split()[:21]
        for index, move in enumerate(moves):
            if index % 2 == 0:
                host.keys(*move)
            elif index == 11:
                eventually(guest.legal)
                self.lose(100)
                guest.play(move)
                time.sleep(CUT_SECONDS)
                guest.sees("Reconnecting")
                host.hear("Your friend is away.")
                self.lose(15)
            else:
                guest.play(move)
            self.assertEqual(host.hear("Red plays", "White plays").split()[2], move + ".")

        # Each second that the page shows says when it expects the flag to fall.
        eventually(guest.legal)
        guest.run(RECORD_CLOCK)
        host.hear("White is out of time.")
        fell = time.time()
        guest.sees("Your time ran out.")
        errors = [abs(at / 1000 + 60 * int(text[:-3]) + int(text[-2:]) - fell)
                  for at, text in guest.run("return readings")]
        print(f"The clocks differ by at most {max(errors):.3f} s in {len(errors)} readings.")
        self.assertLess(max(errors), 0.5)
        self.assertEqual(host.status()["ultimate"]["guest_moves"], moves)


run_and_count()
