"""Calling the kernel's machine code. numba is imported only when that has to be compiled.

An object file is kept in the user's cache folder, and llvmlite loads it. Its *key* covers all that
went into it. The file starts with a checksum of the key and the code, so one that is damaged, or
was made for another processor, is compiled again and never run.
"""

import ctypes
import hashlib
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import llvmlite
import numpy as np
from llvmlite import binding

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import replacing
from wordle_graph.machine import cache_folder
from wordle_graph.progress import Notify, silent

KERNEL = Path(__file__).with_name("kernel")
SYMBOL = "wordle_graph_entry"
NUMBAS_CONVENTION = ctypes.CFUNCTYPE(
    ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
"""It takes where to put the result, where to put an exception, and the arguments. It returns 0,
unless there was an exception. ctypes lets go of the GIL for the call."""

_loading = threading.Lock()


class Entry:
    """A function of the kernel, such as `cells.pack`, for arguments of the kinds that it is given.

    The `fixed` arguments come first in every call, and are laid out only once.
    """

    def __init__(self, name: str, *fixed: object, notify: Notify = silent) -> None:
        self.name, self.fixed, self.notify = name, fixed, notify
        self._start = list(flattened(fixed))
        self._functions: dict[tuple[object, ...], Callable[..., int]] = {}

    def prepare(self, *arguments: object) -> Callable[..., int]:
        """Load or compile it for arguments like these now, before any clock or thread starts."""
        if (kinds := _kinds(arguments)) not in self._functions:
            with _loading:
                self._functions[kinds] = _function(self.name, self.fixed + arguments, self.notify)
        return self._functions[kinds]

    def __call__(self, *arguments: object) -> int:
        numbers = [*self._start, *flattened(arguments)]
        result, exception = ctypes.c_int64(), ctypes.c_void_p()
        laid_out = (ctypes.c_int64 * len(numbers))(*numbers)
        if self.prepare(*arguments)(ctypes.byref(result), ctypes.byref(exception), laid_out):
            raise RuntimeError(f"{self.name} raised an exception")
        return result.value


def flattened(values: Sequence[Any]) -> Iterator[int]:
    """A whole number stays itself, an array gives its address and shape, and a tuple its parts."""
    for value in values:
        if isinstance(value, tuple):
            yield from flattened(value)
        elif not isinstance(value, np.ndarray):
            yield int(value)
        elif value.flags.c_contiguous:
            yield value.ctypes.data
            yield from value.shape
        else:
            raise TypeError("the kernel takes only contiguous arrays")


def _kinds(values: Sequence[Any]) -> tuple[object, ...]:
    def kind(value: Any) -> object:
        if isinstance(value, np.ndarray):
            return value.dtype, value.ndim
        return _kinds(value) if isinstance(value, tuple) else "int"

    return tuple(map(kind, values))


_loaded: dict[tuple[object, ...], tuple[Callable[..., int], object]] = {}
"""Each function with its engine, which owns the code's memory."""


def _function(name: str, arguments: Sequence[object], notify: Notify) -> Callable[..., int]:
    if (wanted := (name, _kinds(arguments))) not in _loaded:
        key = hashlib.sha256(repr((wanted, _ingredients())).encode()).digest()
        path = cache_folder() / "compiled" / f"{name}-{key.hex()[:16]}.bin"
        _loaded[wanted] = _load(_read(path, key) or _compile(name, arguments, path, key, notify))
    return _loaded[wanted][0]


@cache
def _ingredients() -> tuple[object, ...]:
    """All that decides the code, besides the function and the kinds of its arguments."""
    numba = find_spec("numba")
    assert numba
    assert numba.origin
    files = [
        *sorted(KERNEL.glob("*.py")),
        Path(__file__),
        Path(numba.origin).with_name("_version.py"),
    ]
    sources = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
    settings = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
    return sources, llvmlite.__version__, settings, binding.get_process_triple(), _processor()


def _processor() -> tuple[str, str]:
    try:
        return binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten()
    except RuntimeError:  # On some systems LLVM can't list the features, and goes by the name.
        return binding.get_host_cpu_name(), ""


def _read(path: Path, key: bytes) -> bytes | None:
    with suppress(OSError):
        content = path.read_bytes()
        checksum, code = content[:32], content[32:]
        if checksum == hashlib.sha256(key + code).digest():
            return code
    return None


def _compile(name: str, arguments: Sequence[Any], path: Path, key: bytes, notify: Notify) -> bytes:
    _announce(notify)
    from wordle_graph.solver.exact.kernel.compiling import object_code

    module, _, function = name.partition(".")
    compiled = getattr(import_module(f"{__package__}.kernel.{module}"), function)
    examples = [each if isinstance(each, tuple | np.ndarray) else 0 for each in arguments]
    code = object_code(compiled, examples, SYMBOL)
    with suppress(OSError, WordleGraphError):  # A full or read-only disk costs only time.
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as scratch:
            scratch.write_bytes(hashlib.sha256(key + code).digest() + code)
    return code


@cache
def _announce(notify: Notify) -> None:
    notify("Compiling the search. This takes some seconds, and happens only once.")


def _load(code: bytes) -> tuple[Callable[..., int], object]:
    """With MCJIT, as numba loads its own code on every system. It finds `memset` and the like."""
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    target = binding.Target.from_triple(binding.get_process_triple())
    machine = target.create_target_machine(jit=True)
    engine = binding.create_mcjit_compiler(binding.parse_assembly(""), machine)
    engine.add_object_file(binding.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return NUMBAS_CONVENTION(engine.get_function_address(SYMBOL)), engine
