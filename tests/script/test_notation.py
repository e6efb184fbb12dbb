import pytest

from reglecture.errors import InputError
from reglecture.parameters.load import load_parameters
from reglecture.parameters.notation import Notation
from reglecture.script.restating import restated
from reglecture.script.templates import fill
from tests.staging import narration, prepared

OTHER = Notation(
    coefficient="theta", strength="α", budget="s", rate="η", loss="RSS", coefficient_word="entry",
    budget_word="allowance", loss_word="RSS", rate_word="step size", ridge_word="weight decay",
)  # fmt: skip


@pytest.mark.parametrize(
    ("written", "restatement"),
    [
        ("A budget of t doesn't limit λ or β̂.", "An allowance of s doesn't limit α or θ̂."),
        ("Coefficients have a loss, and losses.", "Entries have an RSS, and RSS values."),
        ("The learning rate, r, is a rate.", "The step size, η, is a step size."),
        ("Ridge regression has ridge's bridge.", "Weight decay has weight decay's bridge."),
    ],
)
def test_symbols_and_words_are_replaced_with_their_grammar(written, restatement):
    assert OTHER.restate(written) == restatement
    assert Notation().restate(written) == written


def test_values_cues_and_the_names_of_parts_are_left_alone():
    template = 'a [budget]budget, {name}: `ink("loss", "loss") part("rate", r) arrow.r <= t`'
    text = restated(fill(template, {"name": "t budget"}, where="here", spoken=False), OTHER)
    assert text.plain == (
        'an [budget]allowance, t budget: `ink("loss", "RSS") part("rate", η) arrow.r <= s`'
    )


def test_words_in_a_parameters_file_stay_as_typed():
    mine = "Our book calls the loss RSS, and a t test has no λ."
    settings = {"notation": "islr", "notation.strength": "α", "script.tangency.after.inside": mine}
    _, said = narration("tangency", settings)
    assert said["inside"].endswith(mine.replace("λ", "α"))
    assert "lowest RSS" in said["regions"]


def test_what_is_typed_for_one_chapter_does_not_reach_another():
    settings = {"notation": "islr", "script.zoom.labels.lower": "loss"}
    assert prepared("tangency", settings)[1].script.label("loss_name").plain == "RSS"


def test_symbol_is_laid_over_a_named_notation():
    _, it = prepared("tangency", {"notation": "Deep_Learning", "symbol": "θ"})
    assert it.script.label("coefficient", index=0).plain == "`θ_1`"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"notation": "isl"}, "Did you mean 'islr'?"),
        ({"notation": "islr", "symbol": "s"}, "coefficient and budget are both 's'"),
        ({"notation.rate": "alpha", "notation.strength": "α"}, "strength and rate are both 'α'"),
        ({"notation.budget": "x"}, "budget cannot be 'x'"),
        ({"notation.budget_word": "loss"}, "budget_word and loss_word are both 'loss'"),
        ({"notation.loss_word": "`#x`"}, "notation.loss_word: expected up to 24"),
        ({"notation.coefficient": "w", "symbol": "θ"}, "one setting, and differ"),
    ],
)
def test_a_clash_is_refused_by_name(settings, cause):
    with pytest.raises(InputError) as refusal:
        load_parameters(None, settings)
    assert cause in str(refusal.value)
