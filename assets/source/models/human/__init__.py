"""A human body, which most of the creatures once were."""
