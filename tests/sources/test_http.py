import httpx2
import pytest

from paperday.errors import NotFound, SourceError, TooLarge
from paperday.sources import Arxiv
from paperday.sources.http import Http, Route

ROUTE = Route("html", "https://papers.example/html", gap=15, max_bytes=100)


class Wire:
    """A client whose requests go to a function and whose clock moves only when it sleeps."""

    def __init__(self, answer):
        self.now, self.times, self.requests = 0.0, [], []

        def handle(request):
            self.times.append(self.now)
            self.requests.append(request)
            return answer(request)

        self.http = Http(httpx2.MockTransport(handle), self.sleep, lambda: self.now)

    def sleep(self, seconds):
        self.now += seconds


def test_full_texts_are_15_seconds_apart_and_metadata_3():
    wire = Wire(lambda request: httpx2.Response(404))
    arxiv = Arxiv(wire.http)
    for ask in (
        lambda: arxiv.feed(["cs.CL"]),
        arxiv.today,
        lambda: arxiv.full_text("2501.00001", 1, "html"),
        lambda: arxiv.full_text("2501.00001", 1, "pdf"),
        lambda: arxiv.full_text("hep-th/9901001", 2, "html"),
    ):
        with pytest.raises(NotFound):
            ask()
    assert wire.times == [0, 3, 3, 18, 33]
    assert [request.url.host.split(".")[0] for request in wire.requests] == ["rss", "oaipmh", *["arxiv"] * 3]
    assert wire.requests[-1].url.path == "/html/hep-th/9901001v2"
    assert wire.requests[0].headers["Accept"]


def test_retries_back_off_and_a_failing_route_is_given_up():
    wire = Wire(lambda request: httpx2.Response(429))
    for _ in range(6):
        with pytest.raises(SourceError):
            wire.http.get(ROUTE, "/1", bytes)
    assert wire.times[:3] == [0, 15, 75]
    assert len(wire.times) == 9


def test_stalled_download_is_tried_twice():
    def stall(request):
        raise httpx2.ReadTimeout("timed out")

    wire = Wire(stall)
    with pytest.raises(SourceError, match="timed out"):
        wire.http.get(ROUTE, "/1", bytes)
    assert len(wire.times) == 2
    assert wire.requests[0].extensions["timeout"]["read"] == 30


def test_trickling_download_times_out():
    def trickle():
        while True:
            wire.sleep(29)
            yield b"x"

    wire = Wire(lambda request: httpx2.Response(200, content=trickle()))
    with pytest.raises(SourceError, match="too slow"):
        wire.http.get(ROUTE, "/1", bytes)


@pytest.mark.parametrize("content", [b"x" * 101, iter([b"x" * 60] * 1000)], ids=["stated", "streamed"])
def test_oversized_download_is_refused_without_retry(content):
    wire = Wire(lambda request: httpx2.Response(200, content=content))
    with pytest.raises(TooLarge):
        wire.http.get(ROUTE, "/1", bytes)
    assert len(wire.times) == 1


def test_403_closes_that_host_only():
    wire = Wire(lambda request: httpx2.Response(403 if request.url.host == "papers.example" else 200, content=b"ok"))
    for _ in range(2):
        with pytest.raises(SourceError, match="403"):
            wire.http.get(ROUTE, "/1", bytes)
    assert wire.http.get(Route("oai", "https://other.example/oai", 3), "", bytes) == b"ok"
    assert len(wire.times) == 2
