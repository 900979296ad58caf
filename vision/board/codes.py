"""Reading a printed card's QR code."""

import cv2

from models.sketch.normalise import Image
from vision.pictures import shrunk


def read_code(frame: Image) -> str | None:
    grey = cv2.cvtColor(shrunk(frame, 1920), cv2.COLOR_BGR2GRAY)
    detector = cv2.QRCodeDetectorAruco()
    try:
        text, corners, _ = detector.detectAndDecode(grey)
        if not text and corners is not None:
            # Found but not read: it is small or soft, and reads better enlarged.
            x, y, width, height = cv2.boundingRect(corners.reshape(-1, 2))
            patch = grey[
                max(y - height // 3, 0) : y + height * 4 // 3, max(x - width // 3, 0) : x + width * 4 // 3
            ]
            patch = cv2.resize(patch, None, fx=400 / width, fy=400 / width, interpolation=cv2.INTER_CUBIC)
            patch = cv2.addWeighted(patch, 2, cv2.GaussianBlur(patch, (0, 0), 5), -1, 0)
            text = detector.detectAndDecode(patch)[0] or cv2.QRCodeDetector().detectAndDecode(patch)[0]
    except (cv2.error, UnicodeDecodeError):  # Patterns that only look like a code.
        return None
    return text or None
