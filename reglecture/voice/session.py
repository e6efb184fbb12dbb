"""Opens a model with ONNX Runtime."""

import onnxruntime


def open_session(
    model: bytes, *, threads: int = 1, reuse_memory: bool = False, optimize: bool = True
) -> onnxruntime.InferenceSession:
    """From bytes, so that it holds no file open, which Windows would then refuse to delete."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = reuse_memory
    options.enable_mem_pattern = False
    if not optimize:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    session.disable_fallback()
    session._model_bytes = None  # a second copy of the weights, kept only for that fallback
    return session
