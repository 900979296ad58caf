from hypothesis import given
from hypothesis import strategies as st

from assistant.dialogue.views.view import Action
from assistant.web.shortcuts import Shortcuts

ACTIONS = st.builds(
    Action,
    label=st.text(max_size=6),
    intent=st.just("any"),
    group=st.sampled_from(["", "Ask", "Speech"]),
    key=st.sampled_from([None, None, None, "y", "1", "Space"]),
)


@given(st.lists(st.lists(ACTIONS, max_size=120), max_size=3))
def test_every_command_gets_a_key_of_its_own(screens):
    shortcuts = Shortcuts()
    for actions in screens:
        keys = [action.key for action in shortcuts.assign(actions)]
        assert None not in keys
        assert len(set(keys)) == len(keys)
        assert not any(other.startswith(f"{key} ") for key in keys for other in keys)
        assert {action.key for action in actions} & {"Space"} <= set(keys)
        assert not any(key[0].islower() for key in keys)


def test_a_key_stays_with_its_command_as_others_come_and_go():
    shortcuts = Shortcuts()
    score, skip = Action("Score", "score", group="Ask"), Action("Skip", "skip", group="Ask")
    assert [action.key for action in shortcuts.assign([score])] == ["A s"]
    assert [action.key for action in shortcuts.assign([skip])] == ["A k"]
    assert [action.key for action in shortcuts.assign([Action("Go", "go"), skip, score])] == [
        "1",
        "A k",
        "A s",
    ]


def test_eight_players_tokens_can_all_be_moved_by_key():
    moves = [Action(f"Move {number}", "move_token", group="Move a token") for number in range(96)]
    assert len({action.key for action in Shortcuts().assign(moves)}) == 96
