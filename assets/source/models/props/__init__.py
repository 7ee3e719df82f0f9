"""Fixtures, machines and the things that dress a level."""
