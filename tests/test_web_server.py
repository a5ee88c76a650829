"""The server behind the web page: whom it answers, what it can reach, and what it survives."""

import http.client
import io
import json
import os
import re
import signal
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from urllib.parse import urlencode, urlsplit

import pytest
import yaml
from PIL import Image
from proofs import game, texts
from small_game import line_of, write_game
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

import generator
from generator.web import pool, uploads
from generator.web import server as serving
from generator.web.server import Server

WIZARDS = "cyborgs-and-wizards"


def send(address, path, body=None, headers=(), method="POST"):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=120)
    try:
        connection.request("GET" if body is None else method, path, body, dict(headers))
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def begin(server, path, **form):
    kind = {"Content-Type": "application/x-www-form-urlencoded"}
    return json.loads(send(server.address, path, urlencode(form, doseq=True), kind)[1])


def finish(server, news):
    while "job" in news:
        news = json.loads(send(server.address, f"/jobs/{news['job']}")[1])
    return news


def order(server, path, **form):
    return finish(server, begin(server, path, **form))


def fetch(server, path, **form):
    news = order(server, path, **form)
    assert "downloads" in news, news.get("problems", news)
    return send(server.address, news["downloads"][0])[1]


def upload(server, files):
    data = {name: text if isinstance(text, bytes) else text.encode() for name, text in files.items()}
    boundary, body = encode_multipart({"file": [FileStorage(io.BytesIO(own), name) for name, own in data.items()]})
    kind = {"Content-Type": f'multipart/form-data; boundary="{boundary}"'}
    return json.loads(send(server.address, "/uploads", body, kind)[1])


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.test"},
        {"Host": "localhost.elsewhere.test:PORT"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
    ],
)
def test_strangers_are_refused(server, headers):
    port = str(urlsplit(server.address).port)
    headers = {name: text.replace("PORT", port) for name, text in headers.items()}
    assert send(server.address, "/stamp", headers={"Host": f"localhost:{port}"})[0] == 200
    assert send(server.address, "/stamp", headers=headers)[0] == 403
    assert send(server.address, "/packet/preview", b"", headers)[0] == 403


def test_no_request_reaches_a_path_on_disk(server, tmp_path):
    (home := tmp_path / "private").mkdir()
    (home / "game.yaml").write_text("format: 1\ntitle: Hidden\nrules: {One: Hidden.}\n")
    (home / "note.md").write_text("Hidden.")
    (home / "art.png").write_bytes(b"")
    away = "../" * 12 + home.relative_to(home.anchor).as_posix()
    saved = f"- {{format: 1, game: characters/{away}, values: {{name: A}}}}"
    packet = upload(server, {"characters/01-1.yaml": saved})["files"]
    attempts = [
        ("/rules/pdf", {"game": home}, "not one of the choices"),
        ("/rules/pdf", {"game": "workbench"}, "not one of the choices"),
        ("/cards/pdf", {"files": home}, "Choose yours again"),
        ("/cards/pdf", upload(server, {"a.csv": f"Name,Picture\nA,{away}/art.png"}), "is outside the"),
        ("/characters/pdf", {"files": packet}, "is outside the"),
        ("/event/zip", {"t1.game": home}, "is outside the"),
        ("/event/zip", {"t1.handouts": home / "note.md"}, "is outside the"),
        ("/event/zip", {"t1.s1.character": f"{away}/game.yaml"}, "is outside the"),
        ("/event/zip", {"files": packet}, "is outside the"),
    ]
    for path, form, reason in attempts:
        news = order(server, path, **form)
        assert reason in str(news.get("problems")), (path, form)
        assert str(server.folder) not in news["html"]
    for path in ("/static/../app.py", "/fonts/..%2Flabels.ttf", "/jobs/../0", "/workbench", "/warm-up"):
        assert send(server.address, path)[0] == 404


def test_cards_take_a_template_a_back_and_finished_pictures(server):
    template = '<style>div { height: 9mm }</style>{{ slot("<name> hits for <attack>") }}'
    files = upload(server, {"a.csv": "Name,Attack,Set\nOgre,3,One", "mine.html": template})
    assert texts(fetch(server, "/cards/pdf", layout="single", back="War", **files)) == ["Ogre hits for 3", "War"]
    assert "No slot prints" in order(server, "/cards/preview", **files)["html"]
    assert "not one of the choices" in str(order(server, "/cards/pdf", template="/a.html", **files)["problems"])
    assert "not among your files" in str(order(server, "/cards/pdf", back="/a.png", **files)["problems"])
    Image.new("RGB", (375, 525), "red").save(png := io.BytesIO(), "PNG")
    files = upload(server, {"scans/a.png": png.getvalue(), "scans/back.png": png.getvalue(), "scans/licence.txt": "X"})
    assert texts(fetch(server, "/cards/pdf", **files)) == ["scans · Sheet 1 of 1", ""]


SAVED_WIZARD = f"- {{format: 1, game: {WIZARDS}, values: {{name: A}}}}"
OWN_ADVENTURE = {"t1.adventure_file": "a.yaml"}


@pytest.mark.parametrize(
    ("path", "name", "text", "form", "said"),
    [
        ("/cards", "a.csv", "Level,Cost\n1,2", {}, "under Columns"),
        ("/cards", "a.csv", "Name,Count\nA,some", {}, "under Columns"),
        ("/cards", "a.csv", "Name,Picture\nA,a.png", {}, "under Columns"),
        ("/cards", "a.csv", "Rope,It is long.,2\nTar,It is black.,3", {}, "Found no headings"),
        ("/cards", "a.csv", "Name,Qty\nA,2", {}, "set Qty to fact"),
        ("/cards", "a.csv", "Item,Qty\nA,2", {}, "set Qty to count"),
        ("/cards", "a.csv", "Name,Secret\nA,Cursed", {}, "meant for the GM"),
        ("/cards", "a.csv", "Name,GM notes\nA,Cursed", {}, "to text under Columns"),
        ("/cards", "a.json", '[{"habitat": "Swamp", "level": 1}]', {}, "names come from"),
        ("/characters", "a.yaml", "- words", {}, "holds no saved characters"),
        ("/cards/preview", "a.csv", "Name\nA", {"box": "yes", "size": "other", "other_size": "120x170"}, "A box for"),
        ("/event/preview", "a.yaml", SAVED_WIZARD, OWN_ADVENTURE, "not a saved adventure"),
    ],
)
def test_no_message_names_an_option_of_the_command_line(server, path, name, text, form, said):
    form = form | upload(server, {name: text})
    if path.endswith("/preview"):
        html = order(server, path, **form)["html"]
    else:  # the form alone, which is quicker
        html = send(server.address, f"{path}?{urlencode(form)}")[1].decode()
    assert said in html
    assert not re.findall(r"\s--?[a-z]+\b|ruinpress [a-z]+", html)


def test_tables_print_from_a_file_or_from_pasted_text(server):
    text = "d4 Moods\n1-3 Glum\n4 Giddy"
    expected = generator.tables(game(WIZARDS), generator.parse_tables(text)).pdf()
    assert fetch(server, "/tables/pdf", pasted=text.replace("\n", "\r\n")) == expected
    assert fetch(server, "/tables/pdf", **upload(server, {"moods.txt": text})) == expected
    assert "line 2" in order(server, "/tables/preview", pasted="1-3 A\n5-6 B")["problems"]["pasted"][0]


def test_an_uploads_name_cannot_leave_its_folder(server, tmp_path):
    token = upload(server, {"../../up.csv": "a", f"{tmp_path}/root.csv": "b", "art/fire.png": "c"})["files"]
    assert {"up.csv", "art/fire.png"} < set(uploads.contents(server.drafts.uploads.find(token)))
    assert not list(tmp_path.iterdir())
    assert not (server.drafts.uploads.folder.parent / "up.csv").exists()


def test_uploads_are_limited(server, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_BYTES", 100)
    assert "too much" in upload(server, {"a.csv": "a" * 101})["failure"]
    assert "too much" in upload(server, {"a.csv": "a" * 62_000_000})["failure"]  # refused before it is parsed
    with zipfile.ZipFile(small := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", "a" * 101)
    assert "too much" in upload(server, {"a.zip": small.getvalue()})["failure"]
    assert "a.zip is damaged" in upload(server, {"a.zip": "a"})["failure"]
    assert "files" in upload(server, {"a.csv": "a" * 100})
    monkeypatch.setattr(uploads, "KEPT_BYTES", 99)
    assert "Delete some" in upload(server, {"b.csv": "b"})["failure"]


@pytest.mark.parametrize("path", ["/", "/event", "/characters", "/cards", "/loot", "/tables", "/rules", "/adventure"])
def test_a_damaged_address_gives_a_page_and_stays_text(server, path):
    text = '"><script>'
    names = "game paper tables count deck hauls part players files seed set.name t1.kept t1.game size"
    for name in names.split():
        status, html = send(server.address, f"{path}?{urlencode({name: text})}")
        assert (name, status) == (name, 200)
        assert b"<script>" not in html


def test_cards_for_a_service_ignore_the_fields_that_it_hides(server):
    form = {"layout": "fold", "paper": "a4", "box": "yes", **upload(server, {"mine.csv": "Name\nEmber"})}
    assert b"PDF/X-1a:2003" in fetch(server, "/cards/pdf", service="drivethrucards", **form)
    receipt = order(server, "/cards/pdf", service="tts", **form)["receipt"]
    assert "mine-cards-001-back.png" in receipt and "Width 3, Height 2, Number 1" in receipt
    page = order(server, "/cards/preview", service="tts", **form)["html"]
    assert "Download pictures" in page and 'id="picture"' in page and "tuck box" not in page


def test_twenty_requests_at_once_each_get_their_own(server):
    wizards = game(WIZARDS)

    def ask(number):
        seed = f"seed-{number}"
        if number % 4 == 0:
            return fetch(server, "/cards/pdf", **upload(server, {"mine.csv": f"Name,Text\nCard {number},Words."}))
        return fetch(server, ("", "/characters/pdf", "/loot/pdf", "/adventure/pdf")[number % 4], seed=seed)

    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(ask, range(20)))
    for number, pdf in enumerate(answers):
        seed = f"seed-{number}"
        if number % 4 == 0:
            assert re.findall(r"Card (\d+)", texts(pdf)[0]) == [str(number)]
        elif number % 4 == 1:
            assert pdf == generator.sheets(wizards, generator.roll_characters(wizards, seed=seed)).pdf()
        else:
            assert pdf == (generator.loot if number % 4 == 2 else generator.adventure)(wizards, seed=seed).pdf()


def test_a_downloaded_packet_loads_again_with_its_edits(server):
    with zipfile.ZipFile(io.BytesIO(fetch(server, "/packet/zip", players=1, seed="again"))) as archive:
        files = {n.partition("/")[2]: archive.read(n).decode() for n in archive.namelist() if n.endswith(".yaml")}
    files["characters/01-1.yaml"] = re.sub("name: .*", "name: Old Tin", files["characters/01-1.yaml"], count=1)
    with zipfile.ZipFile(io.BytesIO(fetch(server, "/event/zip", incoming=upload(server, files)["files"]))) as archive:
        assert "old tin" in " ".join(texts(archive.read("event-packet-again/paper.pdf"))).casefold()


def test_the_server_outlives_a_killed_worker_and_a_job_that_takes_too_long(server, monkeypatch):
    news = begin(server, "/packet/zip", tables=200)
    server.pool.jobs[news["job"]].worker.process.kill()
    assert "stopped before it had finished" in finish(server, news)["failure"]
    with monkeypatch.context() as patch:
        patch.setattr(pool, "LONG_SECONDS", 0.1)
        assert "more than 0.1 seconds" in order(server, "/packet/zip", tables=200)["failure"]
    assert len(texts(fetch(server, "/rules/pdf"))) == 2


def test_a_busy_port_is_explained_or_passed_over(server, run, monkeypatch):
    busy = urlsplit(server.address).port
    assert f"port {busy}: another program is using it" in run("serve", "--no-browser", "--port", busy, code=2).err
    monkeypatch.setattr(serving, "USUAL_PORTS", [busy, 0])
    with serving.listen(None) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"
        assert listener.getsockname()[1] != busy


@pytest.fixture(scope="module")
def workbench(tmp_path_factory):
    """A game with no levels, and a doubt."""
    folder = write_game(tmp_path_factory.mktemp("barrow"), "recipes: {unused: [{write: {title: Giant}}]}\n")
    with Server(0, folder).start() as running:
        yield running


def test_every_table_takes_the_first_screens_level_and_length(server):
    assert re.search(rb'data-carry="[^"]* short', send(server.address, "/?new=yes")[1])
    tables = yaml.safe_load(fetch(server, "/event/yaml", tables=2, level=3, short="yes"))["tables"]
    assert [(table["level"], table["adventure"]) for table in tables] == [(3, "short")] * 2


def test_a_schedule_and_its_players_are_loaded_as_an_event(server):
    files = {"a.csv": "Player,Title\nPlayer A,Vault", "b.csv": "Title,System,GM,Seats\nVault,Other,GM A,2"}
    given = {"incoming": upload(server, files)["files"], "seed": "s"}
    with zipfile.ZipFile(io.BytesIO(fetch(server, "/event/zip", **given))) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith("/running-orders.pdf"))
        assert all(text in texts(archive.read(name))[0] for text in ("GM A", "Vault", "Other", "Player A"))


def test_another_games_table_is_saved_as_it_was_loaded(server):
    handouts = [{"file": "a.md", "for": "gm"}, {"file": "a.md", "for": "players"}, "b.md"]
    table = {
        "system": "Other",
        "players": [{"seat": 1}, {"seat": 2, "player": "Player A", "character": "a.pdf"}],
        "handouts": handouts,
    }
    tables = [table | {"spares": ["b.pdf"]}]
    given = upload(server, {"con.yaml": generator.event_text({"tables": tables})})
    assert yaml.safe_load(fetch(server, "/event/yaml", incoming=given["files"]))["tables"] == tables


@pytest.mark.parametrize("path", ["/", "/event", "/loot", "/adventure"])
def test_only_a_game_with_levels_has_a_level_field(workbench, path):
    assert b">Level</label>" in send(workbench.address, f"{path}?game={WIZARDS}")[1]
    assert b">Level</label>" not in send(workbench.address, f"{path}?game=workbench")[1]


def test_the_workbench_lists_a_games_notes_under_its_problems(workbench):
    folder = workbench.pool.workbench
    (note,) = generator.load_game(folder).notes
    html = unescape(order(workbench, "/check/report")["html"])
    assert html.index("No problems") < html.index("1 note") < html.index(note.message)
    assert f"<h3>game.yaml, line {line_of(folder, 'Giant')}</h3>" in html


def test_a_workbench_needs_a_game(run):
    assert "There is no game" in run("serve", "--no-browser", "--port", 0, "--game", "nowhere", code=2).err


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals.")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_the_command_serves_then_leaves_nothing_behind(tmp_path, ending):
    command = [sys.executable, "-m", "generator", "serve", "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    signal.signal(signal.SIGINT, signal.default_int_handler)  # in a background job it is ignored, and that is inherited
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}, **pipes) as process:
        try:
            address = process.stdout.readline().split()[-1]
            assert send(address, "/static/page.css")[0] == 200
            assert list(tmp_path.iterdir())
        finally:
            process.send_signal(ending)
        _, errors = process.communicate(timeout=60)  # the workers hold its pipe open for as long as they live
    assert (process.returncode, errors, list(tmp_path.iterdir())) == (0, "", [])
