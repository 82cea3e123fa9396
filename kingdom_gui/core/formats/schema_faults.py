"""What pydantic finds wrong with a value, in our own words."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic_core import ErrorDetails

from kingdom_gui.core.errors import quoted
from kingdom_gui.core.wording import either, tr, tr_plural


def cause_of(fault: ErrorDetails) -> str:
    if fault["type"] == "missing":
        return tr("this key is missing")
    kind, limits = fault["type"], fault.get("ctx", {})
    rule = _limit(kind, limits) or _form(kind)
    if isinstance(fault["input"], str):
        return tr("{rule}, not {given}", rule=rule, given=quoted(fault["input"]))
    return rule


def _form(kind: str) -> str:
    match kind.partition("_")[0]:
        case "int":
            return tr("must be a whole number")
        case "float":
            return tr("must be a number")
        case "bool":
            return tr("must be true or false")
        case "string":
            return tr("must be text")
        case "tuple" | "list":
            return tr("must be a list, in [ ] or with a dash before each item")
        case "dict" | "model":
            return tr("must be keys with values")
        case "datetime":
            return tr("must be a date and time, like 2026-12-25T18:30:00")
        case "date":
            return tr("must be a date, like 2026-12-25")
    return tr("must be a value that this key allows")


def _limit(kind: str, limits: Mapping[str, Any]) -> str | None:
    least, most = limits.get("min_length", 0), limits.get("max_length", 0)
    match kind:
        case "greater_than":
            return tr("must be greater than {limit}", limit=limits["gt"])
        case "greater_than_equal":
            return tr("must be greater than or equal to {limit}", limit=limits["ge"])
        case "less_than":
            return tr("must be less than {limit}", limit=limits["lt"])
        case "less_than_equal":
            return tr("must be less than or equal to {limit}", limit=limits["le"])
        case "literal_error" | "enum":
            choices = re.findall(r"'[^']*'|-?\d+|True|False", limits["expected"])
            return tr("must be {choices}", choices=either(choices))
        case "string_pattern_mismatch":
            return tr("must match pattern '{pattern}'", pattern=limits["pattern"])
        case "string_too_short":
            return tr_plural(
                "must have at least {count} character",
                "must have at least {count} characters",
                least,
            )
        case "string_too_long":
            return tr_plural(
                "must have at most {count} character", "must have at most {count} characters", most
            )
        case "too_short":
            return tr_plural(
                "must have at least {count} item, not {found}",
                "must have at least {count} items, not {found}",
                least,
                found=limits["actual_length"],
            )
        case "too_long":
            return tr_plural(
                "must have at most {count} item, not {found}",
                "must have at most {count} items, not {found}",
                most,
                found=limits["actual_length"],
            )
    return None
