"""The socket that phones connect to, and the link that leads them there."""

import errno
import re
import secrets
import socket
from contextlib import suppress
from ipaddress import IPv4Address
from typing import NamedTuple

from macroscope_desktop.phones.addresses import is_allowed
from macroscope_desktop.words import Refusal, tr

PORTS = range(8642, 8652)  # the first that is free, so that a firewall's rule goes on holding


class Link(NamedTuple):
    """A listening socket, and what a visitor must know of it."""

    listener: socket.socket
    host: str  # as a browser sends it, with the port
    key: str

    @property
    def url(self) -> str:
        return f"http://{self.host}/#{self.key}"


def new_secret() -> str:
    """Draw 128 bits, as a text that fits into an address."""
    return secrets.token_urlsafe(16)


def is_same_secret(given: str, secret: str) -> bool:
    """Compare in a time that does not tell how much of it was right."""
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def listen(address: str) -> Link:
    """Listen at HOST or HOST:PORT, with a fresh key. What cannot be used raises a Refusal."""
    host, port = _parse(address)
    why = tr("Another program is using the port at {address}.", address=address)
    for each in PORTS if port is None else (port,):
        try:
            listener = socket.create_server((host, each))
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                why = tr("This computer does not have the address {address}.", address=host)
            elif error.errno != errno.EADDRINUSE:
                why = tr("The system does not let the app use {address}.", address=address)
        else:
            named = f"{host}:{listener.getsockname()[1]}".removesuffix(":80")
            return Link(listener, named, new_secret())
    raise Refusal(why)


def _parse(address: str) -> tuple[str, int | None]:
    """Split an address into a host that is allowed, and a port if it names one."""
    if parts := re.fullmatch(r"([^:]+)(?::([0-9]{1,5}))?", address):
        with suppress(ValueError):
            host = IPv4Address(parts[1].replace("localhost", "127.0.0.1"))
            if is_allowed(host) and int(parts[2] or 0) < 2**16:
                return str(host), int(parts[2]) if parts[2] else None
    raise Refusal(
        tr(
            "“{address}” is not a private or loopback IPv4 address, such as 192.168.1.20 "
            "or 127.0.0.1:8642.",
            address=address,
        )
    )
