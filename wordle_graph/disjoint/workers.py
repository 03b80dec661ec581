"""Generators that run in other processes, a bounded distance ahead of their reader.

Processes and not threads: on arrays small enough for the cache, threads spend their time
queueing for the GIL.
"""

import multiprocessing
import pickle
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from queue import Queue
from typing import TypeVar

from wordle_graph.errors import WordleGraphError

ITEMS_AHEAD = 48

Item = TypeVar("Item")


@contextmanager
def in_processes(works: Sequence[Callable[[], Iterable[Item]]]) -> Iterator[list[Iterator[Item]]]:
    """Start each generator in a process of its own, and end them all on leaving."""
    context = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        ends = []
        for _ in works:
            ours, theirs = socket.socketpair()
            process = context.Process(target=_serve, args=[theirs], daemon=True)
            with _deaf_to_interrupts(), theirs:
                process.start()
            stack.enter_context(ours)
            stack.callback(process.join)
            stack.callback(process.kill)
            ends.append(ours)
        for end, work in zip(ends, works, strict=True):
            end.sendall(pickle.dumps(work))
        yield [_received(end) for end in ends]


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """Children inherit this, so Ctrl-C reaches only the parent, which then ends them."""
    with ExitStack() as undo:
        if sys.platform == "win32":  # There they inherit the console's switch, and no handler.
            import ctypes

            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
            undo.callback(ctypes.windll.kernel32.SetConsoleCtrlHandler, None, False)
        elif threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            undo.callback(signal.signal, signal.SIGINT, handler)
        yield


def _received(end: socket.socket) -> Iterator[Item]:
    """Straight from the socket: a multiprocessing pipe would copy each item three times."""
    try:
        with end.makefile("rb") as stream:
            while message := pickle.load(stream):
                yield message[0]
    except (EOFError, ConnectionError, pickle.UnpicklingError):
        raise WordleGraphError("a search process ended early; try `jobs=` 1") from None


def _serve(end: socket.socket) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Only a main thread can pass this on.
    outbox: Queue[tuple[object, ...] | None] = Queue(ITEMS_AHEAD)

    def produce(work: Callable[[], Iterable[object]]) -> None:
        try:
            for item in work():
                outbox.put((item,))
            outbox.put(())
        finally:
            outbox.put(None)

    with suppress(ConnectionError, EOFError), end, end.makefile("rwb") as stream:  # Parent gone.
        threading.Thread(target=produce, args=[pickle.load(stream)], daemon=True).start()
        for message in iter(outbox.get, None):
            pickle.dump(message, stream, pickle.HIGHEST_PROTOCOL)
            stream.flush()
        # The parent ends this process. On Windows, to exit first could drop what is still unsent.
        end.shutdown(socket.SHUT_WR)
        end.recv(1)
