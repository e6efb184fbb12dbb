import subprocess
import sys

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from reglecture.stage.adapter.quick_import import _Rotation

USES_THEM_LATER = """
import sys
import reglecture.pipeline.filming
from manim import *

Arrow().rotate(1)
assert not {"IPython", "bs4", "networkx", "scipy"} & sys.modules.keys()
assert len(Code(code_string="x = 1\\ny = 2", language="python").code_lines) == 2
ring = Graph([1, 2, 3], [(1, 2)], layout="circular", layout_scale=3)
assert np.allclose(ring[1].get_center(), (3, 0, 0), atol=1e-6)

import networkx
from scipy.spatial.transform import Rotation

assert len(Graph.from_networkx(networkx.path_graph(4)).edges) == 3
assert Rotation.identity().magnitude() == 0
"""


def test_libraries_wait_until_a_scene_needs_them():
    subprocess.run([sys.executable, "-c", USES_THEM_LATER], check=True)


@pytest.mark.parametrize("angle", [0, 1e-9, 1e-3, 1, np.pi, 50])
def test_rotations_are_scipys(angle):
    for axis in np.random.default_rng(0).normal(size=(20, 3)):
        ours, scipys = (it.from_rotvec(angle * axis).as_matrix() for it in (_Rotation, Rotation))
        assert ours == pytest.approx(scipys, abs=1e-13)
