"""Sloppy and damaged handouts, and the same bytes from the same files."""

import os
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest
from handout_proofs import (
    GRADIENT,
    HIDDEN,
    SAMPLES,
    SHOWN,
    TWO,
    Source,
    drawn_font,
    event,
)
from PIL import Image


@pytest.mark.parametrize(
    "content",
    ["Q Q q", "/Lost Do /Lost gs /Lost sh", "1 2 cm Tf Tj ( ", "/X Do", "EMC BT", "] >> } 1 2", "\xff\xfe x", "cs scn"],
)
@pytest.mark.parametrize("ink", ["color", "mono"])
def test_sloppy_content_prints(printed, content, ink):
    source = Source(SHOWN + content)
    assert "shown" in printed(source.add("XObject", X=source.form("/X Do")), "--ink", ink).text


def test_the_same_files_give_the_same_bytes_in_every_process(run):
    source = Source(f"{SHOWN}{HIDDEN}/S sh /X Do BT /T 9 Tf (a) Tj ET").field("/FT/Tx/V(Ann)")
    drawn_font(source, "1 0 d0 0 0 1 1 re f").add("Shading", S=GRADIENT).add("XObject", X=source.image(TWO))
    Image.new("RGB", (40, 50), "red").save("a.jpg")
    words = event(source.save(encryption=pikepdf.Encryption(owner="only")), "a.jpg")
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": str(SAMPLES.parents[1])}
        command = [sys.executable, "-m", "generator", *words, "-o", seed, "--ink", "mono"]
        subprocess.run(command, env=environment, check=True, capture_output=True)
    assert Path("1/paper.pdf").read_bytes() == Path("2/paper.pdf").read_bytes()


@pytest.mark.parametrize("kind", ["png", "jpg", "tif", "pdf"])
def test_a_damaged_file_is_reported_with_its_line(run, kind):
    Image.effect_noise((99, 99), 50).save(path := Path(f"a.{kind}"))
    path.write_bytes(path.read_bytes()[:500])
    assert f"e.yaml, line 7: a.{kind}" in run(*event(path.name), code=2).err
