"""Boxes are dealt or typed in, checked, and replaced."""
