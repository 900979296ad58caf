"""OpenAI's Whisper, made into int8 ONNX at set-up and run without torch."""
