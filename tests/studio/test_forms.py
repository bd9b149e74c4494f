from typing import Annotated

import pytest

from bookmaker.spec import values
from bookmaker.spec.validation import Model, about
from bookmaker.studio.book.forms import MODELS, STRUCTURAL, fields_of, form, wording
from bookmaker.wording.notices import messages


@pytest.mark.parametrize("name", MODELS)
def test_every_setting_has_a_field_and_every_wording_a_setting(name):
    assert {*form(name)} == MODELS[name].model_fields.keys() - {*STRUCTURAL.get(MODELS[name], ())}
    assert {*wording()[name]} <= {*form(name)}


def test_each_notice_that_is_given_a_button_exists_and_so_does_its_setting():
    for code, remedy in wording()["notices"].items():
        assert code in messages()
        assert {*([remedy] if isinstance(remedy, str) else remedy if isinstance(remedy, dict) else ())} <= {
            *form("book"),
            *form("cover"),
            *form("defaults"),
        }


def test_a_new_setting_gets_a_fitting_field_with_no_new_code():
    class Later(Model):
        gold_leaf: values.Switch = about("Gild the `edges`.", False)
        ribbons: Annotated[int, values.number(0, 3, whole=True)] | None = about("How many.")
        binding: Annotated[str, values.choice(["sewn", "spiral"])] = about("Of the spine.", "sewn")
        endpapers: values.PathText = about("A picture.", "")

    fields = fields_of(Later, {})
    assert [each.control for each in fields.values()] == ["switch", "number", "choice", "file"]
    assert (fields["gold_leaf"].label, fields["gold_leaf"].help) == ("Gold leaf", "Gild the edges.")
    assert fields["binding"].options == {"sewn": "Sewn", "spiral": "Spiral"}
