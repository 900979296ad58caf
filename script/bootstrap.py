"""Installs system packages, then .venv with the extras named as arguments. Standard library only."""

import ctypes.util
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import BinaryIO

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN, ENDING = (VENV / "Scripts", ".exe") if sys.platform == "win32" else (VENV / "bin", "")
PYTHON, PROGRAM = BIN / f"python{ENDING}", BIN / f"sketchhost{ENDING}"
VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
# Compiling these needs tools that a family doesn't have, and fails with pages of errors.
ONLY_READY_MADE = "cryptography,numpy,onnx,onnxruntime,opencv-python-headless,pi-heif,pillow,soxr,uharfbuzz"
# onnxruntime and OpenCV have no wheels for an older one.
OLDEST_MACOS = 13
DECLINED = VENV / "declined-system-packages"

INSTALL_COMMANDS = {
    "apt-get": "apt-get install -y -qq --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}


@dataclass(frozen=True)
class Need:
    is_met: Callable[[], object]
    # Under each of INSTALL_COMMANDS, in that order.
    packages: tuple[str, str, str]


def program(name: str) -> Callable[[], object]:
    return lambda: shutil.which(name, path=f"{os.environ.get('PATH', '')}:/usr/sbin:/sbin")


def library(name: str) -> Callable[[], object]:
    return lambda: ctypes.util.find_library(name)


def has_alsa_pulse_plugin() -> bool:
    plugin = "alsa-lib/libasound_module_pcm_pulse.so"
    return any(any(Path("/usr").glob(f"{folder}/{plugin}")) for folder in ("lib*", "lib/*"))


TO_PLAY = (
    Need(library("portaudio"), ("libportaudio2", "portaudio", "portaudio")),
    Need(program("espeak-ng"), ("espeak-ng", "espeak-ng", "espeak-ng")),
    Need(
        lambda: find_spec("ensurepip"),
        (f"python{VERSION}-venv", "python3-libs", "python"),
    ),
)
TO_TEST = (
    Need(program("pulseaudio"), ("pulseaudio", "pulseaudio", "pulseaudio")),
    Need(program("pacat"), ("pulseaudio-utils", "pulseaudio-utils", "libpulse")),
    Need(has_alsa_pulse_plugin, ("libasound2-plugins", "alsa-plugins-pulseaudio", "alsa-plugins")),
    Need(program("flite"), ("flite", "flite", "flite")),
    Need(program("chromium"), ("chromium", "chromium", "chromium")),
    Need(
        lambda: any(Path("/usr/share/fonts").rglob("DejaVuSans.ttf")),
        ("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu"),
    ),
    Need(program("ip"), ("iproute2", "iproute", "iproute2")),
)


def install_system_packages(needs: tuple[Need, ...]) -> None:
    """Installs what is missing. A failure is not fatal: without sound, a game can be typed and read."""
    missing = [need for need in needs if not need.is_met()]
    if not missing:
        return
    manager = next(filter(shutil.which, INSTALL_COMMANDS), None)
    column = list(INSTALL_COMMANDS).index(manager) if manager else 0
    packages = [need.packages[column] for need in missing]
    if manager is None:
        print(f"Install these with your system's package manager (Debian's names): {' '.join(packages)}")
        return
    command = [*INSTALL_COMMANDS[manager].split(), *packages]
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not sudo or agrees_to(shlex.join(sudo + command)):
        print(f"Installing {', '.join(packages)}.")
        if manager == "apt-get":
            # A fresh system has no package lists, and another installer may be at work.
            subprocess.run([*sudo, "apt-get", "update", "-qq"])
            command = ["env", "DEBIAN_FRONTEND=noninteractive", *command, "-oDPkg::Lock::Timeout=300"]
        if subprocess.run(sudo + command).returncode == 0:
            return
    print(f"Some system packages are missing. Run: sudo {INSTALL_COMMANDS[manager]} {' '.join(packages)}")


def agrees_to(command: str) -> bool:
    if DECLINED.exists() or not sys.stderr.isatty() or not shutil.which("sudo"):
        return False
    try:
        with Path("/dev/tty").open() as keyboard:
            print(f"Some system packages are missing. Run `{command}`? [Y/n] ", end="", flush=True)
            agreed = keyboard.readline().lower() in ("\n", "y\n", "yes\n")
    except OSError:
        return False
    if not agreed:
        VENV.mkdir(exist_ok=True)
        DECLINED.touch()
    return agreed


def install_python_packages(extras: list[str]) -> None:
    # script/run compares the base stamp itself. The path counts because an environment can't be moved.
    wanted = os.fsencode(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    stamps = [VENV / f"installed-{name}" for name in ("base", *extras)]
    is_whole = PYTHON.exists() and PROGRAM.exists()
    if is_whole and all(stamp.exists() and stamp.read_bytes() == wanted for stamp in stamps):
        return
    was_moved = stamps[0].exists() and not stamps[0].read_bytes().startswith(os.fsencode(ROOT) + b"\n")
    if was_moved or (not stamps[0].exists() and has_another_python()) or not has_pip():
        print(f"Making a Python environment in {VENV}.")
        # Emptying the folder would also forget a "no" that was just given.
        clear = ["--clear"] if BIN.exists() else []
        if subprocess.run([sys.executable, "-m", "venv", *clear, str(VENV)]).returncode:
            sys.exit(f"Can't make {VENV}: see above.")
    print("Installing Python packages. This takes a minute or two, once.")
    project = f".[{','.join(extras)}]" if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    command = [*pip, "--only-binary", ONLY_READY_MADE, "--editable", project]
    done = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, errors="replace")
    print(done.stderr, end="")
    if done.returncode:
        sys.exit(f"Can't install the Python packages: {why_pip_failed(done.stderr)}.")
    # On Windows, Python before 3.13 misreads this file if the checkout's path has an accent in it.
    for pointer in VENV.glob("Lib/site-packages/*sketchhost*.pth"):
        pointer.write_text("../../..\n")
    # pip compiles no editable package, and where Python may not cache bytecode, every start would.
    subprocess.run(
        [PYTHON, "-m", "compileall", "-q", "assistant", "intents", "vision", "models"],
        cwd=ROOT,
        stdout=sys.stderr,
    )
    for stamp in stamps:
        stamp.write_bytes(wanted)


def has_pip() -> bool:
    return (
        PYTHON.exists() and subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0
    )


def has_another_python() -> bool:
    with suppress(OSError):
        return f"version = {VERSION}." not in (VENV / "pyvenv.cfg").read_text(encoding="utf-8")
    return False


def why_pip_failed(errors: str) -> str:
    if re.search("No space left|not enough space", errors):
        return "the disk is full. Make room, and start again"
    # Offline, pip also ends by saying that it found no version.
    if re.search("connection broken|ConnectionError|SSLError|ProxyError|[Tt]imed out", errors):
        return "the package index can't be reached. Check the connection, and start again"
    if missing := re.search(r"No matching distribution found for ([\w.-]+)", errors):
        system = f"Python {VERSION} on {platform.system()} {platform.machine()}"
        return f"{missing[1]} is not made for {system}. {what_this_system_needs()}, and start again"
    return "see above"


def what_this_system_needs() -> str:
    macos = platform.mac_ver()[0].partition(".")[0]
    if macos and int(macos) < OLDEST_MACOS:
        return f"Update macOS to version {OLDEST_MACOS} or later"
    if sysconfig.get_platform() == "win-arm64":
        return "Install Python 3.13 for x64, which Windows on Arm can run, in place of the ARM64 one"
    return "Install a 64-bit Python 3.13"


def try_to_lock(file: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            # Past the end, since Windows lets nobody else read a locked byte.
            file.seek(1 << 20)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def main(extras: list[str]) -> None:
    # The system frees this lock when its holder dies, and it needs no file of its own.
    with Path(__file__).open("rb", buffering=0) as lock:
        if not try_to_lock(lock):
            print("Waiting for another start of sketchhost to finish setting up.", flush=True)
            while not try_to_lock(lock):
                time.sleep(0.1)
        # Elsewhere the wheels bring PortAudio, and the system has voices of its own.
        if sys.platform == "linux":
            install_system_packages(TO_PLAY + TO_TEST if "dev" in extras else TO_PLAY)
        install_python_packages(extras)


if __name__ == "__main__":
    sys.stdout = sys.stderr
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Can't set up: {error}")
