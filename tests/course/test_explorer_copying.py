"""The descent and the data, as the lecture takes them from Use in my lecture."""

import re

import pytest
from playwright.sync_api import expect

from reglecture.errors import InputError
from reglecture.parameters.load import load_parameters
from tests.course.exploring import clips_of, write_explorer

pytestmark = pytest.mark.xdist_group("course")


@pytest.fixture(scope="module")
def explorer(tmp_path_factory):
    changes = {"chapters": ["weak_feature"], "notation": "islr"}
    return write_explorer(tmp_path_factory.mktemp("copying"), changes)


def copied(tab, address):
    tab.goto("about:blank")
    tab.goto(address)
    tab.get_by_role("button", name="Use in my lecture").click()
    return tab.locator("#shared").input_value()


def facts_from(toml, folder, *chapters):
    (folder / "a.toml").write_text(toml, encoding="utf-8")
    parameters = load_parameters(folder / "a.toml", {"chapters": list(chapters)})
    return [clip.facts for clip in clips_of(parameters)]


@pytest.mark.parametrize(
    "link", ["rate=0.05", "rate=99&strength=4", "a=2e5&b=1e5&c=5e4&rate=0.000001"]
)
def test_the_lecture_takes_the_steps_that_are_on_screen(tab, explorer, tmp_path, link):
    toml = copied(tab, f"{explorer[0]}#show=descent&start_x=-3&start_y=-1&steps=1&{link}")
    shown = re.findall(r"= (−?[\d.]+)", tab.locator("#readout").inner_text())
    [facts] = facts_from(toml, tmp_path, "descent")
    assert facts["fits"]["start"] == [-3, -1]
    on_screen = float(shown[facts["fits"]["held"]].replace("−", "-"))
    assert facts["first_round"]["after"] == pytest.approx(on_screen, rel=0.005)


@pytest.mark.parametrize(
    ("x", "y", "rate", "advice", "fault"),
    [
        (40, 0, 0.1, "closer", "fit_start.*too far"),
        (0.1, 2, 0.1, "clear of", "fit_start.*lasso's solution"),
        (1.2, 3.4, 0.1, "clear of", "fit_start.*best fit"),
        (0, 1, 0.1, "already held", "fit_start.*already held"),
        (3, 1, 0.001, "Raise it", "fit_rate.*hardly move"),
    ],
)
def test_both_refuse_a_run_with_nothing_to_show(tab, explorer, tmp_path, x, y, rate, advice, fault):
    assert not copied(tab, f"{explorer[0]}#show=descent&start_x={x}&start_y={y}&rate={rate}")
    expect(tab.locator("#sharing-note")).to_contain_text(advice)
    with pytest.raises(InputError, match=fault):
        facts_from(f"[descent]\nfit_start = [{x}, {y}]\nfit_rate = {rate}", tmp_path, "descent")


@pytest.mark.parametrize("is_at_an_entry", [False, True])
def test_three_chapters_rest_at_the_copied_strength(tab, explorer, tmp_path, is_at_an_entry):
    address, clips = explorer
    entry = clips["weak_feature"].facts["pulls"]["later"][1]["strength"] / 442
    strength = entry if is_at_an_entry else 7.1
    toml = copied(tab, f"{address}#view=data&strength={strength}")
    kept = int(tab.locator("#readout").inner_text().split()[0])
    shown = float(tab.locator("#controls input[type=text]").input_value().replace(",", ""))
    bars, gates, recap = facts_from(toml, tmp_path, "sparsity", "weak_feature", "recap")
    assert bars["kept"] == gates["pulls"]["kept"] == 10 - recap["zeros"] == kept != 4
    assert gates["pulls"]["strength"] == recap["strength"] == pytest.approx(shown / 442, rel=0.002)


@pytest.mark.parametrize(
    ("link", "advice"), [("strength=0.1", "from"), ("strength=120", "from"), ("norm=l2", "L1")]
)
def test_a_fit_that_the_lecture_cannot_show_is_not_copied(tab, explorer, link, advice):
    assert not copied(tab, f"{explorer[0]}#view=data&{link}")
    expect(tab.locator("#sharing-note")).to_contain_text(advice)
