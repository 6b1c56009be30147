"""Tools built on the public API: surveys, case files and the search for boards."""
