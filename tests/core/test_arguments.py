"""The one decorator that holds both games' functions to their annotations."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import pytest

from storytable.arguments import BadArgument, Limit, checked
from storytable.storytime import Kind


class Pet(NamedTuple):
    kind: Kind
    legs: Annotated[int, Limit(0, 8)] | None = None


@checked
def keep(pets: Sequence[str | Pet] = (), name: Annotated[str, Limit(most=3, called="Name")] = ""):
    return pets


@checked
def kinds(pets: Sequence[Pet]):
    return [pet.kind for pet in pets]


def test_each_argument_arrives_in_the_type_that_is_asked_for():
    assert keep(iter(["Rex", ("End", 4)])) == ("Rex", Pet(Kind.END, 4))
    assert [type(kind) for kind in kinds([Pet(Kind.END), Pet("end")])] == [Kind, Kind]


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        ({"pets": [7]}, "“pets” must be text or a Pet, not 7."),
        ({"pets": Pet(Kind.END)}, "“pets” must be a list, not a Pet."),
        ({"pets": [Pet(Kind.END, 9)]}, "“legs” must be at most 8."),
        ({"pets": [Pet(Kind.END, 10**5000)]}, "“legs” is too long a number."),
        ({"name": "Fido"}, "“Name” has 4 characters, and the limit is 3."),
        ({"name": "\ud83d"}, "“Name” holds half of a character."),
    ],
)
def test_a_complaint_names_the_place_and_the_fault(given, complaint):
    with pytest.raises(BadArgument) as refusal:
        keep(**given)
    assert str(refusal.value) == complaint
