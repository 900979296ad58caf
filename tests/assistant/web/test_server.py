"""The guards, over real connections to the test's own server."""

import asyncio
import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import pytest

from assistant.dialogue.views.view import DrawingView
from assistant.web import limits
from assistant.web.reports import PhotoSent, SeatConnected, SeatDisconnected
from models.errors import Problem
from tests.assistant.web import scenes
from tests.assistant.web.host import Host


def talk(host, conversation, key, origin=None):
    """Runs a conversation on a WebSocket. It has its own thread, as a browser's loop may hold this one."""

    async def connect():
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{host.origin}/live", origin=origin or host.origin) as live,
        ):
            await live.send_str(key)
            return await conversation(live)

    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, connect()).result()


async def until_closed(live):
    return [json.loads(message.data)["type"] async for message in live], live.close_code


def test_the_web_framework_is_not_loaded_with_the_program():
    check = "import sys, assistant.web.pages; sys.exit('aiohttp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_a_busy_port_gives_way_to_a_free_one_and_closing_frees_it(host):
    second = Host(port=host.port)
    with second.pages:
        assert second.port != host.port
        assert second.request("/").status == 200
    socket.create_server(("127.0.0.1", second.port)).close()


@pytest.mark.skipif(sys.platform != "linux", reason="Needs a second loopback address.")
def test_another_address_answers_only_once_opened(host):
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", host.port))
    address = host.pages.open_to_lan("127.0.0.2")
    with socket.create_connection(("127.0.0.2", int(address.split(":")[1]))) as connection:
        connection.sendall(f"GET / HTTP/1.1\r\nHost: {address}\r\n\r\n".encode())
        assert connection.makefile().readline().split()[1] == "200"


def test_pages_carry_a_policy_that_allows_nothing_from_outside(host):
    policy = host.request("/table").getheader("Content-Security-Policy")
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_another_name_for_this_computer_is_refused(host):
    assert host.request("/", Host=f"games.example:{host.port}", Origin=None).status == 403
    assert host.request("/", Host=f"localhost:{host.port}", Origin=None).status == 200


@pytest.mark.parametrize("origin", [None, "null", "http://games.example", "http://127.0.0.1"])
def test_another_site_cannot_use_even_a_good_code(host, origin):
    code = host.pages.join_code("Ana")
    assert host.request("/join", json.dumps({"code": code}), Origin=origin).status == 403
    assert host.join(code=code).status == 200


def test_another_site_cannot_open_the_socket(host):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        talk(host, until_closed, host.table_key, origin="http://games.example")
    assert refusal.value.status == 403


@pytest.mark.parametrize("key", ["", "wrong", "é"])
def test_without_a_key_there_is_nothing_of_the_game_even_on_loopback(host, key):
    host.show(scenes.versus(drawing=DrawingView("one", "Ana", 1), wants_board=True))
    assert talk(host, until_closed, key) == ([], 4401)
    assert host.request("/picture?name=one", key=key).status == 403
    for path in ("/camera", "/keepsake", "/openings"):
        assert host.request(path, key=key).status == 403
    assert host.join(invitation=key, name="Ana").status == 403
    assert host.join(invitation=key, name="Zed", team="").status == 403
    assert [host.request(path, b"content", key).status for path in ("/photo", "/words")] == [403, 403]
    assert (host.pictures_asked, host.frames_asked, host.reports.empty()) == ([], 0, True)


@pytest.mark.parametrize("path", ["/..%2Fkeys.py", "/../keys.py", "/keys.py"])
def test_only_the_pages_own_files_are_served(host, path):
    assert host.request(path).status == 404


def test_only_pictures_on_show_are_served_and_the_camera_only_to_the_table(host):
    key = host.seat_key("Ana")
    host.show(scenes.versus(drawing=DrawingView("one", "Ben", 1)))
    assert host.request("/picture?name=one", key=key).body == scenes.picture("one")
    assert host.request("/picture?name=two", key=key).status == 404
    assert host.request("/camera", key=key).status == 403
    assert (host.pictures_asked, host.frames_asked) == (["one"], 0)


def test_a_picture_is_taken_only_when_wanted_and_within_the_limit(host):
    key = host.seat_key("Ana")
    assert host.request("/photo", b"early", key).status == 409
    host.show(scenes.versus(), may_hand_in=True)
    assert host.request("/photo", b"from the table", host.table_key).status == 409
    refusal = host.request("/photo", b"", key, Content_Length=str(limits.PICTURE_BYTES + 1))
    assert (refusal.status, refusal.body) == (413, b"That picture is too large: 40 MB at most.")
    photograph = bytes(12_000_000)
    assert host.request("/photo", photograph, key).status == 204
    assert host.next(PhotoSent) == PhotoSent("Ana", photograph)
    host.refusals.append("That is blank.")
    refusal = host.request("/photo", b"blank", key)
    assert (refusal.status, refusal.body) == (422, b"That is blank.")


def test_the_keepsake_is_served_only_once_the_game_is_over(host):
    assert host.request("/keepsake", key=host.table_key).status == 404
    host.show(scenes.over(3))
    assert host.request("/keepsake", key=host.table_key).body.startswith(b"%PDF")


def test_a_body_of_undeclared_length_is_limited_too(host):
    assert host.request("/join", iter([b" " * limits.MESSAGE_BYTES, b"  {}"])).status == 413


@pytest.mark.parametrize("body", [b"\xff", b"[" * 5000, b'{"code": 1}', b'{"invitation": "\\ud800"}'])
def test_a_garbled_join_gets_one_line(host, body):
    response = host.request("/join", body)
    assert response.status in (400, 403)
    assert b"\n" not in response.body


def test_a_new_code_shuts_the_old_phone_out_at_once(host):
    key = host.seat_key("Ana")

    async def lose_the_phone(live):
        await live.receive()
        host.pages.join_code("Ana")
        host.show(scenes.versus(), clue=scenes.CLUE)
        return await until_closed(live)

    kinds, code = talk(host, lose_the_phone, key)
    assert (kinds[-1], code) == ("revoked", 4401)
    assert host.next(SeatConnected) == SeatConnected("Ana", first=True)
    assert host.next(SeatDisconnected) == SeatDisconnected("Ana")
    assert talk(host, until_closed, key) == ([], 4401)


def test_a_phone_that_took_the_wrong_seat_frees_it(host):
    host.join(host.seat_key("Ana"), code=host.pages.join_code("Ben"))
    assert (host.pages.is_taken("Ana"), host.pages.is_taken("Ben")) == (False, True)


def test_a_player_who_left_can_return_on_another_phone(host):
    old_key = host.seat_key("Cy")
    host.show(scenes.versus(2))
    host.show(scenes.versus(3))
    assert not host.pages.is_taken("Cy")
    assert talk(host, lambda live: live.receive_json(), old_key)["seat"]["name"] == "Cy"
    assert host.pages.is_taken("Cy")


def test_there_is_no_code_for_someone_who_is_not_playing(host):
    code = host.pages.join_code("Cy")
    host.show(scenes.versus(2))
    assert host.join(code=code).status == 403
    with pytest.raises(Problem, match="Cy has no seat"):
        host.pages.join_code("Cy")


def test_a_flood_of_messages_is_refused_and_a_huge_one_ends_the_connection(host):
    async def flood(live):
        for _ in range(limits.MESSAGES_PER_10_SECONDS * 2):
            await live.send_json({"type": "line", "text": "score"})
        while (await live.receive_json())["type"] != "refused":
            pass
        await live.send_str("x" * (limits.MESSAGE_BYTES + 1))
        return await until_closed(live)

    talk(host, flood, host.table_key)
    assert host.reports.qsize() < limits.MESSAGES_PER_10_SECONDS * 2
    assert host.request("/").status == 200
