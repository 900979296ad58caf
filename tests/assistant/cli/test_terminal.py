import os
import select
import subprocess
import time

import pytest

from tests.assistant.cli.program import PROGRAM

pty = pytest.importorskip("pty", reason="needs a Unix terminal")
termios = pytest.importorskip("termios")
NO_DEVICES = ["--mic", "none", "--speaker", "none", "--camera", "none", "--port", "0"]


def read_until(terminal, wanted):
    seen, deadline = b"", time.monotonic() + 120
    while wanted.encode() not in seen:
        assert time.monotonic() < deadline, seen
        if select.select([terminal], [], [], 1)[0]:
            seen += (chunk := os.read(terminal, 4096))
            # A real terminal answers when it is asked where its cursor is.
            os.write(terminal, b"\x1b[2;1R" * chunk.count(b"\x1b[6n"))
    return seen


@pytest.mark.parametrize(("flags", "sign"), [([], "Ana 0  Ben 0  Cy 0"), (["--plain"], "Round 1.")])
def test_a_terminal_takes_typed_lines_and_is_left_as_it_was(flags, sign):
    terminal, program_side = pty.openpty()
    termios.tcsetwinsize(terminal, (40, 120))
    before = termios.tcgetattr(program_side)
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], program_side)
    command = [*PROGRAM, "--players", "Ana,Ben,Cy", *NO_DEVICES, *flags]
    with subprocess.Popen(command, **streams, env={**os.environ, "TERM": "xterm"}) as host:
        try:
            seen = read_until(terminal, sign)
            os.write(terminal, b"start timer\r")
            seen += read_until(terminal, "Three, two, one")
        finally:
            host.terminate()
    assert (b"\x1b" in seen) is not bool(flags)
    assert termios.tcgetattr(program_side) == before
