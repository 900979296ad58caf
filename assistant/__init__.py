"""The program: rules, dialogue, devices and the loop that joins them."""

import os

# Read as OpenCV loads. Without it, Windows takes ten seconds or more to open a camera.
os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")
# It would write its own complaints over the game's screen.
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
