import numpy as np
import pytest

from vision.camera.feed import BLACK
from vision.camera.phone import GONE, PhoneCamera
from vision.pictures import jpeg
from vision.results import CameraBack, CameraLost

GREY, DARK = (jpeg(np.full((48, 64, 3), level, np.uint8)) for level in (128, 0))


@pytest.mark.parametrize(
    ("meanwhile", "expected"),
    [(None, [CameraLost(GONE), CameraBack()]), (DARK, [CameraLost(BLACK), CameraBack()]), (GREY, [])],
)
def test_a_silent_or_covered_phone_is_reported_once_and_a_still_one_never(meanwhile, expected):
    reports, seconds = [], 0
    phone = PhoneCamera(reports.append, lambda: seconds)
    for seconds, picture in enumerate([GREY, *[meanwhile] * 10, GREY]):
        if picture:
            phone.receive(picture)
        phone.newest(after=seconds)
        assert seconds > 4 or not reports
    assert reports == expected and phone.newest()[1] == seconds
