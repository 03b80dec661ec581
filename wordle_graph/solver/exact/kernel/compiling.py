"""Compiling with numba into the user's cache folder, and handing it the state as one pointer."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba import types
from numba.core import caching, cgutils, codegen, compiler, event
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import intrinsic, lower_getattr_generic, models, register_model

from wordle_graph.machine import cache_folder
from wordle_graph.progress import Notify

# numba notices changes to a function's own file only, so the folder is named for all of them.
_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
FOLDER = cache_folder() / "compiled" / hashlib.sha256(_SOURCES).hexdigest()[:16]

# Nothing is allocated in compiled code, which lets it do without reference counting.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

# numba compiles a function again for each literal or narrower type that it is given.
as_int = cast(Callable[[Any], int], np.int64)
as_bool = cast(Callable[[Any], bool], np.bool_)

Function = TypeVar("Function", bound=Callable[..., Any])


class _SealedCache(caching.FunctionCache):  # type: ignore[misc]
    """numba runs whatever it finds in its cache, so we keep a checksum, and compile if it fails."""

    def load_overload(self, *key: object) -> object:
        with suppress(OSError):
            if self._seal.read_bytes() == self._checksum():
                # `load_overload` would first import all that numba can compile: a fifth of `solve`.
                return self._load_overload(*key)
            for path in self._files():
                path.unlink()
        return None

    def save_overload(self, *entry: object) -> None:
        with suppress(OSError):  # A full or read-only disk costs only time.
            if not self._seal.exists():
                self.flush()  # Saving reads the index, which nothing vouches for.
            super().save_overload(*entry)
            self._seal.write_bytes(self._checksum())

    @property
    def _seal(self) -> Path:
        return Path(self.cache_path, f"{self._impl.filename_base}.sha256")

    def _files(self) -> list[Path]:
        return sorted(Path(self.cache_path).glob(f"{self._impl.filename_base}.*nb[ic]"))

    def _checksum(self) -> bytes:
        return hashlib.sha256(b"".join(path.read_bytes() for path in self._files())).digest()


class _Part(codegen.JITCodeLibrary):  # type: ignore[misc]
    """numba would optimise each function with all that it calls, and make machine code of that.
    A part is only ever linked into an entry, so we leave both to the entry.
    """

    codegen = SimpleNamespace(set_env=lambda *_: None)

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._final_module.data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _PartCompiler(compiler.Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _Part(self.state.targetctx.codegen(), function.__name__)
        return super().compile_extra(function)


def inner(function: Function) -> Function:
    """For functions that only compiled code calls."""
    options = {"no_cpython_wrapper": True, "pipeline_class": _PartCompiler}
    return cast(Function, numba.njit(function, **options, **_OPTIONS))


def inlined(function: Function) -> Function:
    """For what numba can't otherwise do: return a slice, or cache two that call each other."""
    return cast(Function, numba.njit(function, inline="always", **_OPTIONS))


def entry(function: Function) -> Function:
    """For functions that Python calls. These are cached, with all that they call."""
    compiled = numba.njit(function, **_OPTIONS)
    users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(FOLDER)
    with suppress(RuntimeError):  # No folder can be written.
        cache = _SealedCache(function)
        if Path(cache.cache_path).is_relative_to(FOLDER):  # Elsewhere it could go stale.
            compiled._cache = cache
    numba.config.CACHE_DIR = users_folder
    return cast(Function, compiled)


def prepare(notify: Notify, function: Any, *arguments: object) -> None:
    """Load or compile an entry for arguments like these now, before any clock or thread starts."""
    if not function.signatures:
        with event.install_listener("numba:compile", _Announcer(notify)):
            function.compile(tuple(map(numba.typeof, arguments)))


class _Announcer(event.Listener):  # type: ignore[misc]
    said = False

    def __init__(self, notify: Notify) -> None:
        self._notify = notify

    def on_start(self, _: object) -> None:
        if not _Announcer.said:
            _Announcer.said = True
            self._notify("Compiling the search. This takes some seconds, and happens only once.")

    def on_end(self, _: object) -> None:
        pass


class _Reference(types.Type):  # type: ignore[misc]
    """numba passes a named tuple by value, which for `State` is over a hundred arguments to every
    call. That is slow to run, and slower still to compile.
    """

    def __init__(self, target: Any) -> None:
        self.target = target
        super().__init__(f"Reference({target.instance_class.__name__})")

    @property
    def key(self) -> Any:
        return self.target

    def field(self, name: str) -> int:
        return int(self.target.fields.index(name))


class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _Reference

    def generic_resolve(self, kind: _Reference, name: str) -> Any:
        return kind.target[kind.field(name)]


def _model(manager: Any, kind: _Reference) -> Any:
    pointer = manager.lookup(kind.target).get_value_type().as_pointer()
    return models.PrimitiveModel(manager, kind, pointer)


def _read_field(_: Any, builder: Any, kind: _Reference, pointer: Any, name: str) -> Any:
    return builder.load(cgutils.gep_inbounds(builder, pointer, 0, kind.field(name)))


def _by_reference(_: Any, state: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return cgutils.alloca_once_value(builder, values[0])

    return _Reference(state)(state), emit


infer_getattr(_Fields)
register_model(_Reference)(_model)
lower_getattr_generic(_Reference)(_read_field)
by_reference = intrinsic(_by_reference)
"""The result has the same attributes, and lasts until the function that made it returns."""
