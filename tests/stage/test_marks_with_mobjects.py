import manim
import numpy as np
import pytest
from manim import DOWN, LEFT, RIGHT, FadeIn, FadeOut, Square, ValueTracker

from reglecture.stage import (
    PANELS,
    ZERO_DOT,
    Dot,
    Label,
    Plane,
    Text,
    Value,
    View,
    as_mobject,
    box_of,
    dim,
    draw,
    fade_in,
    fade_out,
    from_manim,
    in_turn,
    linear,
    pulse,
    smooth,
    swap,
    to_manim,
)

CENTER = (90, 160)


def solid():
    return Square(color=manim.PURE_RED, fill_opacity=1)


def red_at_center(frames):
    return np.array([frame[CENTER][0] for frame in frames])


def column_of_light(frame):
    """In pixels at 1080p: the middle of what is bright, below the title."""
    return 6 * (np.nonzero(frame[30:].max(axis=2) > 150)[1].mean() + 0.5)


def test_our_effects_take_mobjects(studio):
    square, reds = solid(), []

    def construct(scene):
        for effect in (fade_in, dim, fade_in, pulse, fade_out, draw):
            scene.play(effect(square))
            reds.append(scene.renderer.still()[CENTER][0] if square in scene.mobjects else None)

    film = studio.film(construct)
    assert reds == [255, pytest.approx(0.3 * 255 + 0.7 * 15, abs=1), 255, 255, None, 255]
    assert (np.diff(red_at_center(film.frames[:8])) > 0).all()
    assert square.width == pytest.approx(2)


def test_animations_take_their_turn_among_motions(studio):
    def construct(scene):
        scene.add(old := Dot((960, 540), radius=100))
        scene.play(
            in_turn(swap(old, square := solid()), square.animate.shift(3 * RIGHT)), run_time=4
        )

    frames = studio.film(construct).frames
    assert (frames[0][CENTER].min(), frames[10][CENTER].max()) == (238, 24)
    assert tuple(frames[20][CENTER]) == (255, 0, 0)
    assert column_of_light(frames[-1]) == pytest.approx(960 + 3 * 135, abs=6)


@pytest.mark.parametrize("arrive", [FadeIn, manim.Create, manim.GrowFromCenter, manim.Write])
def test_manims_animations_bring_on_marks_that_then_follow_their_values(studio, arrive):
    x = Value(500.0)

    def construct(scene):
        scene.play(arrive(Dot(lambda: (x(), 540), radius=60)))
        scene.play(x.to(1400))

    film = studio.film(construct)
    assert film.frames[0][30:].max() < 30 < film.frames[7][30:].max()
    assert column_of_light(film.last) == pytest.approx(1400, abs=6)


def test_manims_animations_take_panels_and_clouds(studio):
    plane = Plane(PANELS, View(0, 0, 2, 2))
    cloud = plane.cloud(np.random.default_rng(0).normal(size=(301, 2)), ZERO_DOT)

    def construct(scene):
        scene.play(FadeIn(plane, cloud, shift=DOWN))
        assert cloud in scene.backstage.marks
        scene.play(manim.Indicate(cloud))
        scene.play(FadeOut(plane), FadeOut(cloud), FadeOut(Dot((960, 540), radius=300)))

    film = studio.film(construct)
    assert np.abs(film.frames[10] - film.frames[20]).max() < 32 < film.frames[10][30:].std() * 10
    assert np.ptp(film.last[30:], axis=(0, 1)).max() == 0


@pytest.mark.parametrize("base", [manim.Scene, manim.ThreeDScene])
@pytest.mark.parametrize("by", ["animation", "updater", "mobject"])
def test_a_mark_follows_a_tracker_or_a_mobject(studio, base, by):
    tracker, point = ValueTracker(420), manim.VectorizedPoint(4 * LEFT)

    def construct(scene):
        if by == "mobject":
            scene.add(Dot(lambda: from_manim(point.get_center()), radius=30))
            scene.play(point.animate.shift(8 * RIGHT), rate_func=manim.linear)
            return
        scene.add(Dot(lambda: (tracker.get_value(), 540), radius=30))
        if by == "animation":
            scene.play(tracker.animate.set_value(1500), rate_func=manim.linear)
        else:
            scene.add(tracker.add_updater(lambda it, dt: it.increment_value(1080 * dt)))
            scene.wait(1)

    frames = studio.film(construct, base).frames
    assert list(map(column_of_light, frames)) == pytest.approx(420 + 108 * np.arange(10), abs=4)


def test_a_mobject_follows_a_value_in_a_panels_coordinates(studio):
    x, plane = Value(-1.0), Plane(PANELS, View(0, 0, 2, 2))

    def construct(scene):
        scene.add(manim.always_redraw(lambda: manim.Dot(plane.to_manim((x(), 0)), radius=0.3)))
        scene.play(x.to(1.0), run_time=1, rate_func=manim.linear)

    expected = [plane.to_screen((it, 0))[0] for it in np.arange(-1, 1, 0.2)]
    assert list(map(column_of_light, studio.film(construct).frames)) == pytest.approx(
        expected, abs=4
    )


def test_a_mobject_goes_on_following_as_it_fades_in(studio):
    x = Value(500.0)

    def construct(scene):
        dot = manim.always_redraw(lambda: manim.Dot(to_manim((x(), 540)), radius=0.3))
        scene.play(fade_in(dot), x.to(1500, linear), run_time=1)

    frames = studio.film(construct).frames
    assert frames[2][30:].max() < 50
    assert column_of_light(frames[8]) == pytest.approx(1300, abs=4)


def test_our_eases_serve_as_manims_rate_functions(plain):
    quick, seen = ValueTracker(0), []

    def construct(scene):
        scene.add_updater(lambda _: seen.append(quick.get_value()))
        scene.play(quick.animate.set_value(1), manim.Wait(3), rate_func=smooth)

    plain.film(construct)
    assert seen[10:] == pytest.approx([1] * 20)


def test_a_moving_camera_travels_over_a_panel_and_its_mobjects_alike(studio):
    plane = Plane(PANELS, View(0, 0, 2, 2))

    def construct(scene):
        scene.add(plane.cloud([(1, 0)], ZERO_DOT._replace(radius=20)), plane.dot((1, 0.3)))
        scene.play(scene.camera.frame.animate.scale(0.4).move_to(plane.to_manim((1, 0))))

    last = studio.film(construct, manim.MovingCameraScene).last
    assert column_of_light(last) == pytest.approx(960, abs=4)
    assert (last[90, :, 1] > 150).sum() == pytest.approx(2 * 20 / 0.4 / 6, abs=1.5)


def test_manim_can_measure_a_mark(plain):
    text = Text("word", (500, 300))
    film = plain.film(lambda scene: scene.add(manim.SurroundingRectangle(as_mobject(text), buff=0)))
    assert box_of(film.scene.mobjects[0]) == pytest.approx(text.box, abs=1)


def test_a_label_keeps_clear_of_an_arriving_mobject(studio):
    def construct(scene):
        scene.play(fade_in(Label("name", (900, 600))))
        scene.play(manim.Write(manim.Text("in the way").shift(1.2 * RIGHT)))

    assert studio.faults(construct) == []


def test_only_the_mobject_that_moves_is_repainted(studio):
    def construct(scene):
        scene.add(solid().shift(4 * LEFT), Text("word", (400, 800)), ValueTracker(0))
        scene.play(solid().animate.shift(RIGHT))

    boxes = [box for changed in studio.film(construct).changes[1:] for box in changed]
    assert len(boxes) == 9
    assert all(left > 120 and right - left < 70 for left, _, right, _ in boxes)


def test_clear_stage_takes_mobjects_too_and_keeps_what_it_is_told_to(narrated):
    kept, gone, dot = solid(), Square(), Dot((300, 500))

    def construct(scene):
        scene.add(manim.VGroup(kept, gone), dot, Dot((400, 500)))
        scene.play(scene.clear_stage(kept, dot))

    scene = narrated.film(construct).scene
    assert (scene.backstage.mobjects, scene.marks) == ([kept], [dot, scene.title])
