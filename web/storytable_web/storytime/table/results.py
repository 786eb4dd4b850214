"""A finished story's moment, and the end of the game."""

import htpy as h
from htpy import Element, Node

from storytable import storytime as st
from storytable.words import counted
from storytable_web.kit.screen import World
from storytable_web.kit.widgets import button, heading, icon, isolated, link, panel, row
from storytable_web.storytime import cards
from storytable_web.storytime.aloud import aloud_button
from storytable_web.storytime.storybook.add_story import story_id
from storytable_web.storytime.storybook.storage import STORIES
from storytable_web.storytime.table.board import player_avatar
from storytable_web.storytime.table.model import Model
from storytable_web.storytime.table.telling import score, why_over, winners

_FEWEST = " On Opposite Day the fewest cards wins, and finished stories break a tie."


def _earned(model: Model, told: st.FinishedStory) -> Node:
    rules = model.game.rules
    if rules.opposite_day:
        return "No points on Opposite Day, but finished stories break a tie."
    each = "Segment" if rules.revenge else "Filler"
    why = f"one for each {each}" if told.points else "it had no Fillers"
    earned: list[Node] = [h.b(class_="table-points")["+", counted(told.points, "point")], f" {why}"]
    if told.victim is not None and told.penalty:
        lost = counted(told.penalty, "point")
        earned += [". Revenge! ", isolated(model.names[told.victim]), f" lost {lost} for its Fillers."]
    return earned


def moment(model: Model, told: st.FinishedStory) -> Element:
    onward = "See who won" if model.game.over else "Next story"
    return h.main(id="moment", class_="column wide table-moment")[
        h.div(class_="table-cheer")[
            player_avatar(model.game, told.finisher),
            heading([isolated(model.names[told.finisher]), " finished the story!"]),
            h.p[_earned(model, told)],
        ],
        h.div(class_="sheet table-page")[cards.prose(told.story, model.speaking)],
        row(
            button(onward, "onward", "arrow-right", look="primary big"),
            aloud_button(model.speaking),
            look="centre",
        ),
        cards.chain(told.story, model.names, model.speaking),
    ]


def _standings(model: Model) -> Element:
    game, to_beat = model.game, model.table.to_beat

    def line(seat: int) -> Element:
        stories = "left early" if game.left[seat] else counted(game.stories_by(seat), "story", "stories")
        friend = [f" · your friend had {theirs}" for theirs in to_beat[seat : seat + 1]]
        won = seat in game.winners
        return h.li(class_="won" if won else None)[
            player_avatar(game, seat),
            h.span(class_="words")[h.b[isolated(model.names[seat])], " ", h.small[stories, friend]],
            won and h.span(role="img", aria_label="Winner")[icon("crown")],
            " ",
            h.b[score(game, seat).replace("-", "−")],
        ]

    order = sorted(
        range(len(game.players)), key=lambda seat: (not game.left[seat], game.standing(seat), -seat)
    )
    return h.ol(class_="table-standings", aria_label="Final scores")[[line(seat) for seat in reversed(order)]]


def told_stories(model: Model, world: World) -> Node:
    kept = {entry.id for entry in world.store.entries(STORIES.name)}

    def page(number: int, told: st.FinishedStory) -> Element:
        id = story_id(model.id, told, number)
        points = "" if model.game.rules.opposite_day else f" for {counted(told.points, 'point')}"
        return panel(
            "",
            cards.prose(told.story),
            row(
                h.small(class_="dim")[
                    f"Story {number + 1}, finished by ", isolated(model.names[told.finisher]), points
                ],
                id in kept and link("Share or print", f"/storybook/story/{id}", "book-open"),
                look="spread",
            ),
            look="sheet table-told",
        )

    return [page(number, told) for number, told in enumerate(model.game.finished)]


def ending(model: Model, world: World) -> Element:
    game = model.game
    stories = [game.story, *[told.story for told in game.finished]]
    wrote = any(fill.written for story in stories for fill in story.fills)
    unfinished = bool(game.story.segments) and panel(
        "Never finished", cards.prose(game.story), look="table-told"
    )
    return h.main(id="ending", class_="column table-ending")[
        h.div(class_="table-cheer")[
            icon("trophy"), heading(winners(game)), h.p[why_over(game), game.rules.opposite_day and _FEWEST]
        ],
        _standings(model),
        row(
            button("Rematch", "rematch", "rotate-cw", look="primary big"),
            button("Challenge a friend", "show deal", "link"),
            wrote and link("Keep your write-ins", f"/decks/keep/{model.id}", "pencil"),
            link("Home", "/", "house"),
            look="centre",
        ),
        bool(game.finished) and h.h2["Your stories"],
        told_stories(model, world),
        unfinished,
    ]
