"""Lists the sound devices, from a process of its own since a frozen sound server hangs whoever asks."""

from assistant.audio.child import Parent, serve
from assistant.audio.devices.portaudio import describe_devices


def answer(parent: Parent) -> None:
    parent.send(describe_devices())
    # The parent ends this process once it has the answer.
    parent.receive()


if __name__ == "__main__":
    serve(answer)
