"""What the creatures that are no longer shaped like people have in common."""
