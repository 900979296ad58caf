"""Fitting linear probes on what the models already compute: is it writing, and which way is up?"""
