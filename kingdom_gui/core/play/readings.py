"""Where a variant leaves a rule open: the ways to read it, each a value of one ruleset key."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any, TypeVar

from pydantic import BaseModel

B = TypeVar("B", bound=BaseModel)


@dataclass(frozen=True)
class Reading:
    """`key` may be dotted. `question` and the `answers` by value are marked with `tr_later`.

    `written` is the answer that is the variant's own text; None where it is silent.
    """

    key: str
    question: str
    answers: Mapping[Hashable, str]
    written: Hashable = None

    def value_in(self, rules: BaseModel) -> Any:
        return reduce(getattr, self.key.split("."), rules)

    def answered(self, rules: B, value: Hashable) -> B:
        return changed(rules, self.key, value)


def without_values(keys: dict[str, Any], values: Iterable[tuple[str, object]]) -> dict[str, Any]:
    """For `playing_rules`: a new usual reading goes on in the list of scores of the old one."""
    for key, value in values:
        first, _, rest = key.partition(".")
        inner = without_values(keys.get(first, {}), [(rest, value)]) if rest else None
        if inner:
            keys = keys | {first: inner}
        elif rest or keys.get(first) == value:
            keys = {name: each for name, each in keys.items() if name != first}
    return keys


def changed(model: B, key: str, value: object) -> B:
    """Unlike `model_copy`, it keeps nothing that was cached from the old value."""
    first, _, rest = key.partition(".")
    values = {name: getattr(model, name) for name in type(model).model_fields}
    values[first] = changed(values[first], rest, value) if rest else value
    return model.model_construct(**values)
