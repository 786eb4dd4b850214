"""The game in sentences, for the screen and for a screen reader."""

from htpy import Node, fragment
from markupsafe import Markup

from storytable import storytime as st
from storytable.language import listed, tr, trn, with_stop
from storytable.storytime import Deed, Ending, Kind
from storytable_web.kit.widgets.controls import isolated
from storytable_web.storytime.aloud import spoken
from storytable_web.storytime.rule_words import needs, score_words


def whose_turn(view: st.View) -> str:
    if view.people == (view.current,):
        return tr("Your turn.")
    return tr("{name}’s turn.", name=view.names[view.current])


def _your_deed(event: st.Event) -> str:
    n = event.amount
    match event.deed, event.card and event.card.kind:
        case Deed.PLAYED, Kind.STAGE:
            return tr("You played a Stage")
        case Deed.PLAYED, Kind.BRIDGE:
            return tr("You played a Bridge")
        case Deed.PLAYED, Kind.END:
            return tr("You played an End")
        case Deed.PLAYED, _:
            return tr("You played a Filler face down") if event.face_down else tr("You played a Filler")
        case Deed.FINISHED, _ if n:
            return trn("You finished the story for {n} point", "You finished the story for {n} points", n)
        case Deed.FINISHED, _:
            return tr("You finished the story")
        case Deed.APPLAUDED, _:
            return trn("You won the applause, and {n} point", "You won the applause, and {n} points", n)
        case Deed.BOUGHT, _:
            return trn("You bought {n} card", "You bought {n} cards", n)
        case Deed.BEGGED, _:
            return tr("You begged")
        case Deed.SKIPPED, _:
            return tr("You skipped")
        case Deed.SWAPPED, _:
            return tr("You skipped, and traded a card")
        case Deed.TRADED, _:
            return tr("You traded a card for one that fits")
        case Deed.DREW, _:
            return trn("You had to draw {n} card", "You had to draw {n} cards", n)
    return tr("You left the game")


def _their_deed(event: st.Event, name: str) -> str:
    n = event.amount
    match event.deed, event.card and event.card.kind:
        case Deed.PLAYED, Kind.STAGE:
            return tr("{name} played a Stage", name=name)
        case Deed.PLAYED, Kind.BRIDGE:
            return tr("{name} played a Bridge", name=name)
        case Deed.PLAYED, Kind.END:
            return tr("{name} played an End", name=name)
        case Deed.PLAYED, _:
            return (
                tr("{name} played a Filler face down", name=name)
                if event.face_down
                else tr("{name} played a Filler", name=name)
            )
        case Deed.FINISHED, _ if n:
            return trn(
                "{name} finished the story for {n} point",
                "{name} finished the story for {n} points",
                n,
                name=name,
            )
        case Deed.FINISHED, _:
            return tr("{name} finished the story", name=name)
        case Deed.APPLAUDED, _:
            return trn(
                "{name} won the applause, and {n} point",
                "{name} won the applause, and {n} points",
                n,
                name=name,
            )
        case Deed.BOUGHT, _:
            return trn("{name} bought {n} card", "{name} bought {n} cards", n, name=name)
        case Deed.BEGGED, _:
            return tr("{name} begged", name=name)
        case Deed.SKIPPED, _:
            return tr("{name} skipped", name=name)
        case Deed.SWAPPED, _:
            return tr("{name} skipped, and traded a card", name=name)
        case Deed.TRADED, _:
            return tr("{name} traded a card for one that fits", name=name)
        case Deed.DREW, _:
            return trn("{name} had to draw {n} card", "{name} had to draw {n} cards", n, name=name)
    return tr("{name} left the game", name=name)


def deed(view: st.View, event: st.Event, name: Node = None) -> Node:
    """A sentence without its stop, as the card's words may follow. `name` is how to draw the name."""
    player = view.players[event.seat]
    if player.you:
        return _your_deed(event)
    return Markup(_their_deed(event, str(fragment[name or isolated(player.name)])))


def quoted(view: st.View, event: st.Event, name_star: bool = True) -> tuple[st.Part, ...]:
    """The words of the card that was played, if everybody may read them."""
    if not event.card or event.face_down:
        return ()
    story = view.finished[event.story].story if event.story < len(view.finished) else view.story
    star = story.star.as_played if story.star and name_star else None
    return st.card_parts(event.card, star, story.language)


def _told_aloud(view: st.View, event: st.Event) -> str:
    # The last card turns the Fillers up, and is announced before the show has told them.
    secret = view.rules.face_down and event.deed is Deed.PLAYED
    text = "".join([part.text for part in quoted(view, event, not secret)])
    words = spoken(text, view.story.language)
    player = view.players[event.seat]
    did = _your_deed(event) if player.you else _their_deed(event, player.name)
    return with_stop(f"{did}: {words}" if words else did)


def stakes(view: st.View) -> str:
    """What the story needs, and what it is worth."""
    if not view.story.segments:
        return tr("Any Stage, Bridge or End can begin the story.")
    said = [needs(view.story.need)]
    if view.scoring.fewest_wins:
        said.append(tr("Fewest cards wins."))
    elif view.worth:
        said.append(trn("It is worth {n} point.", "It is worth {n} points.", view.worth))
    return " ".join(said)


def why_picker(view: st.View) -> str:
    """Why it falls to this person to pick the plot."""
    if (picker := view.plot_picker) is None:
        return ""
    fewest_wins = view.scoring.fewest_wins
    if not view.finished:
        if len(view.people) == 1:
            return tr("Your cards will take the words of the story that you pick.")
        if fewest_wins:
            return tr("After this one, whoever holds the most cards gets to pick.")
        return tr("After this one, whoever has the fewest points gets to pick.")
    scores = [view.scores[seat] for seat in view.seated]
    worst = max(scores) if fewest_wins else min(scores)
    if view.scores[picker] != worst:
        return tr("A computer player is in last place, and leaves the pick to you.")
    if scores.count(worst) > 1:
        return tr("Last place gets to pick. It is a tie, and this time the perk is yours.")
    if fewest_wins:
        return tr("You hold the most cards, so you get to pick. Last place has its perks!")
    return tr("You have the fewest points, so you get to pick. Last place has its perks!")


def plots_on_offer(view: st.View) -> str:
    offers = [f"{number}: {offer.title}" for number, offer in enumerate(view.plot_offers, 1)]
    return " ".join([why_picker(view), *offers])


def score(view: st.View, seat: int) -> str:
    return score_words(view.scores[seat], view.scoring.unit)


def scores(view: st.View) -> str:
    each = [f"{view.names[seat]} {score(view, seat)}" for seat in view.seated]
    return tr("Scores: {scores}.", scores=", ".join(each))


def winners(view: st.View) -> str:
    players = [view.players[seat] for seat in view.winners]
    names = listed(player.name for player in players if not player.you)
    you = any(player.you for player in players)
    if len(players) == 1:
        return tr("You won!") if you else tr("{name} won!", name=names)
    if len(players) == len(view.seated):
        return tr("Everybody tied!")
    return (
        tr("You share the win with {names}!", names=names)
        if you
        else tr("{names} share the win!", names=names)
    )


def why_over(view: st.View) -> str:
    match view.ending:
        case Ending.TARGET if len(view.finished) == 2:
            return tr("Both stories have been told.")
        case Ending.TARGET:
            return trn("The story has been told.", "All {n} stories have been told.", len(view.finished))
        case Ending.OUT_OF_CARDS if view.story.segments:
            return tr("The cards that were left could not finish this story.")
        case Ending.OUT_OF_CARDS:
            return tr("The cards that were left could not finish another story.")
        case Ending.AGREED:
            return tr("The table agreed to end the game.")
        case Ending.ONE_LEFT:
            return tr("Only one player was left.")
    return ""


def what_changed(view: st.View, since: int) -> str:
    """All that has happened after the event with that number. The show tells a finished story itself."""
    events = view.events_after(since)
    lines = [_told_aloud(view, event) for event in events]
    if view.applauding or any(event.deed in (Deed.FINISHED, Deed.APPLAUDED) for event in events):
        lines.append(scores(view))
    elif view.over:
        lines += [why_over(view), winners(view), scores(view)]
    else:
        lines += [whose_turn(view), stakes(view) if view.current in view.people else ""]
    return " ".join(lines).strip()
