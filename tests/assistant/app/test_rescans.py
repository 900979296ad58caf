import threading

from assistant.dialogue.state.preferences import Route
from fixtures.party import Party
from models.sketch.recogniser import Recogniser
from tests.assistant.cli.program import drawing_of


def test_no_second_look_at_a_picture_runs_on_the_games_thread(home, tmp_path, monkeypatch, capsys):
    party = Party(home, "free", ["Ana", "Ben", "Cy"], phones=[], route=Route.CARDS)
    party.type("learn the word Biscuit")
    party.type(*(f"/show {drawing_of(word, tmp_path)}" for word in ("sun", "ladder", "snowman")))
    threads, look = set(), Recogniser.look

    def noted(*arguments):
        threads.add(threading.current_thread())
        return look(*arguments)

    with monkeypatch.context() as patched:
        patched.setattr(Recogniser, "look", noted)
        party.type("done")
    assert party.talk.vocabulary.taught == ("Biscuit",)
    party.type("done", "both on Ben", "both on Cy", "both on Ana", f"/show {drawing_of('house', tmp_path)}")
    monkeypatch.setattr(Recogniser, "look", noted)
    party.type("why did you guess that", "describe the shapes", "it's upside down")
    party.close()
    said = capsys.readouterr().out
    assert said.index("Now I know Biscuit") < said.index("What counted most") < said.index("in shapes")
    assert party.talk.game.boards["Ana"].sighting.guesses[0][0] != "house"
    assert threads and threading.main_thread() not in threads
