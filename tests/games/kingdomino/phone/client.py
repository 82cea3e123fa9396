"""A phone, as the server sees one."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse
from typing import NamedTuple
from urllib.parse import urlsplit


class Reply(NamedTuple):
    status: int
    text: str
    headers: dict

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def message(self):
        return self.json["message"]


def ask(url, photo=None):
    """A GET, or with a photo a POST."""
    parts = urlsplit(url)
    with closing(HTTPConnection(parts.netloc, timeout=90)) as connection:
        connection.request("GET" if photo is None else "POST", parts.path, photo)
        return _reply(connection.getresponse())


def send_part(url, part, length, *, hangs_up=True):
    """Promises so many bytes, and sends only a part."""
    parts = urlsplit(url)
    head = f"POST {parts.path} HTTP/1.1\r\nHost: phone\r\nContent-Length: {length}\r\n\r\n"
    with socket.create_connection((parts.hostname, parts.port), timeout=90) as connection:
        connection.sendall(head.encode() + part)
        if hangs_up:
            connection.shutdown(socket.SHUT_WR)
        with HTTPResponse(connection) as response:
            response.begin()
            return _reply(response)


def _reply(response):
    return Reply(response.status, response.read().decode(), dict(response.getheaders()))
