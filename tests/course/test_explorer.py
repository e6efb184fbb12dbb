import re

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn.datasets import load_breast_cancer

from reglecture.course.explorer_pictures import link_for
from reglecture.data import load_dataset
from reglecture.parameters.load import load_parameters
from tests.course.browsing import accessibility_faults
from tests.course.exploring import clips_of, write_explorer

pytestmark = pytest.mark.xdist_group("course")

NAME = '</script>`{0}` "x"'
CHAPTERS = ["threshold", "tangency", "descent", "weak_feature", "max_norm", "subsets", "recap"]


@pytest.fixture(scope="module")
def explorer(tmp_path_factory):
    changes = {"chapters": CHAPTERS, "example.names": [NAME, "practice"]}
    return write_explorer(tmp_path_factory.mktemp("explorer"), changes)


def test_each_chapters_link_opens_its_values_offline(tab, explorer):
    address, clips = explorer
    tab.context.set_offline(True)
    for name, shown in {
        "threshold": "β = 0",
        "tangency": f"score = 0 × {NAME}+ 2.00 × practice",
        "descent": "step 1",
        "weak_feature": "4 of 10 features kept",
        "recap": "β₁ = 2.50,  β₂ = −0.500",
        "max_norm": "max(|β₁|, |β₂|) ≤ 2",
    }.items():
        tab.goto(address.replace("explore.html", link_for(clips[name])))
        expect(tab.locator("#readout")).to_contain_text(shown)
        expect(tab.locator("#notice")).to_be_hidden()
        assert not accessibility_faults(tab)
    assert link_for(clips["subsets"]) is None


@pytest.mark.parametrize("chapter", ["tangency", "max_norm"])
def test_a_dragged_picture_survives_its_link_and_its_toml(tab, explorer, tmp_path, chapter):
    address, clips = explorer
    tab.goto(address.replace("explore.html", link_for(clips[chapter])))
    tab.get_by_role("slider", name="Best fit").hover()
    tab.mouse.down()
    tab.mouse.move(500, 230)
    tab.mouse.up()
    tab.get_by_role("slider", name="Shape of the bowl").press("ArrowLeft")
    tab.locator("#slide-strength").press("ArrowLeft")
    tab.get_by_role("button", name="Link").click()
    expect(tab).to_have_url(tab.locator("#shared").input_value())
    shown = tab.locator("#readout").inner_text()
    tab.reload()
    expect(tab.locator("#readout")).to_have_text(shown, use_inner_text=True)

    tab.get_by_role("button", name="Use in my lecture").click()
    file = tmp_path / "lecture.toml"
    file.write_text(tab.locator("#shared").input_value(), encoding="utf-8")
    [clip] = clips_of(load_parameters(file, {"chapters": [chapter]}))
    assert clip.facts["loss"]["center"] != clips[chapter].facts["loss"]["center"]
    terms = re.findall(r"(?:= |^\+ |^(?=−))(−? ?[\d.]+)", shown, re.MULTILINE)
    numbers = [float(term.replace("−", "-").replace(" ", "")) for term in terms]
    landing = clip.facts["l1" if chapter == "tangency" else "square"]
    np.testing.assert_allclose(landing["point"], numbers, rtol=0.005)


def test_one_coefficient_and_rain_give_toml_that_loads(tab, explorer, tmp_path):
    def facts_from(link, chapter):
        tab.goto("about:blank")
        tab.goto(f"{explorer[0]}#{link}")
        tab.get_by_role("button", name="Use in my lecture").click()
        (tmp_path / "a.toml").write_text(tab.locator("#shared").input_value(), encoding="utf-8")
        return next(clips_of(load_parameters(tmp_path / "a.toml", {"chapters": [chapter]}))).facts

    facts = facts_from("view=one&fit=-20&strength=0.1", "threshold")
    assert (facts["best_fit"], facts["strength"]) == (-20, 0.1)
    facts = facts_from("show=rain&radius=5&drops=70", "simulation")
    assert (facts["radius"], facts["trials"]) == (5, 70)


@pytest.mark.parametrize("link", ["c=9", "view=constructor", "x=NaN", "show=rain&radius=50"])
def test_a_bad_link_says_so_and_shows_the_lectures_values(tab, explorer, link):
    tab.goto(f"{explorer[0]}#{link}")
    expect(tab.locator("#notice")).to_be_visible()
    expect(tab.locator("#readout")).to_contain_text("2.00 × practice")


def test_escape_asks_the_frames_parent_to_close(tab, explorer, tmp_path):
    listening = "<script>onmessage = event => document.title = event.data.reglecture</script>"
    (tmp_path / "outer.html").write_text(f'{listening}<iframe src="{explorer[0]}"></iframe>')
    tab.goto((tmp_path / "outer.html").as_uri())
    tab.frame_locator("iframe").get_by_role("slider", name="Best fit").press("Escape")
    expect(tab).to_have_title("close")


def test_a_lecture_with_no_table_lacks_that_view(tab, tmp_path):
    tab.goto(write_explorer(tmp_path, {"chapters": ["subsets"]})[0])
    expect(tab.locator("#views label")).to_have_text(["One coefficient", "Two coefficients"])


def test_an_example_from_a_long_table_under_a_summed_loss_gives_toml_that_loads(tab, tmp_path):
    rng, long = np.random.default_rng(0), "a name that is longer than a typed one may be"
    features = rng.normal(size=(12_000, 2)) @ [[1, 0.5], [0, 1]]
    rows = np.column_stack([features, features @ [2, 1] + rng.normal(size=12_000)])
    np.savetxt(tmp_path / "long.csv", rows, "%.4f", ",", header=f"{long},w,y", comments="")
    table = {"data": {"file": str(tmp_path / "long.csv"), "target": "y"}, "notation": "islr"}
    changes = table | {"chapters": ["tangency"]}
    address, clips = write_explorer(tmp_path, changes | {"example.features": [long, "w"]})

    def copied_facts():
        tab.get_by_role("button", name="Use in my lecture").click()
        (tmp_path / "a.toml").write_text(tab.locator("#shared").input_value(), encoding="utf-8")
        tab.keyboard.press("Escape")
        return next(clips_of(load_parameters(tmp_path / "a.toml", changes))).facts

    tab.goto(address.replace("explore.html", link_for(clips["tangency"])))
    expect(tab.locator("#readout")).to_contain_text("standardized")
    expect(tab.locator("#notice")).to_be_hidden()
    assert copied_facts()["l1"] == clips["tangency"].facts["l1"]

    tab.get_by_role("textbox", name="budget").fill("0.8")
    tab.get_by_role("slider", name="Shape of the bowl").press("ArrowUp")
    point = copied_facts()["l1"]["point"]
    expect(tab.locator("#sharing-note")).to_contain_text("“features” must go")
    shown = re.findall(r"([\d.]+) ×", tab.locator("#readout").inner_text())
    assert list(map(float, shown)) == pytest.approx(point, rel=0.005)


def test_two_classes_in_the_courses_notation_on_a_phone(tab, tmp_path):
    cancer = load_breast_cancer()
    header = ",".join([*cancer.feature_names[:20], "benign"])
    rows = np.column_stack([cancer.data[:, :20], cancer.target])[:150]
    np.savetxt(tmp_path / "cancer.csv", rows, "%g", ",", header=header, comments="")
    data = {"file": str(tmp_path / "cancer.csv"), "target": "benign", "task": "classification"}
    notation = {"strength": "α", "budget": "s", "squared_budget": True, "summed_loss": True}
    changes = {"chapters": ["weak_feature"], "data": data, "notation": notation, "theme": "light"}
    address, clips = write_explorer(tmp_path, changes)
    assert (tmp_path / "explore.html").stat().st_size < 400_000
    paths = clips["weak_feature"].table_paths
    assert paths["count"] == len(load_dataset(load_parameters(None, changes).data).feature_names)
    for norm in ("l1", "l2"):
        strengths = np.array(paths[norm]["strengths"])[:, None]
        fits, pulls = np.array(paths[norm]["coefficients"]), np.array(paths[norm]["pulls"])
        kept_pulls = strengths * (np.sign(fits) if norm == "l1" else 2 * fits)
        np.testing.assert_allclose(pulls[fits != 0], kept_pulls[fits != 0], rtol=1e-3, atol=1e-7)
        assert (abs(pulls) <= 1.001 * strengths)[fits == 0].all()

    tab.set_viewport_size({"width": 360, "height": 700})
    tab.goto(f"{address}#view=data")
    typed = tab.get_by_role("textbox", name="strength α")
    assert float(typed.input_value()) == pytest.approx(150 * paths["strength"], rel=1e-3)
    assert not accessibility_faults(tab)
    tab.goto(f"{address}#norm=l2")
    tab.get_by_role("textbox", name="budget s").fill("9")
    tab.keyboard.press("Enter")
    expect(tab.locator("#readout")).to_contain_text("β₁² + β₂² ≤ 9")
    tab.wait_for_url("**radius=3*")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
