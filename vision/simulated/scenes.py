"""A table, its light and a webcam, all chosen by a seed."""

from dataclasses import dataclass

import cv2
import numpy as np

from models.sketch.normalise import Image
from vision.simulated.faces import KINDS, Colour, Pen, Sketch, blank_face, draw, paint

_INKS = (
    (30, 28, 28),
    (30, 28, 28),
    (150, 60, 25),
    (45, 40, 195),
    (60, 125, 30),
    (130, 40, 110),
    (30, 120, 235),
)
_SKINS = ((150, 175, 225), (105, 140, 195), (60, 85, 130), (40, 55, 85))


@dataclass(frozen=True)
class Pose:
    """The board's centre in shares of the frame, and its height as a share of the frame's."""

    x: float = 0.5
    y: float = 0.5
    size: float = 0.75
    turn_degrees: float = 0.0


class Scene:
    """A `plain` scene is evenly lit, with a black marker, a clean board and no fingers."""

    def __init__(
        self,
        seed: int = 0,
        kind: str | None = None,
        plain: bool = False,
        pixels: tuple[int, int] = (1280, 720),
    ) -> None:
        random = self._random = np.random.default_rng(seed)
        self.pixels = pixels
        self.kind = kind or ("board" if plain else str(random.choice(KINDS, p=(0.4, 0.15, 0.3, 0.08, 0.07))))
        self.table = "dark" if plain else str(random.choice(("dark", "light", "cluttered")))
        chances = {"shadow": 0.35, "glare": 0.25, "dim": 0.25, "ghost": 0.3, "fingers": 0.3, "holder": 0.4}
        self.troubles = {name for name, chance in chances.items() if random.random() < chance and not plain}
        if self.kind != "board":
            self.troubles -= {"glare", "ghost"}
        self.pen, self.pose = Pen(), Pose()
        if not plain:
            widths = (5, 12) if self.kind in ("board", "kit") else (2, 9)
            self.pen = Pen(
                _INKS[random.integers(len(_INKS))], int(random.integers(*widths)), random.uniform(0.75, 1)
            )
            self.pose = Pose(*random.uniform((0.42, 0.47, 0.55, -7), (0.58, 0.53, 0.8, 7)))
        self._blank = blank_face(self.kind, random)
        self._slant = random.normal(0, 0.004 if plain else 0.025, (4, 2))
        self._skin = _SKINS[random.integers(len(_SKINS))]
        self._background = self._lay_table()
        self._light, self._glare = self._light_room()
        self._blur = random.uniform(0.5, 1.1) * pixels[0] / 1280
        self._noise = np.empty((pixels[1] + 64, pixels[0], 3), np.int8)
        cv2.setRNGSeed(seed)
        cv2.randn(self._noise, np.zeros(3), np.full(3, 4.0 if "dim" in self.troubles else 2.0))

    def face(self, sketch: Sketch) -> Image:
        face, random = self._blank, self._random
        if "ghost" in self.troubles:
            earlier = [random.normal(0, 1, (12, 2)).cumsum(0) for _ in range(3)]
            face = draw(
                face, earlier, Pen(width_pixels=11, opacity=random.uniform(0.04, 0.12)), (0.5, 0.55, 0.7, 0.6)
            )
        x, y, size = random.uniform((0.46, 0.55, 0.7), (0.54, 0.57, 1))
        return draw(face, sketch, self.pen, (x, y, 0.68 * size, 0.64 * size))

    def frame(
        self,
        face: Image | None,
        pose: Pose | None = None,
        *,
        brightness: float = 1.0,
        hand: Pose | None = None,
        passer_by: float | None = None,
    ) -> Image:
        """Returns one frame. `passer_by` is how far across the frame somebody has walked."""
        frame = self._background.copy()
        if face is not None:
            self.place(frame, face, pose or self.pose)
        if hand:
            self._hand(frame, hand)
        if passer_by is not None:
            width, height = self.pixels
            body = ((passer_by * width, height * 0.6), (width * 0.55, height * 1.8), 4.0)
            cv2.ellipse(frame, body, (225, 228, 230) if self._skin[0] > 100 else (90, 60, 50), -1)
        frame = cv2.multiply(frame, self._light, scale=brightness / 200)
        if self._glare is not None and face is not None and "glare" in self.troubles:
            frame = cv2.add(frame, self._glare)
        noise = self._noise[self._random.integers(64) :][: self.pixels[1]]
        return cv2.add(cv2.GaussianBlur(frame, (5, 5), self._blur), noise, dtype=cv2.CV_8U)

    def leave_on_table(self, face: Image, pose: Pose) -> None:
        self.place(self._background, face, pose)

    def place(self, frame: Image, face: Image, pose: Pose) -> None:
        tall = pose.size * self.pixels[1]
        while len(face) > 1.5 * tall:
            face = cv2.resize(face, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        height, width = face.shape[:2]
        square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
        cos, sin = np.cos(np.radians(pose.turn_degrees)), np.sin(np.radians(pose.turn_degrees))
        corners = (square - 0.5 + self._slant) * (tall * width / height, tall) @ [[cos, sin], [-sin, cos]]
        corners += np.array([pose.x, pose.y]) * self.pixels
        warp = cv2.getPerspectiveTransform((square * (width, height)).astype("f"), corners.astype("f"))
        cv2.warpPerspective(face, warp, self.pixels, frame, borderMode=cv2.BORDER_TRANSPARENT)

        def patch(points: Image, colour: Colour) -> None:
            placed = cv2.perspectiveTransform((points * (width, height))[None].astype("f"), warp)
            cv2.fillPoly(frame, [placed.astype(np.int32)], colour, cv2.LINE_AA)

        if "holder" in self.troubles:
            patch(square * (0.6, 0.16) + (0.2, 0.93), (70, 62, 58))
        if "fingers" in self.troubles:
            for x, y in ((0, 420), (10, 510), (0, 600), (1000, 550)):
                patch(np.array(cv2.ellipse2Poly((x, y), (115, 42), 10, 0, 360, 15)) / 1000, self._skin)

    def _hand(self, frame: Image, pose: Pose) -> None:
        palm, length = np.array([pose.x, pose.y]) * self.pixels, pose.size * self.pixels[1] / 2
        limbs = [(angle, 1.0, 0.15) for angle in (-70, -28, -8, 12, 32)] + [(175, 4.0, 0.45), (0, 0.1, 0.75)]
        for angle, reach, girth in limbs:
            radians = np.radians(angle + pose.turn_degrees)
            tip = palm + reach * length * np.array([np.sin(radians), -np.cos(radians)])
            cv2.line(
                frame, palm.astype(int).tolist(), tip.astype(int).tolist(), self._skin, int(girth * length)
            )

    def _lay_table(self) -> Image:
        random, (width, height) = self._random, self.pixels
        shade = {"dark": (25, 95), "light": (185, 225), "cluttered": (70, 190)}[self.table]
        colour = random.uniform(*shade) * np.array([random.uniform(0.7, 1), random.uniform(0.9, 1), 1])
        grain = colour * random.normal(1, 0.012 if self.table == "light" else 0.06, (90, 5, 1))
        table: Image = cv2.resize(grain.clip(0, 255).astype(np.uint8), self.pixels)
        for _ in range(35 if self.table == "cluttered" else 0):
            centre = (random.random(2) * (width, height)).tolist()
            thing = (centre, (random.uniform(0.01, 0.3, 2) * height).tolist(), random.uniform(0, 180))
            tint = random.integers(10, 245, 3).tolist()
            if random.random() < 0.5:
                cv2.ellipse(table, thing, tint, -1)
            else:
                cv2.fillPoly(table, [cv2.boxPoints(thing).astype(np.int32)], tint)
        return table

    def _light_room(self) -> tuple[Image, Image | None]:
        random = self._random
        y, x = np.mgrid[-0.5:0.5:90j, -0.5:0.5:160j].astype(np.float32)
        light = 1 + random.normal(0, 0.12) * x + random.normal(0, 0.12) * y - 0.25 * (x * x + y * y)
        if "shadow" in self.troubles:
            angle = random.uniform(0, 2 * np.pi)
            depth = x * np.cos(angle) + y * np.sin(angle) + 0.03 * np.sin(9 * y) - random.uniform(-0.1, 0.2)
            light *= 1 - random.uniform(0.12, 0.25) * (1 + np.tanh(depth / random.uniform(0.008, 0.08)))
        tint = random.uniform(0.92, 1, 3) * random.uniform(0.8, 1)
        if "dim" in self.troubles:
            tint = np.array([random.uniform(0.5, 0.75), 0.84, 1]) * random.uniform(0.33, 0.6)
        lit = cv2.resize((light[..., None] * tint * 200).clip(0, 255).astype(np.uint8), self.pixels)
        if "glare" not in self.troubles:
            return lit, None
        across, down, radius = random.uniform((-0.15, -0.2, 0.03), (0.15, 0.2, 0.08))
        spot = np.exp(-((x - across) ** 2 + ((y - down) * 0.56) ** 2) / radius**2) * random.uniform(0.3, 0.7)
        return lit, cv2.resize(
            paint(np.zeros((90, 160, 3), np.uint8), spot.astype("f"), (255,) * 3), self.pixels
        )


def photograph(sketch: Sketch, seed: int = 0, kind: str | None = None, plain: bool = False) -> Image:
    """One 720p frame of the sketch on a board or paper, as a webcam's JPEG."""
    scene = Scene(seed, kind, plain)
    _, encoded = cv2.imencode(".jpg", scene.frame(scene.face(sketch)), (cv2.IMWRITE_JPEG_QUALITY, 80))
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
