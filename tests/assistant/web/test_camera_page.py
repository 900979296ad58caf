import json
import os
import socket
import ssl
from datetime import timedelta
from http.client import HTTPConnection, HTTPSConnection
from urllib.parse import urlsplit

import numpy as np
import pytest
from cryptography import x509

from assistant.web import certificate, limits
from assistant.web.camera_page import CERTIFICATE_FILE, CameraPage, Orders
from assistant.web.certificate import tls_context
from models.errors import Problem
from vision.camera.phone import PhoneCamera
from vision.pictures import jpeg, png

FRAME = jpeg(np.full((360, 640, 3), 128, np.uint8))


class Holder:
    """A camera page, and what a phone would send it."""

    def __init__(self, folder):
        self.folder, self.camera = folder, PhoneCamera(print)
        self.page = CameraPage(folder, "127.0.0.1", 0, self._take)

    def _take(self, picture):
        self.camera.receive(picture)
        return Orders(0.5, hide_view=False)

    def invite(self):
        self.plain, self.code = self.page.invite()
        self.invitation = urlsplit(self.page.invitation()[0]).fragment
        self.secure = urlsplit(self.request("/secure", secure=False)[1]).netloc

    def request(self, path, body=None, key="", secure=True, **headers):
        if secure:
            trusting = ssl.create_default_context(cafile=self.folder / CERTIFICATE_FILE)
            connection = HTTPSConnection(self.secure, context=trusting)
        else:
            connection = HTTPConnection(self.plain)
        origin = f"https://{self.secure}" if secure else f"http://{self.plain}"
        headers = {"Origin": origin, "Authorization": f"Bearer {key}", **headers}
        try:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    def join(self, **way):
        status, answer = self.request("/join", json.dumps(way or {"invitation": self.invitation}))
        return json.loads(answer)["key"] if status == 200 else status


@pytest.fixture
def holder(tmp_path):
    holder = Holder(tmp_path)
    holder.page.begin_game("game-1")
    holder.invite()
    yield holder
    holder.page.close()


def test_nothing_is_opened_or_written_until_a_phone_is_invited(tmp_path, monkeypatch):
    monkeypatch.delattr(socket, "create_server")
    page = CameraPage(tmp_path, "127.0.0.1", 0, print)
    page.begin_game("game-1")
    page.resume_game("game-1")
    assert page.invitation() is None and not list(tmp_path.iterdir())


def test_frames_need_the_key_and_one_phone_has_it(holder):
    assert holder.join(invitation="stale") == holder.join(code="no digits") == 403
    key = holder.join()
    assert holder.page.invitation() is None and holder.join() == holder.join(code=holder.code) == 403
    for wrong in ("", holder.invitation):
        assert holder.request("/frame", FRAME, wrong)[0] == 403
    assert holder.request("/frame", FRAME, key, Origin=f"http://{holder.plain}")[0] == 403
    assert holder.camera.newest() is None
    assert json.loads(holder.request("/frame", FRAME, key)[1]) == {"pace_seconds": 0.5, "hide_view": False}
    assert holder.camera.newest()[0].shape == (360, 640, 3)
    holder.invite()
    assert holder.request("/frame", FRAME, key)[0] == 403
    assert holder.request("/frame", FRAME, holder.join(code=holder.code))[0] == 200


def test_neither_port_serves_the_game_and_the_plain_one_takes_nothing(holder):
    key = holder.join()
    for secure in (True, False):
        assert holder.request("/", secure=secure)[0] == 200
        for path in ("/table", "/table.html", "/live", "/camera", "/camera.pem"):
            assert holder.request(path, key=key, secure=secure)[0] == 404
    assert holder.request("/frame", FRAME, key, secure=False)[0] == 405


def test_a_bad_frame_is_refused_with_its_cause(holder):
    key = holder.join()
    too_long = {"Content-Length": str(limits.FRAME_MEGABYTES * 10**6 + 1)}
    assert holder.request("/frame", b"", key, **too_long) == (413, "That frame is too large: 2 MB at most.")
    huge = png(np.zeros((2500, 2500), np.uint8))
    for frame, cause in ((b"", "not a picture"), (FRAME[:700], "cut short"), (huge, "million pixels")):
        status, answer = holder.request("/frame", frame, key)
        assert status == 422 and cause in answer
    assert holder.camera.newest() is None


def test_frames_are_limited_in_rate(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FRAMES_PER_10_SECONDS", 2)
    holder = Holder(tmp_path)
    holder.invite()
    key = holder.join()
    # Those without the key use up nothing.
    statuses = [holder.request("/frame", FRAME, each)[0] for each in ("", "", key, key, key)]
    holder.page.close()
    assert statuses == [403, 403, 200, 200, 429]


def test_the_phone_comes_back_with_its_own_game_unless_it_was_dismissed(holder):
    def restarted(game):
        holder.page.close()
        holder.page = Holder(holder.folder).page
        holder.page.resume_game(game)
        try:
            return holder.request("/key", key=key)[0] == 200
        except ConnectionRefusedError:
            return False

    key = holder.join()
    assert not restarted("game-0") and restarted("game-1") and restarted("game-1")
    holder.page.dismiss()
    assert not restarted("game-1")


@pytest.mark.parametrize("first", ["the old phone", "the QR code", "the short code"])
def test_an_invitation_that_is_out_when_a_game_is_resumed_goes_to_whoever_comes_first(holder, first):
    key = holder.join()
    holder.page.close()
    holder.page = Holder(holder.folder).page
    code = holder.page.invite()[1]
    holder.page.resume_game("game-1")
    invitation = urlsplit(holder.page.invitation()[0]).fragment
    if first != "the old phone":
        key = holder.join(code=code) if first == "the short code" else holder.join(invitation=invitation)
    assert holder.request("/key", key=key)[0] == 200 and holder.page.invitation() is None


def test_the_certificate_is_private_and_can_sign_no_other(tmp_path):
    tls_context(file := tmp_path / "camera.pem", "192.168.1.20")
    extensions = x509.load_pem_x509_certificate(file.read_bytes()).extensions
    assert not extensions.get_extension_for_class(x509.BasicConstraints).value.ca
    assert os.name != "posix" or file.stat().st_mode & 0o777 == 0o600
    assert list(tmp_path.iterdir()) == [file]


def test_the_certificate_is_kept_until_it_no_longer_fits(tmp_path, monkeypatch):
    file = tmp_path / "camera.pem"

    def is_replaced(address="192.168.1.20"):
        before = file.read_bytes()
        tls_context(file, address)
        return file.read_bytes() != before

    file.write_text("damaged")
    assert is_replaced() and not is_replaced()
    file.write_bytes(file.read_bytes()[50:])
    assert is_replaced()
    monkeypatch.setattr(certificate, "LIFE", timedelta(days=3))
    assert is_replaced("10.0.0.5"), "another address"
    assert is_replaced("10.0.0.5"), "it runs out tomorrow"


def test_a_home_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "home").write_text("a file")
    with pytest.raises(Problem, match=r"Can't write .*camera\.pem"):
        CameraPage(tmp_path / "home", "127.0.0.1", 0, print).invite()
