"""A stranger's folder runs no code, reads nothing outside itself and calls nobody."""

import io
import json
import os
import socket
import subprocess
import sys
from base64 import b64encode
from pathlib import Path

import pikepdf
import pytest
from PIL import Image
from proofs import texts

from generator.resources import TEMPLATES

SECRET = "swordfish"
GAME = "format: 1\ntitle: Swapped\nrules: {Fighting: Ties hit.}\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">{}</svg>'
FONT = next(TEMPLATES.glob("fonts/*.ttf"))


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def picture(kind="PNG"):
    Image.new("RGB", (7, 5), "red").save(data := io.BytesIO(), kind)
    return data.getvalue()


def in_page(html):
    form = f"{{% block form %}}{{{{ super() }}}}<div style='position: absolute; top: 0'>{html}</div>{{% endblock %}}"
    write("game/templates/page.html", '{% extends "shipped/page.html" %}' + form)


def link(name, target):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).unlink(missing_ok=True)
    try:
        Path(name).symlink_to(Path(target).absolute())
    except OSError:
        pytest.skip("this account cannot make links")


def unpacked(path):
    with pikepdf.open(path) as pdf:
        pdf.save(
            data := io.BytesIO(), compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.generalized
        )
    return data.getvalue()


@pytest.fixture(autouse=True)
def folders(run):
    """A game, and beside it files that it would gladly use if they were its own."""
    write("game/game.yaml", GAME)
    write("private/game.yaml", f"{GAME}about: {SECRET}")
    write("private/more.yaml", f"credit: {SECRET}")
    write("private/rows.csv", f"name\n{SECRET}")
    write("private/note.html", SECRET)
    write("private/note.md", SECRET)
    write("private/look.css", f"body::after {{ content: '{SECRET}' }}")
    write("private/photo.png", picture())
    write("private/art.svg", SVG.format('<rect id="a" width="9" height="9"/>'))
    write("private/face.ttf", FONT.read_bytes())


@pytest.fixture
def refused(run):
    def command(*words):
        errors = run(*(words or ("rules", "-g", "game")), "-o", "out.pdf", code=2).err
        assert SECRET not in errors
        assert not Path("out.pdf").exists()
        return errors

    return command


def svg_with(element):
    write("game/own.svg", SVG.format(element))
    in_page('<img src="own.svg">')


def font_face(url):
    write("game/style.css", f"@font-face {{ font-family: Own; src: url({url}) }}")


LOADS = {
    "img": ("photo.png", lambda url: in_page(f'<img src="{url}">')),
    "object": ("photo.png", lambda url: in_page(f'<object data="{url}"></object>')),
    "link": ("look.css", lambda url: in_page(f'<link rel="stylesheet" href="{url}">')),
    "@import": ("look.css", lambda url: write("game/style.css", f'@import "{url}";')),
    "url()": ("photo.png", lambda url: write("game/style.css", f"body {{ background: url({url}) }}")),
    "@font-face": ("face.ttf", font_face),
    "svg image": ("photo.png", lambda url: svg_with(f'<image href="{url}" width="9" height="9"/>')),
    "attachment": ("photo.png", lambda url: in_page(f'<link rel="attachment" href="{url}"><hr>')),
    "linked attachment": ("photo.png", lambda url: in_page(f'<a rel="attachment" href="{url}">a</a><hr>')),
}


@pytest.mark.parametrize("way", LOADS)
def test_html_and_css_load_only_the_games_own_files(run, refused, way):
    name, use = LOADS[way]
    outside = Path("private", name).absolute()
    link(f"game/linked-{name}", outside)
    for url in (outside.as_uri(), f"../private/{name}", f"%2e%2e%2fprivate%2f{name}", f"linked-{name}"):
        use(url)
        assert "is outside" in refused()
    write(f"game/{name}", outside.read_bytes())
    use(name)
    run("rules", "-g", "game", "-o", "own.pdf")
    pdf = unpacked("own.pdf")
    assert b"EmbeddedFile" not in pdf
    assert Path.cwd().name.encode() not in pdf


@pytest.fixture
def listener():
    """Our own port on this computer. A call to it waits in the queue, where the test finds it."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield f"http://127.0.0.1:{server.getsockname()[1]}"
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("way", LOADS)
def test_html_and_css_call_nobody(refused, listener, way):
    name, use = LOADS[way]
    use(f"{listener}/{name}")
    assert "is outside" in refused()


def test_a_card_file_calls_nobody(run, listener):
    write("cards.csv", f"name,text,image\nRope,![a]({listener}/a.png) <img src='{listener}/b.png'>,{listener}/c.png")
    assert "nothing is fetched" in run("cards", "cards.csv").out


def test_svg_entities_read_no_file(refused):
    entity = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{Path("private/note.md").absolute().as_uri()}">]>'
    write("game/own.svg", entity + SVG.format('<text y="9">&e;</text>'))
    in_page('<img src="own.svg">')
    assert "own.svg" in refused()


@pytest.mark.parametrize(
    "line", ["extends: {}", "tables: {{t: {{file: '{}/rows.csv'}}}}"], ids=["extends", "spreadsheet"]
)
def test_a_game_file_names_nothing_outside_its_folder(refused, line):
    link("game/linked", "private")
    for folder in ("../private", "..\\private", Path("private").absolute(), "linked"):
        write("game/game.yaml", GAME + line.format(folder))
        errors = refused()
        assert "game.yaml, line 4: " in errors
        assert "is outside the folder" in errors


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("game.yaml", "game.yaml"), ("more.yaml", "more.yaml"), ("style.css", "look.css"),
        ("templates/page.html", "note.html"), ("templates", ""), ("fonts/face.ttf", "face.ttf"), ("fonts", ""),
    ],
)  # fmt: skip
def test_links_do_not_lead_out(refused, name, target):
    link(f"game/{name}", f"private/{target}")
    assert "is outside the folder" in refused()


def test_templates_include_nothing_from_outside(refused):
    for name in ("../private/note.html", Path("private/note.html").absolute().as_posix(), "shipped/../README.md"):
        in_page(f'{{% include "{name}" %}}')
        assert "is outside the folder" in refused()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("event.yaml", "format: 1\ntables: [{handouts: [../private/note.md]}]"),
        ("event.yaml", "format: 1\ntables: [{players: [{character: ../private/more.yaml}]}]"),
        ("cards.csv", "name,image\nRope,../private/photo.png"),
    ],
)
def test_events_and_card_files_stay_in_their_folder(refused, name, text):
    write(f"swapped/{name}", text)
    assert "is outside the folder" in refused("packet" if name == "event.yaml" else "cards", f"swapped/{name}")


@pytest.mark.parametrize(
    "code",
    [
        "cycler.__init__.__globals__.os.mkdir('ran')",
        "(cycler | attr('__init__')).__globals__",
        "'{0.__init__.__globals__}'.format(cycler)",
        "('{0.__init__.__globals__}' | attr('format'))(cycler)",
        "self._TemplateReference__context.environment.loader.folders",
        "look.clear()",
    ],
)
def test_templates_cannot_reach_python(refused, code):
    in_page(f"{{{{ {code} }}}}")
    errors = refused()
    assert "page.html, line 1: " in errors
    assert "unsafe" in errors


def test_yaml_builds_no_objects(refused):
    write("game/game.yaml", f"{GAME}about: !!python/object/apply:os.mkdir [ran]")
    assert "line 4: YAML drops the word that starts with !" in refused()
    assert not Path("ran").exists()


def command_line(*words, folder=".", **environment):
    """As the installed command: a new process, without the current folder on its path."""
    code = "from generator.cli import main; main()"
    environment = os.environ | {"RUINPRESS_CACHE": str(Path("empty-cache").absolute())} | environment
    return subprocess.run(
        [sys.executable, "-P", "-c", code, *words], cwd=folder, env=environment, capture_output=True, text=True
    )


def test_no_program_in_a_game_is_run():
    """Neither its Python files, even from inside its folder, nor PostScript under a picture's name."""
    for module in ("weasyprint", "jinja2", "sitecustomize", "generator/__init__"):
        write(f"game/{module}.py", "open('ran', 'w')")
    write("tools/gs", "#!/bin/sh\necho > ran\n")  # stands in for Ghostscript
    Path("tools/gs").chmod(0o755)
    write("game/own.svg", picture("EPS"))
    in_page(f'<img src="own.svg"><img src="data:image/png;base64,{b64encode(picture("EPS")).decode()}">')
    path = f"{Path('tools').absolute()}{os.pathsep}{os.environ['PATH']}"
    result = command_line("rules", "-g", ".", folder="game", PATH=path)
    assert (result.returncode, result.stderr.count("Failed to load image")) == (2, 2), result.stderr
    assert not Path("game/ran").exists()


def test_a_pdf_gives_no_local_path_away(run):
    write("game/photo.png", picture())
    in_page('<a href="notes.html">Notes</a><img src="photo.png">')
    run("rules", "-g", Path("game").absolute(), "-o", "here.pdf")
    Path("game").rename("private/game")
    write("private/game/style.css", "/* so that the layout is not the cached one */")
    run("rules", "-g", "private/game", "-o", "there.pdf")
    pdf = unpacked("here.pdf")
    assert b"/Image" in pdf
    assert [text for text in (Path.cwd().name, str(TEMPLATES), "file:", "/URI") if text.encode() in pdf] == []
    assert Path("here.pdf").read_bytes() == Path("there.pdf").read_bytes()


@pytest.mark.parametrize(
    "name",
    ["<b>Al</b> <or> &amp;", "{{ 7 * 7 }} {% x", "</style><img src=a>", "*Al* [boxes 3] <1d6>", "a) Tj (\\"],
)
def test_a_name_prints_as_typed(run, name):
    run("characters", "--set", f"name={name}", "--seed", "1", "-o", "out.pdf")
    assert name.replace(" ", "") in texts("out.pdf")[0].replace(" ", "")


def test_a_games_title_and_labels_stay_text(run):
    title = "{{ 7 * 7 }} <img src=a> &lt;"
    write("game/game.yaml", GAME.replace("Swapped", json.dumps(title)))
    run("rules", "-g", "game", "-o", "out.pdf")
    assert title in texts("out.pdf")[0].lower()


def test_a_message_cannot_steer_the_terminal(refused):
    write("game/game.yaml", GAME + '"\\e[2J": 1')
    assert '"\\x1b[2J" is not a key' in refused()


@pytest.mark.parametrize("kept", [0, 40, 3000, 0.5, 0.95])
def test_a_damaged_font_is_named(refused, kept):
    from generator.press.fonts.files import FontFile

    data = (TEMPLATES / "fonts" / FONT.name).read_bytes()
    family = FontFile(FONT, data).family
    data = data.replace(family.encode("utf-16-be"), ("Z" + family[1:]).encode("utf-16-be"))
    write("game/fonts/own.ttf", data[: int(kept * len(data)) if kept < 1 else kept])
    write("game/game.yaml", f"{GAME}look: {{body_font: Z{family[1:]}}}")
    assert "own.ttf: This " in refused()


@pytest.mark.parametrize(
    ("html", "message"),
    [
        ("{{ look.colr }}", "has no attribute 'colr'"),
        ('<img src="gone.png">', 'There is no file "gone.png"'),
        ('<p style="colr: red">a</p>', "colr"),
        ("<p>\U0010fffd</p>", "U+10FFFD"),
        ('<p>a</p><p style="margin-top: 400mm">Lost words</p>', "off the page"),
        (f'<img src="{"a" * 300}.png">', "There is no file"),
    ],
)
def test_what_the_libraries_pass_over_in_silence_is_an_error(refused, html, message):
    in_page(html)
    assert message in refused()
