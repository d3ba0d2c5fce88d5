import gzip
import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tetris.web.errors import BuildError
from tetris.web.server import SiteServer, serve

FILES = {"index.html": b"<p>page", "python.0123456789ab.wasm": b"\0asm" * 1000}


@pytest.fixture
def server():
    def find(name):
        if name == "broken/index.html":
            raise BuildError("<main.py>, line 3")
        return FILES.get(name)

    with SiteServer("127.0.0.1", 0, find) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def get(server, path, **headers):
    with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
        connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response, response.read()


def test_files_are_gzipped_for_those_who_ask(server):
    response, body = get(server, "/python.0123456789ab.wasm", Accept_Encoding="gzip, br")
    assert gzip.decompress(body) == FILES["python.0123456789ab.wasm"]
    assert response.getheader("Content-Type") == "application/wasm"
    assert get(server, "/?query")[1] == FILES["index.html"]


def test_nothing_but_the_site_is_served(server):
    assert get(server, "/../main.py")[0].status == 404


def test_a_failed_build_is_shown_as_text(server):
    response, body = get(server, "/broken/")
    assert response.status == 500
    assert b"&lt;main.py&gt;, line 3" in body


def test_a_busy_or_impossible_port_gets_one_clear_line(server):
    with pytest.raises(BuildError, match=f"port {server.server_port} is in use"):
        serve("127.0.0.1", server.server_port)
    with pytest.raises(BuildError, match="cannot listen"):
        serve("127.0.0.1", 70000)
