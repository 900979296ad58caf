"""What a table chooses for good (`Preferences`) and for one game (`Options`), and its `Memory`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from assistant.game.challenges import Challenge
from intents.expectation import DEFAULT_WAKE_WORD, SHORTEST_PAUSE_SECONDS

RATE_WPM_RANGE = (80, 400)
VOLUME_RANGE = (0.1, 1.0)
STRETCH_RANGE = (1.0, 10.0)
SECONDS_RANGE = (3, 3600)
SPEECH_PAUSE_RANGE = (SHORTEST_PAUSE_SECONDS, 3.0)
SPACES_RANGE = (1, 200)


class Detail(StrEnum):
    BRIEF = "brief"
    NORMAL = "normal"
    FULL = "full"


class Route(StrEnum):
    """How a clue reaches a player."""

    CARDS = "cards"
    SCREEN = "screen"
    PHONE = "phone"
    HEADPHONES = "headphones"
    # A printed card's code is shown to the camera, and read out by phone or headphones.
    CODES = "codes"


class Penalty(StrEnum):
    """What a foul costs in Co-Op."""

    NONE = "none"
    TIME = "time"
    CARD = "card"


class ClueColour(StrEnum):
    RED = "red"
    BLUE = "blue"


@dataclass(frozen=True)
class Preferences:
    wake_word: str = DEFAULT_WAKE_WORD
    accessible: bool = False
    accessible_players: tuple[str, ...] = ()
    rate_wpm: int = 175
    volume: float = 0.8
    detail: Detail = Detail.NORMAL
    pronunciations: Mapping[str, str] = field(default_factory=dict)
    timers: bool = True
    time_stretch: float = 1.0
    player_time_stretch: Mapping[str, float] = field(default_factory=dict)
    draw_seconds: int = 30
    speed_round_seconds: int = 10
    coop_seconds: int = 60
    practice_seconds: int = 30
    classic_seconds: int = 60
    spaces: int = 18
    left_out_challenges: tuple[Challenge, ...] = ()
    referee: bool = True
    music: bool = True
    speech_pause_seconds: float = SHORTEST_PAUSE_SECONDS

    def stretch_for(self, player: str | None) -> float:
        return self.player_time_stretch.get(player or "", self.time_stretch)


@dataclass(frozen=True)
class Options:
    challenges: bool = False
    clue_colour: ClueColour = ClueColour.RED
    route: Route = Route.CARDS
    player_routes: Mapping[str, Route] = field(default_factory=dict)
    colours: Mapping[str, str] = field(default_factory=dict)
    # The table's own words, dealt in place of the deck's, each with its category or none.
    words: Mapping[str, str] = field(default_factory=dict)
    easy: bool = False
    player_easy: Mapping[str, bool] = field(default_factory=dict)
    longer_timers: bool = False
    penalty: Penalty = Penalty.NONE

    def easy_for(self, players: Iterable[str]) -> bool:
        """Whether these players' word is to be easy.

        A word that several must draw or know is easy if any of them needs it to be.
        """
        return any(self.player_easy.get(player, self.easy) for player in players)

    def route_for(self, player: str) -> Route:
        return self.player_routes.get(player, self.route)


@dataclass(frozen=True)
class Memory:
    best_scores: Mapping[str, int] = field(default_factory=dict)
    # By deck: the words dealt since it was last used up.
    used_words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
