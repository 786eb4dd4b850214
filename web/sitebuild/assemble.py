"""Puts the whole site together."""

import json
from html import escape

from sitebuild import bundles, drawn_ahead, languages, looks, notices, pictures, story_format
from sitebuild.bytecode import runtime_info, zipped
from sitebuild.tools import NPM, STATIC, Files, digest, files_in, npm_version, script, stamped, text
from storytable.drawings import DIGITS, SIDE
from storytable.language import ENGLISH
from storytable_web.kit.publishing.website import Recipe, filled, integrity, own_files
from storytable_web.kit.widgets.pictures import INKS, PEN_WIDTHS

# {own} stands for the site's own origin.
POLICY = (
    "default-src 'none'; script-src {own} 'wasm-unsafe-eval'; connect-src {own}; style-src {own}; "
    "font-src {own}; img-src {own} data: blob:; manifest-src {own}; worker-src {own}; "
    "base-uri 'none'; form-action 'none'"
)


# PyScript fetches every plugin unless both its Python and its MicroPython settings refuse it.
_PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal"


def _runtime() -> Files:
    """Pyodide and PyScript, and the module that joins the two."""
    paths = [NPM / "pyodide" / name for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")]
    for pattern in ("core.js", "core-*.js", "error-*.js"):
        paths += (NPM / "@pyscript/core/dist").glob(pattern)
    files = {path.name: path.read_bytes() for path in sorted(paths)}
    files["python_stdlib.zip"] = zipped({})  # Pyodide asks for it. The library is in the "python" bundle.
    files["interpreter.js"] = (
        f'export const version = "{npm_version("pyodide")}";\n'
        "export const loadPyodide = () => globalThis.storytablePython;\n"
    ).encode()
    return files


def _page(name: str, **values: str) -> str:
    return filled(text(STATIC / name), **values)


def _language_files(code: str) -> dict[str, bytes]:
    """storytable_web/catalogue.py reads them."""
    return {
        ".mo": languages.compiled(code, first=True),
        ".rest.mo": languages.compiled(code, first=False),
        ".json": pictures.picker_list(code),
    }


def _language_script(**content: object) -> bytes:
    """js/language.js reads it. A classic script, so that it can hold the page back until it has come."""
    return f"globalThis.storytableLanguage={json.dumps(content, ensure_ascii=False)};\n".encode()


def _unscripted(words: dict[str, dict[str, str]]) -> str:
    """With no script to choose a language, a page says in every one what it lacks."""
    english = "Storytable needs JavaScript. Allow it for this page, then reload."
    said = {code: each[english] for code, each in words.items()}
    return "".join(f'<span lang="{code}">{line}</span>' for code, line in said.items() if line != english)


def _manifest(drawn: dict[str, drawn_ahead.Drawn]) -> str:
    described = {code: each.descriptions[""] for code, each in drawn.items()}
    words = {"description": described.pop(ENGLISH), "description_localized": described}
    return json.dumps(json.loads(text(STATIC / "manifest.webmanifest")) | words)


def assemble() -> Files:
    """Every file of the site, by its path."""
    site: Files = {}

    def asset(name: str, content: bytes) -> str:
        path = f"assets/{stamped(name, content)}"
        site[path] = content
        return path

    runtime = _runtime()
    folder = f"runtime-{digest(*runtime.values())[:10]}/"
    site |= {folder + name: content for name, content in runtime.items()}
    faces, fonts = looks.fonts(looks.FACES)
    site |= {f"assets/{name}": content for name, content in fonts.items()}
    site |= {f"icons/{path.name}": path.read_bytes() for path in files_in(STATIC / "icons", "*.png", "*.svg")}
    site["format.js"] = story_format.build()

    codes = languages.codes()
    archives = bundles.build({code: _language_files(code) for code in codes})
    styles = asset("styles.css", looks.minified(faces + looks.styles()))
    picture_sheet = pictures.style_sheet()
    drawn = drawn_ahead.in_every_language(picture_sheet)
    chooser = asset("language.js", script("choose-language.js"))
    words = {code: languages.words(code, languages.page_sources()) for code in codes}
    plain_words, app_words, unscripted = {}, {}, _unscripted(words)
    for code in codes:
        plain_words[code] = asset(f"words-{code}.js", _language_script(words=words[code]))
        whole = _language_script(
            words=words[code], screens=drawn[code].screens, openings=drawn[code].openings
        )
        app_words[code] = asset(f"screens-{code}.js", whole)
    # boot.js holds this, so its name changes whenever a file that the page depends on does.
    release = {
        "runtime": folder,
        "modules": [name for name in runtime if name.endswith(".js")],
        "wasmSize": len(runtime["pyodide.asm.wasm"]),
        "pictures": asset("pictures.css", picture_sheet),
        "elements": {
            name: asset(f"{name}.js", script(f"{name}.js")) for name in ("drawing-pad", "scene-map")
        },
        "sheets": {"editor": asset("editor.css", looks.minified(text(STATIC / "editor.css")))},  # by bundle
        "openings": drawn[ENGLISH].openings,
        "languages": languages.names(),
        "words": digest(chooser, *app_words.values()),
        "catalogues": {code: asset(f"language-{code}.bin", archives[f"language-{code}"]) for code in codes},
        "lock": {"info": runtime_info(), "packages": {}},
        "styles": styles,
        "bundles": {
            each.name: {"url": asset(f"{each.name}.bin", archives[each.name]), "after": each.after}
            for each in bundles.BUNDLES
        },
    }
    templates = {
        "boot.js": script("boot.js", RELEASE=release).decode(),
        "sw.js": script("worker.js").decode(),
        "manifest.webmanifest": _manifest(drawn),
        "descriptions": json.dumps({code: each.descriptions for code, each in drawn.items()}),
    }
    screens = drawn[ENGLISH].screens
    templates["home"] = screens["/"]
    policy = POLICY.format(own="'self'")
    templates["index.html"] = _page(
        "index.html",
        policy=policy,
        chooser=chooser,
        languages=escape(json.dumps(app_words)),
        unscripted=unscripted,
        config=json.dumps(
            {"interpreter": f"./{folder}interpreter.js", "plugins": [f"!{name}" for name in _PLUGINS.split()]}
        ),
        styles=styles,
        icons=looks.sprite(looks.screen_sources()),
        screens="".join(
            f'<template data-route="{escape(route)}">{html}</template>'
            for route, html in screens.items()
            if route != "/"
        ),
    )
    plain_rules = text(STATIC / "styles/base-colours.css") + text(STATIC / "plain.css")
    plain = asset("plain.css", looks.minified(looks.fonts(looks.PLAIN)[0] + plain_rules))
    pad = {"side": SIDE, "digits": DIGITS, "inks": INKS, "widths": PEN_WIDTHS}
    poster = asset("embed.js", script("embed.js", POLICY=POLICY, PAD=pad))
    unnamed = POLICY.format(own="'self' http: https:")  # embed.js narrows it to the site's origin.
    both = {"styles": plain, "languages": escape(json.dumps(plain_words)), "unscripted": unscripted}
    templates["embed.html"] = _page("embed.html", policy=unnamed, script=poster, **both)
    licences = _page("notices.html", policy=policy, chooser=chooser, notices=notices.html(), **both)
    site["notices.html"] = licences.encode()
    recipe = Recipe({name: integrity(content) for name, content in site.items()}, templates)
    # Neither the offline copy nor a published game needs the openings.
    openings = {name: content for each in drawn.values() for name, content in each.opening_files.items()}
    return site | own_files(recipe) | openings
