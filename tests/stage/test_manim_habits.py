"""What a Manim user writes, in a plain scene and in a narrated one."""

import manim
import numpy as np
import pytest
from manim import DOWN, LEFT, RIGHT, Create, FadeIn, FadeOut, Square, ValueTracker

from reglecture.stage import Ink, Text, color_of, draw, together
from reglecture.stage.adapter.scene import Staged
from tests.stage.conftest import QUALITY, Film

BELOW_THE_TITLE = np.s_[30:]
CAMERAS = [manim.Scene, manim.MovingCameraScene, manim.ZoomedScene, manim.ThreeDScene]


@pytest.mark.parametrize(
    ("construct", "seconds"),
    [
        (lambda scene: scene.play(Create(Square(), run_time=5)), 5),
        (lambda scene: scene.play(Create(Square())), 1),
        (lambda scene: scene.play(Square().animate(run_time=1.5).shift(LEFT)), 1.5),
        (lambda scene: scene.play([Create(Square()), FadeIn(Square())], run_time=2), 2),
        (lambda scene: scene.play(draw(Square()), run_time=3), 3),
        (lambda scene: scene.wait(duration=2), 2),
        (lambda scene: scene.pause(0.5), 0.5),
    ],
)
def test_things_last_as_long_as_they_are_told_to(studio, construct, seconds):
    assert studio.film(construct, draws=False).seconds == seconds


def test_each_animation_keeps_its_own_length_and_pace(studio):
    quick, slow, seen = ValueTracker(0), ValueTracker(0), []

    def construct(scene):
        scene.add_updater(lambda _: seen.append((quick.get_value(), slow.get_value())))
        moves = quick.animate.set_value(1), slow.animate(run_time=4).set_value(1)
        scene.play(*moves, rate_func=manim.linear)

    studio.film(construct)
    assert seen[5] == pytest.approx((0.5, 0.125))
    assert seen[20] == pytest.approx((1, 0.5))


@pytest.mark.parametrize("draws", [True, False])
def test_wait_until_stops_when_its_condition_holds(studio, draws):
    def construct(scene):
        square = Square().add_updater(lambda it, dt: it.shift(RIGHT * dt))
        scene.add(square)
        scene.wait_until(lambda: square.get_x() > 1.25)
        square.clear_updaters()

    assert studio.film(construct, draws=draws).seconds == pytest.approx(1.4)


def test_an_updater_sees_the_time_pass(studio):
    times = []

    def construct(scene):
        start = scene.time
        scene.add(Square().add_updater(lambda _, dt: times.append(scene.time - start)))
        scene.wait(1)
        scene.clear()

    studio.film(construct)
    assert sorted(set(np.round(times, 6))) == pytest.approx(np.arange(11) / 10)


def tour(scene):
    square = Square(color=manim.RED, fill_opacity=0.5).scale(0.6).shift(DOWN)
    dot = manim.Dot(DOWN + RIGHT, color=manim.GREEN, radius=0.3)
    scene.play(Create(square), FadeIn(dot, run_time=0.5))
    if isinstance(scene, manim.ZoomedScene):
        scene.zoomed_camera.frame.move_to(dot)
        scene.zoomed_display.to_edge(DOWN)
        scene.activate_zooming()
    if isinstance(scene, manim.MovingCameraScene):
        scene.play(scene.camera.frame.animate.scale(0.9).shift(0.3 * LEFT))
    if isinstance(scene, manim.ThreeDScene):
        scene.move_camera(phi=1, theta=-1, run_time=0.7)
        scene.begin_ambient_camera_rotation(0.5)
    scene.play(square.animate.shift(RIGHT).rotate(1), run_time=0.7)
    scene.bring_to_front(square)
    scene.wait(0.5)


def frames_under_manim(construct, base):
    theirs = Film()
    settings = dict(zip(("pixel_width", "pixel_height", "frame_rate"), QUALITY, strict=True))
    settings |= {"dry_run": True, "disable_caching": True, "progress_bar": "none"}
    with manim.tempconfig(settings | {"background_color": color_of(Ink.BACKGROUND)}):
        scene = type("Stock", (base,), {"construct": construct})()
        scene.renderer.file_writer.write_frame = lambda frame, repeat: theirs.write(
            frame, None, repeat
        )
        scene.render()
    return np.array(theirs.frames)


@pytest.mark.parametrize("base", CAMERAS)
def test_every_kind_of_scene_gives_manims_own_frames(studio, base):
    ours, theirs = studio.film(tour, base).frames, frames_under_manim(tour, base)
    assert len(ours) == len(theirs)
    assert np.abs(ours - theirs)[:, BELOW_THE_TITLE].max() < 32


def test_under_manim_what_is_replaced_in_mid_play_does_not_linger(plain):
    class Replacing(manim.Animation):
        def _setup_scene(self, scene):
            scene.remove(scene.mobjects[0]).add(self.mobject)

    def construct(scene):
        scene.add(Square(fill_opacity=1).shift(2 * LEFT))
        scene.play(together(Replacing(Square().shift(2 * RIGHT))).during(0.5, 1))

    ours, theirs = plain.film(construct).frames, frames_under_manim(construct, Staged)
    assert np.abs(ours[0] - ours[-1]).max() > 200
    assert np.abs(ours - theirs).max() < 32


@pytest.mark.parametrize("base", CAMERAS[1:])
def test_the_title_stays_put_while_the_camera_moves(narrated, base):
    frames = narrated.film(tour, base).frames
    assert frames[0][:30].std() > 5
    assert np.abs(frames[-1][:30] - frames[0][:30]).max() < 8


def test_a_scene_may_have_its_own_init_and_setup(studio):
    def __init__(scene):
        manim.ZoomedScene.__init__(scene, zoom_factor=0.5)

    def setup(scene):
        manim.ZoomedScene.setup(scene)

    film = studio.film(tour, manim.ZoomedScene, draws=False, __init__=__init__, setup=setup)
    assert film.scene.get_zoom_factor() == pytest.approx(0.5)
    assert len(film.scene.backstage.marks) == studio.narrated


def test_a_plain_scene_says_the_script_beside_it_to_the_end(plain):
    script = '[beats]\none = "Here is a square."\ntwo = "It stays until this has been said."'
    film = plain.film(lambda scene: scene.play(Create(Square())), script=script)
    one, two = film.beats
    assert (one.text, one.start, two.start) == ("Here is a square.", 0, one.end)
    assert 2 < two.end <= len(film.whole) / QUALITY.fps < two.end + 0.3


def test_fading_out_all_mobjects_empties_the_frame(studio):
    def construct(scene):
        scene.play(draw(Text("word", (960, 500)), Square()))
        scene.play(FadeOut(*scene.mobjects))

    film = studio.film(construct)
    brightness = [frame.mean() for frame in film.frames[-10:]]
    assert brightness == sorted(set(brightness), reverse=True)
    assert np.ptp(film.last, axis=(0, 1)).max() == 0
    assert film.scene.backstage.marks == []


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize(
    "make",
    [
        Square,
        manim.Dot,
        manim.Arrow,
        manim.Axes,
        lambda: manim.Text("Word"),
        lambda: manim.MathTypst("x^2"),
        lambda: manim.FunctionGraph(np.sin),
        lambda: manim.Brace(Square()),
    ],
)
def test_a_default_mobject_stands_out_in_either_theme(plain, theme, make):
    def construct(scene):
        scene.add(make().set_stroke(width=20))

    last = plain.film(construct, draws=False, settings={"theme": theme}).last.mean(axis=2)
    assert np.abs(last - last[0, 0]).max() > 100


def test_an_ink_is_a_colour_and_a_named_colour_stays(studio):
    def construct(scene):
        scene.add(Square(color=Ink.L1, fill_opacity=1).shift(3 * LEFT))
        scene.add(
            Square(color=manim.WHITE, fill_opacity=1), Square(fill_opacity=1).shift(3 * RIGHT)
        )

    row = studio.film(construct, draws=False, settings={"theme": "light"}).last[90]
    theme = [color_of(Ink.L1), manim.WHITE, color_of(Ink.TEXT)]
    assert row[[92, 160, 228]] == pytest.approx(
        np.array([it.to_rgb() for it in theme]) * 255, abs=1
    )
    assert row[228].max() < 64


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: manim.Text("other"), "'other' overlaps 'word'"),
        (lambda: manim.Text("low").to_edge(DOWN), "'low' leaves the safe area"),
        (lambda: manim.Text("tiny").scale(0.2).shift(DOWN), "'tiny' is smaller than 30 px"),
        (manim.Dot, "'word' touches a marker"),
        (lambda: manim.VGroup(manim.Line()), "a line runs through 'word'"),
    ],
)
def test_the_layout_checks_see_mobjects(studio, make, fault):
    (found,) = studio.faults(lambda scene: scene.play(draw(Text("word", (960, 540)), make())))
    assert found.endswith(fault)


def test_the_layout_checks_follow_a_moving_camera(studio):
    def construct(scene):
        scene.play(manim.FadeIn(manim.Text("edge").shift(3.2 * manim.RIGHT)))
        scene.play(scene.camera.frame.animate.scale(0.5))

    (found,) = studio.faults(construct, base=manim.MovingCameraScene)
    assert found.endswith("'edge' leaves the safe area")
