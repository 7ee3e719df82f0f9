"""A module for each creature. Each begins with what is wrong with its body, and in what order that is seen."""
