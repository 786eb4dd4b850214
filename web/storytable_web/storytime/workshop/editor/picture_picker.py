"""The dialog in which a Filler's picture, or its badge, is chosen, and the one in which it is drawn."""

import re

import htpy as h
from htpy import Element

from storytable.pictures import emoji_in
from storytable_web.kit.runtime.memo import memo
from storytable_web.kit.runtime.regions import region
from storytable_web.kit.runtime.screen import Dialog, changed, tap
from storytable_web.kit.widgets import dialogs, picture_list
from storytable_web.kit.widgets.controls import button, flag, row
from storytable_web.kit.widgets.drawing_pad import drawing_pad
from storytable_web.kit.widgets.fields import text_field
from storytable_web.kit.widgets.paging import Paged, steps_through
from storytable_web.kit.widgets.pictures import drawing_class, sticker
from storytable_web.storytime.workshop.editor import update_filler
from storytable_web.storytime.workshop.editor.model import Editor, EditorDialog

_PAGE = 48
_PLAIN_WORDS = {"and", "the", "with", "for", "face"}


@memo
def _offers(search: str, card_text: str) -> list[tuple[str, str]]:
    """Until something is searched for, the pictures that share a word with the card come first."""
    if typed := emoji_in(search):
        return [(emoji, picture_list.names().get(emoji, emoji)) for emoji in dict.fromkeys(typed)]
    if search.strip():
        return picture_list.search(search) or picture_list.search(search.strip().removesuffix("s"))
    words = set(re.findall(r"\w{3,}", card_text.casefold())) - _PLAIN_WORDS
    words |= {word.removesuffix("s") for word in words}
    return sorted(picture_list.names().items(), key=lambda entry: words.isdisjoint(entry[1].split()))


@region
def _offer(emoji: str, name: str, chosen: bool) -> Element:
    return h.button(
        id=f"pick-{drawing_class(emoji)}",
        type="button",
        class_="button quiet",
        title=name,
        data_tap=tap(update_filler.pick, emoji).attribute,
        aria_label=name,
        aria_pressed=flag(chosen),
    )[sticker(emoji)]


def picture_picker(editor: Editor) -> Dialog:
    badge, search = editor.dialog is EditorDialog.BADGE, editor.draft("picture-search")
    emoji = emoji_in(editor.typed.picture)
    chosen = emoji[1:] if badge else emoji[:1]
    paged = Paged(_offers(search, editor.typed.text), editor.picture_page, _PAGE)
    offers = [_offer(each, name, each in chosen) for each, name in paged.items]
    typing = changed(update_filler.search_pictures)
    field = text_field(
        "Search the pictures", typing, search, placeholder="Search, as in “cat”", hide_label=True, most=60
    )
    draw = not badge and button("Draw", tap(update_filler.open_pad), "pencil", name="Draw your own")
    body = [
        h.div(class_="workshop-picture-search")[field, draw],
        h.div(class_="workshop-pictures", data_arrows=True)[
            offers
            or h.p(class_="dim")["No picture has that name. Try another English word, or type any emoji."]
        ],
        row(
            paged.pager(changed(update_filler.turn_pictures), steps_through("pictures")),
            bool(chosen if badge else editor.typed.picture)
            and button("No badge" if badge else "No picture", tap(update_filler.pick, ""), "x"),
            look="spread",
        ),
    ]
    return Dialog("Choose a badge" if badge else "Choose a picture", body, "pictures", wide=True)


def drawing_dialog(editor: Editor) -> Dialog:
    done = button("Use this drawing", tap(update_filler.use_drawing), "check", look="primary")
    body = [drawing_pad(editor, editor.pad), row(done, look="end")]
    return Dialog("Draw a picture", body, "drawing", close=tap(dialogs.set_aside))
