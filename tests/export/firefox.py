"""The system's Firefox, by WebDriver BiDi. Playwright drives only a Firefox of its own build."""

import json
import shutil
import subprocess
import time
from contextlib import contextmanager

from websockets.sync.client import connect

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
OFFLINE = {
    "network.dns.disabled": True,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
}
# Like Playwright's selectors, it looks into the extension's panel too.
FIND = "(document.getElementById('wordle-graph-panel')?.shadowRoot ?? document).querySelector({})"


class Tab:
    """The few methods of Playwright's page that a game needs."""

    def __init__(self, socket):
        self.socket = socket
        self.send("session.new", capabilities={})
        self.id = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv(60))
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, address):
        self.send("browsingContext.navigate", context=self.id, url=address, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        reply = self.send("script.evaluate", **script, target={"context": self.id})
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def find(self, selector):
        """Waits for the element, and returns an expression for it."""
        found, deadline = FIND.format(json.dumps(selector)), time.monotonic() + 60
        while not self.evaluate(f"!!{found}"):
            assert time.monotonic() < deadline, selector
            time.sleep(0.05)
        return found

    def get_attribute(self, selector, name):
        return self.evaluate(f"{self.find(selector)}.getAttribute({name!r})")

    def click(self, selector):
        found = self.find(selector)
        box = self.evaluate(
            f"{found}.scrollIntoView({{block: 'center'}}), {found}.getBoundingClientRect()"
        )
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": [{"type": "pointerMove", **middle}]}
        mouse["actions"] += press
        self.send("input.performActions", context=self.id, actions=[mouse])


@contextmanager
def firefox(profile):
    # A click goes to a point, and would miss an element that is still scrolling.
    settings = OFFLINE | {"general.smoothScroll": False}
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in settings.items())
    (profile / "user.js").write_text("".join(lines))
    command = [FIREFOX, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **options) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "ws://" in line)
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()
