import numpy as np
from numpy.testing import assert_allclose

from regmath import L1, Octahedron, Quadratic, constrained, face_kind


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
