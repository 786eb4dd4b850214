"""Stories for the storybook's tests."""

import random

from screens.driver import App, SmallStorage
from storytable.storytime import Card, Fill, FinishedStory, Kind, Level, Player, Segment, Story, builtin_deck
from storytable.storytime.cards.plot import TitleCard
from storytable_web.kit.runtime.memory_host import MemoryStorage
from storytable_web.kit.storage.store import Store
from storytable_web.storytime.storybook.storage import STORIES, Kept

AT = 1_790_000_000_000  # 21 September 2026
PLAYERS = (Player("Fox"), Player("Owl"), Player("Hare"), Player("Quill", Level.EXPERT))


def told(*lines, players=PLAYERS, deck="Everyday Chaos", at=AT, **more):
    """Each line is a card's text, or a tuple of that and its Fillers, as texts or cards. Seats take turns."""
    segments, turn = [], 0
    for index, line in enumerate(lines):
        text, *fillers = (line,) if isinstance(line, str) else line
        kind = Kind.STAGE if not index else Kind.END if index == len(lines) - 1 else Kind.BRIDGE
        seats = [(turn + step) % len(players) for step in range(1 + len(fillers))]
        cards = [each if isinstance(each, Card) else Card(Kind.FILLER, each) for each in fillers]
        fills = tuple(map(Fill, cards, seats[1:]))
        segments.append(Segment(Card(kind, text), seats[0], fills))
        turn += len(seats)
    story = Story(tuple(segments))
    return Kept(FinishedStory(story, (turn - 1) % len(players), len(story.fills)), players, deck, at, **more)


def dealt(number, bridges=None):
    """A story from a built-in deck. Higher numbers are newer."""
    chance, deck = random.Random(number), builtin_deck(("everyday", "fairytale", "space")[number % 3])
    texts = {kind: [card.text for card in deck.cards if card.kind is kind] for kind in Kind}
    kinds = [Kind.STAGE, *[Kind.BRIDGE] * (chance.randint(1, 5) if bridges is None else bridges), Kind.END]
    cards = [chance.choice(texts[kind]) for kind in kinds]
    fillers = [card for card in deck.cards if card.kind is Kind.FILLER]
    lines = [(text, *chance.sample(fillers, text.count("_____"))) for text in cards]
    scenery = ("street", "kingdom", "orbit")[number % 3]
    return told(*lines, deck=deck.name, at=AT + number * 7_200_000, backdrop=scenery)


def storage_of(stories):
    """What localStorage holds, given stories by their ids."""
    storage = MemoryStorage()
    store = Store(storage)
    for id, kept in stories.items():
        store.save(STORIES, id, kept, kept.at)
    return storage.values


FERRETS = told(
    ("On my first day as king, I was handed _____.", "forty damp ferrets"),
    "Three Tuesdays passed, all at once.",
    ("_____ blamed “_____”.", "an unlicensed wizard", "Grandma’s café"),
    "And that is why I am banned from the library.",
)
SWAN = told(
    ("My new neighbour was _____.", Card(Kind.FILLER, "a furious swan", short="the swan", picture="🦢🚨")),
    "I hid in a wheelie bin, but ⟨star⟩ had got there first.",
    ("Mum came to the rescue, armed with _____.", Card(Kind.FILLER, "a getaway tractor", picture="🚜💰")),
    ("⟨star⟩ and I now share a flat with _____.", "my own words"),
    backdrop="street",
)


def in_a_plot(kept, title_card, *pictures):
    lines = zip(kept.story.segments, pictures, strict=True)
    segments = tuple(line._replace(card=line.card._replace(picture=picture)) for line, picture in lines)
    story = Story(segments, title_card=title_card)
    return kept._replace(told=kept.told._replace(story=story), backdrop=title_card.backdrop)


NEIGHBOUR = in_a_plot(SWAN, TitleCard("Trouble Next Door", "🏡", "garden"), "🚪", "🚌", "👩", "💍")
MARKUP = told(
    ('<script>alert("x")</script> & _____ {{ raw }} [gallery] *so*', "</mark><img src=x onerror=alert(1)>"),
    "The <b>end</b>.",
    players=(Player('<i>"Fox"</i>'), Player("Owl & co")),
    deck="</figure>",
    title="<h1>'Title'</h1>",
)
AWKWARD = {
    "arabic": told(
        ("في يومي الأول ملكًا، أعطوني _____ ثم طلبوا مني أن أحكم البلاد كلها قبل الغداء.", "أربعين قطة مبللة"),
        ("بعد 3 أيام ظهر _____ (بلا موعد)!", "Mr Bean"),
        ("ולכן אסור לי להיכנס לספרייה עם _____.", "הקוסם של סבתא"),
        players=(Player("ليلى"), Player("נועה"), Player("Sam")),
        deck="حكايات",
    ),
    "japanese": told(
        (
            "王様になった最初の日、私は_____を渡されて、「昼までに国を治めなさい」と言われました。",
            "四十匹の濡れたフェレット",
        ),
        ("三个星期二同时过去了，_____却一点也不着急，还在厨房里慢慢地包饺子。", "没有执照的巫师"),
        "ดังนั้นฉันจึงถูกห้ามเข้าห้องสมุดตั้งแต่นั้นเป็นต้นมาและไม่มีใครรู้ว่าเพราะอะไรกันแน่",
        ("그래서 나는 도서관에서 _____ 때문에 쫓겨났습니다.", "👨‍👩‍👧‍👦🇯🇵🇬🇧👍🏽" * 8),
        players=(Player("さくら"), Player("小明")),
        deck="昔話",
    ),
    "unbroken": told(
        ("W" * 250 + "_____", "m" * 300),
        ("_____" + "語" * 270 + "_____、_____、_____", *["漢" * 300] * 4),
        ("https://example.org/" + "path/" * 40 + " _____", "e\u0301" * 140),
        players=tuple(Player(f"{seat}" + "W" * 59) for seat in range(8)),
        deck="D" * 60,
        title="W" * 80,
    ),
    "long": dealt(7, bridges=40),
    "short": told("It began.", "It ended."),
}


def book_of(stories, route="/storybook", **device):
    """The app, with these stories on the device."""
    storage = SmallStorage()
    storage.values.update(storage_of(stories))
    return App(route, storage, **device)


def many(count):
    return {f"s{number}": dealt(number) for number in range(count)}
