"""python -m benchmarks [NAME...]: run them on an otherwise idle machine."""

import sys
from importlib import import_module

ALL = (
    "lecture",
    "edits",
    "dot_cloud",
    "simulation",
    "large_table",
    "scaling",
    "gallery",
    "exports",
)

for name in sys.argv[1:] or ALL:
    benchmark = import_module(f"benchmarks.{name}")
    print(f"{name}: {benchmark.__doc__}", flush=True)
    for figure, value in benchmark.measure().items():
        print(f"    {figure:<34}{value:>12,.3f}", flush=True)
