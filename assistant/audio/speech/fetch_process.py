"""Installs a Piper voice during a game. In a process of its own, it prints nothing and keeps no memory."""

from assistant.audio.child import Parent, serve
from models import piper


def fetch(parent: Parent) -> None:
    piper.install(parent.receive())
    parent.send(True)
    # The parent ends this process once it has the answer.
    parent.receive()


if __name__ == "__main__":
    serve(fetch)
