import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.fakes.world import WEEK

MON, TUE, *_ = WEEK


@pytest.fixture
def room(world):
    """A webhook on loopback. It answers with `room.status` and keeps what it accepts."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.messages += [message] if server.status == 200 else []
            self.send_response(server.status)
            self.end_headers()

        def log_message(self, *_):
            pass

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.messages, server.status = [], 200
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    world.monkeypatch.setenv("PAPERDAY_NOTIFY", f"json://127.0.0.1:{server.server_port}/secret-token")
    yield server
    server.shutdown()
    server.server_close()


def test_brief_is_sent_once_a_day(world, room):
    world.configure("site: {url: 'https://example.org/digest'}")
    world.run()
    world.run()
    [message] = room.messages
    assert "Lantern" in message["message"]
    assert f"https://example.org/digest/daily/{MON}/" in message["message"]
    world.on(TUE).run()
    assert len(room.messages) == 2


def test_failure_is_sent_once(world, room):
    for _ in range(2):
        world.on(MON, rss="500", oai="500").run()
    [message] = room.messages
    assert "Could not collect" in message["message"]


def test_failed_delivery_is_reported_without_its_secret_and_tried_again(world, room):
    room.status = 500
    result = world.run()
    assert result.status == 1
    assert "could not be sent to address 1" in world("status").out
    assert not any(b"secret-token" in text for text in (*world.files().values(), result.err.encode()))
    room.status = 200
    assert (world.run().status, len(room.messages)) == (0, 1)


def test_unknown_address_is_refused_before_the_run(world):
    world.monkeypatch.setenv("PAPERDAY_NOTIFY", "pigeon://secret-token")
    result = world.run()
    assert (result.status, world.arxiv.log) == (2, [])
    assert "secret-token" not in result.err
