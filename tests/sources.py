"""Past answers for tests: a store up to some day, and a server in place of both sources."""

import json
import threading
from contextlib import contextmanager
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from wordle_graph.past.answers import FIRST_PUZZLE, PastAnswers, change_stored


def ago(days):
    return date.today() - timedelta(days)


def store_until(last):
    count = (last - FIRST_PUZZLE).days + 1
    days = {FIRST_PUZZLE + timedelta(number): "cigar" for number in range(count)}
    change_stored(lambda _: PastAnswers(days))


@contextmanager
def stand_in():
    """Answers CRANE for every day, but for those in `faults`: a status, a body, or None to hang."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            day = self.path.removeprefix("/v2/").removesuffix(".json")
            server.asked.append(day)
            reply = server.faults.get(day, json.dumps({"solution": "crane", "print_date": day}))
            if reply is None:
                server.hanging.set()
                server.closing.wait()
            elif isinstance(reply, int):
                self.send_error(reply)
            else:
                self.send_response(200)
                self.end_headers()
                self.wfile.write(reply.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.faults = [], {}
        server.hanging, server.closing = threading.Event(), threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/v2"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.closing.set()
        server.shutdown()


def bulk_until(last):
    days = (FIRST_PUZZLE + timedelta(number) for number in range((last - FIRST_PUZZLE).days + 1))
    rows = [{"date": str(day), "number": n, "word": "CIGAR"} for n, day in enumerate(days, 1)]
    return json.dumps({"results": rows})
