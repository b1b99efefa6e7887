"""What a person may change about classifiers and markup methods. The dialog and the flags are generated from this."""

from __future__ import annotations

import json
from dataclasses import Field, dataclass, field, fields
from typing import Any

from explorer.errors import InputError
from explorer.messages import Message

AUTOMATIC = "auto"
METHODS = {
    AUTOMATIC: Message("Automatic"),
    "none": Message("Whole document"),
    "hier": Message("Hierarchical cover"),
    "hmm": Message("Hidden Markov model"),
    "tile": Message("TextTiling"),
    "div": Message("Divisive clustering"),
}
CLASSIFIERS = {
    "svm": Message("Support vector machine"),
    "bayes": Message("Naive Bayes"),
    "knn": Message("Nearest neighbours"),
    "tree": Message("Decision tree"),
    "rules": Message("Rules"),
    "vmf": Message("Von Mises-Fisher mixture"),
    "vote": Message("Vote of several"),
}

_GENERAL, _WORDS, _FRAGMENTS = Message("General"), Message("Words"), Message("Markup methods")


def _setting(default: Any, group: Message, label: Message, explanation: Message, **limits: Any) -> Any:
    """`limits` is `choices` (value -> title), `range` (both ends allowed), or nothing for a switch or free text."""
    return field(default=default, metadata={"group": group, "label": label, "help": explanation, **limits})


@dataclass(frozen=True)
class Settings:
    method: str = _setting(
        AUTOMATIC, _GENERAL, Message("Method"), Message("How passages are found in a document."), choices=METHODS
    )
    classifier: str = _setting(
        "svm",
        _GENERAL,
        Message("Classifier"),
        Message("Decides which documents have a labelled topic, and scores passages for the other methods."),
        choices=CLASSIFIERS,
    )
    weights: str = _setting(
        "tf-idf",
        _WORDS,
        Message("Word weights"),
        Message("How much a word counts: once, by its frequency, or by its frequency and its rarity elsewhere."),
        choices={"binary": Message("Binary"), "frequency": Message("Frequency"), "tf-idf": Message("Tf-idf")},
    )
    word_forms: str = _setting(
        "snowball",
        _WORDS,
        Message("Word forms"),
        Message("Which forms count as one word. Porter's stemmer is for English; other languages keep Snowball's."),
        choices={
            "written": Message("As written"),
            "snowball": Message("Snowball stems"),
            "porter": Message("Porter stems"),
            "lemmas": Message("Dictionary forms (lemmas)"),
        },
    )
    stop_words: bool = _setting(
        True,
        _WORDS,
        Message("Ignore common words"),
        Message("The classifier leaves out the built-in stop words of each document's language."),
    )
    own_stop_words: str = _setting(
        "", _WORDS, Message("Also ignore"), Message("Your own stop words, separated by spaces or commas.")
    )
    fewest_documents: int = _setting(
        2,
        _WORDS,
        Message("Fewest documents for a word"),
        Message("A word found in fewer training documents than this is left out."),
        range=(1, 1000),
    )
    largest_share: float = _setting(
        1.0,
        _WORDS,
        Message("Largest share of documents for a word"),
        Message("A word found in a larger share of the training documents than this is left out. 1 keeps them all."),
        range=(0.01, 1.0),
    )
    word_pairs: bool = _setting(
        False, _WORDS, Message("Use word pairs"), Message("Two adjacent words also count as a term. This is slower.")
    )
    stress_opening: bool = _setting(
        True,
        _WORDS,
        Message("Stress the opening"),
        Message("The first words of a whole document, usually its title, count extra."),
    )
    hier_pooling: str = _setting(
        "mean",
        _FRAGMENTS,
        Message("Hierarchical cover: score of a sentence"),
        Message("How the scores of the fragments that hold a sentence are combined."),
        choices={"mean": Message("Mean"), "maximum": Message("Maximum")},
    )
    hmm_block: int = _setting(
        4,
        _FRAGMENTS,
        Message("Hidden Markov model: block size"),
        Message("How many neighbours on each side are read with a sentence."),
        range=(0, 20),
    )
    tile_block: int = _setting(
        6,
        _FRAGMENTS,
        Message("TextTiling: block size"),
        Message("How many sentences on each side of a gap are compared."),
        range=(1, 30),
    )
    tile_smoothing: int = _setting(
        0,
        _FRAGMENTS,
        Message("TextTiling: smoothing"),
        Message("How many gaps on each side are averaged into the similarity curve."),
        range=(0, 10),
    )
    div_window: int = _setting(
        5,
        _FRAGMENTS,
        Message("Divisive clustering: window"),
        Message("How many sentences on each side a similarity is ranked among. 5 gives a window of 11 by 11."),
        range=(1, 10),
    )
    shortest_fragment: int = _setting(
        1,
        _FRAGMENTS,
        Message("Shortest passage"),
        Message("Passages of fewer sentences than this are not marked, unless they are the whole document."),
        range=(1, 50),
    )

    def __post_init__(self) -> None:
        for setting in fields(self):
            if fault := _fault(setting, getattr(self, setting.name)):
                raise InputError(fault)
        object.__setattr__(self, "largest_share", float(self.largest_share))  # 1 and 1.0 give one training key

    @property
    def by_fragments(self) -> bool:
        """Whether passages are found by one of the paper's methods, which put fragments to the classifier."""
        return self.method != AUTOMATIC

    def training_key(self) -> str:
        """Equal for settings that train the same models."""
        words = {s.name: getattr(self, s.name) for s in fields(self) if s.metadata["group"] is _WORDS}
        return json.dumps({"classifier": self.classifier} | words)


def _fault(setting: Field[Any], value: object) -> str:
    facts, kind = setting.metadata, type(setting.default)
    about = {"setting": facts["label"], "value": str(value)}
    typed = type(value) is kind or (kind is float and type(value) is int)
    if "choices" in facts and not (typed and value in facts["choices"]):
        choices = ", ".join(facts["choices"])
        return Message("“{setting}” cannot be “{value}”. Choose one of: {choices}.", choices=choices, **about)
    if "range" in facts and not (typed and facts["range"][0] <= value <= facts["range"][1]):
        about["low"], about["high"] = facts["range"]
        if kind is int:
            return Message("“{setting}” cannot be {value}. Give a whole number from {low} to {high}.", **about)
        return Message("“{setting}” cannot be {value}. Give a number from {low} to {high}.", **about)
    if typed:
        return ""
    if kind is bool:
        return Message("“{setting}” cannot be “{value}”. Turn it on or off.", **about)
    return Message("“{setting}” cannot be {value}. Give it as text.", **about)
