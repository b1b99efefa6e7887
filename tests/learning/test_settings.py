import json
from dataclasses import asdict, fields

import pytest

from explorer.errors import InputError
from explorer.learning.settings import Settings
from explorer.messages import Message


def test_settings_survive_json():
    settings = Settings(classifier="knn", own_stop_words="hereby, whereas", largest_share=1)
    assert Settings(**json.loads(json.dumps(asdict(settings)))) == settings


def test_every_setting_can_be_shown_in_a_dialog():
    for setting in fields(Settings):
        assert all(isinstance(setting.metadata[key], Message) for key in ("label", "help", "group"))
        assert isinstance(setting.default, bool | str) or "range" in setting.metadata


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"method": "magic"}, "Choose one of: auto, none"),
        ({"weights": ["binary"]}, "Choose one of"),
        ({"tile_block": 0}, "whole number from 1 to 30"),
        ({"tile_block": 2.5}, "whole number"),
        ({"tile_block": True}, "whole number"),
        ({"largest_share": float("nan")}, "number from 0.01"),
        ({"word_pairs": "no"}, "on or off"),
        ({"own_stop_words": None}, "as text"),
    ],
)
def test_a_wrong_value_is_refused_with_advice(change, advice):
    with pytest.raises(InputError, match=advice):
        Settings(**change)


def test_only_what_training_uses_changes_its_key():
    key = Settings().training_key()
    assert Settings(method="hier", tile_block=9, largest_share=1).training_key() == key
    assert key not in {Settings(classifier="tree").training_key(), Settings(own_stop_words="a").training_key()}
