"""The app to double-click, and the wheel."""
