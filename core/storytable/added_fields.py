"""How a released named tuple gains fields without getting longer."""

from typing import Any, ClassVar, NoReturn, Self


class AddedFields:
    """Goes before a named tuple among a class's bases. The class gives each added field a default.

    The tuple unpacks, indexes and hashes as it did. Added fields are read by name, and survive `_replace`,
    copying and pickling. Those in `_compared` count in `==`; those in `_uncompared` are bookkeeping.
    """

    _compared: ClassVar[tuple[str, ...]] = ()
    _uncompared: ClassVar[tuple[str, ...]] = ()

    def _replace(self, /, **changes: Any) -> Self:
        added = {name: changes.pop(name, getattr(self, name)) for name in self._compared + self._uncompared}
        new: Self = super()._replace(**changes)  # type: ignore[misc]
        vars(new).update(added)
        return new

    __replace__ = _replace

    def __eq__(self: Any, other: Any) -> bool:
        same = tuple.__eq__(self, other)
        if same is True and isinstance(other, AddedFields):
            return all(getattr(self, name) == getattr(other, name, None) for name in self._compared)
        return same

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__: ClassVar[Any] = tuple.__hash__

    def __repr__(self) -> str:
        values = {name: getattr(self, name) for name in self._compared}
        added = [
            f", {name}={value!r}" for name, value in values.items() if value != getattr(type(self), name)
        ]
        return f"{super().__repr__().removesuffix(')')}{''.join(added)})"

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"A {type(self).__name__} cannot be changed. Use _replace to make another.")
