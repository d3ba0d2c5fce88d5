import errno
import os

import pytest

from tetris.host.desktop.storage import FileStorage


@pytest.fixture
def notices():
    return []


@pytest.fixture
def reopen(tmp_path, notices):
    return lambda folder=tmp_path: FileStorage(folder, lambda *notice: notices.append(notice))


def contents(storage, prefix=""):
    return {key: storage.read(key) for key in storage.keys(prefix)}


def test_texts_outlive_the_window(reopen):
    storage = reopen()
    storage.write("game", "é\r\n")
    storage.append("game/zen", "a")
    storage.append("game/zen", "b")
    storage.write("gone", "x")
    storage.delete("gone")
    storage.claim("game/zen")
    assert contents(reopen()) == {"game": "é\r\n", "game/zen": "ab"}
    assert contents(reopen(), "game/z") == {"game/zen": "ab"}
    assert reopen().read("gone") is None


def test_a_full_disk_keeps_the_old_value_on_disk_and_the_new_one_in_memory(reopen, notices, monkeypatch, tmp_path):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    storage = reopen()
    storage.write("best", "old")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        storage.write("best", "new")
    assert notices == [("storage-full", "best")]
    assert (storage.read("best"), reopen().read("best")) == ("new", "old")
    assert [path.name for path in tmp_path.iterdir()] == ["best.txt"]
    storage.append("best", "er")
    assert reopen().read("best") == "newer"


def test_a_folder_that_cannot_be_made_is_a_notice(reopen, notices, tmp_path):
    (tmp_path / "file").touch()
    storage = reopen(tmp_path / "file" / "data")
    storage.claim("zen")
    storage.append("best", "1")
    assert contents(storage) == {"best": "1"}
    assert notices == [("storage-off", "best")]


def test_a_file_that_is_not_text_is_damaged_rather_than_missing(reopen, tmp_path):
    (tmp_path / "best.txt").write_bytes(b"\xff")
    assert reopen().read("best") == "\ufffd"


def test_a_window_learns_once_that_its_claim_was_taken(reopen, notices):
    first, second = reopen(), reopen()
    first.claim("zen")
    first.claim("sprint")
    second.claim("zen")
    for storage in (first, second, first):
        storage.check_claims()
    assert notices == [("claim-lost", "zen")]
