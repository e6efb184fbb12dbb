import numpy as np
import pytest

from reglecture.script.templates import fill
from reglecture.stage import (
    FRAME,
    PANELS,
    SAFE,
    Box,
    Derived,
    Dot,
    Figure,
    Label,
    Plane,
    Text,
    Value,
    View,
    fade_in,
    in_turn,
    morph,
    paths,
    together,
)
from reglecture.stage.adapter.stipple import Stipple
from reglecture.stage.audit import layout_faults
from reglecture.stage.lettering.free_space import make_room
from reglecture.stage.motion import Playhead
from regmath import L1, Quadratic
from tests.staging import gap


def shown(*marks):
    Playhead(fade_in(marks)).seek(1)
    return marks


def formula(source, **values):
    return fill(source, values, where="test", spoken=False)


def glyph_names(content):
    return [glyph.name for glyph in Text(content, (960, 500)).block().glyphs]


def test_a_derived_value_is_computed_again_only_after_a_change():
    source, other, calls = Value(1.0), Value(0.0), []
    doubled = Derived(lambda: calls.append(1) or 2 * source())
    other.set(5.0)
    assert (doubled(), doubled(), len(calls)) == (2, 2, 1)
    source.set(3.0)
    assert (doubled(), len(calls)) == (6, 2)


def test_a_motion_is_a_function_of_time_and_ends_exactly():
    value = Value(0.3)
    playhead = Playhead(in_turn(value.to(0.7), value.to(0.0)))
    seen = []
    for time in (1, 0.25, 0.5, -1, 0.25):
        playhead.seek(time)
        seen.append(value())
    assert seen == [0.0, pytest.approx(0.5), 0.7, 0.3, seen[1]]


@pytest.mark.parametrize("magnification", [1, 30, 1e3, 1e5])
def test_a_contour_stays_true_and_drawable_under_any_zoom(magnification):
    loss, point = Quadratic.from_coefficients(9, 1, 4.5, (4, 0.8)), np.array([2.58, 0.1])
    plane = Plane(PANELS, View(*point, 3 / magnification, 3 / magnification))
    (contour,) = shown(plane.contour(loss, loss(point)))
    assert gap(contour, plane.to_screen(point)) < 0.1
    assert np.abs(contour.picture().shapes[0].path).max() < 60_000


def test_a_plane_has_equal_scales_and_holds_its_view():
    points = np.array([(-500, 3), (20, 900)])
    plane = Plane(PANELS, View.of(points))
    across, up = plane.to_screen([(1, 0), (0, 1)]) - plane.to_screen((0, 0))
    assert across[0] == pytest.approx(-up[1])
    assert PANELS.holds(plane.to_screen(points)).all()


@pytest.mark.parametrize(
    "text", ['<b>R&D "50%" #1 $x$ --> </script>', "a // b /* c", "#(1+1) \\ `x` *y* _z_ @r [q]"]
)
def test_users_text_is_set_glyph_for_glyph(text):
    expected = [name for character in text for name in glyph_names(character)]
    assert len(expected) == len(text.replace(" ", ""))
    assert glyph_names(text) == expected
    assert glyph_names(formula("{name}", name=text)) == expected
    assert len(glyph_names(formula("`{name}`", name=text))) == len(expected)


def test_a_reworded_label_is_text_outside_its_backticks():
    assert glyph_names(formula("$5 // #x and $6")) == glyph_names("$5 // #x and $6")


def test_changing_digits_keep_their_places():
    starts = {
        Text(formula("`{x}` m", x=value), (960, 500)).block().glyphs[-1].outline[0, 0, 0]
        for value in (1.11, 8.88, 4.07)
    }
    assert max(starts) - min(starts) < 0.5


@pytest.mark.parametrize("lines", [1, 2])
def test_long_text_fits_its_width_without_becoming_too_small(lines):
    text = Text("a rather long feature name " * 6, (960, 500), max_width=400, lines=lines)
    assert text.box.width <= 400
    assert text.block().size >= 30


def test_a_morph_carries_shared_glyphs_and_leaves_only_the_new_text():
    (old,), new = shown(Text("a+b", (400, 500))), Text("b+a=c", (1400, 500))
    motion = morph(old, new)
    playhead, between = Playhead(motion), motion.entering[0]
    playhead.seek(0.5)
    assert [800 < shape.path[..., 0].mean() < 1000 for shape in between.shapes()] == [True] * 3
    playhead.seek(1)
    assert (old.visible, between.visible, new.visible) == (False, False, True)


def test_a_label_moves_out_of_the_way_of_an_arriving_marker():
    at = Value((200.0, 200.0))
    marks = label, _ = shown(Label("name", (900, 500)), Dot(at, radius=30))
    arrival = at.to(label.box.center)
    Playhead(together(arrival, make_room(marks, arrival))).seek(1)
    assert list(layout_faults(marks)) == []


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: Text("other", (970, 505)), "'word' overlaps 'other'"),
        (lambda: Text("low", (960, 1000)), "'low' leaves the safe area"),
        (lambda: Text("tiny", (300, 300), size=20), "'tiny' is smaller than 30 px"),
        (lambda: Dot((960, 500)), "'word' touches a marker"),
        (lambda: Figure(paths.segments((0, 500), (1900, 500))), "a line runs through 'word'"),
        (lambda: Figure(paths.segments((0, 500), (1900, 500)), width=2, dashed=True), "a line"),
        (lambda: Plane(SAFE, View.of((0, 0), (120, 340))).region(L1(), 2), "a subject is too"),
        (lambda: Dot((50, 50), glow=True, clip=Box(200, 200, 400, 400)), "a key point is outside"),
    ],
)
def test_each_kind_of_layout_fault_is_found(make, fault):
    (found,) = layout_faults(shown(Text("word", (960, 500)), make()))
    assert found.startswith(fault)


def test_a_cloud_drawn_bit_by_bit_equals_one_drawn_at_once():
    centers = np.random.default_rng(0).uniform(-5, 105, (300, 2))
    gradual, sudden, single = Stipple(101, 90), Stipple(101, 90), Stipple(40, 40)
    for count in (10, 200, 50, 300):
        gradual.show(centers[:count], 3.4, 0)
    sudden.show(centers, 3.4, 0)
    assert np.array_equal(gradual.mask, sudden.mask)
    single.show(np.array([[20.3, 19.6]]), 6, 0)
    assert single.mask.sum() / 255 == pytest.approx(np.pi * 36, rel=0.02)


def test_a_path_far_beyond_the_frame_keeps_its_course_through_it():
    line = paths.tamed(paths.segments((-1e9, -1e9 + 100), (1e9, 1e9 + 100)), FRAME)
    x, y = (points := paths.sampled(line, 20))[FRAME.holds(points)].T
    assert len(x) > 20
    assert y == pytest.approx(x + 100, abs=0.01)
