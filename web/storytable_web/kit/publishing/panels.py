"""The ways to publish that adventures and decks share: a frame in a blog, and a website to download."""

import htpy as h
from htpy import Element

from storytable import StorytableError
from storytable.language import tr
from storytable_web.kit.files import file_name
from storytable_web.kit.links import MOST_IN_BLOG, too_long
from storytable_web.kit.publishing.website import RECIPE, Files, Publication, Recipe, as_zip, website
from storytable_web.kit.runtime.effects import Download, Fetch, Toast
from storytable_web.kit.runtime.messages import Message, handler
from storytable_web.kit.runtime.screen import M, Step, World, tap
from storytable_web.kit.widgets.controls import button, panel, row
from storytable_web.kit.widgets.fields import copy_field

_NOT_FETCHED = tr(
    "Part of the website did not arrive. Check your connection, reload this page, and try again."
)


def blog_panel(what_readers_see: str, snippet: str, copy: Message, download: Message) -> Element:
    return panel(
        tr("Put it in your blog"),
        h.p[what_readers_see],
        too_long(snippet, website_button(download, "blog-website"), most=MOST_IN_BLOG),
        copy_field(tr("Paste this into your post as HTML"), snippet, "snippet", lines=4),
        row(button(tr("Copy the HTML"), copy, "copy")),
    )


def website_button(download: Message, id: str) -> Element:
    return button(tr("Make a website"), download, "globe", id=id)


def website_panel(download: Message) -> Element:
    return panel(
        tr("Give it a website"),
        h.p[tr("You get a zip of about 9 MB that opens straight on your game.")],
        row(button(tr("Download as a website"), download, "globe")),
        h.details[
            h.summary[tr("Where to put it")],
            h.ul[
                h.li[tr("On itch.io, make a project of the kind HTML, and upload the zip as it is.")],
                h.li[
                    tr("On GitHub Pages or any other web host, unpack the zip and upload all that is in it.")
                ],
                h.li[tr("It does not run from a folder on your own device: it has to be on a host.")],
            ],
        ],
    )


def download_website(model: M, publication: Publication) -> Step[M]:
    """The site's own files come from the offline copy, where there is one."""
    fetch = Fetch({RECIPE: ""}, lambda files: tap(_fetch_the_rest, publication, files))
    return Step(model, Toast(tr("Making your website…")), fetch)


@handler
def _fetch_the_rest(model: M, world: World, publication: Publication, files: Files) -> Step[M]:
    try:
        recipe = Recipe.read(files[RECIPE])
    except (KeyError, TypeError, ValueError):  # A hotel's sign-in page answers for any file.
        raise StorytableError(_NOT_FETCHED) from None
    return Step(
        model, Fetch(recipe.shared, lambda shared: tap(_pack, publication, shared and shared | files))
    )


@handler
def _pack(model: M, world: World, publication: Publication, site: Files) -> Step[M]:
    if not site:
        raise StorytableError(_NOT_FETCHED)
    name = file_name(publication.title, "zip")
    download = Download(name, as_zip(website(site, publication)), "application/zip")
    return Step(model, Toast(tr("Your website is ready. Look for the zip in your downloads.")), download)
