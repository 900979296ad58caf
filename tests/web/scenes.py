"""Views that between them put every piece of both pages on show."""

import io
from dataclasses import replace

from PIL import Image, ImageDraw

from assistant.dialogue.view import (
    Action,
    Card,
    Clock,
    DrawingView,
    PublicView,
    SeatView,
    Side,
    Square,
    TokenView,
)

NAMES = ("Ana", "Ben", "Cy", "Dee", "Anya", "Maximiliana-Josephine", "Gus", "Hal")
COLOURS = ("red", "blue", "green", "yellow", "orange", "purple", "pink", "teal")
CATEGORIES = {
    "yellow": "Object",
    "blue": "Person, Place, Animal",
    "orange": "Action",
    "green": "Difficult",
    "red": "Pop Culture",
    "purple": "Catch-All",
}
LANE = (Square(kind="start"), *[Square()] * 17, Square(kind="finish"))
KINDS = {0: "start", 5: "all_play", 11: "wild", 18: "all_play", 27: "wild", 33: "all_play", 39: "finish"}
BOARD = tuple(
    Square(colour, KINDS.get(index, ""), label)
    for index, (colour, label) in enumerate((list(CATEGORIES.items()) * 7)[:40])
)
GUESSES = (("bicycle", 0.62), ("eyeglasses", 0.21), ("motorbike", 0.08), ("binoculars", 0.03), ("car", 0.01))
CLUE = Card("Your clue", ("hot air balloon",))

START = Action("Start timer", "start_timer", key="Space")
YES = Action("Yes", "yes", key="y")
NO = Action("No", "no", key="n")
REVEAL = Action("It was…", "reveal_clue", asks="word")
OTHERS = (
    Action("Score", "score", group="Ask"),
    Action("Repeat", "repeat", group="Ask", key="r"),
    Action("Undo", "undo", group="Put things right"),
    Action("Slower", "speech_rate", {"change": "slower"}, group="Speech"),
)


def picture(kind="PNG"):
    image = Image.new("L", (400, 400), "white")
    pen = ImageDraw.Draw(image)
    for left in (40, 230):
        pen.ellipse((left, 190, left + 130, 320), outline="black", width=6)
    pen.line([(105, 255), (160, 150), (270, 150), (295, 255), (260, 110), (290, 100)], "black", 6)
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


def versus(players=3, **changes):
    spaces = (5, 6, 9, 0, 18, 12, 5, 1)
    view = PublicView(
        mode="versus",
        phase="ready",
        round=3,
        title="Round 3",
        prompt="Take a card, then say “start timer”.",
        sides=tuple(map(Side, NAMES[:players], COLOURS, spaces)),
        seats=NAMES[:players],
        track=LANE,
        actions=(START, *OTHERS),
    )
    return replace(view, **changes)


def seats(public, **changes):
    views = [
        SeatView(name, colour, actions=public.actions)
        for name, colour in zip(public.seats, COLOURS, strict=False)
    ]
    return [replace(view, **changes) for view in views]


def _tokens(players):
    names = NAMES[:players]
    view = versus(players, phase="tokens", prompt="Ana, where does your plus go?")
    return replace(
        view,
        sides=(replace(view.sides[0], awaited=True), *view.sides[1:]),
        tokens=tuple(
            TokenView(by, token, names[(index + step) % players])
            for index, by in enumerate(names)
            for token, step in (("plus", 1), ("minus", 2))
        ),
        actions=(
            *(
                Action(f"{token.title()} on {on}", "place_token", {"token": token, "on": on})
                for token in ("plus", "minus")
                for on in names[1:]
            ),
            *OTHERS,
        ),
    )


_DRAWING = DrawingView("one", "Ana", 3, GUESSES, "Two circles side by side, joined by lines.")

# The public view, and what the seats' views add to it.
SCENES = {
    "welcome": (
        versus(0, seats=("Ana",), mode="", phase="setup", track=(), title="Welcome!", prompt="Which game?"),
        {},
    ),
    "setup": (versus(4, phase="setup", round=0, track=(), prompt="Who else is playing?"), {}),
    "drawing": (
        versus(
            phase="drawing",
            prompt="Draw!",
            clock=Clock(22, 30, running=False),
            notice=Card("No Peeking!", ("Draw with your eyes shut.",)),
        ),
        {"clue": CLUE, "may_hand_in": True},
    ),
    "tokens": (_tokens(8), {"whisper": "Not on your own drawing.", "handed_in": True}),
    "scanning": (replace(_tokens(3), phase="scanning", wants_board=True, actions=OTHERS), {}),
    "verdict": (
        replace(
            _tokens(4),
            phase="verdict",
            prompt="Is it a bicycle?",
            drawing=_DRAWING,
            actions=(YES, NO, REVEAL, *OTHERS),
        ),
        {},
    ),
    "over": (
        versus(
            phase="over",
            prompt="Play again?",
            winner="Cy",
            title="Cy wins!",
            gallery=tuple(
                replace(
                    _DRAWING,
                    by=NAMES[n % 3],
                    round=n // 3 + 1,
                    got=n % 2 == 0,
                    clue="glasses" if n % 2 else None,
                )
                for n in range(9)
            ),
        ),
        {},
    ),
    "coop": (
        versus(
            mode="coop",
            title="Card 4 of 10",
            track=(),
            seats=NAMES[:2],
            sides=(Side("Ana", "red", role="gives clues"), Side("Ben", "blue", role="draws")),
            tally=(True, False, True, *[None] * 7),
            shown_clue=Card("Ben, look away", ("lighthouse", "A tall thin shape, wider at the bottom.")),
        ),
        {},
    ),
    "classic": (
        versus(
            4,
            mode="classic",
            title="Word 9, for Owls",
            track=BOARD,
            sides=(Side("Owls", "teal", 18, "Ana draws", awaited=True), Side("Foxes", "pink", 7)),
            clock=Clock(60, 60, running=False),
            notice=Card("All Play: Object", ("A thing you can see or touch.",)),
        ),
        {},
    ),
}
