import gzip
import json
from functools import cache

import pytest
from msgspec import convert
from msgspec.structs import replace

from bot.cli import main
from bot.registry import GAMES
from bot.table.exports.format import Export, checks, export_of, write
from bot.table.exports.verify import LARGEST_EXPORT
from bot.table.table import Table
from storage.tables.changes import LogEntry
from storage.tables.records import Status, TableRecord
from storage.tables.seats import SeatRecord
from tests.conformance.cases import CASES, matches


@cache
def export(case=CASES[0]):
    game, moves = case.game, matches(case)[0].moves
    stored, seats = game.codec.write, (SeatRecord(None, "Zoë"),) * case.seats
    snapshot = stored(moves[-1].position.state)
    settings = case.settings | {"edition": str(game.edition)}
    record = TableRecord(1, 1, 1, game.id, Status.FINISHED, settings, "0/0", seats, snapshot)
    entries = [
        LogEntry(n, m.cause, m.seat, None if m.action is None else stored(m.action), "[]", m.rolls)
        for n, m in enumerate(moves)
    ]
    return write(export_of(Table(record, game), entries))


@pytest.fixture
def verify(tmp_path, capsys):
    def run(data):
        (tmp_path / "game.json").write_bytes(data)
        code = main(["verify", str(tmp_path / "game.json")])
        printed = capsys.readouterr()
        return code, printed.out + printed.err

    return run


def edited(change):
    fields = json.loads(export())
    change(fields)
    return json.dumps(fields).encode()


def forged(change):
    """Edit the game, and work all its checks out again."""
    game = convert(json.loads(edited(change)), Export)
    *each, whole = checks(game, game.moves)
    moves = tuple(replace(move, check=check) for move, check in zip(game.moves, each, strict=True))
    return write(replace(game, moves=moves, fingerprint=whole))


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_game_of_any_kind_verifies(verify, case, monkeypatch):
    monkeypatch.setitem(GAMES, case.game_id, case.kit)

    code, said = verify(export(case))

    assert (code, f"all {len(matches(case)[0].moves)} moves replay" in said) == (0, True)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: gzip.compress(text.encode()),
    ],
    ids=["BOM", "CRLF", "indented", "UTF-16", "Windows-1252", "gzip"],
)
def test_an_export_that_was_saved_again_verifies_alike(verify, save):
    assert verify(save(export().decode())) == verify(export())


def another_roll(fields):
    roll = fields["moves"][2]["rolls"][4]
    roll[1] = roll[1] % 6 + 1


def another_target(fields):
    action = fields["moves"][3]["action"]
    action["target"] = (action["target"] + 1) % 6


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (another_roll, "Move 3 (seat 2): roll 5 was changed"),
        (another_target, "Move 4 (seat"),
        (lambda f: f["moves"].pop(4), "Move 5"),
        (lambda f: f["moves"].pop(), "last moves are missing"),
        (lambda f: f.update(seed="another"), "does not match the commitment"),
        (lambda f: f.update(winners=[1 - f["winners"][0]]), "The result was changed"),
        (lambda f: f.update(seed="\ud800"), "damaged"),
        (lambda f: f["settings"].update(specials="low"), "settings"),
        (lambda f: f.update(moves="many"), "damaged"),
        (lambda f: f.update(version=2), "newer Warpost"),
        (lambda f: f.update(game="chess"), "a game that this Warpost lacks"),
        (lambda f: f.pop("seed"), "running game"),
        (lambda f: f.update(seed="0" * 65), "length <= 64 - at `$.seed`"),
        (lambda f: f["settings"].update(map="G" * 40_000), "length <= 32768"),
    ],
)
def test_an_edit_is_caught_and_named(verify, change, why):
    code, said = verify(edited(change))

    assert (code, why in said) == (1, True), said


@pytest.mark.parametrize("action", [{"type": "assign", "die": 9, "unit": 0, "target": 0}, [], None])
def test_a_forged_move_that_is_not_legal_is_named(verify, action):
    code, said = verify(forged(lambda fields: fields["moves"][3].update(action=action)))

    assert (code, "Move 4 (seat" in said, "is not legal" in said) == (1, True, True)


def test_a_forged_move_of_great_length_is_not_played(verify):
    data = forged(lambda fields: fields["moves"][3]["action"].update(padding="x" * 40_000))

    assert "longer than any move" in verify(data)[1]


@pytest.mark.parametrize(("twice", "why"), [(True, "over 1,000 moves"), (False, "replay")])
def test_only_so_many_positions_are_held_for_undos(verify, twice, why):
    def take_back(fields):
        numbers = range(1, 1002)
        undos = [{"cause": "undo", "check": "", "action": number} for number in numbers]
        fields["moves"][1:1] = undos * (2 if twice else 1)

    assert why in verify(forged(take_back))[1]


def test_settings_that_were_saved_in_a_code_page_are_not_called_altered(verify):
    data = forged(lambda fields: fields["settings"].update(note="Střelec"))

    assert verify(data)[0] == 0
    assert "Save the file as UTF-8" in verify(data.decode().encode("cp1250"))[1]


def test_a_forged_result_does_not_follow_from_the_moves(verify):
    data = forged(lambda fields: fields.update(winners=[1 - fields["winners"][0]]))

    assert "another winner" in verify(data)[1]


def test_an_export_from_before_an_option_existed_is_replayed_as_it_was_played(verify):
    assert verify(forged(lambda fields: fields["settings"].pop("specials")))[0] == 0


def test_a_game_of_an_edition_that_this_release_lacks_says_so(verify):
    data = forged(lambda fields: fields["settings"].update(edition="99"))

    assert "The dice and the record are intact" in verify(data)[1]


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data.replace(b"],", b"]", 1), "damaged, at line"),
        (lambda data: b"", "empty"),
        (lambda data: data.replace(b'"seat"', b'"' + b"x" * 9999 + b'"'), "xxx.\n"),
        (lambda data: b'{"name": "warpost"}', "not a Warpost export"),
        (lambda data: b"\x89PNG\r\n\x1a\n\x00\xff" * 9, "not a Warpost export"),
        (lambda data: b"[" * 100_000 + data, "damaged"),
        (lambda data: data + b" " * LARGEST_EXPORT, "over 32 MB"),
        (lambda data: gzip.compress(b" " * 2 * LARGEST_EXPORT, 1), "over 32 MB"),
        (lambda data: gzip.compress(data + b"[]," * 600_000, 1), "over 1,000,000 values"),
        (lambda data: data.replace(b'"seat":1', b'"seat":' + b"9" * 4300), "of 4,300 digits"),
        (lambda data: gzip.compress(data)[:20] + b"x" * 99, "damaged"),
    ],
)
def test_a_bad_file_gets_a_clear_message(verify, damage, why):
    code, said = verify(damage(export()))

    assert (code, why in said, said.count("\n")) == (1, True, 1), said
