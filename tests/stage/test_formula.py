from itertools import combinations

import manim
import numpy as np
import pytest

from reglecture.errors import InputError
from reglecture.script.templates import fill
from reglecture.stage import Formula, Ink, Text, box_of, color_of, dim, morph

SUM = '`part("total", T) = part("loss", ink("loss", (β - b)^2)) + part("cost", λ part("size", β))`'


def label(source, **values):
    return fill(source, values, where="test", spoken=False)


@pytest.fixture(autouse=True)
def themed(plain):
    plain.film(lambda scene: None, draws=False)


def test_it_lies_where_the_same_text_would():
    content, place = label("so `a/b + sqrt(x)`"), {"at": (300, 400), "size": 60, "align": "left"}
    assert Formula(content, **place).box == pytest.approx(Text(content, **place).box, abs=1)


def test_its_parts_have_names_places_and_inks():
    formula = Formula(label(SUM), (500, 300), Ink.L1, anchor="loss")
    assert [len(part) for part in formula] == [1, 1, 6, 1, 1, 1]
    assert formula["loss"] is formula[2]
    assert list(formula["cost"]) == [formula[4], formula["size"]]
    assert box_of(formula["loss"]).center[0] == pytest.approx(500)
    inks = [formula[name][0].get_fill_color().to_hex() for name in ("total", "loss")]
    assert inks == [color_of(Ink.L1).to_hex(), color_of(Ink.LOSS).to_hex()]
    with pytest.raises(InputError, match="Did you mean 'loss'"):
        formula["los"]


def test_users_text_makes_no_part():
    text = '`part("a",$5//#x)`'
    formula = Formula(label('{name} `part("b", {name})`', name=text))
    assert [(part.names, len(part)) for part in formula] == [((), len(text)), (("b",), len(text))]


def test_manims_animations_take_its_parts(studio):
    def construct(scene):
        first, second = Formula(label(SUM), (960, 400)), Formula(label(SUM), (960, 600))
        scene.play(manim.Write(first))
        scene.play(manim.Indicate(first["loss"]), dim(first["cost"]))
        scene.play(manim.TransformFromCopy(first["loss"], second["loss"]))
        scene.play(morph(first, second))
        assert [it for it in scene.backstage.mobjects if it.family_members_with_points()] == [
            second
        ]

    assert studio.faults(construct) == []


@pytest.mark.parametrize("keep_old", [False, True])
def test_a_derivation_moves_its_symbols_and_none_cross(plain, keep_old):
    old = Formula(label('`part("a", x^2) + part("b", λ) = 7`'), (960, 400))
    new = Formula(label('`part("b", λ) + part("a", x^2) = y`'), (960, 400 + 150 * keep_old))
    moments = []

    def construct(scene):
        def look(_):
            glyphs = scene.mobjects[-1].family_members_with_points()
            moments.append([box_of(it) for it in glyphs if it.get_fill_opacity() > 0.3])

        scene.add(old)
        scene.add_updater(look)
        scene.play(morph(old, new, keep_old=keep_old), run_time=3)

    scene = plain.film(construct).scene
    assert scene.mobjects == [old, new][not keep_old :]
    assert len(moments[15]) == len("x2λ=")
    for boxes in moments:
        assert not any(a.grown(-3).overlaps(b.grown(-3)) for a, b in combinations(boxes, 2))
    arrived = sorted(map(box_of, new.family_members_with_points()))
    assert np.array(sorted(moments[-1])) == pytest.approx(np.array(arrived), abs=12)
