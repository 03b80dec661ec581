"""A real Chromium that reaches nothing outside this machine."""

import re
import shutil
from contextlib import contextmanager
from pathlib import Path

GAME = "https://www.nytimes.com/games/wordle/index.html"
STAND_IN = Path(__file__).with_name("wordle_page.html")

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def system_chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def launch_options(*arguments):
    """The system's Chromium if there is one, else Playwright's (`playwright install chromium`)."""
    found = system_chromium()
    where = {"executable_path": found} if found else {"channel": "chromium"}
    return {**where, "args": [*QUIET, *arguments]}


@contextmanager
def with_extension(playwright, folder, profile):
    """A browser with the extension loaded, in which every HTTPS address is the stand-in game."""
    flags = [f"--disable-extensions-except={folder}", f"--load-extension={folder}"]
    options = launch_options(*flags)
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        context.route(re.compile("^https:"), lambda route: route.fulfill(path=STAND_IN))
        yield context


def extension_address(context):
    worker = next(iter(context.service_workers), None) or context.wait_for_event("serviceworker")
    return worker.url.removesuffix("worker.js")
