"""Fitting what joins the two looks. Neither model is trained here."""
