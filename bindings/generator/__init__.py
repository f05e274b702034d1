"""Writes the Java and Python classes from the public C headers."""
