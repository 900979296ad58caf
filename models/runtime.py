"""The only place that imports onnxruntime, so that no session phones home or spins while idle."""

import ctypes
import os
import platform
from pathlib import Path

from models.cache import cache_folder
from models.errors import Problem, raise_if_runtime_is_missing
from models.loading import wait_until_allowed

# Read when the library loads; its API switch acts too late.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

try:
    from onnxruntime import GraphOptimizationLevel, InferenceSession, SessionOptions
except ImportError as error:
    raise_if_runtime_is_missing(error)
    raise

__all__ = ["InferenceSession", "give_back_memory", "open_session", "save_simplified"]

_ALLOCATOR = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def open_session(
    model: Path, threads: int = 1, frugal: bool = False, *, urgent: bool = False, optimise: bool = True
) -> InferenceSession:
    """Loads a model. A frugal session frees its working memory after each run, and is a little slower."""
    if not urgent:
        wait_until_allowed()
    options = SessionOptions()
    if not optimise:
        options.graph_optimization_level = GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_cpu_mem_arena = options.enable_mem_pattern = not frugal
    options.intra_op_num_threads = min(threads, os.cpu_count() or 1)
    options.inter_op_num_threads = 1
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        session = InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no class of their own.
        is_cached = model.is_relative_to(cache_folder())
        fix = "Run `sketchhost setup` while you are online" if is_cached else "Install sketchhost again"
        raise Problem(f"{model} is damaged, or there is too little memory to load it. {fix}.") from error
    give_back_memory()
    return session


def save_simplified(model: bytes, path: Path) -> None:
    """Saves a model with its constants worked out, so that it loads sooner. It runs on any processor."""
    options = SessionOptions()
    options.log_severity_level = 3
    options.graph_optimization_level = GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(path)
    InferenceSession(model, options, providers=["CPUExecutionProvider"])


def give_back_memory() -> None:
    """Returns freed memory to the system. Linux's allocator would keep 20 to 50 MB after a model's work."""
    if _ALLOCATOR:
        _ALLOCATOR.malloc_trim(0)
