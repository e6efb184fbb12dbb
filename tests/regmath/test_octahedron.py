import numpy as np
import pytest
from numpy.testing import assert_allclose

from regmath import L1, Octahedron, Quadratic, constrained, face_kind
from regmath.octahedron import resisted_pulls


def test_vertices_edges_and_outward_faces():
    ball = Octahedron(2)
    edges, faces = ball.vertices[ball.edges], ball.vertices[ball.faces]
    for points, count, kind in [
        (ball.vertices, 6, "vertex"),
        (edges.mean(axis=1), 12, "edge"),
        (faces.mean(axis=1), 8, "face"),
    ]:
        assert len(np.unique(points, axis=0)) == count
        assert_allclose(L1().size(points), 2)
        assert set(face_kind(points)) == {kind}
    normals = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])
    assert (np.vecdot(normals, faces[:, 0]) > 0).all()


def test_kind_of_face_that_a_solution_is_on():
    loss = Quadratic(np.eye(3), [[5, 1, 1], [3, -3, 1], [3, 3, 3]])
    points = constrained(loss, L1(), 2).point
    assert [face_kind(point) for point in points] == ["vertex", "edge", "face"]


def test_a_solutions_contact_names_the_same_place_as_face_kind():
    loss = Quadratic(np.eye(3), [[5, 1, 0.5], [3, -3, 1], [3, 3, -3]])
    solution = constrained(loss, L1(), 2)
    assert list(solution.contact) == ["corner", "edge", "face"]
    assert list(face_kind(solution.point)) == ["vertex", "edge", "face"]


@pytest.mark.parametrize(
    ("point", "faces"), [([0, -2, 0], 4), ([0, 1.5, -0.5], 2), ([1, -0.5, 0.5], 1)]
)
def test_a_point_holds_against_the_pulls_between_its_faces_and_no_others(point, faces):
    def holds(pull):
        found = constrained(Quadratic(np.eye(3), point + pull), L1(), 2).point
        return np.allclose(found, point)

    normals = resisted_pulls(point)
    assert len(normals) == faces
    assert all(holds(it @ normals) for it in np.random.default_rng(0).uniform(size=(5, faces)))
    sideways = np.eye(3)[np.abs(point).argmin()]
    assert not any(holds(it * (1 + 0.1 * sideways)) for it in normals)
