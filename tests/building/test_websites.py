"""What `storytable export --with` writes, and what a host needs of any site."""

import json
import re

import pytest

from storytable.u import adventures
from storytable_web import cli
from storytable_web.hosting import read_site
from storytable_web.kit.publishing.website import RECIPE, Recipe, integrity, website
from storytable_web.u.adventures.sharing import publication

TWEE = ":: StoryTitle\nÉté\n\n:: Start\nA door.\n[[Inside]]\n\n:: Inside\nA dragon.\n@end Eaten"
LIST = "Stage: I met _____.\nEnd: Bye.\nFiller: a yak\n"


@pytest.fixture
def export(site, tmp_path, monkeypatch):
    monkeypatch.setattr(cli, "SITE", site)

    def run(content):
        (tmp_path / "Été").write_bytes(content)
        return cli.main(["export", str(tmp_path / "out"), "--with", str(tmp_path / "Été")])

    return run


def test_no_file_of_the_site_is_gzip(site):
    assert not [name for name, content in read_site(site).items() if content.startswith(b"\x1f\x8b")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("text", "game"), [(TWEE, "u"), (LIST, "deck")])
def test_a_website_is_small_licensed_and_wholly_in_its_offline_copy(export, tmp_path, text, game, encoding):
    assert export(text.replace("\n", "\r\n").encode(encoding)) == 0
    files = read_site(tmp_path / "out")
    assert len(files) < 1000 and b"Pyodide" in files["notices.html"]
    assert f'data-poster="?game={game}#' in files["embed.html"].decode()
    assert "<title>Été</title>" in files["index.html"].decode()
    kept = json.loads(re.search(r"const FILES=(\[.*?\]);", files.pop("sw.js").decode())[1])
    del files[".nojekyll"]
    assert {each["url"]: each["integrity"] for each in kept} == {
        name: integrity(content) for name, content in files.items()
    }


def test_a_website_is_described_in_its_games_language(site):
    files = read_site(site)
    recipe = Recipe.read(files[RECIPE])
    described = json.loads(recipe.templates["descriptions"]) | {"es": {"u": "Una aventura."}}
    files[RECIPE] = Recipe(recipe.shared, recipe.templates | {"descriptions": json.dumps(described)}).write()
    for language, words in (("es-MX", "Una aventura."), ("zu", "An adventure in which you are the hero.")):
        game = publication(adventures.load(f"{TWEE}\n\n:: Setting\n@language {language}"))
        page = website(files, game)["index.html"].decode()
        assert f'<html lang="{language}"' in page and f'"description" content="{words}"' in page


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"%PDF-1.4", "PDF"), (LIST.encode() + b"Filler: " + b"x " * 900, "deck convert")],
    ids=["empty", "pdf", "bad card"],
)
def test_a_file_that_is_no_whole_game_is_refused_and_nothing_is_written(
    export, tmp_path, capsys, content, cause
):
    assert export(content) == 1
    assert cause in capsys.readouterr().err and not (tmp_path / "out").exists()
