"""Classic on the table page and on phones: the board, and a button for every command."""

from assistant.decks import Category
from assistant.dialogue import view
from assistant.dialogue.lines import plain
from assistant.dialogue.modes.classic import wording
from assistant.dialogue.modes.classic.dealing import SHARED_SEAT
from assistant.dialogue.modes.classic.teams import strictness_actions
from assistant.dialogue.view import Action, Card, PublicView, Side
from assistant.game.classic.state import DIE_FACES, Game, Stage
from assistant.game.classic.track import Square
from assistant.game.outcome import Phase

# No square has these colours, so a mover shows on all of them.
TEAM_COLOURS = ("teal", "pink")
CORRECTING = "Put things right"


def public(game: Game) -> PublicView:
    sides = tuple(
        Side(
            each.name,
            colour,
            None if game.own_board else each.position,
            role=f"{each.picturist} draws"
            if game.has_word and each in game.sketching
            else ", ".join(each.team.players),
            awaited=each is game.turn and not game.winner,
        )
        for each, colour in zip(game.standings, TEAM_COLOURS, strict=True)
    )
    known = game.has_word or game.stage is Stage.OVER
    return PublicView(
        mode="classic",
        phase=game.phase,
        round=game.round,
        title=f"{game.winner} win!" if game.winner else f"Word {game.round}, for {game.turn.name}",
        scores={each.name: each.position for each in game.standings},
        winner=game.winner,
        sides=sides,
        track=() if game.own_board else tuple(_square(game, index) for index in range(len(game.track))),
        notice=_notice(game) if game.has_word else None,
        extras={
            "turn": game.turn.name,
            "picturist": game.turn.picturist,
            "category": game.category.value if game.category and known else None,
            "all_play": game.all_play and known,
        },
    )


def _square(game: Game, index: int) -> view.Square:
    square: Square = next(
        (each.square for each in game.standings if each.position == index), game.track[index]
    )
    kind = "all_play" if square.all_play else "" if square.category else "wild"
    kind = {0: "start", game.finish: "finish"}.get(index, kind)
    if square.category is None:
        return view.Square(kind=kind)
    return view.Square(square.category.colour, kind, square.category.label)


def _notice(game: Game) -> Card:
    heading = wording.category_label(game.word.category if game.word else game.category)
    kind = "All Play, for the game" if game.for_the_game else "All Play" if game.all_play else ""
    colour = game.turn.square.category.colour.title() if game.turn.square.category else "Wild"
    return Card(heading if game.category else "Wild", (", ".join(filter(None, (colour, kind))),))


def actions(game: Game, seat: str | None) -> list[Action]:
    team = game.team_of(seat)
    own_turn = team in (None, game.turn)
    if game.phase in (Phase.DRAWING, Phase.VERDICT):
        return _guessing(game, seat) + [Action("Nobody got it", "nobody_got_it", key="n")] * own_turn
    asked = [Action("Who's drawing?", "whose_word", group="Ask")]
    moves = _between_words(game) if own_turn else []
    return moves + asked + (_for_table(game) if seat is None else [])


def _guessing(game: Game, seat: str | None) -> list[Action]:
    team = game.team_of(seat)
    sketching = [each for each in game.standings if each in game.sketching and team in (None, each)]
    buttons = [
        Action(
            f"{each.name} got it", "team_got_it", {"team": each.name}, key=None if game.all_play else "Space"
        )
        for each in sketching
    ]
    if sketching and game.stage is Stage.DRAWING and seat not in (SHARED_SEAT, sketching[0].picturist):
        buttons.append(Action("Guess", "guess", key="g", asks="word"))
    return buttons


def _between_words(game: Game) -> list[Action]:
    if game.stage is Stage.OVER:
        return []
    buttons = []
    if game.stage is Stage.READY:
        if game.category or not game.card:
            buttons.append(Action("Start timer", "start_timer", key="Space"))
        group = CORRECTING if game.category else ""
        if game.wild:
            buttons += [Action(each.label, "choose_category", {"category": each}, group) for each in Category]
    rolling = game.stage is Stage.OPENING or (game.stage is Stage.ROLLING and not game.own_board)
    if game.stage in (Stage.OPENING, Stage.ROLLING) or game.rolled_from is not None:
        group = "" if rolling else "Our own die"
        buttons += [Action(f"Rolled {n}", "rolled", {"pips": str(n)}, group) for n in range(1, DIE_FACES + 1)]
    if game.stage in (Stage.OPENING, Stage.ROLLING):
        buttons.append(Action("Roll for us", "roll_die", group="" if rolling else "Our own die"))
    if game.stage is not Stage.OPENING:
        buttons += _squares("Our own board" if rolling or game.stage is Stage.READY else "")
    return buttons


def _squares(group: str) -> list[Action]:
    def landed(square: Square) -> Action:
        slots = {"square": str(square.category), **({"kind": "all_play"} if square.all_play else {})}
        label = plain(wording.square_name(square))
        return Action(label[0].upper() + label[1:], "landed", slots, group)

    return [
        *(landed(Square(category, all_play)) for all_play in (False, True) for category in Category),
        *(Action(kind.title(), "landed", {"kind": kind}, group) for kind in ("wild", "finish")),
    ]


def _for_table(game: Game) -> list[Action]:
    buttons = []
    if game.round > 1 or game.winner:
        buttons.append(Action("That doesn't count", "overrule", group=CORRECTING))
        buttons += [
            Action(f"{each.name} got the last word", "team_got_it", {"team": each.name}, CORRECTING)
            for each in game.standings
        ]
    else:
        buttons += [
            Action(f"{each.name} go first", "go_first", {"team": each.name}, "Players")
            for each in game.standings
        ]
    if game.winner:
        return buttons
    for each in game.standings:
        buttons.append(
            Action(f"Add to {each.name}", "join_team", {"team": each.name}, "Players", asks="name")
        )
        for name in each.team.players:
            if name != each.picturist:
                buttons.append(Action(f"{name} draws instead", "set_picturist", {"player": name}, "Players"))
            buttons.append(Action(f"Remove {name}", "leave", {"player": name}, "Players"))
    for thing, own in (("die", game.own_die), ("board", game.own_board)):
        label = f"Use the host's {thing}" if own else f"Use our own {thing}"
        buttons.append(Action(label, f"set_{thing}", {"switch": "off" if own else "on"}, f"Our own {thing}"))
    return buttons + strictness_actions("Strictness")
