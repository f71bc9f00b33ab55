"""The figures and pictures in the docs."""
