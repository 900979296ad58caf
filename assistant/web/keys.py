"""Who gets in. A seat has one key at most, and nobody else can take it while that key is out."""

import hashlib
import hmac
import json
import secrets
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from assistant.web.limits import Allowance, Refused

KEY_BYTES = 16
CODE_DIGITS = 6
# Long enough to type an address and a code with a screen reader.
CODE_SECONDS = 600
# With these, guessing at a code for its whole life succeeds 3 times in 10,000.
WRONG_CODES_PER_ADDRESS_MINUTE = 5
WRONG_CODES_PER_MINUTE = 30


@dataclass(frozen=True)
class KeyOwner:
    """Whom a key stands for: a seat, or with None the table."""

    seat: str | None


@dataclass(frozen=True)
class _Code:
    digest: str
    expires_at: float


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _find(secret: str, digests: Mapping[str | None, str]) -> KeyOwner | None:
    """Compares with every entry, in constant time."""
    wanted = _digest(secret)
    found = [seat for seat, digest in digests.items() if hmac.compare_digest(wanted, digest)]
    return KeyOwner(found[0]) if found else None


class Keys:
    """Not thread-safe: the room holds its lock around every call."""

    def __init__(self, file: Path | None, resume: bool, now: Callable[[], float]) -> None:
        self._file = file
        self._now = now
        self.table_key = secrets.token_urlsafe(KEY_BYTES)
        # The secret in the QR code. It lets a phone take a free seat, or ask for a new one.
        self.invitation = secrets.token_urlsafe(KEY_BYTES)
        # Phones look for a resumed game where they last found it.
        self.last_port: int | None = None
        self._seat_digests: dict[str, str] = {}
        self._codes: dict[str | None, _Code] = {}
        self._wrong_anywhere = Allowance(WRONG_CODES_PER_MINUTE, 60, now)
        self._wrong_from: dict[str, Allowance] = defaultdict(
            lambda: Allowance(WRONG_CODES_PER_ADDRESS_MINUTE, 60, now)
        )
        if resume:
            self._load()

    def holder(self, key: str) -> KeyOwner | None:
        digests: dict[str | None, str] = {None: _digest(self.table_key)}
        digests.update(self._seat_digests.items())
        return _find(key, digests)

    def is_taken(self, seat: str) -> bool:
        return seat in self._seat_digests

    def new_code(self, seat: str | None) -> str:
        if seat is not None:
            self.release(seat)
        while True:
            code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
            if _find(code, self._live_codes()) is None:
                self._codes[seat] = _Code(_digest(code), self._now() + CODE_SECONDS)
                return code

    def release(self, seat: str) -> None:
        if self._seat_digests.pop(seat, None):
            self._save()

    def withdraw(self, seat: str | None) -> None:
        """Ends the seat's code."""
        self._codes.pop(seat, None)

    def check_invitation(self, invitation: str) -> None:
        if not hmac.compare_digest(_digest(invitation), _digest(self.invitation)):
            raise Refused("That QR code is too old. Scan the one on the table's screen.", 403)

    def redeem_invitation(self, invitation: str, seat: str) -> tuple[KeyOwner, str]:
        self.check_invitation(invitation)
        if self.is_taken(seat):
            raise Refused(f"{seat} already has a phone. If it is you, ask the host for a new code.", 403)
        return KeyOwner(seat), self._admit(seat)

    def redeem_code(self, code: str, address: str) -> tuple[KeyOwner, str]:
        if self._wrong_anywhere.spent or self._wrong_from[address].spent:
            raise Refused("Too many wrong codes. Wait a minute, then try again.", 429)
        holder = _find("".join(filter(str.isdigit, code)), self._live_codes())
        if holder is None:
            self._wrong_anywhere.use()
            self._wrong_from[address].use()
            raise Refused(
                "That code is wrong, used or too old. Check it, or ask the host for a new one.", 403
            )
        return holder, self._admit(holder.seat)

    def remember_port(self, port: int) -> None:
        self.last_port = port
        self._save()

    def _live_codes(self) -> dict[str | None, str]:
        return {seat: code.digest for seat, code in self._codes.items() if code.expires_at > self._now()}

    def _admit(self, seat: str | None) -> str:
        self.withdraw(seat)
        if seat is None:
            return self.table_key
        key = secrets.token_urlsafe(KEY_BYTES)
        self._seat_digests[seat] = _digest(key)
        self._save()
        return key

    def _load(self) -> None:
        if self._file is None:
            return
        # A lost or damaged file costs only a new join.
        with suppress(OSError, ValueError):
            match json.loads(self._file.read_bytes()):
                case {"table": str(table), "port": int(port), "seats": dict(seats)} if (
                    len(table) >= KEY_BYTES and 0 < port < 2**16
                ):
                    self.table_key, self.last_port = table, port
                    self._seat_digests = {
                        seat: bytes.fromhex(str(kept)).hex() for seat, kept in seats.items()
                    }

    def _save(self) -> None:
        if self._file is None:
            return
        kept = {"table": self.table_key, "port": self.last_port, "seats": self._seat_digests}
        draft = self._file.with_suffix(".new")
        # A full disk must not stop the game in hand.
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            draft.touch(mode=0o600)
            draft.write_text(json.dumps(kept), encoding="utf-8")
            draft.replace(self._file)
