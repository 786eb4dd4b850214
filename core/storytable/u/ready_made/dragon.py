"""A fantasy caper."""

from storytable.u.campaign.story import Motive, Story
from storytable.u.ready_made.form import ReadyMade, extra

_STORY = Story(
    "Put It Back by Dawn",
    beginning=(
        "You are the finest thieves in the city of Highmarket, and last night you proved it. You climbed "
        "Mount Cinder, tiptoed round a sleeping dragon, and came home with the Moonpearl: a jewel as big as "
        "a pumpkin. It is on your kitchen table now. The Duchess will be here at any minute with your ten "
        "thousand crowns. You are just pouring the tea when the Moonpearl hiccups."
    ),
    complication=(
        "A crack runs down its side, and a small gold eye looks out. It is an egg. Its mother wakes at dawn, "
        "and the city is made mostly of wood. Someone knocks at the door. What do you do?"
    ),
    motives=(
        Motive(
            "Duchess Orsolya",
            "To be the first person whose name the hatchling hears.",
            "A dragon obeys that person for life. She knew all along that it was an egg, and she would like "
            "to be queen.",
        ),
        Motive(
            "Captain Brandt of the Watch",
            "To catch the thieves red-handed at last.",
            "He has chased them for nine years and retires tomorrow. He loves the city even more than he "
            "wants to win.",
        ),
        Motive(
            "The hatchling",
            "To eat anything shiny, and to sit on whoever is warmest.",
            "It is less than an hour old.",
        ),
        Motive(
            "Old Scoria, the dragon",
            "To find out whether the thieves will bring her child back of their own accord.",
            "She was only pretending to sleep, and has watched them ever since. She has a bad back and needs "
            "a babysitter she can trust.",
        ),
    ),
    facts=(
        "The egg hatches at the worst possible moment. From then on, listen for any character’s name "
        "being said aloud.",
        "The hatchling hiccups a small flame whenever anybody tells a lie.",
        "Tonight is the Guild Parade. Everyone is in costume, and the only open gate is at its far end.",
        "The rope bridge on Mount Cinder is down, because the thieves cut it behind them last night.",
        "A grey cat with gold eyes keeps turning up. It is Scoria, who can see through any cat in the city.",
    ),
    ending=(
        "The thieves shake off the Duchess, perhaps with the Captain’s help, and lay the hatchling in its "
        "nest as the sky turns pink. Scoria opens one eye and asks what happened. With the hatchling "
        "listening, only the truth will do. She sentences them to babysit every Thursday for a hundred "
        "years, at one gold cup an hour."
    ),
    notes=(
        "The secret: a dragon obeys for life the first person whose name it hears, and the Duchess wants "
        "that to be her. The mother, Old Scoria, is only pretending to sleep. She is watching through the "
        "eyes of a grey cat, to see whether the thieves bring her child back.\n"
        "1. The kitchen. At the door is the Duchess, with two guards (swords, 2 Wounds): “My pearl, if you "
        "please.” Let the players bluff, fight or leave by the window, with a check for each plan. A "
        "Thought check notices that she has brought a cradle.\n"
        "2. The parade. The only open gate is at the far end of a costume parade, and Captain Brandt of "
        "the Watch is close behind. He would help, if he knew the city was in danger. Hatch the egg here. "
        "The baby eats shiny things, and hiccups fire at every lie. Ask for one check each to get through. "
        "On a failure they still move on, but something catches fire.\n"
        "3. The mountain. The bridge over the gorge is down: they cut it themselves last night. Any plan "
        "gets a check. A fall is 3 Wounds and a handy ledge. At the nest, Scoria opens one eye: “And where "
        "have you been?” Play her slowly, and with great enjoyment. Only the truth will do.\n"
        "If the table goes quiet: the hatchling eats something important.\n"
        "Magic is for one small trick at a time."
    ),
    picture="city 🥚 🐉",
)

DRAGON = ReadyMade(
    "dragon",
    "Fantasy caper",
    "You have pulled off the perfect robbery. Now you have one night to undo it.",
    "Magic",
    _STORY,
    (
        extra(
            "The Duchess’s guards", "💂", "Two large men in one small doorway.", (2, 1, 1), 4, {"Swords": 1}
        ),
        extra("Captain Brandt", "👮", "Sore feet, sharp eyes.", (1, 2, 1), 5, {"Giving chase": 2}),
    ),
)
