"""A real Chromium that reaches nothing outside this machine."""

import shutil

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def launch_options(*arguments):
    """The system's Chromium if there is one, else Playwright's (`playwright install chromium`)."""
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    where = {"executable_path": found} if found else {"channel": "chromium"}
    return {**where, "args": [*QUIET, *arguments]}
