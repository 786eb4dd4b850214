"""What the story formats' macros are for. None is run: this only says what a reader gets in its place."""

import re
from enum import Enum

from storytable.language import tr
from storytable.u.adventures.looks import Style


class Job(Enum):
    """Each value is the names that do the job, in any story format, in lower case and without hyphens."""

    DRESS = (
        "align alignleft alignright aligncenter append! b4r b4rcolor b4rcolour b4rsize background bg"
        " border bordercolor bordercolour bordersize box button! change charstyle collapse color colour"
        " cont contd continue cornerradius css enchant enchantin floatbox font hoverstyle linestyle"
        " linkstyle nobr opacity size t8n t8narrive t8ndelay t8ndepart t8nskip t8ntime textcolor"
        " textcolour textindent textrotate textrotatex textrotatey textrotatez textsize textstyle"
        " transition transitionarrive transitiondelay transitiondepart transitionskip transitiontime"
        " addclass removeclass toggleclass animate scroll restart reload restartlink"
    )
    WAIT = "after live stop timed next type done more"
    REVEAL = "link! linkreveal linkreplace linkappend linkprepend linkrepeat linkrerun reveallink"
    MEDIA = (
        "audio cacheaudio createaudiogroup createplaylist masteraudio playlist track waitforaudio"
        " ambientsound noambientsound soundeffect embedyoutubevideo embedflickrimage embedunsplashimage"
    )
    LINK = "link button linkgoto linkrevealgoto linkto choice clickgoto"
    JUMP = "goto redirect"
    RETURN = "back return undo linkundo backlink"
    INCLUDE = "display include embedpassage embedpassagenamed"
    SET = "set put move unset"
    TEST = "if unless elseif else switch case default cond hidden"
    CHANCE = "either random"
    PRINT = "print = cyclinglink dropdown upperfirst uppercase lowercase nth"
    OTHER = (
        "alert prompt confirm dialog click clickreplace clickappend clickprepend mouseover mouseout"
        " replace append prepend show hide rerun for loop event savegame loadgame input inputbox checkbox"
        " meter storylet metadata history visited macro openurl gotourl"
    )


_JOBS = {name: job for job in Job for name in job.value.split()}

# How an adventure does the same.
INSTEAD = {
    **dict.fromkeys((Job.LINK, Job.JUMP, Job.RETURN), tr("[[Words->Scene]]")),
    Job.SET: tr("@learn key, or @forget key"),
    Job.TEST: tr("@if key: A line or a choice."),
    Job.CHANCE: tr("@check X, with a @success and a @failure"),
}

_STRING = r""""(?:\\.|[^"\\])*+"|(?<![\w)])'(?:\\.|[^'\\\n])*+'"""
_STRINGS = re.compile(rf"\\.|({_STRING})", re.DOTALL)
BRACKETS = re.compile(rf"\\.|{_STRING}|[()]", re.DOTALL)
ANGLES = re.compile(rf"\\.|{_STRING}|\[\[[^\[\]\n]*+\]\]|>>", re.DOTALL)
_STYLE_WORDS = {
    "italic": Style.EMPHASIS,
    "bold": Style.STRONG,
    "underline": Style.UNDERLINE,
    "strike": Style.STRUCK,
    "line-through": Style.STRUCK,
    "superscript": Style.RAISED,
    "subscript": Style.LOWERED,
    "center": Style.CENTRED,
    "=><=": Style.CENTRED,
}


def job_of(name: str, dresses: bool = False) -> Job | None:
    """With `dresses`, a name that two story formats use differently has its milder meaning.

    >>> job_of("Text-Colour").name, job_of("link").name, job_of("link", True).name, job_of("whisper")
    ('DRESS', 'LINK', 'REVEAL', None)
    """
    key = re.sub(r"[-_ ']", "", name.lower())
    return (_JOBS.get(key + "!") if dresses else None) or _JOBS.get(key)


def strings_in(code: str) -> list[str]:
    return [re.sub(r"\\(.)", r"\1", each[1:-1]) for each in _STRINGS.findall(code) if each]


def styles_named(code: str) -> tuple[Style, ...]:
    """Those that a styling macro, or some CSS, asks for. Colours, fonts and movement are the app's own."""
    return tuple([style for word, style in _STYLE_WORDS.items() if word in code])
