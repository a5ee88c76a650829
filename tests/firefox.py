"""Drive an installed Firefox by WebDriver BiDi. Playwright needs a build of its own."""

import json
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

# Nothing but the page under test is asked for.
OFFLINE = {"network.proxy.type": 0, "network.dns.disabled": True, "network.captive-portal-service.enabled": False}


class Firefox:
    def __init__(self, socket):
        self.socket, self.numbers = socket, count(1)
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": (number := next(self.numbers)), "method": method, "params": params}))
        answer = next(each for each in map(json.loads, self.socket) if each.get("id") == number)
        return answer.get("result", {})  # one that a page's change overtakes has none

    def visit(self, address):
        self.send("browsingContext.navigate", context=self.tab, url=address, wait="complete")

    def wait_for(self, script):
        """Its value, once it is a text or an element."""
        for _ in range(900):
            found = self.send("script.evaluate", expression=script, target={"context": self.tab}, awaitPromise=False)
            if found.get("result", {}).get("type") in ("string", "node"):
                return found["result"]
            time.sleep(0.1)
        raise TimeoutError(script)

    def click(self, selector):
        """Once the form has settled."""
        node = self.wait_for(f"document.querySelector('#form:not([aria-busy]) {selector}')")
        self.wait_for(f"document.querySelector('{selector}').scrollIntoView({{block: 'center'}}) ?? ''")
        origin = {"type": "element", "element": {"sharedId": node["sharedId"]}}
        moves = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
        self._act("pointer", moves + [{"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")])

    def type(self, text):
        self._act("key", [{"type": f"key{way}", "value": letter} for letter in text for way in ("Down", "Up")])

    def _act(self, kind, actions):
        self.send("input.performActions", context=self.tab, actions=[{"type": kind, "id": kind, "actions": actions}])


@contextmanager
def started(program, folder):
    """Its profile and its downloads are in `folder`."""
    settings = OFFLINE | {"browser.download.folderList": 2, "browser.download.dir": str(folder)}
    (folder / "user.js").write_text(
        "".join(f"user_pref({json.dumps(list(pair))[1:-1]});\n" for pair in settings.items())
    )
    command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0", "about:blank"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stderr if "ws://" in line).split()[-1]
            with connect(f"{address}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
