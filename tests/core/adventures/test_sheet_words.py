"""Character sheets know the words of our English heroes from a list, which must match the stories."""

import json
import pkgutil

from storytable import u
from storytable.u import adventures as adv


def words_in_the_stories():
    settings = [*[each.setting for each in adv.builtin().values()], *adv.genres().values()]
    heroes = [hero for each in (*adv.builtin().values(), *adv.genres().values()) for hero in each.heroes]
    sheets = [hero.character for hero in heroes]
    sheets += [extra for each in u.READY_MADE.values() for extra in each.extras]
    traits = [trait.name for each in sheets for trait in each.helpers]
    return {*[each.x_name for each in settings], *[each.description for each in sheets], *traits} - {""}


def test_the_list_has_the_words_of_every_english_sheet_and_no_others():
    listed = json.loads(pkgutil.get_data("storytable.u.ready_made", "sheet_words.json"))
    assert set(listed) == words_in_the_stories()
