"""The only place that imports onnxruntime, so that no session phones home or spins while idle."""

import ctypes
import os
import platform
from pathlib import Path

# Read when the library loads; its API switch acts too late.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

from onnxruntime import GraphOptimizationLevel, InferenceSession, SessionOptions

__all__ = ["InferenceSession", "give_back_memory", "open_session", "save_simplified"]

_ALLOCATOR = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def open_session(model: Path, threads: int = 1, frugal: bool = False) -> InferenceSession:
    """A frugal session gives its working memory back after each run, and is a little slower for it."""
    options = SessionOptions()
    options.enable_cpu_mem_arena = options.enable_mem_pattern = not frugal
    options.intra_op_num_threads = min(threads, os.cpu_count() or 1)
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
    give_back_memory()
    return session


def save_simplified(model: bytes, path: Path) -> None:
    """With its constants worked out, so that it loads sooner. It still runs on any processor."""
    options = SessionOptions()
    options.log_severity_level = 3
    options.graph_optimization_level = GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(path)
    InferenceSession(model, options, providers=["CPUExecutionProvider"])


def give_back_memory() -> None:
    """Linux's allocator keeps what loading or running a model frees, 20 to 50 MB, unless asked for it."""
    if _ALLOCATOR:
        _ALLOCATOR.malloc_trim(0)
