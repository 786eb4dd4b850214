"""The command's flags for the reader's decisions, and what it says of those that are open."""

import argparse
import shlex

from storytable_web.storytime.deckfiles.decisions import Answers, BadAnswer, Decision, Mend, Question, Topic
from storytable_web.storytime.deckfiles.labels import kind_of

# Each flag's value, and its question.
_FLAGS = {
    Topic.ALPHABET: ("NAME", "Which alphabet is the file in?"),
    Topic.SEPARATOR: ("NAME", "What separates the cells?"),
    Topic.HEADER: ("[SHEET=]ROW", "Which row holds the headings?"),
    Topic.COLUMN: ("[[SHEET!]COLUMN=]USE", "What does this column hold?"),
    Topic.TEXT_COLUMN: ("[SHEET=]COLUMN", "Which column holds the cards?"),
    Topic.KIND_COLUMN: ("[SHEET=]COLUMN", "Which column holds the kinds?"),
    Topic.COPIES_COLUMN: ("[SHEET=]COLUMN", "Which column, if any, holds the number of copies?"),
    Topic.SHORT_COLUMN: ("[SHEET=]COLUMN", "Which column holds the short names?"),
    Topic.PICTURE_COLUMN: ("[SHEET=]COLUMN", "Which column holds the pictures?"),
    Topic.KIND: ("WORD=KIND", "Which kind does an unknown word stand for?"),
    Topic.NO_KIND: ("[SHEET=]KIND", "What kind are the cards that have no kind?"),
    Topic.LONE_KIND: ("[LINE=]CHOICE", "Is a kind with nothing after it a heading?"),
    Topic.BLANKS: ("[STYLE=]CHOICE", "Are dots, dashes or words in brackets blanks?"),
    Topic.COUNTS: ("[STYLE=]CHOICE", "Is a number beside a card its copies?"),
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("decisions", "Each may be repeated. An unclear file lists its choices.")
    for topic, (value, question) in _FLAGS.items():
        group.add_argument(
            f"--{topic}", dest=topic.value, metavar=value, action="append", default=[], help=question
        )
    group.add_argument(
        "--mend", metavar="ROW=[KIND:]TEXT", action="append", default=[], help="Rewrite a row."
    )
    group.add_argument("--drop", metavar="ROW", action="append", default=[], help="Go without a row.")


def answers_in(args: argparse.Namespace) -> Answers:
    answers = Answers()
    for topic in Topic:
        for value in getattr(args, topic.value):
            about, _, code = value.rpartition("=")
            kind = kind_of(code) if topic in (Topic.KIND, Topic.NO_KIND, Topic.COLUMN) else None
            answers = answers.choosing(Question(topic, about), kind or code.lower())
    for value in args.mend:
        key, _, text = value.partition("=")
        if not text:
            raise BadAnswer("Write --mend as ROW=TEXT, ROW=KIND: or ROW=KIND:TEXT.")
        word, colon, rest = text.partition(":")
        kind = kind_of(word) if colon else None
        answers = answers.mending(key, Mend(kind, rest.strip() or None) if kind else Mend(text=text))
    for key in args.drop:
        answers = answers.dropping(key)
    return answers


def explain(decision: Decision, unclear: bool) -> str:
    topic, about = decision.question
    sample = about if topic is Topic.KIND else decision.sample
    places = [f"Column {about}"] if topic is Topic.COLUMN else decision.places[:1]
    where = ", ".join(filter(None, [*places, sample and f"“{sample}”"]))
    flag = f"--{topic} {shlex.quote(about) + '=' if about else ''}"
    asked = f"{where}{': ' if where else ''}{_FLAGS[topic][1]}"
    if not unclear:
        return f"{asked} It was read as {flag}{decision.choice}."
    return f"{asked} Add {flag}{'|'.join([option.code for option in decision.options])}"
