"""Filling the slots of a plate."""
