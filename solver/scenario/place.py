"""Where in a file a value was written."""

from solver.errors import InputError, LimitExceeded, Refusal

Path = tuple[str | int, ...]


class Source:
    """A file, which works out its line numbers when one is first asked for."""

    def __init__(self, name: str, text: str | None = None, first_line: int = 1) -> None:
        self.name = name
        self.text = text
        self.first_line = first_line
        self.lines: dict[Path, int] | None = None

    def line(self, path: Path) -> int | None:
        if self.text is None:
            return None
        if "\n" not in self.text.rstrip():
            return self.first_line
        if self.lines is None:
            from solver.scenario.yaml_data import read_yaml

            self.lines = {}
            try:
                read_yaml(self.text.replace("\t", " "), self.name, self.first_line, self.lines)
            except Refusal:  # the little JSON that is not YAML
                self.lines.clear()
        prefixes = (path[:length] for length in range(len(path), -1, -1))
        return next((self.lines[prefix] for prefix in prefixes if prefix in self.lines), None)


class Place:
    """A value's place. It is no part of that value's meaning, so all places are equal."""

    __slots__ = ("path", "source")

    def __init__(self, source: Source, path: Path = ()) -> None:
        self.source = source
        self.path = path

    def __truediv__(self, key: str | int) -> "Place":
        return Place(self.source, (*self.path, key))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Place)

    def __hash__(self) -> int:
        return 0

    @property
    def file(self) -> str:
        return self.source.name

    @property
    def line(self) -> int | None:
        return self.source.line(self.path)

    def __repr__(self) -> str:
        """`board.yaml, line 7`, or the keys that lead here when there are no lines."""
        if line := self.line:
            return f"{self.file}, line {line}"
        keys = " > ".join(f"item {key + 1}" if isinstance(key, int) else repr(key)[1:-1] for key in self.path)
        return f"{self.file}, at {keys}" if keys else self.file

    def error(self, cause: str) -> InputError:
        return InputError(f"{self}: {cause}")

    def too_many(self, limit: int, what: str) -> LimitExceeded:
        return LimitExceeded(f"{self}: more than the limit of {limit:,} {what}")


NOWHERE = Place(Source("scenario"))
