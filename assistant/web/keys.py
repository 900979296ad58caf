"""Who gets in. A seat has one key at most, and nobody else can take it while that key is out."""

import secrets
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from assistant.web import key_file
from assistant.web.digests import digest, owners_of
from assistant.web.key_file import SavedKeys
from assistant.web.limits import Allowance, Refused

KEY_BYTES = 16
# Each restart adds one, and a table page may be open from several restarts ago.
TABLE_KEYS_KEPT = 10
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


class Keys:
    """Makes and checks keys and codes, afresh at each start. `Audience` locks around every call."""

    def __init__(self, file: Path | None, now: Callable[[], float]) -> None:
        self._file = file
        self._now = now
        self.table_key = secrets.token_urlsafe(KEY_BYTES)
        # The secret in the QR code. It lets a phone take a free seat, or ask for a new one.
        self.invitation = secrets.token_urlsafe(KEY_BYTES)
        self._kept = SavedKeys([digest(self.table_key)])
        self._game: str | None = None
        self._offered: set[str] = set()
        self._codes: dict[str | None, _Code] = {}
        self._wrong_anywhere = Allowance(WRONG_CODES_PER_MINUTE, 60, now)
        self._wrong_from: dict[str, Allowance] = defaultdict(
            lambda: Allowance(WRONG_CODES_PER_ADDRESS_MINUTE, 60, now)
        )

    def keep_for(self, game: str | None) -> None:
        """From now on the keys are saved for this game."""
        self._game = game
        self._keep()

    def restore(self, game: str | None) -> SavedKeys | None:
        """Lets a resumed game's pages in again, and returns what was saved about them."""
        saved = key_file.load(self._file, game) if self._file and game else None
        if saved:
            tables = [*saved.tables, *self._kept.tables][-TABLE_KEYS_KEPT:]
            self._kept = replace(self._kept, tables=tables, seats={**saved.seats, **self._kept.seats})
        self.keep_for(game)
        return saved

    def note_address(self, port: int, *, open_to_phones: bool) -> None:
        """Pages look for a resumed game where they last found it."""
        self._keep(port=port, open_to_phones=open_to_phones)

    def owner(self, key: str) -> KeyOwner | None:
        digests = [*((None, each) for each in self._kept.tables), *self._kept.seats.items()]
        return next(map(KeyOwner, owners_of(key, digests)), None)

    @property
    def seats(self) -> list[str]:
        return list(self._kept.seats)

    def is_taken(self, seat: str) -> bool:
        return seat in self._kept.seats and seat not in self._offered

    def new_code(self, seat: str | None) -> str:
        if seat is not None:
            self.release(seat)
        while True:
            code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
            if not self._seats_for(code):
                self._codes[seat] = _Code(digest(code), self._now() + CODE_SECONDS)
                return code

    def release(self, seat: str) -> None:
        self._keep(seats={name: kept for name, kept in self._kept.seats.items() if name != seat})

    def vacate(self, seat: str) -> None:
        """Ends the code of a player who has left, and offers their seat."""
        self._codes.pop(seat, None)
        self.offer(seat)

    def offer(self, seat: str) -> None:
        """Lets another phone take a seat. Until one does, the old key still works."""
        self._offered.add(seat)

    def reclaim(self, seat: str) -> None:
        """The phone that held an offered seat is playing again."""
        self._offered.discard(seat)

    def check_invitation(self, invitation: str) -> None:
        if not owners_of(invitation, [(None, digest(self.invitation))]):
            raise Refused("That QR code is too old. Scan the one on the table's screen.", 403)

    def redeem_invitation(self, invitation: str, seat: str) -> tuple[KeyOwner, str]:
        self.check_invitation(invitation)
        if self.is_taken(seat):
            raise Refused(f"{seat} already has a phone. If it is you, ask the host for a new code.", 403)
        return KeyOwner(seat), self._admit(seat)

    def redeem_code(self, code: str, address: str) -> tuple[KeyOwner, str]:
        if self._wrong_anywhere.spent or self._wrong_from[address].spent:
            raise Refused("Too many wrong codes. Wait a minute, then try again.", 429)
        if not (seats := self._seats_for("".join(filter(str.isdigit, code)))):
            self._wrong_anywhere.use()
            self._wrong_from[address].use()
            raise Refused(
                "That code is wrong, used or too old. Check it, or ask the host for a new one.", 403
            )
        return KeyOwner(seats[0]), self._admit(seats[0])

    def _seats_for(self, code: str) -> list[str | None]:
        now = self._now()
        return owners_of(
            code, [(seat, each.digest) for seat, each in self._codes.items() if each.expires_at > now]
        )

    def _admit(self, seat: str | None) -> str:
        self._codes.pop(seat, None)
        if seat is None:
            return self.table_key
        key = secrets.token_urlsafe(KEY_BYTES)
        self.reclaim(seat)
        self._keep(seats={**self._kept.seats, seat: digest(key)})
        return key

    def _keep(self, **changes: Any) -> None:
        self._kept = replace(self._kept, **changes)
        if self._file and self._game:
            key_file.save(self._file, self._game, self._kept)
