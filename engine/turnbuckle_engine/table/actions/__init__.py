"""Running a game's rules: answers, side business, pins and undo."""
