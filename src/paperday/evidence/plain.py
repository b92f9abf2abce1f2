"""Reduces TeX, Markdown and typographic variants to one plain spelling, so that the other modules see one."""

import re
import unicodedata
from functools import lru_cache

SYMBOLIC = "\ue000"
"""Stands before a 0, 1 or 2 that belongs to a formula's structure, as in `1 - p`, and reports nothing."""

_MATH = re.compile(r"\\\$|\$\$(.{1,4000}?)\$\$|\$((?:\\.|[^$\\]){1,2000})\$", re.DOTALL)
_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_WRAPPER = re.compile(
    r"\\(?:text[a-z]*|math[a-z]+|operatorname|bm|boldsymbol|underline|mbox|emph|num)\s*\{([^{}]*)\}"
    r"|\\(?:(?:text)?color|[hv]space|[hv]?phantom|tag|label|begin|end)\*?(?:\[\w+\])?\{[^{}]*\}"
)
_POWER = re.compile(r"(?<![\d._])(\d{1,30})\s*\^\s*(?:\{\s*([-+]?\s*\d+)\s*\}|([-+]?\d+))")
_SCRIPT = re.compile(r"[_^]\s*(?:\{([^{}]*)\}|(\w))")
_SET = re.compile(r"\\\{[^{}]*\\\}|\[[^\[\]]*\]")
_FRACTION = re.compile(r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}")
_SUPERSCRIPT = re.compile("[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_SIGNS = {
    "times": "×", "cdot": "·", "sim": "~", "approx": "≈", "simeq": "≈", "pm": "±", "le": "≤", "leq": "≤", "ge": "≥",
    "geq": "≥", "to": "→", "rightarrow": "→", "uparrow": "↑", "downarrow": "↓", "%": "%", "!": "", "lt": "<", "gt": ">",
    "checkmark": "✓",
}  # fmt: skip
# A full-width comma never separates thousands, so it gets a space before NFKC makes it an ASCII one.
_VARIANTS = str.maketrans(
    {"，": ", ", "−": "-", "‐": "-", "‑": "-", "∼": "~", "〜": "~", "’": "'", "⁄": "/", "✕": "×", "ϵ": "ε"}
    | dict.fromkeys(f"*`\u200b\u2060\u2061\u2062{SYMBOLIC}")
)


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    text = _SUPERSCRIPT.sub(lambda match: "^" + unicodedata.normalize("NFKC", match[0]), text)
    text = re.sub("[①-⑳]", " ", text)
    text = unicodedata.normalize("NFKC", text.translate(_VARIANTS)).translate(_VARIANTS)
    text = _MATH.sub(lambda match: _formula(match[1] or match[2] or ""), text)
    return re.sub(r"\s+", " ", text.replace("\\%", "%")).strip()


def _formula(tex: str) -> str:
    tex = _SET.sub(lambda match: match[0].replace(",", ", "), tex)
    tex = re.sub(r"(?<=\d)(?:\{,\}|,\\!|\\,)(?=\d{3})", ",", tex).replace("{.}", ".")
    symbolic = len(re.findall(r"\\(?:frac|sum|log|left)|[-+/^|(]\s*[\\A-Za-z{]|[A-Za-z})]\s*[-+/^(]", tex)) > 0
    for _ in range(3):
        tex = _WRAPPER.sub(lambda match: match[1] or "", tex)
    tex = _POWER.sub(lambda match: f"{match[1]}\0{(match[2] or match[3]).replace(' ', '')}", tex)
    tex = _SCRIPT.sub(_script, _COMMAND.sub(_letter, tex))
    tex = _FRACTION.sub(r" \1/\2 ", tex)
    tex = _COMMAND.sub(lambda match: _SIGNS.get(match[1], " "), tex)
    tex = re.sub(r"[_^&]|\}\{", " ", tex).replace("{", "").replace("}", "").replace("\0", "^")
    return re.sub(r"(?<![\w.^])(?<!\^-)(?=[012](?![\d%^]|\.\d))", SYMBOLIC, tex) if symbolic else tex


def _letter(command: re.Match[str]) -> str:
    """A Greek letter's command as the letter; any other command as it is."""
    name = command[1].removeprefix("var").upper().replace("LAMBDA", "LAMDA")
    try:
        return unicodedata.lookup(f"GREEK {'CAPITAL' if command[1][0].isupper() else 'SMALL'} LETTER {name}")
    except KeyError:
        return command[0]


def _script(match: re.Match[str]) -> str:
    """An index joins its symbol, as in `D1`; anything that could be a measurement stays a number."""
    inner = match[1] or match[2] or ""
    if re.search(r"\d[\d.]", inner):
        return f" {inner} "
    if inner.isdigit() and match.string[match.start() - 1 : match.start()].isalpha():
        return inner
    return " " + re.sub(r"\d", "", inner) + " "
