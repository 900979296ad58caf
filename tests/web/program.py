"""The real program, with no devices but its pages."""

import json
import os
import subprocess
import sys
import threading

from tests.web.host import read_qr_code


class Program:
    def __init__(self, home, *arguments, settings=""):
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_text(f'lan_address = "127.0.0.1"\n{settings}', encoding="utf-8")
        devices = [word for device in ("--mic", "--speaker", "--camera") for word in (device, "none")]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "assistant", "play", "--json", "--port", "0", *devices, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env={**os.environ, "SKETCHHOST_HOME": str(home)},
        )
        self.said = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self._process.stdout:
            self.said.append(json.loads(line))

    def __enter__(self):
        notes = []
        for note in self._process.stderr:
            if note.startswith("Table page: "):
                self.table_url = note.split()[2]
                return self
            notes.append(note)
        raise AssertionError(f"The program didn't serve its pages: {''.join(notes)}")

    def __exit__(self, *exception):
        self._process.terminate()
        self._process.wait()
        self._reader.join()
        with self._process:
            notes = self._process.stderr.read()
        print(*(line["say"] for line in self.said), notes, sep="\n")
        assert "Traceback" not in notes


def scan_in(phone, table, seat):
    phone.goto(read_qr_code(table.get_by_alt_text(f"QR code for {seat}").screenshot()))
    phone.wait_for_selector("body.playing")
