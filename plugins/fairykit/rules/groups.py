"""Kinds of men that a rule counts together."""

from fairykit.rule import Rule
from fairykit.rules.settings import Letters, letters_of, names_of

Group = tuple[str, ...]
#: Stands for every kind.
ANY = "*"


def groups_of(rule: Rule, given: Letters) -> list[Group]:
    """Each letter alone, but those joined as "K/+E" together, and for "*" all men together."""
    if isinstance(given, str) and given != "all" and not {"/", ANY} & set(given):
        return [(letter,) for letter in letters_of(rule, given)]
    everyone = tuple(kind.letter for kind in rule.army.kinds.values() if not kind.neutral)
    return [
        everyone if word in (ANY, "all") else letters_of(rule, word.split("/"))
        for word in (given.split() if isinstance(given, str) else given)
    ]


def any_of(rule: Rule, given: Letters) -> Group:
    return tuple(dict.fromkeys(letter for group in groups_of(rule, given) for letter in group))


def group_in_words(rule: Rule, group: Group) -> str:
    is_everyone = len(group) > 1 and set(group) == set(any_of(rule, ANY))
    return "man" if is_everyone else names_of(rule, group)
