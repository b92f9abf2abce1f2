"""A paper's title and abstract as normalised words."""

import functools
import re
import unicodedata
from dataclasses import dataclass

from paperday.fulltext.sentences import sentences
from paperday.records import Paper

_NOT_PROSE = re.compile(r"https?://\S+|\\[a-zA-Z]+")
_WORD = re.compile(r"[^\W_]+[+#]*")
_NOT_PLURAL = ("ss", "us", "sis", "bias", "series", "species", "news", "lens", "atlas", "chaos")

STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about across after all also an and any are as at be been being between both but by can could do does
        each either etc for from had has have how however if in including into is it its like may more most much of
        on onto or other our over so some such than that the their them then there these they this those through
        thus to under up upon us used using very via was we were what when where whether which while who why will
        with within would yet""",
    )
)


@functools.lru_cache(maxsize=200_000)
def _singular(word: str) -> str:
    if len(word) < 4 or word in STOP_WORDS or not word.endswith("s") or word.endswith(_NOT_PLURAL):
        return "gpu" if word == "gpus" else word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes", "biases")) else word[:-1]


def spelt(text: str) -> list[str]:
    """The words as written, without addresses and TeX commands."""
    return _WORD.findall(_NOT_PROSE.sub(" ", unicodedata.normalize("NFKC", text)))


def words(text: str) -> tuple[str, ...]:
    """The words in lower case and in the singular, so that `Tool-Using LLMs` matches `tool using llm`."""
    return tuple(_singular(word.lower()) for word in spelt(text))


@functools.lru_cache(maxsize=4096)
def _padded(phrase: str) -> str:
    return f" {' '.join(words(phrase))} "


@dataclass(frozen=True)
class Text:
    paper: Paper
    abstract: str
    """Without any sentence addressed to AI readers."""
    title_words: tuple[str, ...]
    sentence_words: tuple[tuple[str, ...], ...]

    @classmethod
    def of(cls, paper: Paper) -> "Text":
        abstract = paper.abstract
        return cls(paper, abstract, words(paper.title), tuple(map(words, sentences(abstract))))

    def in_title(self, phrase: str) -> bool:
        return _padded(phrase).strip() != "" and _padded(phrase) in self._title_line

    def count(self, phrase: str) -> int:
        """How often the phrase stands in the title and the abstract."""
        return self._line.count(_padded(phrase)) if _padded(phrase).strip() else 0

    @functools.cached_property
    def _title_line(self) -> str:
        return f" {' '.join(self.title_words)} "

    @functools.cached_property
    def _line(self) -> str:
        return f" {' . '.join(map(' '.join, (self.title_words, *self.sentence_words)))} "
