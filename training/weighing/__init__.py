"""Fitting what joins the two models. Neither model is trained here."""
