"""A private PulseAudio server in place of hardware, which the program reaches through PortAudio.

What is played into the sink `table` comes out of the default microphone. `room` is the default speaker.
"""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from bisect import bisect
from contextlib import suppress
from pathlib import Path

import numpy as np

from assistant.audio.child import die_with_parent
from intents.recordings import SAMPLE_RATE_HZ

NEEDS = "needs pulseaudio, pulseaudio-utils and libasound2-plugins"
AUDIBLE = 0.01
BLOCK_BYTES = 4 * SAMPLE_RATE_HZ // 100
RAW = ["--raw", "--format=float32le", f"--rate={SAMPLE_RATE_HZ}", "--channels=1", "--latency-msec=20"]
SINKS = {"table": "rate=48000", "room": "rate=44100", "earbuds": "rate=48000"}


def is_available():
    return all(map(shutil.which, ("pulseaudio", "pactl", "pacat")))


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.02)
    return result


class Rig:
    def __init__(self):
        # Short, since a socket's path may have only about a hundred characters.
        self.folder = Path(tempfile.mkdtemp(prefix="rig"))
        (self.folder / "alsa.conf").write_text("pcm.pulse { type pulse }\npcm.default { type pulse }\n")
        (self.folder / "client.conf").write_text("autospawn = no\nenable-shm = no\n")
        self.environment = {
            "PULSE_SERVER": f"unix:{self.folder}/socket",
            "PULSE_CLIENTCONFIG": str(self.folder / "client.conf"),
            "PULSE_COOKIE": str(self.folder / "cookie"),
            # In place of the system's whole configuration, so that no real card is touched.
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),
        }
        self._server = None
        self._clients = []
        self._modules = {}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        socket = self.folder / "socket"
        socket.unlink(missing_ok=True)
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(self.folder))
        modules = [
            f"module-null-sink sink_name={name} {SINKS[name]} norewinds=1" for name in ("room", "table")
        ]
        modules += [
            # Leads to the table, and can be recorded without the table's hiss and echo.
            "module-remap-sink sink_name=players master=table",
            "module-remap-source source_name=mic master=table.monitor",
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
        ]
        options = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm --realtime=no"
        self._server = subprocess.Popen(
            ["pulseaudio", *options.split(), *(f"--load={module}" for module in modules)],
            env=os.environ | private | {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={os.devnull}"},
            stderr=subprocess.DEVNULL,
            preexec_fn=die_with_parent,
        )
        wait_until(socket.exists, "PulseAudio to start")
        self.pactl("set-default-source", "mic")
        self.pactl("set-default-sink", "room")
        self._add_hiss()

    def stop(self):
        for process in filter(None, [self._server, *self._clients]):
            process.kill()
            process.wait()
        self._server, self._clients = None, []

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def plug(self, sink):
        about = f"sink_properties=device.description=Wireless-{sink}"
        arguments = f"sink_name={sink} {SINKS[sink]} norewinds=1 {about}"
        self._modules[sink] = self.pactl("load-module", "module-null-sink", arguments).strip()

    def unplug(self, sink):
        self.pactl("unload-module", self._modules.pop(sink))

    def pactl(self, *arguments):
        environment = os.environ | self.environment
        return subprocess.check_output(["pactl", *arguments], env=environment, text=True, timeout=30)

    def streams(self):
        """The clients that have a device open, other than the rig's own."""
        listed = self.pactl("list", "sink-inputs") + self.pactl("list", "source-outputs")
        return [line for line in listed.splitlines() if "application.name" in line and "pacat" not in line]

    def say(self, samples):
        """Returns when the sound has been played at the table."""
        player = self._client("--playback", "--device=players", "--latency-msec=1000", stdin=subprocess.PIPE)
        player.communicate(np.pad(samples, SAMPLE_RATE_HZ // 10).astype(np.float32).tobytes(), timeout=120)

    def record(self, sink):
        return Recording(self._client("--record", f"--device={sink}.monitor", stdout=subprocess.PIPE))

    def add_echo(self, gain):
        """From now on the microphone hears the speaker."""
        arguments = "source=room.monitor sink=table latency_msec=80 adjust_time=0"
        self.pactl("load-module", "module-loopback", arguments)
        newest = self.pactl("list", "short", "sink-inputs").splitlines()[-1].split()[0]
        self.pactl("set-sink-input-volume", newest, f"{gain:.3f}")

    def _add_hiss(self):
        """No working microphone gives only zeros."""
        hiss = np.random.default_rng(0).normal(0, 3e-4, SAMPLE_RATE_HZ * 4).astype(np.float32).tobytes()
        player = self._client("--playback", "--device=table", "--latency-msec=500", stdin=subprocess.PIPE)
        threading.Thread(target=_write_for_ever, args=(player.stdin, hiss), daemon=True).start()

    def _client(self, *options, **pipes):
        client = subprocess.Popen(
            ["pacat", *RAW, *options],
            env=os.environ | self.environment,
            stderr=subprocess.DEVNULL,
            preexec_fn=die_with_parent,
            **pipes,
        )
        self._clients.append(client)
        return client


def _write_for_ever(pipe, data):
    with suppress(OSError), pipe:
        while True:
            pipe.write(data)


class Recording:
    """What comes out of a sink, in blocks of 10 ms, each with the time at which it arrived."""

    def __init__(self, process):
        self._blocks = []
        self._times = []
        self.loud_times = []
        threading.Thread(target=self._read, args=(process.stdout,), daemon=True).start()
        wait_until(lambda: self._blocks, "a recording to start")

    def _read(self, pipe):
        with pipe:
            while len(data := pipe.read(BLOCK_BYTES)) == BLOCK_BYTES:
                self._times.append(time.perf_counter())
                self._blocks.append(np.frombuffer(data, np.float32))
                if np.abs(self._blocks[-1]).max() > AUDIBLE:
                    self.loud_times.append(self._times[-1])

    def samples(self):
        return np.concatenate(list(self._blocks))

    def loud_seconds(self):
        return len(self.loud_times) / 100

    def first_word_after(self, moment):
        """When a voice was first heard, if yet. Unlike the cues before a line, it has sound below 300 Hz."""
        for at in range(bisect(self._times, moment) + 2, len(self._blocks)):
            recent = np.concatenate(self._blocks[at - 2 : at + 1])
            spectrum = np.abs(np.fft.rfft(recent * np.hanning(len(recent))))
            if spectrum[: 300 * len(recent) // SAMPLE_RATE_HZ].max() > max(1, spectrum.max() / 5):
                return self._times[at]
        return None

    def wait_for_quiet(self, seconds=0.5):
        """By the recording's own length, so that a stalled machine is not taken for silence."""
        blocks = round(seconds * 100)
        enough = len(self._blocks) + blocks
        wait_until(
            lambda: len(self._blocks) >= enough and np.abs(self._blocks[-blocks:]).max() <= AUDIBLE, "silence"
        )
