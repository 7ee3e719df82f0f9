"""The player's hands, the flashlight, and what they wield that is not an item."""
