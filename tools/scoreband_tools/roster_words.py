"""The words that people type in a roster, and what the watch calls them."""

import unicodedata

from scoreband_tools.errors import Failure
from scoreband_tools.reading import excerpt

_WORDS: dict[str, dict[str | bool, str]] = {
    "gender": {
        "M": "m mm mmp o open male man men boy malematching manmatching",
        "W": "w wm wmp f fm fmp female woman women girl femalematching womanmatching",
    },
    "position": {
        "handler": "h handler handlers handle",
        "cutter": "c cutter cutters cut",
        "both": "b both either any hybrid flex hc ch handlercutter cutterhandler",
    },
    "pref": {
        "O": "o off offense offence oline",
        "D": "d def defense defence dline",
        "either": "e either both any none nopreference od do",
    },
    "available": {
        True: "y yes t true 1 in available ✓ ✔ ✅",
        False: "n no f false 0 out unavailable notavailable injured absent ✗ ✘ ❌",
    },
}
_MEANINGS = {
    key: {word: meaning for meaning, words in meanings.items() for word in words.split()}
    for key, meanings in _WORDS.items()
}
_PUNCTUATION = str.maketrans("", "", "-–—_/.:*?()&+\ufe0f")
WORDED_KEYS = tuple(_WORDS)


def fold(text: str) -> str:
    """The same for texts that a reader takes for the same."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def bare(text: str) -> str:
    """Without case, spaces or punctuation."""
    return "".join(fold(text).translate(_PUNCTUATION).split())


def meaning(key: str, text: str) -> str | bool:
    try:
        return _MEANINGS[key][bare(text)]
    except KeyError:
        *others, last = (spell(one) for one in _WORDS[key])
        shown = excerpt(text) if text else "empty"
        raise Failure(f"{key} is {shown}: write {', '.join(others)} or {last}")


def spell(value: str | bool) -> str:
    return value if isinstance(value, str) else "yes" if value else "no"
