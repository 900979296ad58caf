"""Finding a board or a sheet in a picture."""
