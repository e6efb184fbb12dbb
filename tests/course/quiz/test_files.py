"""The four files, decoded."""

import re
from base64 import b64decode
from dataclasses import replace
from io import BytesIO
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from lxml import etree, html
from PIL import Image

from reglecture.course.exports import export
from reglecture.course.quiz import printing
from reglecture.course.quiz.dealing import KINDS, deal
from reglecture.course.quiz.typesetting import Typesetter
from reglecture.errors import InputError
from reglecture.parameters.load import load_parameters
from reglecture.pipeline.request import Request

TITLE = '/L1/L2 <b>& "$x$" #panic() ridge ]]>'
COURSE = "#read(1) *STAT* λ"
VARIANTS = 2


@pytest.fixture(scope="module")
def request_(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quiz")
    Image.new("RGB", (37, 23), "navy").save(folder / "logo.png")
    changes = {
        "title": f"{TITLE}\x01",
        "notation": "deep_learning",
        "course.name": COURSE,
        "course.author": "O'Neil",
        "course.logo": str(folder / "logo.png"),
    }
    return Request(load_parameters(None, changes), out=folder)


@pytest.fixture(scope="module")
def files(request_):
    return {path.name: path for path in export("quiz", request_, variants=VARIANTS)}


@pytest.fixture(scope="module")
def kinds(request_):
    return deal(request_.parameters.notation, VARIANTS, seed=0)


@pytest.fixture(scope="module")
def problems(kinds):
    return [problem for kind in kinds for problem in kind.variants]


def words(markup):
    return " ".join(html.fromstring(f"<div>{markup}</div>").text_content().split())


def assert_shows(markup, blocks, parameters):
    assert not re.search("[β$]|coefficient|[Rr]idge", words(markup))
    for paragraph in filter(lambda it: isinstance(it, str), blocks):
        assert Typesetter(parameters.notation).plain(paragraph) in words(markup)


def test_nothing_is_rendered(request_, files):
    assert list(files) == ["moodle.xml", "qti.zip", "sheets.pdf", "solutions.pdf"]
    assert not list(request_.out.rglob("*.mp4"))


def test_moodle_has_a_category_for_each_kind(files):
    questions = etree.parse(files["moodle.xml"]).findall("question")
    paths = [it.findtext("category/text") for it in questions[:: VARIANTS + 1]]
    names = [
        [name.replace("//", "/").strip() for name in re.split("(?<!/)/(?!/)", path)]
        for path in paths
    ]
    assert {(top, title) for top, title, _ in names} == {("top", TITLE)}
    assert len({name for *_, name in names}) == len(KINDS)


def test_moodle_holds_each_problem_its_figures_and_its_answer(request_, files, problems):
    questions = etree.parse(files["moodle.xml"]).xpath("question[@type != 'category']")
    for question, problem in zip(questions, problems, strict=True):
        for tag, blocks in (
            ("questiontext", problem.question),
            ("generalfeedback", problem.solution),
        ):
            markup, attached = question.findtext(f"{tag}/text"), question.findall(f"{tag}/file")
            assert_shows(markup, blocks, request_.parameters)
            assert re.findall('src="@@PLUGINFILE@@/(.*?)"', markup) == [
                it.get("name") for it in attached
            ]
            assert all(Image.open(BytesIO(b64decode(it.text))).width > 400 for it in attached)
        assert len(question.findall("*/file")) == len(problem.plots)
        (right,) = question.findall("answer[@fraction='100']")
        if problem.options:
            assert_shows(right.findtext("text"), [problem.answer_text], request_.parameters)
            reasons = question.xpath("answer[@fraction='0']/feedback/text/text()")
            assert len(reasons) == len(problem.options) - 1
            assert len(question.findall("answer")) == len(problem.options)
        else:
            assert "two decimal places" in question.findtext("questiontext/text")
            assert float(right.findtext("text")) == problem.number
            assert 0 < float(right.findtext("tolerance")) < 0.01


def test_canvas_draws_one_of_each_kind_and_scores_only_the_answer(request_, files, problems):
    package = ZipFile(files["qti.zip"])
    manifest = etree.fromstring(package.read("imsmanifest.xml"))
    listed = [it.get("href") for it in manifest.iterfind(".//{*}file")]
    assert {"imsmanifest.xml", *listed} == set(package.namelist())
    assert len(listed[1:]) == sum(plot in it.question for it in problems for plot in it.plots)
    quiz = etree.fromstring(package.read(listed[0]))
    assert quiz.find("{*}assessment").get("title") == f"Homework: {TITLE}"
    groups = quiz.findall("{*}assessment/{*}section/{*}section")
    assert [it.findtext(".//{*}selection_number") for it in groups] == ["1"] * len(KINDS)
    assert {len(it.findall("{*}item")) for it in groups} == {VARIANTS}
    for item, problem in zip(quiz.iterfind(".//{*}item"), problems, strict=True):
        asked, solved = (
            item.findtext(f"{{*}}{tag}//{{*}}mattext") for tag in ("presentation", "itemfeedback")
        )
        assert_shows(asked, problem.question, request_.parameters)
        assert_shows(solved, problem.solution, request_.parameters)
        pictures = [unquote(it) for it in re.findall('src="(.*?)"', asked + solved)]
        assert len(pictures) == sum(plot in problem.question for plot in problem.plots)
        assert {it.removeprefix("$IMS-CC-FILEBASE$/") for it in pictures} <= set(listed)
        (scoring,) = [it.getparent() for it in item.iterfind(".//{*}setvar")]
        if problem.options:
            label = f".//{{*}}response_label[@ident='{scoring.findtext('.//{*}varequal')}']"
            chosen = item.findtext(f"{label}//{{*}}mattext")
            assert_shows(chosen, [problem.answer_text], request_.parameters)
        else:
            low, high = (float(scoring.findtext(f".//{{*}}var{it}")) for it in ("gte", "lte"))
            assert problem.number - 0.01 < low < problem.number < high < problem.number + 0.01


def test_the_sheets_do_not_depend_on_the_answers_and_the_solutions_do(request_, kinds):
    def spoilt(problem):
        options = [replace(it, why_not="" if it.why_not else "No.") for it in problem.options]
        return replace(problem, solution=["Other."], answer=options or 12345.0)

    def pages(kinds, solved):
        pdf = printing.pdf(request_.parameters, kinds, solved=solved)
        return re.findall(rb"/FlateDecode.*?stream(.*?)endstream", pdf, re.S)

    ours = [replace(kind, variants=kind.variants[:1]) for kind in kinds]
    others = [replace(kind, variants=[spoilt(kind.variants[0])]) for kind in kinds]
    assert pages(ours, False) == pages(others, False)
    assert pages(ours, True) != pages(others, True)


def test_each_sheet_is_two_leaves_with_the_logo_and_author(files):
    pdf = files["sheets.pdf"].read_bytes()
    assert len(re.findall(rb"/Type ?/Page\b", pdf)) == 4 * VARIANTS
    assert re.search(rb"/Width 37\s*/Height 23", pdf)
    assert re.search(rb"/Author ?\(O'Neil\)", pdf)


def test_options_that_do_not_apply_are_refused(request_):
    with pytest.raises(InputError, match="takes no chapter names"):
        export("quiz", replace(request_, names=("zoom",)))
    with pytest.raises(InputError, match="--variants is only for"):
        export("gif", request_, variants=3)
