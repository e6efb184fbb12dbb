"""Edits the voices' ONNX models before they are opened."""

from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from typing import Any


def _file_format() -> Any:
    """ONNX's protocol buffers, without the rest of its package, which takes 0.5 s to import."""
    package = find_spec("onnx")
    spec = package and PathFinder.find_spec("onnx_ml_pb2", package.submodule_search_locations)
    assert spec and spec.loader
    spec.loader.exec_module(module := module_from_spec(spec))
    return module


_onnx = _file_format()


def with_output(model: Path, name: str) -> bytes:
    """Protocol buffers merge when joined, so this adds an output without parsing the weights."""
    addition = _onnx.ModelProto(graph=_onnx.GraphProto(output=[_floats(name)]))
    return model.read_bytes() + addition.SerializeToString()


def cut_in_two(model: Path) -> tuple[bytes, bytes]:
    """A Piper model's encoder, which gives frames and each phoneme's length, and its vocoder."""
    whole = _onnx.ModelProto.FromString(model.read_bytes())
    graph = whole.graph
    # The frames are first stretched towards the rate of sound here, and lengths are whole frames.
    frames = next(node.input[0] for node in graph.node if node.op_type == "ConvTranspose")
    (lengths,) = (node.output[0] for node in graph.node if node.op_type == "Ceil")

    vocoder = _onnx.ModelProto(ir_version=whole.ir_version, opset_import=whole.opset_import)
    vocoder.graph.input.append(_floats(frames))
    vocoder.graph.output.append(_floats(graph.output[0].name))
    steps, weights = _needed_for([graph.output[0].name], graph, given=frames)
    vocoder.graph.node.extend(graph.node[index] for index in sorted(steps))
    vocoder.graph.initializer.extend(graph.initializer[index] for index in sorted(weights))
    _as_a_row_of_pixels(vocoder.graph)

    # The encoder is what remains: extracting it too would copy nearly all the weights.
    del graph.output[:]
    graph.output.extend([_floats(frames), _floats(lengths)])
    steps, weights = _needed_for([frames, lengths], graph)
    _keep_only(steps, graph.node)
    _keep_only(weights, graph.initializer)
    return whole.SerializeToString(), vocoder.SerializeToString()


def _floats(name: str) -> Any:
    return _onnx.ValueInfoProto(
        name=name, type={"tensor_type": {"elem_type": _onnx.TensorProto.FLOAT}}
    )


def _needed_for(outputs: list[str], graph: Any, given: str = "") -> tuple[set[int], set[int]]:
    """The indices of the nodes and of the weights that lead from `given` to the outputs."""
    needed, steps = set(outputs), set()
    for index, node in reversed(list(enumerate(graph.node))):
        if not needed.isdisjoint(node.output):
            steps.add(index)
            needed.update(name for name in node.input if name != given)
    return steps, {index for index, it in enumerate(graph.initializer) if it.name in needed}


def _keep_only(indices: set[int], items: Any) -> None:
    for index in reversed(range(len(items))):
        if index not in indices:
            del items[index]


def _as_a_row_of_pixels(vocoder: Any) -> None:
    """Gives its sound a height of 1, since ONNX Runtime's fastest convolutions are for images."""
    convolutions = [node for node in vocoder.node if node.op_type in ("Conv", "ConvTranspose")]
    kernels = {node.input[1] for node in convolutions}
    for weights in vocoder.initializer:
        if weights.name in kernels:
            weights.dims.insert(2, 1)
    for setting in (it for node in convolutions for it in node.attribute):
        if setting.name == "pads":
            left, right = setting.ints
            setting.ints[:] = [0, left, 0, right]
        elif setting.name in ("dilations", "kernel_shape", "strides"):
            setting.ints.insert(0, 1)
