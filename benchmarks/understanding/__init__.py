"""Requests in people's own words, and table talk."""
