"""How much of a sentence an edit accounts for. Many edits replace a resource, so a wrong guess looks like a hit."""

import re
from collections.abc import Iterable

# Words that say nothing of which edit it is.
_PLAIN = """a an the this that these those it its my our your their i we you someone somebody of to from in into on at
for with by and or as is are was were be been being gets get got has have had so then now also just only when whenever
if after once any some one two three four more another other second third fourth extra additional new different else
something anything e g eg example like all last every each remaining existing above below following previously
value values block blocks argument attribute field parameter property setting option list set map entry element item
line resource config configuration code file terraform tofu apply applied plan run again out up cannot can t not no way
hand manually outside band console portal ui cli externally disk open directly unable try trying tried empty null true
false"""
PLAIN = frozenset(_PLAIN.split())
# Words that say the edit is of a kind that "another value" is not.
_QUALIFIES = re.compile(r"same|equal|equivalent|identical|comment|whitespace|format|quot|case|default|var$|variable")


def words_in(text: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", text.lower())


def left_over(sentence: str, explained: Iterable[str], is_named_exactly: bool = False) -> list[str]:
    """Where the argument is named exactly, only words about the kind of edit can be left over."""
    known = {word.removesuffix("s") for text in explained for word in words_in(text)}
    rest = [
        it for it in words_in(sentence) if it not in PLAIN and it.removesuffix("s") not in known and not it.isdigit()
    ]
    return [it for it in rest if _QUALIFIES.match(it)] if is_named_exactly else rest
