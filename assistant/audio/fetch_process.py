"""Prepares a model during a game. In a process of its own, it prints nothing and keeps no memory."""

from assistant.audio.child import Child, Parent, serve
from models.converted import ConvertedModel
from models.download import patiently


def start_fetching(model: ConvertedModel) -> Child:
    """Returns the process, which sends one message when the model is ready. Closing it loses nothing."""
    child = Child("assistant.audio.fetch_process")
    child.send(model)
    return child


def _fetch(parent: Parent) -> None:
    with patiently():
        parent.receive().prepare()
    parent.send(True)
    # The parent ends this process once it has the answer.
    parent.receive()


if __name__ == "__main__":
    serve(_fetch)
