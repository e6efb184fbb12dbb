"""What `descent` can show of a run in the plane. The explorer copies only such a run."""

NOTICEABLE = 0.05
"""A distance that can be seen, as a share of the size of the problem."""
FARTHEST = 5
"""Of a start from the origin, as a multiple of that size."""
SLOWEST = 0.005
"""Of a rate, as a share of the one at which the run diverges."""
