"""The awards at the end of a game, in words. No sentence has a subject, so each suits any player."""

from storytable.language import tr, trn
from storytable.storytime import Award, Feat


def _feat_words(feat: Feat, n: int) -> tuple[str, str]:
    match feat:
        case Feat.APPLAUSE:
            return tr("Crowd pleaser"), trn("Was applauded for {n} card.", "Was applauded for {n} cards.", n)
        case Feat.STARS:
            return tr("Talent scout"), trn(
                "Played the star of {n} story.", "Played the star of {n} stories.", n
            )
        case Feat.WRITE_INS:
            return tr("Wordsmith"), trn("Wrote {n} Filler.", "Wrote {n} Fillers.", n)
        case Feat.STORIES:
            return tr("Last word"), trn("Finished {n} story.", "Finished {n} stories.", n)
        case Feat.BIGGEST_STORY:
            return tr("Big finish"), trn(
                "Scored {n} point with one story.", "Scored {n} points with one story.", n
            )
        case Feat.STAR_MENTIONS:
            return tr("Fan club"), trn("Named the star on {n} card.", "Named the star on {n} cards.", n)
        case Feat.FILLERS:
            return tr("Blank filler"), trn("Filled {n} blank.", "Filled {n} blanks.", n)
        case Feat.BRIDGES:
            return tr("Bridge builder"), trn("Laid {n} Bridge.", "Laid {n} Bridges.", n)
        case Feat.STAGES:
            return tr("Scene setter"), trn("Laid {n} Stage.", "Laid {n} Stages.", n)
        case Feat.ENDS:
            return tr("Curtain caller"), trn("Laid {n} End.", "Laid {n} Ends.", n)
        case Feat.CARDS_GIVEN_UP:
            return tr("Hard to please"), trn("Traded away {n} card.", "Traded away {n} cards.", n)
        case Feat.LISTENING:
            return tr("Good listener"), trn("Sat through {n} story.", "Sat through {n} stories.", n)


def award_words(award: Award) -> tuple[str, str]:
    """A title, and what it is for."""
    title, did = _feat_words(award.feat, award.number)
    if not award.number:
        return title, tr("Kept every card a secret.")
    return title, did + " " + tr("More than anybody.") if award.most else did
