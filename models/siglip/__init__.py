"""The second look: google/siglip2-base-patch16-224, as int8 ONNX."""
