"""One writer at a time in a packet's folder."""

import tempfile
from contextlib import suppress

import pytest

from generator import RuinpressError, writing


def test_a_lock_keeps_others_out_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(writing, "_LOCK_SECONDS", 0)
    with suppress(KeyboardInterrupt), writing.locked(tmp_path / "packet"):
        for _ in range(2):  # the one who is refused must not remove the lock
            with pytest.raises(RuinpressError, match="Another ruinpress"), writing.locked(tmp_path / "packet"):
                pass
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())
