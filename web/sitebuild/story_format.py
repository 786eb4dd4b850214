"""format.js, a story format with which Play in Twine opens the story on this site."""

import json

from sitebuild import languages
from sitebuild.tools import STATIC, script, text
from storytable_web.kit.links import MAX_UNPACKED
from storytable_web.kit.publishing.website import filled
from storytable_web.u.adventures import routes

# Twine runs the file, and so the page learns the site's address. Compilers such as Extwee only read the JSON
# between its outermost braces, so there are no others, and their page looks for the site beside itself.
_WITH_ADDRESS = (
    "((format) => (format.source = format.source.split('href=\"index.html\"')"
    ".join('href=\"' + new URL('index.html', document.currentScript.src) + '\"'), format))"
)


def build() -> bytes:
    page = STATIC / "from-twine.html"
    words = {each: languages.words(each, [page]) for each in languages.codes()}
    code = script("from-twine.js", ROUTE=routes.from_twine(""), MOST_BYTES=MAX_UNPACKED, WORDS=words)
    story_format = {
        "name": "Storytable",
        "version": "1.0.0",  # Twine ties each story to it, so it stays while the page's job does.
        "description": "Plays the story as a -U- adventure in Storytable.",
        "proofing": False,
        "source": filled(text(page), script=code.decode()),
    }
    return f"window.storyFormat({_WITH_ADDRESS}({json.dumps(story_format)}));\n".encode()
