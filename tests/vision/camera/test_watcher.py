from dataclasses import replace
from itertools import chain, count

import cv2
import numpy as np
import pytest
import segno

from fixtures.evenings import hints_needed, play_evening
from vision.camera.watcher import Watcher
from vision.results import Aimed, CodeShown, Glimpsed, Hint, Hinted, HolderLearnt, Scanned, Want
from vision.simulated import videos
from vision.simulated.faces import Pen, draw
from vision.simulated.scenes import Pose, Scene


class Table:
    def __init__(self, scanner, sketches):
        self.scene, self.watcher, self.ticks = (
            Scene(0, plain=True, pixels=(800, 450)),
            Watcher(scanner),
            count(),
        )
        self.house, self.sun = (self.scene.face(sketches[word]) for word in ("house", "sun"))
        self.watcher.want(Want.BOARD)

    def feed(self, frames):
        return [report for frame in frames for report in self.watcher.feed(frame, next(self.ticks) / 10)]

    def play(self, *videos):
        return [summary(report) for report in self.feed(chain(*videos)) if not isinstance(report, Aimed)]

    def show(self, face, pose=None, seconds=1.2, **options):
        return self.play([self.scene.frame(face, pose, **options)] * round(10 * seconds))


def summary(report):
    if isinstance(report, Scanned | Glimpsed):
        return report.recognition.problem or report.recognition.guesses[0].word
    return report.hint if isinstance(report, Hinted) else report


@pytest.fixture
def table(scanner, sketches):
    return Table(scanner, sketches)


def test_one_insertion_is_one_scan(table):
    assert table.show(None) == []
    reports = table.play(videos.insertion(table.scene, table.house), videos.still(table.scene, None, 0.5))
    assert reports == ["house"]


def test_a_swap_with_no_empty_frame_is_new(table):
    assert table.show(table.house) + table.show(table.sun) == ["house", "sun"]


@pytest.mark.parametrize("seed", range(3))
def test_hands_passers_by_and_lamps_are_not_boards(scanner, sketches, seed):
    outcomes = {
        name: right for name, right, _ in play_evening(scanner, seed, [sketches["house"], sketches["sun"]])
    }
    assert all(outcomes.values()), outcomes


def test_a_board_left_in_is_not_scanned_for_the_next_player(table):
    assert table.show(table.house) == ["house"]
    table.watcher.want(Want.NOTHING)
    assert table.show(table.sun) == []
    table.watcher.want(Want.BOARD)
    assert table.show(table.house, Pose(0.53, 0.52, 0.7, 4), seconds=5) == []


def test_a_board_taken_out_during_the_verdict_may_come_again(table):
    assert table.show(None) + table.show(table.house) == ["house"]
    table.watcher.want(Want.NOTHING)
    assert table.show(table.house, seconds=6) + table.show(None, seconds=0.2) == []
    table.watcher.want(Want.BOARD)
    assert table.show(table.house) == ["house"]


def test_scan_now_scans_again_or_says_why_not(table):
    table.show(table.house)
    for face, answer in ((table.house, "house"), (table.scene.face(None), Hint.BLANK), (None, Hint.NO_BOARD)):
        table.watcher.scan_now()
        assert table.show(face, seconds=0.1) == [answer]


def test_boards_outside_the_learnt_holder_count_only_when_asked_for(table):
    holder, elsewhere = Pose(0.2, 0.5, 0.42), Pose(0.7, 0.5, 0.6)
    table.watcher.want(Want.HOLDER)
    (learnt,) = table.show(table.scene.face(None), holder)
    assert isinstance(learnt, HolderLearnt) and learnt.holder.left < 0.2 < learnt.holder.right < 0.4
    table.scene.leave_on_table(table.sun, elsewhere)
    table.watcher.want(Want.BOARD)
    assert table.show(None, seconds=4) == []
    assert table.show(table.house, holder) == ["house"]
    table.watcher.want(Want.HELD_BOARD)
    assert table.show(None)[-1] == "sun"


def test_a_trembling_hand_is_steady_enough_with_people_moving_behind(table):
    random = np.random.default_rng(0)
    poses = (Pose(*random.normal((0.6, 0.5, 0.7, 0), (0.001, 0.002, 0.002, 0.3))) for _ in range(15))
    frames = (table.scene.frame(table.house, pose, hand=Pose(0.12, random.random(), 0.4)) for pose in poses)
    assert table.play(frames) == ["house"]


def test_paper_that_fills_the_view_is_scanned(table, sketches):
    paper = draw(
        np.full((450, 800, 3), 235, np.uint8), sketches["sun"], Pen(width_pixels=4), (0.5, 0.5, 0.6, 0.6)
    )
    assert table.show(paper, Pose(size=1.2)) == ["sun"]


@pytest.mark.parametrize("seed", [1002, 1024, 1034])
def test_bright_things_on_a_table_are_no_coloured_drawing(scanner, seed):
    watcher, frame = Watcher(scanner), Scene(seed, pixels=(960, 540)).frame(None)
    watcher.want(Want.BOARD)
    assert [report for tick in range(8) for report in watcher.feed(frame, tick / 4)] == []


@pytest.mark.parametrize(
    ("pose", "hint"),
    [
        (Pose(x=0.05), Hint.LEFT),  # The frame's left is the right of a player who faces the camera.
        (Pose(x=0.95), Hint.RIGHT),
        (Pose(y=0.05), Hint.DOWN),
        (Pose(y=0.95), Hint.UP),
        (Pose(size=0.22), Hint.CLOSER),
        (Pose(size=1.5), Hint.FARTHER),
    ],
)
def test_a_misplaced_board_gets_one_hint_in_the_players_terms(table, pose, hint):
    assert table.show(table.house, pose, seconds=4) == [hint]


def test_other_faults_get_their_hints(table):
    assert table.show(table.scene.face(None), seconds=3) == [Hint.BLANK]
    assert table.show(table.house, seconds=3, brightness=0.05) == [Hint.TOO_DARK]
    assert table.show(table.house, seconds=3, hand=Pose(0.5, 0.75, 0.6)) == [Hint.COVERED]
    glaring = cv2.circle(table.scene.frame(table.house, brightness=0.8), (400, 230), 70, (255, 255, 255), -1)
    assert table.play([glaring] * 30) == [Hint.GLARE]
    waving = [table.scene.frame(table.house, Pose(x=x)) for x in (0.45, 0.5, 0.55)]
    assert table.play(waving * 13) == [Hint.HOLD_STILL]


def test_centring_rises_as_the_board_nears_the_middle(table):
    reports = table.feed(
        table.scene.frame(table.house, replace(Pose(), x=x)) for x in (0.1, 0.2, 0.3, 0.4, 0.5)
    )
    centrings = [report.centring for report in reports]
    assert len(centrings) == 5 and centrings == sorted(centrings) and centrings[-1] > 0.9


def test_a_player_who_follows_the_hints_gets_a_scan(scanner, sketches):
    assert all(hints_needed(scanner, seed, sketches["house"])[0] for seed in range(4))


def test_glimpses_come_only_when_the_drawing_grows(table, sketches):
    table.watcher.want(Want.GLIMPSES)
    assert table.show(table.scene.face(None), seconds=2) == []
    assert len(table.show(table.scene.face(sketches["house"][:1]), seconds=3)) == 1
    assert table.show(table.house, seconds=3) == ["house"]


def test_a_code_is_reported_once_while_it_stays_in_view(table):
    modules = np.pad(~np.array(segno.make_qr("SK1 EXAMPLE").matrix, bool), 4, constant_values=True)
    card = cv2.cvtColor(np.kron(modules, np.full((10, 10), 240)).astype(np.uint8), cv2.COLOR_GRAY2BGR)
    table.watcher.want(Want.CODES)
    assert table.show(card, Pose(size=0.3, turn_degrees=25)) == [CodeShown("SK1 EXAMPLE")]
    assert table.show(table.house) == []


def test_a_pale_hand_and_a_dark_coat_are_not_drawings(table):
    assert table.play([Scene(300075, pixels=(960, 540)).frame(None, hand=Pose(0.5, 0.55, 0.6, 15))] * 7) == []
    assert table.play([Scene(300004, pixels=(960, 540)).frame(None, passer_by=0.5)] * 7) == []
