"""A drawing's colours, by name."""

import cv2
import numpy as np

from models.sketch.normalise import Image

# Where each hue ends, of OpenCV's 180.
_HUES = {"red": 6, "orange": 20, "yellow": 35, "green": 85, "blue": 125, "purple": 152, "pink": 171}
_LEAST_SHARE = 0.12


def main_colours(picture: Image, mask: Image) -> list[str]:
    """Names at most three colours, the commonest first. Black and grey are not told."""
    hue, saturation, value = cv2.cvtColor(picture, cv2.COLOR_BGR2HSV)[mask > 0].T
    names = np.array([*_HUES, "red"], "U6")[np.searchsorted(list(_HUES.values()), hue, side="right")]
    names[(names == "orange") & (value < 190)] = "brown"
    names[(names == "red") & (saturation < 110)] = "pink"
    found, counts = np.unique(names[(saturation > 50) & (value > 60)], return_counts=True)
    return [str(found[index]) for index in np.argsort(-counts)[:3] if counts[index] > _LEAST_SHARE * len(hue)]
