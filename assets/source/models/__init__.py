"""The scripts that make the glTF models in assets/."""
