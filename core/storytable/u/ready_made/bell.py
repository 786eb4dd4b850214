"""A ghost story."""

from storytable.u.campaign.story import Motive, Story
from storytable.u.ready_made.form import ReadyMade, extra

_STORY = Story(
    "The Drowned Bell",
    beginning=(
        "Sixty years ago the sea took Old Saltby in a single night: the streets, the chapel, the bell and "
        "all. Tonight the whole of New Saltby is on the quay for the Lantern Supper, and so are you. Halfway "
        "through the soup, the tide goes out. It goes out much too far. Chimneys rise dripping from the mud, "
        "and somewhere among them a bell begins to ring."
    ),
    complication=(
        "A line of small footprints leads from the quay towards the drowned village. They belong to Wick, "
        "the baker’s eight-year-old. The sea will be back in one hour, and nobody else dares to go. "
        "What do you do?"
    ),
    motives=(
        Motive(
            "The Ringer",
            "To ring until someone tells her that the village is safe.",
            "She is the ghost of Edda Crake, aged twelve, who stayed to ring the flood warning. She never "
            "learned whether anyone heard.",
        ),
        Motive(
            "Wick",
            "To bring the Ringer a bowl of soup, and not to leave until she has had it.",
            "He has heard the bell in his sleep all year, and thinks that it sounds lonely.",
        ),
        Motive(
            "Mayor Crake",
            "To call the search off. If that fails, to follow it in secret.",
            "He is Edda’s big brother. It was his turn to ring that night, and he ran. He has let people "
            "believe that he was the one who saved them.",
        ),
    ),
    facts=(
        "Everyone else escaped the flood, all 212 of them. Their names are painted on the Supper’s lanterns.",
        "There are two ways to the chapel: the High Street, knee-deep in sucking mud, or over the rooftops.",
        "The ringers’ rota still hangs in the chapel porch, carved in slate. That night’s name is Tom Crake.",
        "A conger eel as long as a rowing boat is stranded in the nave. It is scared, and it hates light.",
        "Each time the bell strikes twelve, the sea comes a street closer. The Ringer does not know this.",
    ),
    ending=(
        "The characters reach the belfry and show Edda that her warning worked: by pointing out the 212 "
        "lanterns on the quay, or by getting her brother to tell her himself. She lets go of the rope. "
        "Everyone runs for the shore with the sea at their heels, and the water holds back, just long "
        "enough. Next year there are 213 lanterns."
    ),
    notes=(
        "The secret: the bell is rung by the ghost of Edda Crake, aged twelve. She stayed to ring the flood "
        "warning, and never learned that it saved everyone. Her brother Tom ran away that night. He is now "
        "the Mayor.\n"
        "1. The crossing. Mayor Crake begs them not to go. Do they wade up the muddy High Street, or climb "
        "over the roofs? Either takes an Action check each. Whoever fails still gets across, with 1 Wound "
        "or a lost boot. A Thought check spots a tall figure following them: the Mayor.\n"
        "2. The chapel. A slate in the porch lists the bell-ringers. A Thought check makes out whose turn "
        "it was on the night of the flood: Tom Crake’s. Inside, a giant eel lies across the tower door. It "
        "hates light. Let any clever plan have a check. On a failure it bites, for 2 Wounds.\n"
        "3. The belfry. It takes a Nerve check to climb into that noise; whoever fails needs a friend’s "
        "hand. At the top, Wick is holding out a bowl of soup to a girl they can see through. Play Edda as "
        "tired, polite and very stubborn: “I can’t stop until they’re all safe.” The 212 lanterns on the "
        "quay would prove it, one for each person she saved. So would her brother. Then one last Action "
        "check each, to outrun the tide.\n"
        "If the table goes quiet: the bell strikes twelve, and the sea comes a street closer.\n"
        "Nerve is for keeping your head when you are frightened."
    ),
    picture="ruins 🔔 👻",
)

BELL = ReadyMade(
    "bell",
    "Ghost story",
    "The tide has gone out too far, and a bell is ringing in the village under the sea.",
    "Nerve",
    _STORY,
    (
        extra("The conger", "🐟", "All neck, and most of the neck is teeth.", (2, 1, 1), 4, {"Biting": 1}),
        extra(
            "Mayor Crake",
            "👴",
            "A tall old man who never looks at the sea.",
            (1, 2, 1),
            3,
            {"Giving orders": 1},
        ),
    ),
)
