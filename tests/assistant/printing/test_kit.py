from dataclasses import replace

import cv2
import numpy as np
import pypdfium2
import pytest

from assistant.decks import card_from_code, cards
from assistant.decks.classic_cards import classic_deck
from assistant.dialogue.commands.expecting import expectation_for
from assistant.dialogue.modes.catalogue import MODES
from assistant.game.classic.track import standard_track
from assistant.game.outcome import Phase
from assistant.printing.kit import PAPERS, write_kit
from assistant.printing.kit.commands import command_groups
from intents.templates.library import Sentences
from intents.understanding import understand
from models.errors import Problem
from vision.board.codes import read_code
from vision.board.kit_board import HEIGHT_MM, WIDTH_MM
from vision.guessing.scanner import Scanner
from vision.results import Remark
from vision.simulated.scenes import Pose, Scene

POINTS_PER_MM = 72 / 25.4


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    path = tmp_path_factory.mktemp("kit") / "kït.pdf"
    pages = write_kit(path, "a4")
    document = pypdfium2.PdfDocument(path)
    assert len(document) == pages
    return document


def printed(folder, paper, *parts, **options):
    write_kit(folder / "part.pdf", paper, parts, **options)
    return pypdfium2.PdfDocument((folder / "part.pdf").read_bytes())


def text_of(*pages):
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)


def pages_headed(document, title):
    return [page for page in document if text_of(page).startswith(title)]


def picture(page, pixels_per_mm):
    return page.render(scale=pixels_per_mm / POINTS_PER_MM).to_numpy()[..., :3].copy()


def cut_out(page, columns, rows, pixels_per_mm=4):
    """The cells of the page's largest drawn thing, as scissors would find them."""
    sheet = picture(page, pixels_per_mm)
    outlines, _ = cv2.findContours(
        (sheet.min(2) < 200).astype("u1"), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    x, y, width, height = cv2.boundingRect(max(outlines, key=cv2.contourArea))
    strips = np.array_split(sheet[y : y + height, x : x + width], rows)
    return [cell.copy() for strip in strips for cell in np.array_split(strip, columns, axis=1)]


def card_pages(kit, large):
    return [page for page in pages_headed(kit, "Clue cards") if ("large print" in text_of(page)) == large]


@pytest.mark.parametrize("large", [False, True])
def test_every_card_is_printed_with_its_own_code_on_the_back(kit, large):
    pages = card_pages(kit, large)
    backs = [cell for page in pages for cell in cut_out(page, 2 if large else 4, 4, 3)[1::2]]
    assert [card_from_code(read_code(back) or "") for back in backs] == list(cards())
    per_page = len(cards()) // len(pages)
    for index, card in enumerate(cards()[::per_page]):
        assert f"RED {card.red} BLUE {card.blue} Card {card.number}".lower() in text_of(pages[index]).lower()


@pytest.mark.parametrize("seed", range(8))
def test_a_card_held_to_a_simulated_camera_is_read(kit, seed):
    back = cut_out(card_pages(kit, large=False)[seed], 4, 4, 8)[1::2][seed]
    scene = Scene(seed, "paper")
    scene.troubles -= {"fingers", "holder"}
    # A 60 mm card, about 25 cm from a laptop's camera.
    frame = scene.frame(back, Pose(size=0.37, turn_degrees=47 * seed))
    assert card_from_code(read_code(frame) or "") == cards()[9 * seed]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("turn_degrees", [3, 92, 176, 268])
def test_a_board_comes_out_upright_however_it_is_held(tmp_path, paper, turn_degrees):
    (board,) = cut_out(printed(tmp_path, paper, "boards")[0], 1, 1)
    assert np.array(board.shape[:2]) / 4 == pytest.approx([HEIGHT_MM, WIDTH_MM], abs=1)
    cv2.circle(board, (190, 200), 70, (20, 20, 20), 7)
    size = 0.55 if turn_degrees % 180 in range(45, 135) else 0.7
    scene = Scene(turn_degrees + len(paper), "kit")
    scan = Scanner().scan(scene.frame(board, Pose(size=size, turn_degrees=turn_degrees)))
    rows, columns = np.nonzero(scan.ink > 127)
    # Only the circle is ink, and it is back at the top left: neither the mark nor the frame is.
    assert rows.max() < 0.6 * scan.ink.shape[0] < 0.6 * scan.ink.shape[1]
    assert columns.max() < 0.45 * scan.ink.shape[1]
    assert (Remark.UPSIDE_DOWN in scan.remarks) == (turn_degrees == 176)


def test_every_classic_word_is_printed(kit):
    text = text_of(*pages_headed(kit, "Classic cards"))
    assert [entry.word for entry in classic_deck() if entry.word not in text] == []


def test_the_contents_point_to_the_right_pages(kit):
    starts = {mark.get_title(): mark.get_dest().get_index() + 1 for mark in kit.get_toc()}
    contents = text_of(kit[0]).replace("pages", "page")
    assert len(starts) == 9
    assert all(f"{title} page {number} " in contents for title, number in starts.items())


@pytest.mark.parametrize("paper", PAPERS)
def test_nothing_is_printed_where_a_printer_cannot_reach(tmp_path, paper):
    for page in printed(
        tmp_path, paper, "commands", "holder", "tokens", "track", "classic-track", wake_word="Wo" * 40
    ):
        assert np.array(page.get_size()) / POINTS_PER_MM == pytest.approx(PAPERS[paper], abs=0.1)
        sheet = picture(page, 1)
        assert sheet.min() < 128
        sheet[10:-10, 10:-10] = 255
        assert sheet.min() == 255


def test_the_kit_follows_the_tables_settings(tmp_path):
    options = {"wake_word": "<Robot>", "spaces": 60, "classic_track": standard_track(5)}
    text = text_of(*printed(tmp_path, "Letter", "commands", "track", "classic-track", **options))
    assert '"<Robot>"' in text
    assert "58 59 Finish" in text
    assert text.count("ALL PLAY") == 2


def test_a_wrong_paper_part_or_place_is_explained(tmp_path):
    for arguments, message in (
        ((tmp_path / "kit.pdf", "a3"), "a4 or letter"),
        ((tmp_path / "kit.pdf", "a4", ["dice"]), 'no part "dice"'),
        ((tmp_path / "nowhere" / "kit.pdf", "a4", ["track"]), "Can't write"),
    ):
        with pytest.raises(Problem, match=message):
            write_kit(*arguments)


@pytest.mark.parametrize(
    ("phrase", "intent"), [pair for group in command_groups().values() for pair in group.items()]
)
def test_every_phrase_on_the_command_card_is_understood(kit, phrase, intent):
    assert phrase in text_of(kit[1])
    moments = [expectation_for(mode, phase) for mode in MODES for phase in Phase]
    moments.append(replace(moments[0], intents=None, topics=frozenset({"clues", "dictation", "wild"})))
    heard = (understand(phrase, expected, Sentences.builtin()).commands for expected in moments)
    assert any([command.intent for command in commands] == [intent] for commands in heard)
