"""Runs the real program, as a script would."""

import json
import subprocess
import sys

import cv2

from assistant.coop.recipes import picture, recipes

PROGRAM = [sys.executable, "-P", "-m", "assistant"]
TOKENS = [
    "Ana places plus on Ben", "Ana places minus on Cy", "Ben places plus on Ana", "Ben places minus on Cy",
    "Cy places plus on Ana", "Cy places minus on Ben",
]  # fmt: skip


def run(*arguments, typed=(), **options):
    text = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
    done = subprocess.run([*PROGRAM, *map(str, arguments)], input=text, capture_output=True, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def play(*arguments, typed=(), **options):
    done = run("--typed", "--json", *arguments, typed=typed, **options)
    assert done.returncode == 0, done.stderr
    return json_lines(done)


def start(*arguments, **options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    return subprocess.Popen([*PROGRAM, "--typed", "--json", *arguments], **pipes, **options)


def state(line):
    return {key: value for key, value in line.items() if key != "say"}


def drawing_of(word, folder):
    path = folder / f"{word}.png"
    path.write_bytes(cv2.imencode(".png", picture(recipes()[word], seed=1))[1].tobytes())
    return path
