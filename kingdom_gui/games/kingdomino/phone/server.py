"""Serves a Site on one of the machine's addresses, until it is stopped."""

import threading
from concurrent.futures import Future

from cheroot import wsgi

from kingdom_gui.games.kingdomino.phone.site import Site

# The same port each time, so that an old address gets an answer and a firewall's rule lasts.
PORT = 28_555
SILENT_SECONDS = 15
_THREADS = 8


class Server:
    def __init__(self, site: Site, host: str) -> None:
        """Raises OSError."""
        self.site, self.host = site, host
        listening: Future[wsgi.Server] = Future()
        # The threads that it starts are daemons too, so that none keeps the program from ending.
        self._thread = threading.Thread(target=_serve, args=(site, host, listening), daemon=True)
        self._thread.start()
        self._server = listening.result()
        self.url = f"http://{host}:{self._server.bind_addr[1]}/{site.secret}/"

    def stop(self) -> None:
        self.site.close()
        self._server.stop()
        self._thread.join()


class _OneRequest(wsgi.Gateway_10):
    """Closes the connection after its answer, or cheroot would wait for the rest of an upload."""

    def respond(self) -> None:
        self.req.close_connection = True
        super().respond()


class _QuietServer(wsgi.Server):
    max_request_header_size = 16_384
    expiration_interval = 0.1  # and so how soon it notices that it is to stop

    def error_log(self, msg: str = "", level: int = 20, traceback: bool = False) -> None:
        """A phone that goes out of reach is no news, and a windowed program has no stderr."""


def _serve(site: Site, host: str, listening: Future[wsgi.Server]) -> None:
    for port in (PORT, 0):
        server = _QuietServer(
            (host, port), site, _THREADS, "Kingdom GUI", timeout=SILENT_SECONDS, shutdown_timeout=0
        )
        server.gateway = _OneRequest
        try:
            server.prepare()
        except OSError as error:
            failure = error
        else:
            listening.set_result(server)
            server.serve()
            return
    listening.set_exception(failure)
