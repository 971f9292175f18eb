"""The real server answers its own pages, and nobody else."""

import http.client
import json
import signal
import socket
from urllib.parse import urlsplit

import pytest

from tests.app import attributes, serving
from tests.campaigns import campaign_in_play, with_pictures

LOOK = json.dumps({"call": {"do": "look"}, "address": "#campaign=game"})


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with_pictures(campaign_in_play(folder / "output/game"))
    with serving(folder) as server:
        yield urlsplit(server.address)


def ask(address, path, body=None, **headers):
    connection = http.client.HTTPConnection(address.netloc)
    own = {"Origin": f"http://{address.netloc}"} if body else {}
    headers = {name.replace("_", "-"): value for name, value in (own | headers).items() if value}
    connection.request("POST" if body else "GET", path, body, headers)
    response = connection.getresponse()
    response.text = response.read().decode(errors="replace")
    connection.close()
    return response


def test_the_address_is_on_loopback_and_has_a_long_token(address):
    assert address.hostname == "127.0.0.1"
    assert len(address.path) > 32
    assert "Tessaly" in ask(address, f"{address.path}call", LOOK).text


@pytest.mark.parametrize("path", ["/", "/call", "/guess/", "/guess/call", "/%C3%A9/", "//"])
def test_nothing_is_served_without_the_token(address, path):
    for response in (ask(address, path), ask(address, path, LOOK)):
        assert response.status == 403
        assert address.path.strip("/") not in response.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "game.example"},
        {"Origin": "http://game.example"},
        {"Origin": "null"},
        {"Origin": ""},
    ],
)
def test_another_host_or_origin_is_refused(address, headers):
    assert ask(address, f"{address.path}call", LOOK, **headers).status == 403


def test_every_response_has_a_strict_policy(address):
    for path in ("/", address.path, f"{address.path}scripts/main.js", f"{address.path}nothing"):
        policy = ask(address, path).headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert not any(each in policy for each in ("unsafe", "*", "http"))


@pytest.mark.parametrize("path", ["../bar.html", "%2e%2e/bar.html", "fonts/../../pyproject.toml"])
def test_no_path_leaves_the_apps_own_files(address, path):
    assert ask(address, address.path + path).status == 404


def test_a_vast_upload_is_refused_before_it_is_read(address):
    response = ask(address, f"{address.path}work", "{}", Content_Length=str(10**9))
    assert (response.status, response.text) == (413, "That is over the limit of 64 MB.")
    assert ask(address, f"{address.path}call", iter([b"{}"])).status == 411


def test_the_players_address_opens_nothing_of_the_referees(address):
    panel = json.loads(ask(address, f"{address.path}call", LOOK).text)["regions"]["panel"]
    [link] = [each for each in attributes(panel, "href") if each.startswith("../")]
    theirs = link.removeprefix("..").partition("#")[0]
    assert theirs != address.path
    assert ask(address, theirs).status == 200
    assert [ask(address, theirs + each, LOOK).status for each in ("call", "work")] == [405, 405]
    assert "Tessaly" not in ask(address, f"{theirs}television", LOOK).text


def test_a_campaign_from_anywhere_is_opened_by_name_and_ctrl_c_is_a_clean_stop(tmp_path):
    file = campaign_in_play(tmp_path / "my game")
    with serving(tmp_path, file.parent, "--port", 0) as server:
        address = urlsplit(server.address)
        look = json.dumps({"call": {"do": "look"}, "address": address.fragment})
        assert "Tessaly" in ask(address, f"{address.path}work", look).text
        server.send_signal(signal.SIGINT)
        assert server.wait(60) == 0


def test_a_port_that_is_taken_or_a_missing_campaign_is_a_clear_error(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "is in use" in run("open", "--no-browser", "--port", port, status=1).output
    assert "no campaign at nowhere" in run("open", "nowhere", "--no-browser", status=1).output
