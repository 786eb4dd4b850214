"""The files that differ between the ordinary site and one that opens on somebody's game.

The build, the `storytable` command and the browser all make them here, from the site's own RECIPE.
"""

import binascii
import hashlib
import io
import json
import re
import zipfile
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote, urlencode

from markupsafe import escape

from storytable.covers import Cover
from storytable.language import ENGLISH, tr
from storytable_web.kit.runtime.routes import PUBLISHED, Route

RECIPE = "website.json"

Files = dict[str, bytes]


def descriptions() -> dict[str, str]:
    """By `Publication.game`, and for the ordinary site. The recipe has them in every language."""
    return {
        "": tr(
            "Two story games for one table. Pass a tablet round and make up tales together. "
            "Free, with no account, and it works offline."
        ),
        "deck": tr(
            "A deck for StoryTime. Lay cards, fill the blanks and steal the ending. You learn it as you play."
        ),
        "u": tr("An adventure in which you are the hero."),
    }


class Publication(NamedTuple):
    """An adventure or a deck, on its way to readers."""

    title: str
    pitch: str
    text: str  # all of it, as its own file has it
    opens: Route  # where its website starts
    game: str  # which poster embed.html shows
    noun: str  # the poster's name for the code that it hands to the game
    cover: Cover = Cover()
    lacks_dice: bool = False  # though its poster would show some
    language: str = ENGLISH

    def poster(self, code: str) -> str:
        """What follows "embed.html" in a frame's address."""
        picture, byline, colours = self.cover
        look = {"by": byline, "colours": colours, "dice": "no" if self.lacks_dice else "", "picture": picture}
        parts = {"title": self.title, **{name: text for name, text in look.items() if text}, self.noun: code}
        return f"?game={self.game}#{urlencode(parts, safe='/', quote_via=quote)}"


class Recipe(NamedTuple):
    shared: Mapping[str, str]  # the files that every site has alike, each with its `integrity`
    templates: Mapping[str, str]

    @classmethod
    def read(cls, content: bytes) -> "Recipe":
        return cls(**json.loads(content))

    def write(self) -> bytes:
        return json.dumps(self._asdict(), sort_keys=True).encode()


def integrity(content: bytes) -> str:
    return f"sha256-{binascii.b2a_base64(hashlib.sha256(content).digest(), newline=False).decode()}"


def filled(template: str, **values: str) -> str:
    """In one pass, so that no value is searched for slots. A slot with no value stays."""
    return re.sub(r"\{\{ (\w+) \}\}", lambda slot: values.get(slot[1], slot[0]), template)


def with_constants(code: str, **constants: object) -> bytes:
    values = "".join([f"const {name}={json.dumps(value)};" for name, value in constants.items()])
    return f'"use strict";{{{values}{code}}}\n'.encode()


def own_files(recipe: Recipe, publication: Publication | None = None) -> Files:
    """All but the shared files. With no `publication`, they are the ordinary site's."""
    templates = recipe.templates
    title, game, language = "Storytable", "", "en-GB"
    if publication:
        title, game, language = publication.title, publication.game, publication.language
    described = json.loads(templates["descriptions"])
    nearest = next(code for code in (language, language.partition("-")[0], ENGLISH) if code in described)
    pitch = described[nearest][game]
    published = publication and {"route": publication.opens, "text": publication.text}
    script = with_constants(templates["boot.js"], PUBLISHED=published)
    # The script's name stands for the release, so a changed game reaches its readers as an update.
    boot = f"assets/boot-{hashlib.sha256(script).hexdigest()[:10]}.js"
    slots = {
        "boot": boot,
        "lang": str(escape(language)),
        "title": str(escape(title)),
        "description": str(escape(pitch)),
        "poster": str(escape(publication.poster(PUBLISHED))) if publication else "",
        "home": "" if publication else templates["home"],
        "waiting": " data-awaited" if publication else "",
    }
    manifest = json.loads(templates["manifest.webmanifest"])
    if publication:
        manifest |= {"name": title, "short_name": title, "description": pitch, "lang": language}
        manifest.pop("description_localized", None)
    files = {
        boot: script,
        RECIPE: recipe.write(),
        "manifest.webmanifest": json.dumps(manifest).encode(),
        **{name: filled(templates[name], **slots).encode() for name in ("index.html", "embed.html")},
    }
    hashes = {**recipe.shared, **{name: integrity(content) for name, content in files.items()}}
    entries = [
        {
            "url": name,
            "revision": None if name.startswith(("assets/", "runtime-")) else mark,
            "integrity": mark,
        }
        for name, mark in sorted(hashes.items())
    ]
    return files | {"sw.js": with_constants(templates["sw.js"], FILES=entries, BOOT=boot), ".nojekyll": b""}


def website(site: Mapping[str, bytes], publication: Publication) -> Files:
    """Every file of a site that opens on this game. `site` has at least the recipe and the shared files."""
    recipe = Recipe.read(site[RECIPE])
    return {name: site[name] for name in recipe.shared} | own_files(recipe, publication)


def as_zip(files: Files) -> bytes:
    """Undated, and deflated lightly, since a tablet does this while somebody waits."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # or a web server might not be let read it
            packed = name.endswith((".bin", ".png", ".woff2"))
            archive.writestr(entry, content, zipfile.ZIP_STORED if packed else zipfile.ZIP_DEFLATED, 1)
    return buffer.getvalue()
