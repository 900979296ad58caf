import json
import stat
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.web.digests import digest
from assistant.web.keys import CODE_SECONDS, KeyOwner, Keys
from assistant.web.limits import Refused
from assistant.web.network import check_private, choose_home_address
from models.errors import Problem


class Time:
    seconds = 0.0

    def __call__(self):
        return self.seconds


def fresh(file=None):
    time = Time()
    return Keys(file, time), time


def status_of(keys, code, address="phone"):
    try:
        keys.redeem_code(code, address)
    except Refused as refusal:
        return refusal.status
    return 200


def test_a_code_works_once_however_it_is_spaced():
    keys, _ = fresh()
    code = keys.new_code("Ana")
    owner, key = keys.redeem_code(f" {code[:3]}-{code[3:]} ", "phone")
    assert owner == keys.owner(key) == KeyOwner("Ana")
    assert status_of(keys, code) == 403


def test_a_code_expires():
    keys, time = fresh()
    code = keys.new_code("Ana")
    time.seconds = CODE_SECONDS
    assert status_of(keys, code) == 403


def test_a_guesser_waits_a_minute_even_with_the_right_code_and_others_do_not():
    keys, time = fresh()
    ana, ben = keys.new_code("Ana"), keys.new_code("Ben")
    assert [status_of(keys, "1") for _ in range(6)] == [403] * 5 + [429]
    assert status_of(keys, ana) == 429
    assert status_of(keys, ben, "another phone") == 200
    time.seconds = 60
    assert status_of(keys, ana) == 200


def test_guessing_from_many_addresses_is_limited_too():
    keys, _ = fresh()
    assert [status_of(keys, "1", f"phone {n}") for n in range(31)] == [403] * 30 + [429]


@given(st.lists(st.tuples(st.sampled_from(["code", "scan", "type"]), st.sampled_from(["Ana", "Ben"]))))
def test_a_seat_never_has_two_ways_in_once_taken(steps):
    keys, time = fresh()
    codes, handed_out = [], []
    for step, seat in steps:
        time.seconds += 1
        if step == "code":
            codes.append((seat, keys.new_code(seat)))
        elif not keys.is_taken(seat):
            codes.append((seat, keys.new_code(seat)))
            if step == "scan":
                handed_out.append(keys.redeem_invitation(keys.invitation, seat))
            else:
                handed_out.append(keys.redeem_code(codes[-1][1], "phone"))
    for seat in filter(keys.is_taken, ("Ana", "Ben")):
        assert [keys.owner(key) for _, key in handed_out].count(KeyOwner(seat)) == 1
        with pytest.raises(Refused):
            keys.redeem_invitation(keys.invitation, seat)
        for code in (secret for owner, secret in codes if owner == seat):
            time.seconds += 12
            assert status_of(keys, code) == 403


def seated_game(file, game, seat):
    keys, _ = fresh(file)
    keys.note_address(8420, open_to_phones=True)
    _, key = keys.redeem_code(keys.new_code(seat), "phone")
    keys.keep_for(game)
    return keys.table_key, key


def test_each_games_keys_are_kept_privately_and_come_back_only_with_that_game(tmp_path):
    file = tmp_path / "pages.json"
    first, second = seated_game(file, "game-0001", "Ana"), seated_game(file, "game-0002", "Ben")
    assert not any(key in file.read_text() for key in (*first, *second))
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600
    keys, _ = fresh(file)
    assert ([*map(keys.owner, first)], keys.is_taken("Ana")) == ([None, None], False)
    assert keys.restore("game-0001").open_to_phones
    assert [*map(keys.owner, (*first, *second))] == [KeyOwner(None), KeyOwner("Ana"), None, None]


def test_the_keys_that_an_earlier_release_saved_still_resume(tmp_path):
    file = tmp_path / "pages.json"
    file.write_text(json.dumps({"table": "t" * 22, "port": 8421, "seats": {"Ana": digest("her key")}}))
    seated_game(file, "game-0002", "Ben")
    keys, _ = fresh(file)
    assert keys.restore("game-0001").port == 8421
    assert (keys.owner("t" * 22), keys.owner("her key")) == (KeyOwner(None), KeyOwner("Ana"))


@pytest.mark.parametrize(
    "kept",
    [
        "",
        "[]",
        "\xff{",
        pytest.param("[" * 100_000, id="nested"),
        {"table": "", "port": 1, "seats": {}},
        {"table": "t" * 22, "port": 1, "seats": {"A": "é"}},
        {"games": {"game-0001": {"tables": [1], "seats": {"A": ""}, "port": 1, "open_to_phones": True}}},
    ],
)
def test_a_damaged_file_lets_nobody_in(tmp_path, kept):
    file = tmp_path / "pages.json"
    file.write_text(kept if isinstance(kept, str) else json.dumps(kept), encoding="latin-1")
    keys, _ = fresh(file)
    assert (keys.restore("game-0001"), keys.owner(""), keys.is_taken("A")) == (None, None, False)


def test_the_home_network_is_chosen_over_containers_tunnels_and_the_internet():
    others = [
        ("lo", "127.0.0.1"),
        ("eth1", "203.0.113.9"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.173.1"),
        ("Local Area Connection* 2", "192.168.137.1"),
        ("docker0", "172.17.0.1"),
        ("virbr0", "192.168.122.1"),
    ]
    assert choose_home_address([*others, ("wlan0", "10.0.0.23")]) == "10.0.0.23"
    with pytest.raises(Problem, match="home network"):
        choose_home_address(others[:2])


@pytest.mark.parametrize("address", ["0.0.0.0", "203.0.113.9", "kitchen"])
def test_only_a_private_address_may_be_chosen(address):
    with pytest.raises(Problem, match="home network"):
        check_private(address)
