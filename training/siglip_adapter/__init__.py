"""Teaching SigLIP how people doodle, with a low-rank adapter."""
