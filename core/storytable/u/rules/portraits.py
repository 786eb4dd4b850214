"""The faces that a character can be given, each with its name."""

PORTRAITS = {
    "🧒": "Child", "👧": "Girl", "👩": "Woman", "👨": "Man", "🧔": "Bearded person",
    "🧕": "Woman in a headscarf",
    "👵": "Old woman", "👴": "Old man", "👩🏿": "Woman with dark skin", "👨🏿": "Man with dark skin",
    "👧🏽": "Girl with brown skin", "👦🏾": "Boy with brown skin", "🧑‍🌾": "Farmer", "🧑‍🍳": "Cook",
    "🧑‍⚕️": "Doctor", "👩‍🏫": "Teacher", "🧑‍🔧": "Mechanic", "🧑‍🔬": "Scientist", "🧑‍🎨": "Artist",
    "🧑‍🎤": "Singer", "🧑‍✈️": "Captain", "👩‍🚀": "Astronaut", "🕵️": "Detective", "👮": "Constable",
    "💂": "Guard", "🥷": "Ninja", "🤠": "Cowhand", "🤡": "Clown", "🤴": "Prince", "👸": "Princess",
    "🧙": "Wizard", "🧝": "Elf", "🧛": "Vampire", "🧜": "Merperson", "🦸": "Superhero", "🤖": "Robot",
    "👽": "Alien", "👻": "Ghost", "🐉": "Dragon", "🦊": "Fox", "🦉": "Owl", "🐻": "Bear", "🐰": "Rabbit",
    "🦝": "Raccoon", "🐈": "Cat", "🐕": "Dog", "🐐": "Goat", "🦀": "Crab",
}  # fmt: skip
