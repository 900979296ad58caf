import os
import queue
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest

from models.errors import Problem
from vision.camera import capture
from vision.camera.capture import Camera, camera_names, snapshot
from vision.camera.watching import WatcherThread
from vision.pictures import load_picture
from vision.results import CameraBack, CameraLost, Scanned, Want
from vision.simulated.scenes import Scene
from vision.simulated.videos import still, timed, write_video

PATIENCE_SECONDS = 60


class Webcam:
    """Stands in for the hardware, and keeps the clock: each frame takes a tenth of a second."""

    def __init__(self):
        self.fault, self.seconds, self.open_handles, self.grabbed, self.decoded = None, 0.0, 0, 0, 0
        self.unhung = threading.Event()

    def open(self, source):
        if self.fault == "busy":
            raise Problem(capture.MISSING)
        self.open_handles += 1
        return self

    def grab(self):
        if self.fault == "hung":
            self.seconds += 10
            self.unhung.wait(PATIENCE_SECONDS)
        time.sleep(0.001)
        self.seconds, self.grabbed = self.seconds + 0.1, self.grabbed + 1
        return self.fault != "unplugged"

    def retrieve(self):
        self.decoded += 1
        level = {"black": 0, "frozen": 90}.get(self.fault, 50 + self.decoded % 100)
        return True, np.full((48, 64, 3), level, np.uint8)

    def release(self):
        self.open_handles -= 1


def until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return result


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("busy", capture.MISSING),
        ("unplugged", capture.STOPPED),
        ("hung", capture.STOPPED),
        ("frozen", capture.FROZEN),
        ("black", capture.BLACK),
    ],
)
def test_a_fault_is_reported_once_and_the_camera_taken_back(monkeypatch, fault, reason):
    monkeypatch.setattr(capture, "_RETRY_SECONDS", 0.01)
    webcam, reports = Webcam(), []
    webcam.fault = fault
    eye = Camera(0, reports.append, opener=webcam.open, clock=lambda: webcam.seconds)
    eye.start()
    until(lambda: eye.newest() is None and reports)
    webcam.fault = None
    webcam.unhung.set()
    until(eye.newest)
    eye.close()
    assert reports == [CameraLost(reason), CameraBack()]
    until(lambda: webcam.open_handles == 0)


def test_an_idle_camera_decodes_few_frames():
    webcam = Webcam()
    eye = Camera(0, print, opener=webcam.open, clock=lambda: webcam.seconds)
    eye.start()
    until(lambda: webcam.grabbed > 50)
    eye.close()
    assert 0 < webcam.decoded < webcam.grabbed / 4


@pytest.fixture(scope="module")
def video(tmp_path_factory, sketches):
    scene, file = Scene(0, plain=True, pixels=(640, 360)), tmp_path_factory.mktemp("video") / "table.avi"
    write_video(file, timed([scene.frame(None), *still(scene, scene.face(sketches["house"]), 0.2)]))
    return file


def test_eyes_scan_a_video_and_hide_the_view_from_cards(scanner, video):
    reports = queue.Queue()
    watcher = WatcherThread(Camera(video, reports.put), scanner, reports.put)
    watcher.start()
    try:
        watcher.want(Want.BOARD)
        while not isinstance(report := reports.get(timeout=PATIENCE_SECONDS), Scanned):
            pass
        assert report.recognition.guesses[0].word == "house"
        assert load_picture(watcher.jpeg()).shape == (360, 640, 3)
        watcher.want(Want.CODES)
        assert watcher.jpeg() is None
        watcher.want(Want.NOTHING)
        assert watcher.jpeg() is None, "the card is still being lowered"
        watcher.scan_now()
        assert reports.get(timeout=PATIENCE_SECONDS).recognition.guesses[0].word == "house"
    finally:
        watcher.close()
    assert not {"watcher", "camera"} & {thread.name for thread in threading.enumerate()}


def test_a_scan_with_no_camera_is_still_answered(scanner):
    reports = queue.Queue()
    watcher = WatcherThread(Camera("no such webcam", reports.put), scanner, reports.put)
    watcher.start()
    watcher.scan_now()
    lost, scanned = (reports.get(timeout=PATIENCE_SECONDS) for _ in range(2))
    watcher.close()
    assert "no such webcam" in lost.reason and not scanned.recognition.guesses


def test_mirror_flips_the_picture(video):
    assert np.array_equal(snapshot(video, mirror=True), snapshot(video)[:, ::-1])


def test_a_missing_or_broken_video_is_refused_at_once(tmp_path):
    (tmp_path / "broken.avi").write_text("not a video")
    for name, cause in (("gone.mp4", "does not exist"), ("broken.avi", "not a video")):
        with pytest.raises(Problem, match=cause):
            Camera(tmp_path / name, print).start()


def test_cameras_are_listed_by_number(tmp_path):
    for number, name in ((10, "Board Cam"), (2, "Built-in")):
        (tmp_path / f"video{number}").mkdir()
        (tmp_path / f"video{number}" / "name").write_text(name + "\n")
    assert list(camera_names(tmp_path).items()) == [(2, "Built-in"), (10, "Board Cam")]


def test_on_a_mac_the_camera_is_first_opened_on_the_main_thread(monkeypatch):
    monkeypatch.setattr(capture, "sys", SimpleNamespace(platform="darwin"))
    webcam, opened_on = Webcam(), []

    def open_once_allowed(source):
        opened_on.append(threading.current_thread())
        webcam.fault = "busy" if len(opened_on) == 1 else None
        return webcam.open(source)

    eye = Camera(0, print, opener=open_once_allowed, clock=lambda: webcam.seconds)
    eye.start()
    until(eye.newest)
    eye.close()
    assert opened_on[0] is threading.main_thread()


def test_windows_is_told_to_open_cameras_quickly_before_opencv_loads():
    check = "import assistant, os, sys; print('cv2' in sys.modules, os.environ[sys.argv[1]])"
    command = [sys.executable, "-c", check, "OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS"]
    environment = {name: value for name, value in os.environ.items() if name != command[-1]}
    assert subprocess.check_output(command, env=environment, text=True).split() == ["False", "0"]


def test_a_mac_that_denies_the_camera_is_named_and_its_retries_are_silent(monkeypatch, capfd):
    def denied(_):
        os.write(2, b"not authorized\n")
        tries.release()
        return SimpleNamespace(isOpened=lambda: False)

    tries, reports = threading.Semaphore(0), []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("cv2.VideoCapture", denied)
    monkeypatch.setattr("vision.camera.capture._RETRY_SECONDS", 0.01)
    camera = Camera(0, reports.append)
    camera.start()
    assert all(tries.acquire(timeout=30) for _ in range(6))
    camera.close()
    assert capfd.readouterr().err.count("not authorized") == 2
    assert "Privacy & Security" in reports[0].reason
