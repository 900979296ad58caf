"""Piper's natural voices, run on onnxruntime. The Piper library is GPL, and is not needed for that."""

from models.piper.files import DEFAULT_VOICE, VOICES, install, is_installed, voice_model

__all__ = ["DEFAULT_VOICE", "VOICES", "install", "is_installed", "voice_model"]
