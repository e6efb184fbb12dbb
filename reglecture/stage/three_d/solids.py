"""The L1 ball and a contour of the loss, in three dimensions."""

from collections.abc import Iterator

import numpy as np

from reglecture.stage import paths
from reglecture.stage.ink import BOLD, THIN, Ink, Layer, Mix, Size
from reglecture.stage.marks import Group, Mark, Shape
from reglecture.stage.three_d.space import Space
from reglecture.stage.values import Derived, Live, read
from regmath import Ellipse, Octahedron

_LIGHT = np.array([-0.45, 0.6, 0.66])
"""In the camera's frame: from the upper left."""
_SHADES = 12


class Gem(Group):
    """An octahedron, whose third axis is stretched by `depth`: at 0 it is the flat diamond."""

    def __init__(self, space: Space, ball: Octahedron, depth: Live[float]) -> None:
        self._space, self._ball = space, ball
        self._corners = Derived(lambda: space.to_screen(ball.vertices * (1, 1, read(depth))))
        self._facing = Derived(lambda: self._normals(read(depth)) @ space.frame().T)
        self._depth = depth
        foreshortening = np.abs(ball.vertices[:3] @ space.frame()[:2].T).sum(axis=1, keepdims=True)
        self.tips = ball.vertices[:3] * np.maximum(1.15 * ball.radius / foreshortening, 1.15)
        self.faces = Mark(self._faces, layer=Layer.FAINT, clip=space.canvas)
        self.edges = self.edges_in(Ink.L1)
        super().__init__(self.faces, self.edges)

    def edges_in(self, ink: Ink, width: float = BOLD - 1, zero: int | None = None) -> Mark:
        """All of them, or those on which coefficient `zero` is zero. The back ones are dashed."""
        edges, faces = self._ball.edges, self._ball.faces
        if zero is not None:
            edges = edges[~self._ball.vertices[edges, zero].any(axis=-1)]
        borders = (edges[:, None, :, None] == faces[:, None]).any(axis=-1).all(axis=-1)
        upright = self._ball.vertices[edges, 2].any(axis=-1)

        def shapes() -> Iterator[Shape]:
            seen = borders @ (self._facing()[:, 2] > 0)
            for group, opacity in ((upright, min(3 * read(self._depth), 1)), (~upright, 1)):
                back, front = (self._corners()[edges[group & it].T] for it in (~seen, seen))
                yield Shape(paths.segments(*back), ink, THIN, opacity=0.45 * opacity, dashed=True)
                yield Shape(paths.segments(*front), ink, width, opacity=opacity)

        return Mark(shapes, layer=Layer.REGION, clip=self._space.canvas)

    def axes(self, names: list[str]) -> list[Group]:
        """Each is long enough for its name to stand clear, as the camera is now."""
        space, corners = self._space, self._ball.vertices
        return [
            Group(
                space.axis(name, corners[i + 3] * 1.15, self.tips[i], Layer.TEXT),
                space.curve(
                    [corners[i], self.tips[i]],
                    Ink.QUIET,
                    width=THIN,
                    layer=Layer.REGION if space.eye[i] > 0 else Layer.AXES,
                ),
            )
            for i, name in enumerate(names)
        ]

    def sheet(self, index: int, name: str) -> Group:
        """A square of the plane in which one coefficient is zero, with the diamond that it cuts."""
        space, ball = self._space, self._ball
        sides = np.delete(ball.vertices[:3], index, axis=0)
        square = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1), (1, 1)]) @ sides
        top_left = min(square, key=lambda it: space.to_screen(it).sum())
        return Group(
            space.area(square, Ink.ZERO),
            space.curve(square, Ink.ZERO, width=THIN, opacity=0.6, layer=Layer.AXES),
            self.edges_in(Ink.ZERO, BOLD, index),
            space.label(name, top_left, Ink.ZERO, angle=-40, size=Size.BODY),
        )

    def _normals(self, depth: float) -> np.ndarray:
        normals = self._ball.vertices[self._ball.faces].sum(axis=1) * (depth, depth, 1)
        return normals / np.linalg.norm(normals, axis=1, keepdims=True)

    def _faces(self) -> Iterator[Shape]:
        depth = read(self._depth)
        for face, normal in zip(self._ball.faces, self._facing(), strict=True):
            if normal[2] > 0:
                lit = 0.14 + 0.54 * ((1 + normal @ _LIGHT) / 2) ** 3
                shade = Mix(Ink.BACKGROUND, Ink.L1, 0.2 + depth * (lit - 0.2))
                yield Shape(paths.polygon(self._corners()[face]), shade, fill=0.8)


class Bubble(Group):
    """A glassy ellipsoid, with lines of latitude and longitude on its near side."""

    def __init__(self, space: Space, ellipsoid: Live[Ellipse], ink: Ink = Ink.LOSS) -> None:
        self._ink = ink
        self._space, self.ellipsoid = space, Derived(lambda: read(ellipsoid))
        self._silhouette = Derived(self._project)
        self.body = Mark(self._body, layer=Layer.CURVE, clip=space.canvas)
        self.outline = Mark(
            lambda: [Shape(paths.ellipse(*self._silhouette()), ink, BOLD - 1)], clip=space.canvas
        )
        super().__init__(self.body, self.outline)

    def _project(self) -> tuple[np.ndarray, np.ndarray]:
        plane, flat = self._space.plane, self.ellipsoid().projected(self._space.frame()[:2])
        return plane.to_screen(flat.center), flat.axes * plane.scale() * [[1], [-1]]

    def _body(self) -> Iterator[Shape]:
        (center, axes), solid = self._silhouette(), self.ellipsoid()
        lit = axes.T @ (_LIGHT[:2] * (1, -1))
        highlight = 0.6 * axes @ lit / np.linalg.norm(lit)
        for size in np.linspace(1, 0, _SHADES, endpoint=False):
            patch = paths.ellipse(center + (1 - size) * highlight, size * axes)
            yield Shape(patch, self._ink, fill=0.13 if size == 1 else 0.045)
        near = _GLOBE @ np.linalg.solve(solid.axes, self._space.eye) > 0
        lines, kept = self._space.to_screen(solid.at(_GLOBE)), near[:, :-1] & near[:, 1:]
        mesh = paths.segments(lines[:, :-1][kept], lines[:, 1:][kept])
        yield Shape(mesh, self._ink, 1.5, opacity=0.4)


def surface_points(ellipsoid: Ellipse) -> np.ndarray:
    return ellipsoid.at(_GLOBE[:, ::2])


def _globe() -> np.ndarray:
    """Circles on the unit sphere, whose poles are on its last axis."""
    around = np.linspace(0, 2 * np.pi, 65)
    latitudes, longitudes = np.radians(np.arange(-60, 61, 30)), np.radians(np.arange(0, 180, 30))
    pairs = [np.broadcast_arrays(it, around) for it in latitudes]
    pairs += [np.broadcast_arrays(around, it) for it in longitudes]
    up, turn = np.swapaxes(pairs, 0, 1)
    return np.stack([np.cos(up) * np.cos(turn), np.cos(up) * np.sin(turn), np.sin(up)], axis=-1)


_GLOBE = _globe()
