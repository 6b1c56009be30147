"""The compiler from rules text to the terms of `rules_asp/vocabulary`."""
