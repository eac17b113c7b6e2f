"""An HTTP server whose threads and memory no client can run up. It holds the built-in relay."""

import contextlib
import io
import socket
import sys
import threading
import time
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from cascadia.cli.relay.limits import Limits, Quota, Rates
from cascadia.cli.relay.topics import Topics

_FULL = (
    b"HTTP/1.0 429 Too Many Requests\r\nAccess-Control-Allow-Origin: *\r\n"
    b"Content-Type: application/json\r\n\r\n"
    b'{"http":429,"error":"limit reached: too many connections"}\n'
)


class RelayServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(
        self,
        address: tuple[str, int],
        handler: Callable[..., BaseHTTPRequestHandler],
        limits: Limits | None = None,
    ) -> None:
        self.limits = limits = limits or Limits()
        self.topics = Topics(limits)
        self.rates = Rates(limits)
        self.streams = Quota(limits.streams, limits.streams_an_address)
        self._sockets = Quota(limits.sockets, limits.sockets_an_address)
        self._open: dict[socket.socket, str] = {}
        self._lock = threading.Lock()
        super().__init__(address, handler)

    def verify_request(self, request: Any, client_address: Any) -> bool:
        if not self._sockets.take(client_address[0]):
            with contextlib.suppress(OSError):
                request.setblocking(False)
                request.send(_FULL)
                request.recv(self.limits.request_bytes)
            return False
        with self._lock:
            self._open[request] = client_address[0]
        return True

    def close_request(self, request: Any) -> None:
        with self._lock:
            address = self._open.pop(request, None)
        if address is not None:
            self._sockets.give_back(address)
        super().close_request(request)

    def server_close(self) -> None:
        """Cuts the open connections too, since a stream never ends by itself."""
        super().server_close()
        with self._lock:
            for connection in self._open:
                with contextlib.suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A page that is closed in mid-download is no fault.
        if not isinstance(sys.exception(), (ConnectionError, TimeoutError)):
            super().handle_error(request, client_address)


class RationedReader(io.RawIOBase):
    """Reads one request, which must be short and must come soon, however it is dribbled."""

    def __init__(self, connection: socket.socket, limits: Limits) -> None:
        self._connection = connection
        self._left = limits.request_bytes
        self._deadline = time.monotonic() + limits.patience_seconds

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        seconds = self._deadline - time.monotonic()
        if seconds <= 0 or self._left <= 0:
            raise ConnectionAbortedError("the request is too slow or too long")
        usual = self._connection.gettimeout()
        self._connection.settimeout(seconds)
        try:
            count = self._connection.recv_into(buffer, min(len(buffer), self._left))
        finally:
            self._connection.settimeout(usual)
        self._left -= count
        return count
