"""Runs the rules: facts in, answers out. The only package that imports clingo."""
