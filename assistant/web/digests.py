"""Secrets are kept as digests, and compared in constant time."""

import hashlib
import hmac
from collections.abc import Iterable
from typing import TypeVar

Owner = TypeVar("Owner")


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def owners_of(secret: str, digests: Iterable[tuple[Owner, str]]) -> list[Owner]:
    """Those whose digest is this secret's. Every one is compared, so the time taken tells nothing."""
    wanted = digest(secret)
    return [owner for owner, kept in digests if hmac.compare_digest(wanted, kept)]
