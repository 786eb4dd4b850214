"""The game in sentences, for the screen and for a screen reader. Past tense suits a player called You too."""

from storytable import storytime as st
from storytable.language import listed
from storytable.storytime import Deed, Ending, Feat
from storytable.words import counted
from storytable_web.storytime.aloud import spoken

# A title, a sentence for the count, and the noun that is counted.
_AWARDS = {
    Feat.APPLAUSE: ("Crowd pleaser", "Was applauded for {}", "card", "cards"),
    Feat.STARS: ("Talent scout", "Played the star of {}", "story", "stories"),
    Feat.WRITE_INS: ("Wordsmith", "Wrote {}", "Filler", "Fillers"),
    Feat.STORIES: ("Last word", "Finished {}", "story", "stories"),
    Feat.BIGGEST_STORY: ("Big finish", "Scored {} with one story", "point", "points"),
    Feat.STAR_MENTIONS: ("Fan club", "Named the star on {}", "card", "cards"),
    Feat.FILLERS: ("Blank filler", "Filled {}", "blank", "blanks"),
    Feat.BRIDGES: ("Bridge builder", "Laid {}", "Bridge", "Bridges"),
    Feat.STAGES: ("Scene setter", "Laid {}", "Stage", "Stages"),
    Feat.ENDS: ("Curtain caller", "Laid {}", "End", "Ends"),
    Feat.CARDS_GIVEN_UP: ("Hard to please", "Traded away {}", "card", "cards"),
    Feat.LISTENING: ("Good listener", "Sat through {}", "story", "stories"),
}


def whose_turn(view: st.View) -> str:
    return "Your turn" if view.people == (view.current,) else f"{view.names[view.current]}’s turn"


def deed(event: st.Event) -> str:
    """What follows the player's name."""
    cards, points = counted(event.amount, "card"), counted(event.amount, "point")
    kind = event.card.kind.a_label if event.card else ""
    return {
        Deed.PLAYED: f"played {kind} face down" if event.face_down else f"played {kind}",
        Deed.FINISHED: f"finished the story for {points}" if event.amount else "finished the story",
        Deed.APPLAUDED: f"won the applause, and {points}",
        Deed.BOUGHT: f"bought {cards}",
        Deed.BEGGED: "begged",
        Deed.SKIPPED: "skipped",
        Deed.SWAPPED: "skipped, and traded a card",
        Deed.TRADED: "traded a card for one that fits",
        Deed.DREW: f"had to draw {cards}",
        Deed.LEFT: "left the game",
    }[event.deed]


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
    words = spoken("".join([part.text for part in quoted(view, event, not secret)])).removesuffix(".")
    did = f"{view.names[event.seat]} {deed(event)}"
    return f"{did}: {words}." if words else f"{did}."


def stakes(view: st.View) -> str:
    """What the story needs, and what it is worth."""
    if not view.story.segments:
        return "Any Stage, Bridge or End can begin the story."
    if view.scoring.fewest_wins:
        return f"This story needs {view.story.need}. Fewest cards wins."
    if not view.worth:
        return f"This story needs {view.story.need}."
    return f"This story needs {view.story.need}, and is worth {counted(view.worth, 'point')}."


def why_picker(view: st.View) -> str:
    """Why it falls to this person to pick the plot."""
    if (picker := view.plot_picker) is None:
        return ""
    fewest_wins = view.scoring.fewest_wins
    if not view.finished:
        if len(view.people) == 1:
            return "Your cards will take the words of the story that you pick."
        if fewest_wins:
            return "After this one, whoever holds the most cards gets to pick."
        return "After this one, whoever has the fewest points gets to pick."
    scores = [view.scores[seat] for seat in view.seated]
    worst = max(scores) if fewest_wins else min(scores)
    if view.scores[picker] != worst:
        return "A computer player is in last place, and leaves the pick to you."
    if scores.count(worst) > 1:
        return "Last place gets to pick. It is a tie, and this time the perk is yours."
    if fewest_wins:
        return "You hold the most cards, so you get to pick. Last place has its perks!"
    return "You have the fewest points, so you get to pick. Last place has its perks!"


def plots_on_offer(view: st.View) -> str:
    offers = [f"{number}: {offer.title}" for number, offer in enumerate(view.plot_offers, 1)]
    return " ".join([why_picker(view), *offers])


def score(view: st.View, seat: int) -> str:
    return counted(view.scores[seat], view.scoring.unit)


def scores(view: st.View) -> str:
    return f"Scores: {', '.join(f'{view.names[seat]} {score(view, seat)}' for seat in view.seated)}."


def winners(view: st.View) -> str:
    names = [view.names[seat] for seat in view.winners]
    if len(names) == 1:
        return f"{names[0]} won!"
    return "Everybody tied!" if len(names) == len(view.seated) else f"{listed(names)} share the win!"


def why_over(view: st.View) -> str:
    told = len(view.finished)
    stories = {1: "The story has", 2: "Both stories have"}.get(told, f"All {told} stories have")
    unfinished = "this story" if view.story.segments else "another story"
    return {
        Ending.TARGET: f"{stories} been told.",
        Ending.OUT_OF_CARDS: f"The cards that were left could not finish {unfinished}.",
        Ending.AGREED: "The table agreed to end the game.",
        Ending.ONE_LEFT: "Only one player was left.",
        None: "",
    }[view.ending]


def award_words(award: st.Award) -> tuple[str, str]:
    """A title, and what it is for."""
    title, sentence, one, many = _AWARDS[award.feat]
    if not award.number:
        return title, "Kept every card a secret."
    did = sentence.format(counted(award.number, one, many))
    return title, f"{did}, more than anybody." if award.most else f"{did}."


def what_changed(view: st.View, since: int) -> str:
    """All that has happened after the event with that number. The show tells a finished story itself."""
    events = view.events_after(since)
    lines = [_told_aloud(view, event) for event in events]
    if view.applauding or any(event.deed in (Deed.FINISHED, Deed.APPLAUDED) for event in events):
        lines.append(scores(view))
    elif view.over:
        lines += [why_over(view), winners(view), scores(view)]
    else:
        lines += [f"{whose_turn(view)}.", stakes(view) if view.current in view.people else ""]
    return " ".join(lines).strip()
