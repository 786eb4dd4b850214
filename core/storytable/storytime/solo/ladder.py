"""Six opponents to play one at a time, each harder than the last. All of them see only their own view."""

from typing import Annotated, NamedTuple

from storytable.arguments import Limit, checked
from storytable.language import tr, trc
from storytable.storytime.bots import heuristics
from storytable.storytime.bots.choosing import Chooser, choose_move, move_by
from storytable.storytime.bots.expert import expert
from storytable.storytime.cards.builtin import builtin_keys
from storytable.storytime.cards.deck import Deck
from storytable.storytime.cards.languages import ENGLISH
from storytable.storytime.play.dealing import Seed, new_game
from storytable.storytime.play.game import Ending, Game, IllegalMove, Level, Player
from storytable.storytime.play.house_rules import Rules
from storytable.storytime.play.moves import Move
from storytable.storytime.play.seat_view import View

LADDER_RULES = Rules(keep_moving=True, short_stories=True)


class Lines(NamedTuple):
    """What an opponent says."""

    hello: str
    scores: str  # it has finished a story
    concedes: str  # the other player has
    wins: str
    loses: str
    ties: str


class Opponent(NamedTuple):
    """`level` is the nearest of the three, and `style` tells a player what to expect."""

    key: str
    name: str
    picture: str
    level: Level
    chooser: Chooser
    style: str
    lines: Lines

    @property
    def player(self) -> Player:
        return Player(self.name, self.level, picture=self.picture, opponent=self.key)


LADDER = (
    Opponent(
        "doze",
        trc("opponent", "Doze"),
        "🦥",
        Level.EASY,
        heuristics.dozy,
        tr("Half asleep. Now and then it Begs without so much as a look at the story."),
        Lines(
            hello=tr("Is this a bedtime story? Please say yes."),
            scores=tr("I leant on a card and this happened."),
            concedes=tr("I was only resting my eyes."),
            wins=tr("I won? I must be dreaming. I usually am."),
            loses=tr("Well played. Wake me for the rematch."),
            ties=tr("A tie. Nobody has to get up."),
        ),
    ),
    Opponent(
        "dash",
        trc("opponent", "Dash"),
        "🐇",
        Level.EASY,
        heuristics.easy,
        tr("Rushes every story towards its end, and often leaves the last card to you."),
        Lines(
            hello=tr("Quick, quick! I want to know how it ends."),
            scores=tr("Oh! Was that me?"),
            concedes=tr("I left that there for a second!"),
            wins=tr("I won? I was only trying to leave early."),
            loses=tr("Lovely game. Must run."),
            ties=tr("A tie! Does that mean we can both go?"),
        ),
    ),
    Opponent(
        "prickle",
        trc("opponent", "Prickle"),
        "🦔",
        Level.NORMAL,
        heuristics.wary,
        tr("Always lays a card, but looks for one that won’t hand you the story."),
        Lines(
            hello=tr("I look both ways before I cross a Bridge."),
            scores=tr("Slowly does it."),
            concedes=tr("I knew that would happen. I always do."),
            wins=tr("I won, and nobody was hurt. What a relief."),
            loses=tr("I shall be in a ball if anyone needs me."),
            ties=tr("A tie. The safest result of all."),
        ),
    ),
    Opponent(
        "snap",
        trc("opponent", "Snap"),
        "🐊",
        Level.NORMAL,
        heuristics.lurker,
        tr("Plays along in small stories, and lies in wait for the big ones."),
        Lines(
            hello=tr("Don’t mind me. I’m a log."),
            scores=tr("Snap."),
            concedes=tr("I was saving that for lunch."),
            wins=tr("Delicious. Do come again."),
            loses=tr("These are real tears, for once."),
            ties=tr("Half each. I don’t care for halves."),
        ),
    ),
    Opponent(
        "vesper",
        trc("opponent", "Vesper"),
        "🦊",
        Level.NORMAL,
        heuristics.sly,
        tr("Would rather Beg than leave a good story one card from done."),
        Lines(
            hello=tr("After you. No, really, I insist."),
            scores=tr("How kind of you to leave that lying about."),
            concedes=tr("I let you have that one. Probably."),
            wins=tr("No hard feelings. I’ll keep the points safe."),
            loses=tr("Outfoxed. Please don’t tell my family."),
            ties=tr("A tie. Just as I planned, more or less."),
        ),
    ),
    Opponent(
        "quill",
        trc("opponent", "Quill"),
        "🦉",
        Level.EXPERT,
        expert,
        tr("The expert. Weighs every move, and remembers what you passed up."),
        Lines(
            hello=tr("I have read every story. Surprise me."),
            scores=tr("As foreshadowed."),
            concedes=tr("A twist! I do enjoy a twist."),
            wins=tr("The end. Shall we try a second draft?"),
            loses=tr("I did not see that ending coming. Bravo."),
            ties=tr("An open ending. There will have to be a sequel."),
        ),
    ),
)
_BY_KEY = {opponent.key: opponent for opponent in LADDER}

Rung = Annotated[int, Limit(0, len(LADDER) - 1)]


@checked
def opponent_of(player: Player) -> Opponent | None:
    return _BY_KEY.get(player.opponent)


def name_to_save(name: str, key: str) -> str:
    """An opponent's own name is saved as its key with a capital, so that any language can read it."""
    return key.title() if key in _BY_KEY and name == _BY_KEY[key].name else name


def name_to_show(saved: str, key: str) -> str:
    return _BY_KEY[key].name if key in _BY_KEY and saved == key.title() else saved


@checked
def computer_move(view: View, seed: int = 0) -> Move:
    """The move of the computer player in the view's seat: a ladder opponent's own way, or its level's."""
    player = view.players[view.current]
    if not player.level:
        raise IllegalMove(f"{player.name} is not a computer player.")
    opponent = opponent_of(player)
    return move_by(opponent.chooser, view, seed) if opponent else choose_move(view, player.level, seed)


@checked
def ladder_game(player: str | Player, rung: Rung, deck: Deck, seed: Seed = 0) -> Game:
    """The player leads, against the opponent on this rung, from 0."""
    return new_game([player, LADDER[rung].player], deck, LADDER_RULES, seed)


def rung_won(game: Game) -> int | None:
    """The opponent's rung, after an outright win."""
    opponent = opponent_of(game.players[1])
    # A game that was cut short, or that a computer took over, proves nothing.
    earned = game.ending is Ending.TARGET and game.winners == (0,) and not game.dealt_to
    return LADDER.index(opponent) if opponent and earned else None


@checked
def rung_reached(before: Rung, game: Game) -> int:
    """The highest rung that is open after this game. A win opens the one above its opponent's."""
    won = rung_won(game)
    return before if won is None else max(before, min(won + 1, len(LADDER) - 1))


@checked
def deck_in_turn(number: int, language: str = ENGLISH) -> str:
    """The key of the built-in deck for somebody's game of this number, so that cards seldom come round."""
    keys = builtin_keys(language)
    return keys[number % len(keys)]
