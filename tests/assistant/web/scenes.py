"""Views that between them put every scene of both pages on show."""

import io
from dataclasses import replace
from functools import cache

from PIL import Image

from assistant.coop import recipes
from assistant.dialogue.views.view import (
    Action,
    Answer,
    Award,
    Card,
    Clock,
    Dictation,
    DrawingView,
    LessonView,
    Lobby,
    Message,
    ModeOffer,
    Move,
    Pen,
    PublicView,
    Region,
    Roll,
    RoundResult,
    Scene,
    SeatView,
    Sheet,
    Side,
    Square,
    TokenView,
    Turn,
)  # fmt: skip

NAMES = (
    "Ana",
    "Ben",
    "Cy",
    "Bartholomew",
    "Anastasia-Rose",
    "Maximiliana-Josephine",
    "Grandma Jo",
    "Muhammad",
)
COLOURS = ("red", "blue", "green", "yellow", "orange", "purple", "pink", "teal")
CATEGORIES = {
    "yellow": "Object",
    "blue": "Person, Place or Animal",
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
WORDS = ("bicycle", "house", "snowman", "sun", "ladder", "fish", "envelope", "umbrella")
GUESSES = (("eyeglasses", 0.21), ("motorbike", 0.08), ("binoculars", 0.004), ("car", 0.001))
CLUE = Card("Your clue", ("hot air balloon",))
PICTURED = replace(CLUE, picture="M0,1000 0,400 500,0 1000,400 1000,1000 0,1000")
CHALLENGE = Card("No Peeking!", ("Draw with your eyes shut.",))
REASONS = ("Drawing guessed", "Plus on Ben", "Minus on Maximiliana-Josephine", "Beat every minus")
MODES = (
    ModeOffer("versus", "Versus", "Draw against the clock, then bet on what the AI gets.", "3 to 8 players"),
    ModeOffer("free", "Free Play", "Versus, with no timer and no challenges.", "3 to 8 players"),
    ModeOffer("coop", "Co-Op", "Describe it in shapes, and beat the AI together.", "1 to 8 players"),
    ModeOffer("practice", "Practice", "The AI guesses while you draw.", "1 player"),
    ModeOffer("classic", "Classic", "Two teams and a die. People do the guessing.", "3 or more players"),
)
AWARDS = tuple(
    Award("The Misunderstood Genius", name, "Drew 3 words that the world wasn't ready for.") for name in NAMES
)

NEEDS = "Fetch paper and a dark pen for everyone."

START = Action("Start timer", "start_timer", key="Space")
YES = Action("Yes", "yes", key="y")
NO = Action("No", "no", key="n")
REVEAL = Action("It was…", "reveal_clue", asks="word")
PAUSE = Action("Pause", "pause_timer")
GUESS = Action("Guess", "guess", asks="word")
JOIN = Action("Add a player", "join", group="Players", asks="name")
OTHERS = (
    Action("Score", "score", group="Ask"),
    Action("Why?", "why", group="Ask"),
    Action("Repeat", "repeat", group="Ask", key="r"),
    Action("Undo", "undo", group="Put things right", key="u"),
    Action("Slower", "speech_rate", {"change": "slower"}, group="Speech"),
    Action("Ana has to go", "leave", {"player": "Ana"}, "Players"),
    JOIN,
)


@cache
def picture(word="bicycle", kind="PNG"):
    file = io.BytesIO()
    Image.fromarray(recipes.picture(recipes.recipes()[word if word in WORDS else "sun"], 1)).save(file, kind)
    return file.getvalue()


def versus(players=3, **changes):
    spaces = (5, 6, 9, 0, 17, 12, 5, 1)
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


def drawing(**changes):
    return versus(**{"phase": "drawing", "prompt": "Draw!", "actions": OTHERS, **changes})


def seats(public, **changes):
    views = [
        SeatView(name, colour, actions=public.actions)
        for name, colour in zip(public.seats, COLOURS, strict=False)
    ]
    return [replace(view, **changes) for view in views]


def tokens(players):
    names = NAMES[:players]
    return tuple(
        TokenView(by, token, names[(index + step) % players] if players < 8 or index < 4 else names[step])
        for index, by in enumerate(names)
        for token, step in (("plus", 1), ("minus", 2))
    )


def judged(index, players=3, **changes):
    name, word, got = NAMES[index], WORDS[index], index % 2 == 0
    on_it = [replace(each, won=got == (each.token == "plus")) for each in tokens(players) if each.on == name]
    guesses = ((word if got else "hot air balloon", 0.62), *GUESSES)
    return replace(DrawingView(word, name, 2, guesses, "", word, got, tokens=tuple(on_it)), **changes)


def result(players):
    moves = [
        Move(side.name, max(0, side.space - earned), side.space, REASONS[:earned])
        for side, earned in zip(versus(players).sides, (2, 1, 4, 0, 3, 4, 1, 1), strict=False)
    ]
    return RoundResult(2, tuple(moves), tuple(judged(index, players) for index in range(players)))


def bets(players):
    names = NAMES[:players]
    view = versus(players, phase="tokens", prompt="Ana, where does your minus go?")
    return replace(
        view,
        sides=(replace(view.sides[0], awaited=True), *(replace(side, done=True) for side in view.sides[1:])),
        tokens=(tokens(players)[0], *tokens(players)[2:]),
        drawings=tuple(DrawingView(word, name, 3) for word, name in zip(WORDS[:7], names, strict=False)),
        actions=(
            *(Action(f"Minus on {on}", "place_token", {"token": "minus", "on": on}) for on in names[1:]),
            *(Action(f"To {on}", "move_token", {"token": "plus", "on": on}, "Move") for on in names[2:]),
            *OTHERS,
        ),
    )


def lobby(players, mode, prompt, *awaited):
    choices = [Action(each.title, "choose_mode", {"mode": each.mode}, "Mode") for each in MODES]
    choices += [Action(n.title(), "set_length", {"length": n}, "Length") for n in ("short", "normal", "long")]
    view = versus(players, mode=mode, phase="setup", track=(), title="Welcome!", prompt=prompt)
    return replace(
        view,
        lobby=Lobby(MODES, 18, "normal", NEEDS, "Year 4 spellings, autumn term.csv, 25 words", True),
        actions=(*awaited, *choices, *OTHERS),
    )


def over(players):
    view = versus(players, phase="over", prompt="Play again?", winner="Cy", title="Cy wins!")
    gallery = tuple(judged(n % players, players, round=n // players + 1) for n in range(players * 5))
    return replace(
        view, gallery=gallery, awards=AWARDS[:players], actions=(Action("Play again", "play_again"), *OTHERS)
    )


def classic(turn, foxes_draw="", **changes):
    owls = Side("Owls", "teal", 18, members=NAMES[:2] + NAMES[6:], picturist="Ana")
    foxes = Side("Foxes", "pink", 7, members=NAMES[2:6], picturist=foxes_draw)
    fixed = {"mode": "classic", "title": "Word 9, for Owls", "track": BOARD, "sides": (owls, foxes)}
    return versus(8, **{**fixed, "turn": turn, **changes})


def coop(**changes):
    sides = (Side("Ana", "red", role="gives clues"), Side("Ben", "blue", role="draws"))
    fixed = {"mode": "coop", "title": "Round 4 of 10", "track": (), "seats": NAMES[:2], "sides": sides}
    return versus(**{**fixed, "tally": (True, False, True, *[None] * 7), **changes})


READ_BACK = f"I have {', '.join(map(' in '.join, zip(NAMES, COLOURS, strict=True)))}. Is that right?"
SHEETS = tuple(Sheet(f"0.0.{name}", name) for name in NAMES)
PAD = {"may_hand_in": True, "pad": replace(SHEETS[0], pen=Pen.DOWN)}
PAUSED = {**PAD, "pad": replace(SHEETS[0], pen=Pen.PAUSED)}
TYPED = ("A big circle, with a small triangle standing on top of it", "Two dots", "windmill")
MESSAGES = tuple(Message(number, NAMES[number + 3], words) for number, words in enumerate(TYPED))
STEPS = Dictation(
    ("Draw a big square.", "Put a wide triangle on top, with its corners just past the sides."), 5
)
CORRECTIONS = tuple(
    Action(f"Change {name}'s", "correct_verdict", {"player": name}, "Put right") for name in NAMES
)
AFTER_A_ROUND = (START, *CORRECTIONS, *OTHERS)
DONE = tuple(Action(f"{name} is done", "done", {"player": name}) for name in NAMES)
PICKS = tuple(Action(label, "choose_category", {"category": label}) for label in CATEGORIES.values())
CLASS = ("Owls", "Foxes", "Bears", "Red Pandas")
WILD_CARD = Card("Wild: pick one", tuple(f"{label}: lighthouse" for label in CATEGORIES.values()))
RUNNING = Clock(2200, 3000, running=True)
GUESSED = replace(judged(0), clue=None, got=None, tokens=tuple(t for t in tokens(3) if t.on == "Ana"))
POPULAR = judged(1, tokens=tuple(TokenView(by, "minus", "Ben", won=True) for by in NAMES[2:]))
GOT_IT = tuple(Action(f"{team} got it", "team_got_it", {"team": team}) for team in ("Owls", "Foxes"))
LANDINGS = tuple(
    Action(f"{colour.title()}{kind}", "landed", {"square": colour + kind})
    for kind in ("", " All Play")
    for colour in CATEGORIES
)

# The public view, and what the seats' views add to it.
SCENES = {
    "lobby": (lobby(1, "", "Which game shall we play?"), {}),
    "full lobby": (lobby(8, "versus", READ_BACK, YES, NO), {}),
    "race": (versus(notice=CHALLENGE), {"clue": CLUE}),
    "clue": (coop(shown_clue=PICTURED), {}),
    "draw": (drawing(clock=RUNNING, notice=CHALLENGE), {"clue": PICTURED, **PAD}),
    "paused": (drawing(players=8, clock=Clock(22, 30, running=False)), {"clue": CLUE, **PAUSED}),
    "handed in": (drawing(clock=RUNNING), {"picture": "sun", "actions": (Action("Change", "take_back"),)}),
    "late": (drawing(clock=RUNNING, wants_board=True), {"heading": "You start next round"}),
    "bets": (bets(3), {"heading": "Place your tokens"}),
    "full bets": (bets(8), {"heading": "Place your tokens", "may_hand_in": True}),
    "scan": (versus(phase="scanning", wants_board=True, actions=OTHERS), {"may_hand_in": True}),
    "guess": (
        versus(phase="verdict", prompt="A bicycle?", drawing=GUESSED, actions=(YES, NO, REVEAL, *OTHERS)),
        {},
    ),
    "verdict": (versus(8, phase="scanning", drawing=judged(1, 8), wants_board=True, actions=OTHERS), {}),
    "many bets": (versus(8, phase="scanning", drawing=POPULAR, actions=OTHERS), {}),
    "why": (
        versus(drawing=judged(0, got=None, void=True, tokens=(), region=Region(0.05, 0.4, 0.5, 0.85))),
        {"whisper": "Not on your own drawing."},
    ),
    "result": (versus(result=result(3), actions=AFTER_A_ROUND), {"clue": CLUE}),
    "full result": (versus(8, result=result(8), notice=CHALLENGE, actions=AFTER_A_ROUND), {"clue": PICTURED}),
    "won": (over(3), {"outcome": "won"}),
    "lost": (over(8), {"outcome": "lost"}),
    "gallery": (versus(gallery=over(8).gallery, gallery_asked=1), {}),
    "cards": (coop(drawing=judged(2, tokens=())), {"clue": CLUE}),
    "practice": (
        drawing(
            players=1, mode="practice", track=(), clock=RUNNING, notice=Card("Draw", ("bicycle",)),
            drawing=replace(GUESSED, round=3, tokens=()), sheets=SHEETS[:1],
        ),
        PAD,
    ),
    "classic": (classic(Turn("Owls", CATEGORIES["blue"], "blue", rolls=(Roll("Owls", 5),))), {"clue": CLUE}),
    "first roll": (
        classic(Turn("Owls", CATEGORIES["blue"], "blue", rolls=(Roll("Owls", 5), Roll("Foxes", 2)))),
        {},
    ),
    "four teams": (
        replace(
            classic(Turn("Owls", "Action", "orange", rolls=tuple(Roll(team, 3) for team in CLASS))),
            sides=tuple(Side(*team, 0, picturist=team[0]) for team in zip(CLASS, COLOURS, strict=False)),
        ),
        {"clue": PICTURED},
    ),
    "own board": (classic(Turn("Owls"), actions=(*LANDINGS, *OTHERS)), {"actions": OTHERS}),
    "all play": (
        classic(
            Turn("Owls", "Action", "orange", all_play=True), "Cy", phase="drawing", prompt="Draw!",
            clock=RUNNING, actions=(PAUSE, GUESS, *GOT_IT, *OTHERS),
        ),
        {},
    ),
    "tie-break": (
        drawing(players=8, clock=RUNNING, notice=Card("Race to draw", ("owl",)), actions=(PAUSE, *DONE)),
        {**PAD, "actions": (PAUSE, *OTHERS)},
    ),
    "wild": (classic(Turn("Owls"), actions=(*PICKS, *OTHERS)), {"clue": WILD_CARD}),
    "live all play": (
        classic(
            Turn("Owls", "Action", "orange", all_play=True), "Cy", phase="drawing", clock=RUNNING,
            sheets=(SHEETS[0], SHEETS[2]), messages=MESSAGES, actions=(PAUSE, GUESS, *GOT_IT, *OTHERS),
        ),
        {"actions": (PAUSE, GUESS, *OTHERS)},
    ),
    "picturist": (
        classic(
            Turn("Owls", "Action", "orange"), phase="drawing", clock=RUNNING, sheets=SHEETS[:1],
            pads=(PAD["pad"],), pads_are_out=True, messages=MESSAGES, actions=(PAUSE, GOT_IT[0], *OTHERS),
        ),
        {"clue": CLUE, "pad": PAD["pad"]},
    ),
    "answer": (
        classic(
            Turn("Owls"), scene=Scene.ANSWER, held=True, answer=Answer("Owls", True, "hot air balloon"),
            sheets=SHEETS[:1], actions=OTHERS,
        ),
        {},
    ),
    "instructions": (
        coop(
            phase="drawing", clock=RUNNING, sheets=SHEETS[:1], messages=MESSAGES, may_instruct=True,
            actions=(PAUSE, *OTHERS),
        ),
        {"clue": CLUE, "may_instruct": True},
    ),
    "dictation": (
        coop(phase="drawing", sheets=SHEETS, dictation=STEPS, actions=(Action("Next", "next_step"), *OTHERS)),
        {**PAD, "dictation": STEPS},
    ),
    "lesson": (
        versus(
            lesson=LessonView("Biscuit", (DrawingView("fish", "", 0),), 3), pads=(PAD["pad"],),
            wants_board=True,
        ),
        {},
    ),
    "podium": (replace(over(3), scene=Scene.PODIUM, held=True, actions=OTHERS), {"outcome": "won"}),
}  # fmt: skip
