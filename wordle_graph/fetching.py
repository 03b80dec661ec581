"""The one way to fetch an address, and to trust a server: by the system's own certificates."""

import ssl
import time
from base64 import b64encode
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import unquote, urlsplit
from urllib.request import Request, urlopen

import truststore

from wordle_graph.errors import WordleGraphError
from wordle_graph.files import within_limit

BUSY = (429, 502, 503, 504)
FIRST_PAUSE_SECONDS = 0.5
HOW_TO_TRUST = (
    "If your network has its own certificate, add that to the system's (on Linux, SSL_CERT_FILE "
    "can name it)"
)


class AbsentError(WordleGraphError):
    """The server answered that it has no such thing."""


class UntrustedError(WordleGraphError):
    """The server's certificate is not one that this system trusts."""


def system_trust() -> ssl.SSLContext:
    """Python's own context lacks a company's certificates and, from python.org on macOS, all."""
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def fetch(address: str, timeout: float) -> bytes:
    """A busy server is asked again after ever longer pauses, for up to half of the `timeout`."""
    pause, patience = FIRST_PAUSE_SECONDS, timeout / 2
    name = _without_login(address)
    while True:
        try:
            return _fetch_once(address, name, timeout)
        except HTTPError as error:
            error.close()
            asked = error.headers.get("Retry-After", "")
            pause = max(pause, int(asked)) if asked.isdecimal() else pause
            if error.code not in BUSY or pause > patience:
                kind = AbsentError if error.code == 404 else WordleGraphError
                raise kind(f"{name} answered {error.code} {error.reason}") from None
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)
            if isinstance(cause, ssl.SSLCertVerificationError):
                raise UntrustedError(
                    f"the certificate of {urlsplit(name).netloc} is not trusted "
                    f"({cause.verify_message}). {HOW_TO_TRUST}"
                ) from None
            raise WordleGraphError(f"can't fetch {name} ({cause})") from None
        time.sleep(pause)
        pause, patience = 2 * pause, patience - pause


def _fetch_once(address: str, name: str, timeout: float) -> bytes:
    request = Request(name, headers={"User-Agent": "wordle-graph"})
    if login := urlsplit(address).netloc.rpartition("@")[0]:
        token = b64encode(unquote(login).encode()).decode()
        request.add_unredirected_header("Authorization", f"Basic {token}")
    with urlopen(request, timeout=timeout, context=system_trust()) as response:
        data = within_limit(response, name)
        if response.length:
            raise WordleGraphError(f"{name} broke off before its end")
        return data


def _without_login(address: str) -> str:
    """A mirror's address may hold a password, which no message should repeat."""
    scheme, slashes, rest = address.partition("://")
    host, slash, path = rest.partition("/")
    return scheme + slashes + host.rpartition("@")[2] + slash + path
