"""A deck in a link, and that link as a QR code."""

from markupsafe import escape

from storytable.language import tr
from storytable.storytime.cards.deck import Deck, dump_deck
from storytable_web.kit.links import link_to, pack

ROUTE = "/decks/shared/"

_MOST_QR_BYTES = 2953
# A camera needs about half a millimetre for each module, which on a phone is three CSS pixels.
_LEAST_MODULE = 3
_QR_WIDTHS = (180, 220, 260, 290, 325, 400, 480, 555)  # decks.css has a rule for each


def share_link(deck: Deck, address: str) -> str:
    return link_to(address, ROUTE + pack(dump_deck(deck)))


def qr_code(link: str) -> str | None:
    """Inline SVG, or None if the link is too long. Its class names the least width to show it at."""
    raw = link.encode()
    if len(raw) > _MOST_QR_BYTES:
        return None
    import segno

    # Deflated data looks random under every mask, so trying all eight would only take longer.
    code = segno.make_qr(raw, error="L", mask=2)
    width = next(each for each in _QR_WIDTHS if each >= _LEAST_MODULE * code.symbol_size()[0])
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass=f"qr-code qr-{width}", lineclass=None)
    name = escape(tr("QR code of the link"))
    return svg.replace("<svg", f'<svg role="img" aria-label="{name}" shape-rendering="crispEdges"', 1)
