import io
import re
import stat

import pytest
import segno

from tablewright.cli.addresses import KEY_FILE, checked_public_url
from tests.keeping.program import Client

ADAPTERS = ["127.0.0.1", "169.254.3.4", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.20"]


def key_of(server):
    return re.search(r"Host key: (\w+)", server.said)[1]


def code_for(url, compact=True):
    segno.make_qr(url, error="l").terminal(drawn := io.StringIO(), compact=compact, border=2)
    return drawn.getvalue()


def test_on_loopback_there_is_no_key_and_no_code(serve):
    server = serve()
    assert len(server.said.splitlines()) == 2
    assert server.ask("/")[0] == 200


def test_on_a_network_it_prints_the_home_address_and_its_code(serve):
    server = serve("--host", "0.0.0.0", addresses=ADAPTERS)
    address = f"http://192.168.1.20:{server.port}/"
    assert server.said.startswith(f"Tablewright is at {address}\n{code_for(address)}")
    other = re.search("--public-url one of: (.*)", server.said)[1]
    assert checked_public_url(other) == f"http://172.17.0.1:{server.port}"


def test_with_no_network_it_says_so(serve):
    assert "on no network" in serve("--host", "0.0.0.0", addresses=["127.0.0.1"]).said


@pytest.mark.parametrize(
    ("encoding", "compact"), [("utf-8", True), ("ascii", False), ("gbk", False)]
)
def test_behind_a_proxy_it_draws_the_public_address_in_any_terminal(serve, encoding, compact):
    said = serve("--public-url", "HTTPS://Table.example:443/", encoding=encoding).said
    address = "https://table.example/"
    assert said.startswith(f"Tablewright is at {address}\n{code_for(address, compact)}")


@pytest.mark.parametrize("flags", ["--host 0.0.0.0", "--public-url https://table.example"])
def test_hosting_needs_the_key_and_no_secret_is_logged(serve, data, flags):
    server = serve(*flags.split())
    key = key_of(server)
    client = Client(server, key=key)
    client.choose(server)
    pages = ["/", "/games/rite/new", f"/tables/{client.id}/seats", f"/tables/{client.id}/export"]
    for wrong in (None, key[:-1], client.tokens[0]):
        assert {server.ask(page, token=wrong)[0] for page in pages} == {401}
        for path in ("/api/tables", "/tables", "/tables/import", f"/tables/{client.id}/delete"):
            assert server.ask(path, {"game": "rite"}, wrong)[0] == 401
    assert server.ask("/enter", {"text": f"{client.id}.{client.tokens[1]}"})[0] == 200
    assert server.ask(f"/nowhere?token={client.tokens[0]}")[0] == 404
    at_start = server.said
    server.kill()
    assert server.said == at_start
    assert not any(token in server.said for token in client.tokens)

    assert stat.S_IMODE((data / KEY_FILE).stat().st_mode) == 0o600
    again = serve(*flags.split())
    assert (key_of(again), again.ask("/", token=key)[0]) == (key, 200)


def test_an_emptied_key_file_does_not_open_the_door(serve, data):
    data.mkdir()
    (data / KEY_FILE).write_text("\n")
    server = serve("--public-url", "https://table.example")
    assert (len(key_of(server)), server.ask("/")[0]) == (36, 401)


@pytest.mark.parametrize(
    "url",
    [
        *("", "table.example", "ftp://table.example", "https://", "https://table.example/games"),
        *("https://table.example?a", "https://:word@table.example", "https://a b", "https://a\\b"),
        *("http://a:", "http://a:0", "http://a:99999", "http://[::1", "http://" + "a" * 9_000),
    ],
    ids=lambda url: url[:30],
)
def test_a_public_url_that_no_browser_would_send_is_refused(run, data, monkeypatch, url):
    monkeypatch.setattr("tablewright.cli.serving._listen", None)
    refused = run("serve", "--public-url", url, "--data", data)
    assert (refused.returncode, "--public-url takes" in refused.stderr) == (2, True)


@pytest.mark.parametrize("url", ["http://[fd00::1]:8642", "https://a.example:80", "http://my_box"])
def test_an_unusual_public_url_is_kept(url):
    assert checked_public_url(f" {url}/ ") == url
