"""MTGO's .dek and Cockatrice's .cod files."""

from xml.parsers import expat

from solver.decks.entries import Listing, Section, section_named

_MTGO_COMMANDER = "16777728"  # the Annotation of a commander


def read_xml_format(text: str, listing: Listing) -> None:
    body = text.lstrip()
    _XmlReader(listing, text.count("\n", 0, len(text) - len(body))).read(body)


class _XmlReader:
    def __init__(self, listing: Listing, lines_before: int) -> None:
        self.listing = listing
        self.lines_before = lines_before
        self.element = ""
        self.zone = Section.MAIN
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.start
        self.parser.CharacterDataHandler = self.characters
        self.parser.EntityDeclHandler = self.refuse_entity

    @property
    def line(self) -> int:
        return self.lines_before + self.parser.CurrentLineNumber

    def read(self, text: str) -> None:
        try:
            self.parser.Parse(text, True)
        except expat.ExpatError as error:
            cause = f"not valid XML: {expat.ErrorString(error.code)}"
            raise self.listing.error(self.lines_before + error.lineno, cause) from None

    def start(self, tag: str, written: dict[str, str]) -> None:
        self.element = tag.rpartition(":")[2].lower()
        attributes = {key.lower(): value for key, value in written.items()}
        name = attributes.get("name", "")
        if self.element == "zone":
            self.zone = section_named(name) or Section.ASIDE
        elif self.element == "card":
            self.listing.add(self.line, name, attributes.get("number", "1"), self.zone)
        elif self.element == "cards":
            self.listing.add(self.line, name, attributes.get("quantity", "1"), _mtgo_section(attributes))

    def characters(self, content: str) -> None:
        if self.element == "deckname":
            self.listing.title += content.strip()

    def refuse_entity(self, *declaration: object) -> None:
        raise self.listing.error(self.line, "a decklist cannot declare XML entities")


def _mtgo_section(attributes: dict[str, str]) -> Section:
    if attributes.get("sideboard", "").strip().lower() not in ("true", "1"):
        return Section.MAIN
    return Section.COMMANDER if attributes.get("annotation") == _MTGO_COMMANDER else Section.SIDEBOARD
