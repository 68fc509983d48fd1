"""A guest in headless Chromium, and the real program as their host."""

from __future__ import annotations

import http.client
import os
import shutil
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from selenium.webdriver import Chrome, ChromeOptions
from selenium.webdriver.chrome.service import Service

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts" / "lib"))
from window import LONG_GAME, PATIENCE, Game, Screen, eventually  # noqa: E402

__all__ = ["LONG_GAME", "Game", "Guest", "Host", "Screen", "eventually", "flood"]

QUIET = ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--no-proxy-server",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 10.99.0.*")


class Host(Game):
    """A running `ninefold --opponent guest`."""

    def __init__(self, screen: Screen, program: Path, folder: Path, *flags: str) -> None:
        super().__init__(screen, program, folder, "--opponent", "guest", *flags)
        self.link = self.hear("Invitation: ").split()[1]

    def __enter__(self) -> Host:
        return self

    def kibibytes(self) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text(encoding="utf-8")
        return int(status.split("VmRSS:")[1].split()[0])


class Guest:
    """It finds buttons by their accessible names, and presses them where they are drawn."""

    def __init__(self, pointer: str = "mouse", language: str = "en") -> None:
        options = ChromeOptions()
        options.binary_location = shutil.which("chromium") or "chromium"
        options.arguments.extend([*QUIET, f"--accept-lang={language}"])
        if os.geteuid() == 0:
            options.arguments.append("--no-sandbox")  # Chromium will not start as root otherwise.
        self.driver = Chrome(service=Service(shutil.which("chromedriver") or ""), options=options)
        self.pointer = pointer
        is_phone = pointer == "touch"
        self.command("Emulation.setDeviceMetricsOverride", width=390 if is_phone else 1180,
                     height=760, deviceScaleFactor=1, mobile=is_phone)
        self.command("Emulation.setTouchEmulationEnabled", enabled=is_phone)

    def command(self, name: str, **values: object) -> Any:
        return self.driver.execute_cdp_cmd(name, values)

    def run(self, script: str, *values: object) -> Any:
        execute: Callable[..., Any] = self.driver.execute_script
        return execute(script, *values)

    def complaints(self) -> Any:
        read: Callable[[str], Any] = self.driver.get_log
        return read("browser")

    def text(self) -> str:
        return str(self.run("return document.querySelector(':is(main, form):not([hidden])')"
                            "?.innerText ?? ''"))

    def sees(self, text: str) -> None:
        try:
            eventually(lambda: text in self.text())
        except AssertionError:
            raise AssertionError(f"{text!r} is not in {self.text()!r}") from None

    def centre_of(self, name: str) -> list[float] | None:
        """Of the enabled button whose name begins so, once it has stopped moving."""
        found: list[float] | None = self.run("""
            const button = [...document.querySelectorAll("button:enabled")].find((one) =>
                one.offsetParent && (one.ariaLabel ?? one.innerText).startsWith(arguments[0]));
            if (!button || document.querySelector("#wood").getAnimations().length) return null;
            const box = button.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];""", name)
        return found

    def press(self, name: str) -> None:
        eventually(lambda: self.centre_of(name))
        x, y = self.centre_of(name) or [0, 0]
        if self.pointer == "touch":
            self.command("Input.dispatchTouchEvent", type="touchStart",
                         touchPoints=[{"x": x, "y": y}])
            self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        else:
            for kind in ("mousePressed", "mouseReleased"):
                self.command("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left",
                             clickCount=1)

    def legal(self) -> list[str]:
        return sorted(self.run("return [...document.querySelectorAll('.square:enabled')]"
                               ".map((one) => one.ariaLabel.slice(0, 2))"))

    def play(self, square: str) -> None:
        self.press(square)
        if self.pointer == "touch" and self.run("return !!document.querySelector('.ultimate')"):
            self.sees("Tap a square to play")
            self.press(square)

    def knock(self, link: str, name: str = "") -> None:
        self.driver.get(link)
        eventually(lambda: self.centre_of("Join"))
        self.run("document.querySelector('#name').value = arguments[0]", name)
        self.press("Join")

    def join(self, link: str, name: str = "") -> None:
        self.knock(link, name)
        self.sees("Copy game")

    def __enter__(self) -> Guest:
        return self

    def __exit__(self, *_: object) -> None:
        self.driver.quit()


def flood(link: str, held: ExitStack) -> set[int]:
    """200 idle connections, which stay in `held`, an oversized body and 2,000 wrong secrets."""
    port = urlsplit(link).port or 0
    for _ in range(200):
        held.enter_context(socket.create_connection(("127.0.0.1", port), PATIENCE))
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as line:
        line.sendall(b"POST /wish HTTP/1.1\r\nContent-Length: 100000000\r\n\r\n" + bytes(4096))
        statuses = {int(line.recv(64).split()[1])}
    caller = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    for number in range(2000):
        caller.request("POST", "/wish", f"wish=join&seat={number:032x}&link={number:032x}".encode())
        with caller.getresponse() as answer:
            answer.read()
            statuses.add(answer.status)
    caller.close()
    return statuses
