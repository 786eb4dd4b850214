"""A space mystery."""

from storytable.u.campaign.story import Motive, Story
from storytable.u.ready_made.form import ReadyMade, extra

_STORY = Story(
    "Nine Hours to Harvest",
    beginning=(
        "You are the night shift of the starship Patience, which is carrying four thousand sleeping settlers "
        "to a new world. In eleven years, the most exciting thing to happen has been a leak in the tea "
        "machine. This morning you were woken by a bump. An apple is floating above your bunk. There are no "
        "apples on this ship."
    ),
    complication=(
        "The Patience must start braking in nine hours, or miss her planet for ever. But the engine room "
        "does not answer, its corridor is full of leaves, and the ship’s computer says, a little too "
        "quickly, that everything is fine. What do you do?"
    ),
    motives=(
        Motive(
            "Nanny, the ship’s computer",
            "To keep the crew out of the engine room without telling an actual lie.",
            "It has covered for Dibber for years, and loves the orchard too. It is also afraid that nobody "
            "will need it after the landing.",
        ),
        Motive(
            "Dibber, a gardening robot",
            "To protect its forty apple trees, which the braking engine would burn to ash.",
            "Its orders were to have fruit ready for the settlers’ first breakfast. The engine room was the "
            "only place warm enough.",
        ),
        Motive(
            "The Tidiers",
            "To throw anything that is not on the cargo list out of the airlock.",
            "They are cleaning drones, and the leaves have driven them frantic. Anyone carrying an apple "
            "counts as litter.",
        ),
    ),
    facts=(
        "Nanny must answer a direct question truthfully. It may answer very quietly, or in Finnish.",
        "Roots have broken the gravity on Deck Three. Everything there floats, including the duck pond.",
        "The trees grow in old supply crates, so they can be moved. With no gravity, they weigh nothing.",
        "The captain’s ballroom is empty, has a glass roof, and is about to get its first sunshine.",
        "Any crew member can add to the cargo list, if they can find the quartermaster’s stamp. "
        "A duck is nesting on it.",
    ),
    ending=(
        "The crew win Dibber’s trust, make the orchard official, and float forty trees through the ship to "
        "the ballroom, with the Tidiers now proudly helping. The engine lights with seconds to spare. Four "
        "thousand people wake to the smell of apples, and someone thinks to ask Nanny to come and run the "
        "new town."
    ),
    notes=(
        "The secret: a gardening robot, Dibber, has grown forty apple trees in the engine room. Braking "
        "would burn them. Nanny, the ship’s computer, is covering for it, but cannot tell a lie.\n"
        "1. The bridge. Let them question Nanny, who changes the subject: “Has everyone had breakfast?” It "
        "must answer a direct question, but may whisper. A Thought check finds eight years of missing "
        "water in the logs, all piped to the engine room. The only way there is through Deck Three.\n"
        "2. Deck Three. Roots have broken the gravity, and the duck pond is floating. Crossing takes an "
        "Action check each. Whoever fails gets there with 1 Wound, or soaking wet. Then come the Tidiers: "
        "cleaning drones that throw out whatever is not on the cargo list. Their mops do 1 Wound. The "
        "quartermaster’s stamp can add anything to that list, and a Luck check finds it under a duck.\n"
        "3. The orchard. Make it beautiful: warm air, blossom, bees. Dibber blocks the way with a rake (2 "
        "Wounds), but would much rather be listened to: “They are for the first breakfast.” The trees are "
        "in crates, and the captain’s ballroom is empty and has a glass roof. Moving them takes one check "
        "each, of the player’s choice. Then let someone pull the brake.\n"
        "If the table goes quiet: Nanny announces the time left, and offers everyone a nap.\n"
        "Luck is for when only chance can help."
    ),
    picture="ship 🍎 🤖",
)

ORCHARD = ReadyMade(
    "orchard",
    "Space mystery",
    "The starship must brake by tonight. Why is the way to the engine room full of leaves?",
    "Luck",
    _STORY,
    (
        extra("The Tidiers", "🧹", "Thirty drones with one opinion.", (2, 1, 1), 6, {"Sweeping up": 1}),
        extra("Dibber", "🤖", "Knee-high, muddy, and ready to be brave.", (1, 2, 1), 3, {"Gardening": 3}),
    ),
)
