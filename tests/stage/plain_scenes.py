"""Scenes that know nothing of us. Run as a program, it films them with Manim alone."""

import sys

import manim
import numpy as np
from manim import BLUE, DEGREES, DOWN, GREEN, LEFT, RED, RIGHT, UP

NOISE = np.random.default_rng(0).integers(0, 256, (6, 9, 4), dtype=np.uint8)


class Shapes(manim.Scene):
    def construct(self):
        plane = manim.NumberPlane()
        ring = manim.Annulus(1, 2).set_color([RED, BLUE]).set_stroke(GREEN, 20, background=True)
        star = manim.Star(outer_radius=2, stroke_width=15).set_sheen(0.5)
        dot = manim.Dot(4 * LEFT, radius=0.3)
        self.add(plane, manim.TracedPath(dot.get_center), manim.DashedLine(3 * UP, 3 * DOWN))
        self.play(manim.Create(ring), manim.Write(manim.Text("Bob").shift(3 * UP)))
        self.play(manim.Transform(ring, star), dot.animate(path_arc=2).shift(8 * RIGHT))
        self.play(manim.Rotate(ring, 1), manim.FadeOut(plane))
        self.wait(0.3)


class Pictures(manim.Scene):
    def construct(self):
        sheer = manim.ImageMobject(NOISE).scale_to_fit_height(5)
        opaque = manim.ImageMobject(NOISE[..., :3]).scale_to_fit_height(3).shift(2.1 * RIGHT)
        self.add(manim.Circle(3), sheer, opaque, manim.PointCloudDot(3 * LEFT, radius=0.3))
        self.play(sheer.animate.rotate(0.5).shift(5 * LEFT + 3 * UP), manim.FadeOut(opaque))
        self.play(sheer.animate.stretch(0, 1), manim.GrowFromCenter(opaque), run_time=0.5)
        self.wait(0.1)


class Travelling(manim.MovingCameraScene):
    def construct(self):
        axes = manim.Axes()
        self.add(axes, axes.plot(np.sin, color=BLUE))
        self.play(self.camera.frame.animate.scale(0.4).shift(RIGHT))
        self.play(manim.Create(manim.Square(color=RED)), run_time=0.5)


class Magnified(manim.ZoomedScene):
    def construct(self):
        self.add(manim.ImageMobject(NOISE[..., :3]).scale_to_fit_height(6), manim.Dot())
        self.activate_zooming()
        self.play(self.zoomed_camera.frame.animate.shift(0.3 * DOWN), run_time=0.5)


class Solid(manim.ThreeDScene):
    def construct(self):
        self.set_camera_orientation(phi=70 * DEGREES, theta=30 * DEGREES)
        ball = manim.Sphere(radius=2, resolution=(6, 6))
        self.add(manim.ThreeDAxes(num_axis_pieces=2), ball)
        self.add_fixed_in_frame_mobjects(manim.Square().to_corner(UP + LEFT))
        self.move_camera(theta=60 * DEGREES, run_time=0.3)
        self.play(ball.animate.shift(UP).set_color(RED), run_time=0.3)
        self.camera.light_source.shift(20 * RIGHT)
        self.wait(0.1)


SCENES = (Shapes, Pictures, Travelling, Magnified, Solid)


def film(kind):
    scene, frames = kind(), []
    scene.renderer.file_writer.write_frame = lambda it, repeat=1: frames.extend([it] * repeat)
    scene.render()
    return np.array(frames)[..., :3]


if __name__ == "__main__":
    width, height, fps = map(int, sys.argv[1:])
    size = {"pixel_width": width, "pixel_height": height, "frame_rate": fps}
    with manim.tempconfig({**size, "dry_run": True, "disable_caching": True}):
        np.savez("frames.npz", **{kind.__name__: film(kind) for kind in SCENES})
    assert "reglecture" not in sys.modules
