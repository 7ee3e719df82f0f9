"""All that can be picked up, and the settings in which relics are found."""
