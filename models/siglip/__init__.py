"""The second look: google/siglip-base-patch16-224, as int8 ONNX."""
