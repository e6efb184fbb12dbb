"""Where the camera stands to show the octahedron and a contact on it."""

import numpy as np

from reglecture.stage import Viewpoint, angle_of, short_way


def side_view(normal: np.ndarray) -> Viewpoint:
    """A view along the plane with this normal, or nearly, that shows an octahedron's depth."""
    orbits = [
        Viewpoint(quarter + turn, elevation)
        for quarter in (90, 0, 180, -90)
        for turn in (17, 22, -17, -22)
        for elevation in (14, 20)
    ]
    unit = normal / np.linalg.norm(normal)
    return min(orbits, key=lambda it: abs(it.frame[2] @ unit) + abs(it.azimuth - 112) / 900)


def raised_towards(start: Viewpoint, direction: np.ndarray) -> Viewpoint:
    """A nearby view, from the side to which the direction points."""
    views = [
        Viewpoint(start.azimuth + turn, elevation) for turn in (-10, 10) for elevation in (9, 29)
    ]
    return max(views, key=lambda it: it.frame[2] @ direction)


def along_an_edge(start: Viewpoint, normals: np.ndarray) -> Viewpoint:
    """Obliquely along the edge between the two faces with these normals."""
    along, outwards = np.cross(*normals) / np.sqrt(8), normals.mean(axis=0) / np.sqrt(2)
    # Well off the edge's line, or the edge would look like a corner.
    across = np.cross(along, outwards)
    eyes = (way * along + 0.2 * outwards + side * across for way in (1, -1) for side in (0.6, -0.6))
    x, y, z = max(eyes, key=lambda it: it[2] + 0.1 * it @ start.frame[2])
    turn = short_way(angle_of((-y, x)) - start.azimuth, whole=360)
    return Viewpoint(start.azimuth + turn, angle_of((np.hypot(x, y), z)))
