"""Opening a plot, and adding, changing or deleting one."""

from dataclasses import replace

from storytable.language import tr
from storytable.storytime import BadDeck, Card, Kind, make_title_card
from storytable_web.kit.runtime.effects import Announce, Focus, Gradually, Toast
from storytable_web.kit.runtime.messages import handler
from storytable_web.kit.runtime.screen import Step, World, tap
from storytable_web.storytime.workshop.editor.model import PLOTS_PAGE, Editor, Only, fitted, title_card
from storytable_web.storytime.workshop.editor.update import drafted, sampled, saved
from storytable_web.storytime.workshop.editor.update_list import without
from storytable_web.storytime.workshop.storage import Draft, PlotChange


def _writing_for(editor: Editor, title: str) -> Draft:
    """A Filler belongs to no plot, so an empty one gives way to a Stage."""
    new = editor.writing.new._replace(plot=title)
    empty_filler = new == Card(Kind.FILLER, "", plot=title)
    return Draft(new._replace(kind=Kind.STAGE) if title and empty_filler else new)


@handler
def open_plot(editor: Editor, world: World, title: str) -> Step[Editor]:
    editor = replace(editor, page=0, only=Only.ALL, search="", added="")
    return drafted(editor, fitted(_writing_for(editor, title), editor.deck), Gradually())


@handler
def turn_plots(editor: Editor, world: World, page: int) -> Editor:
    return replace(editor, plot_page=page)


@handler
def begin(editor: Editor, world: World, title: str) -> Step[Editor]:
    """With no title, a new plot."""
    return drafted(editor, Draft(editor.writing.new, None, PlotChange(title, title_card(editor.deck, title))))


@handler
def _begin_again(editor: Editor, world: World, plot: PlotChange) -> Step[Editor]:
    return drafted(editor, fitted(Draft(editor.writing.new, None, plot), editor.deck))


@handler
def close(editor: Editor, world: World) -> Step[Editor]:
    new, _, plot = editor.writing
    if plot is None or plot.now == title_card(editor.deck, plot.was):
        return drafted(editor, Draft(new))
    said = tr("The plot was left as it was.") if plot.was else tr("The plot was not added.")
    return drafted(editor, Draft(new), Toast(said, tr("Keep editing"), tap(_begin_again, plot)))


@handler
def choose_backdrop(editor: Editor, world: World, name: str) -> Editor | Step[Editor]:
    new, _, plot = editor.writing
    if plot is None:
        return editor
    return drafted(editor, Draft(new, None, plot._replace(now=plot.now._replace(backdrop=name))))


@handler
def save(editor: Editor, world: World) -> Editor | Step[Editor]:
    if (plot := editor.writing.plot) is None:
        return editor
    if not plot.now.title.strip():
        raise BadDeck(tr("Give the plot a title."))
    deck, was, now = editor.deck, plot.was, make_title_card(*plot.now)
    if now.title != was and title_card(deck, now.title).title:
        raise BadDeck(
            tr("This deck already has a plot called “{title}”. Choose a different title.", title=now.title)
        )

    def moved(card: Card) -> Card:
        return card._replace(plot=now.title) if was and card.plot == was else card

    title_cards = [now if each.title == was else each for each in deck.title_cards] + ([] if was else [now])
    deck = replace(
        deck,
        cards=tuple(map(moved, deck.cards)),
        spares=tuple(map(moved, deck.spares)),
        title_cards=tuple(title_cards),
    )
    # Or undoing a deletion would bring back the old title.
    removed = [
        each._replace(
            cards=tuple([(at, moved(card)) for at, card in each.cards]),
            spares=tuple([(at, moved(card)) for at, card in each.spares]),
        )
        for each in editor.removed
    ]
    editor = replace(
        editor.holding(deck, editor.advice.warnings),
        writing=_writing_for(editor, now.title),
        removed=tuple(removed),
        plot_page=title_cards.index(now) // PLOTS_PAGE,
        only=Only.ALL,
        search="",
        page=0,
    )
    told = Announce(tr("Plot changed.") if was else tr("Plot added. Write its first card."))
    return saved(sampled(editor, world.seed), told, None if was else Focus(editor.typed_id))


@handler
def delete(editor: Editor, world: World, title: str) -> Editor | Step[Editor]:
    if not title_card(editor.deck, title).title:
        return editor
    return without(
        editor, {at for at, card in enumerate(editor.deck.every_card) if card.plot == title}, title
    )
