"""Compiling with numba, into the user's cache folder."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

from wordle_graph.machine import cache_folder
from wordle_graph.progress import Notify

# numba notices changes to a function's own file only, so the folder is named for all of them.
_SOURCES = ("compiling", "lanes", "state", "scan", "cache", "search")
_DIGEST = hashlib.sha256(
    b"".join(Path(__file__).with_name(f"{name}.py").read_bytes() for name in _SOURCES)
)
FOLDER = cache_folder() / "compiled" / _DIGEST.hexdigest()[:16]

# Nothing is allocated in compiled code, which lets it do without reference counting.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

# numba compiles a function again for each literal or narrower type that it is given.
as_int = cast(Callable[[Any], int], np.int64)
as_bool = cast(Callable[[Any], bool], np.bool_)

Function = TypeVar("Function", bound=Callable[..., Any])


def inner(function: Function) -> Function:
    """For functions that only compiled code calls."""
    return cast(Function, numba.njit(function, no_cpython_wrapper=True, **_OPTIONS))


def entry(function: Function) -> Function:
    """For functions that Python calls. These are cached, with all that they call."""
    users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(FOLDER)
    try:
        return cast(Function, numba.njit(function, cache=True, **_OPTIONS))
    finally:
        numba.config.CACHE_DIR = users_folder


@contextmanager
def announcing(notify: Notify) -> Iterator[None]:
    """Say once if anything inside has to be compiled, and not just read from the cache."""
    said: list[bool] = []

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            if not said:
                said.append(True)
                notify("Compiling the search. This takes some seconds, and happens only once.")

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield
