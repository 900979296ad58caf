from functools import cache

import pytest

from assistant.dialogue.lines import fill, wordings
from assistant.dialogue.narration.story_lines import told
from assistant.game import versus as rules
from assistant.game.boards import Judge, Result, Scan, Sighting, StopDrawing
from assistant.game.scoring import PlaceToken, Token
from assistant.game.versus.state import Join, KeepScore, Shift
from assistant.story import versus
from assistant.story.remark import remark
from fixtures.played import FOUR, played

# Each player's plus and minus. Every board has one of each, so nothing rides on any of them.
EVEN = {"Ana": ("Ben", "Cy"), "Ben": ("Cy", "Dee"), "Cy": ("Dee", "Ana"), "Dee": ("Ana", "Ben")}
ALL_DOUBT_CY = {"Ana": ("Ben", "Cy"), "Ben": ("Ana", "Cy"), "Cy": ("Dee", "Ana"), "Dee": ("Ana", "Cy")}
TWO_DOUBT_CY = {**EVEN, "Ben": ("Cy", "Cy")}


class Table:
    def __init__(self, spaces=18):
        self.games = [rules.begin(rules.Setup(FOUR, spaces))]

    def play(self, *moves):
        for move in moves:
            self.games.append(rules.apply(self.games[-1], move).game)

    def round(self, got=(), bets=EVEN, wrong=("cloud", 0.2)):
        """What is said about each board, and then about the round."""
        self.play(StopDrawing())
        if self.games[-1].host_keeps_score:
            self.play(*(PlaceToken(by, *bet) for by in bets for bet in zip(Token, bets[by], strict=True)))
        said = {}
        for name in FOUR:
            self.play(Scan(name, Sighting((("house", 0.9) if name in got else wrong,))))
            stakes = versus.stakes(self.games[-1], name)
            self.play(Judge(name, Result.GOT if name in got else Result.MISSED, "house"))
            said[name] = [each for each in (stakes, *versus.after_verdict(*self.games[-2:], name)) if each]
        return said, versus.headline(self.games)


def test_a_board_that_beats_every_minus_is_an_upset():
    said, headline = Table().round(got=["Cy"], bets=ALL_DOUBT_CY)
    assert said["Cy"] == [remark("stakes_all_against", name="Cy"), remark("upset", name="Cy")]
    assert said["Ana"] == said["Ben"] == said["Dee"] == []
    assert headline == remark("first_lead", name="Cy")


@pytest.mark.parametrize(("got", "right"), [([], ["Ana", "Ben"]), (["Cy"], ["Ben"])])
def test_those_who_bet_right_are_named(got, right):
    said, _ = Table().round(got, TWO_DOUBT_CY)
    assert said["Cy"] == [remark("stakes_against", name="Cy", count=2), remark("right", names=right)]


def test_a_comeback_is_told_when_it_takes_the_lead_and_in_the_recap():
    table = Table(spaces=12)
    table.play(Shift("Ana", 4))
    table.round()
    table.play(Shift("Cy", 3))
    assert table.round(["Cy"], ALL_DOUBT_CY)[1] == remark("comeback", name="Cy", count=4)
    table.play(Shift("Cy", 12))
    assert versus.recap(table.games)[0] == remark("recap_comeback", name="Cy", rounds=3, count=4, round=1)


def test_match_point_is_called_and_then_the_board_that_could_settle_it():
    table = Table(spaces=6)
    table.play(Shift("Ana", 4))
    assert table.round()[1] == remark("match_point", names=("Ana",), count=1)
    said, headline = table.round(["Ana"])
    assert said["Ana"][0] == remark("stakes_finish", name="Ana")
    assert said["Ben"] == [] and headline is None


def test_the_blunder_of_round_two_is_remembered_and_undone_with_its_round():
    table = Table(spaces=30)
    table.round()
    before = list(table.games)
    assert table.round(["Ana", "Cy", "Dee"], wrong=("toaster", 0.95))[0]["Ben"][0].kind == "blunder"
    table.round()
    assert table.round(["Ben"])[0]["Ana"] == [remark("still_sore", name="Ana", guess="toaster", round=2)]
    assert versus.recap(table.games)[-1] == remark(
        "recap_blunder", name="Ben", guess="toaster", round=2, word="house"
    )
    table.games = before
    assert "toaster" not in str([table.round() for _ in range(4)])


def test_a_streak_and_the_end_of_a_drought_are_noticed():
    table = Table(spaces=30)
    assert [table.round(["Ana"], wrong=("cloud", 0.1))[0]["Ana"] for _ in range(3)] == [
        [],
        [],
        [remark("streak", name="Ana", count=3)],
    ]
    assert table.round(["Ana", "Ben"])[0]["Ben"] == [remark("at_last", name="Ben")]


def test_a_table_that_keeps_its_own_score_hears_nothing_of_bets_or_the_lead():
    table = Table()
    table.play(KeepScore(False))
    assert table.round(["Ana"]) == ({name: [] for name in FOUR}, None)


def test_a_player_who_never_drew_still_has_an_award():
    table = Table(spaces=5)
    table.round(["Ana"])
    table.play(Join("Eve"), Shift("Ana", 5))
    assert [(each.name, each.kind) for each in versus.awards(table.games)][-1] == ("Eve", "good_sport")


@cache
def random_game(seed):
    return played("versus", seed, (*FOUR, "Eve", "Fay", "Gus", "Hal")[: 3 + seed % 6])


@pytest.mark.parametrize("seed", range(12))
def test_every_remark_can_be_said_in_all_its_wordings(seed):
    games, moves = random_game(seed)
    remarks = versus.recap(games)
    for count, move in enumerate(moves, 1):
        if isinstance(move, Judge):
            before, after = games[count - 1 : count + 1]
            remarks += [versus.stakes(before, move.player), versus.headline(games[: count + 1])]
            remarks += versus.after_verdict(before, after, move.player)
    for line in map(told, filter(None, remarks)):
        assert all(len(fill(text, line.values).split()) <= 18 for text in wordings()[line.key].say), line


@pytest.mark.parametrize("seed", range(12))
def test_awards_agree_with_the_moves(seed):
    games, moves = random_game(seed)
    players = list(games[-1].positions)
    got, right = dict.fromkeys(players, 0), dict.fromkeys(players, 0)
    for game, move in zip(games, moves, strict=False):
        if isinstance(move, Judge):
            got[move.player] += move.result is Result.GOT
            bets = [bet for bet in game.round.tokens if bet.on == move.player]
            for bet in bets:
                right[bet.by] += (bet.token is Token.PLUS) == (move.result is Result.GOT)
    awards = versus.awards(games)
    assert [each.name for each in awards] == players
    (master,) = [each for each in awards if each.kind == "old_master"][:1]
    assert master.details["got"] == got[master.name] == max(got.values())
    for reader in (each for each in awards if each.kind == "mind_reader"):
        assert reader.details["count"] == right[reader.name] == max(right.values())
