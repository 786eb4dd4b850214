"""Bytes to text, for every kind of file."""

from pathlib import Path

import pytest

from screens.driver import App
from storytable import StorytableError
from storytable.u import adventures
from storytable_web import cli
from storytable_web.kit.alphabets import decode
from storytable_web.kit.storage.store import Store
from storytable_web.u.adventures.routes import IMPORT
from storytable_web.u.adventures.storage import ADVENTURES

RUSSIAN = Path(__file__).parents[1] / "fixtures/adventures/plays/windows-1251.twee"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Kind;Text\nStage;Otvorio sam vrata i vidio __.\nFiller;mačka u čizmama\n", "cp1250"),
        ("Filler: gęś w żółtych kaloszach", "cp1250"),
        ("Filler: очень серьёзный гусь", "cp1251"),
        ("Filler: とても古いサンドイッチを食べました", "cp932"),
        *[("Filler: Zoë’s 🦢", code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")],
        *[(text, "utf-8") for text in ("é", "🦢", "Filler: a café", "Filler: a 🦢", "à", "")],
        pytest.param("Filler: jam\n" * 30_000 + "é", "utf-8", id="one accent, far down"),
    ],
)
def test_text_comes_back_as_it_was_typed(text, encoding):
    decoded = decode(text.encode(encoding))
    assert (decoded.text, decoded.is_guess) == (text, not encoding.startswith("utf"))


def test_the_core_reads_only_utf_8():
    with pytest.raises(StorytableError, match="not UTF-8"):
        adventures.load(RUSSIAN.read_bytes())


def test_an_adventure_s_alphabet_is_detected_and_can_be_changed():
    app = App(IMPORT)
    app.upload("Choose a file", RUSSIAN.read_bytes())
    assert "Жил-был кот" in app.page.one("select").text
    app.type("If the letters look wrong", "windows-1252")
    app.tap("Add and play")
    (entry,) = Store(app.storage).entries(ADVENTURES.name)
    assert "Æèë-áûë êîò" in adventures.to_twee(app.saved(ADVENTURES, entry.id))


@pytest.mark.parametrize(("flags", "right"), [([], True), (["--alphabet", "KOI8-R"], False)])
def test_the_command_reads_an_adventure_likewise(capsys, flags, right):
    assert cli.main(["adventure", "convert", str(RUSSIAN), *flags]) == 0
    out, err = capsys.readouterr()
    assert ("Жил-был кот" in out, "--alphabet windows-1251" in err) == (right, right)


@pytest.mark.parametrize("codec", ["utf-8", "cp1252"])
def test_a_text_that_ends_in_ctrl_z_reads_as_one_that_does_not(codec):
    text = "Filler: un café très chaud\r\n"
    assert decode(text.encode(codec) + b"\x1a\x1a").text == text
