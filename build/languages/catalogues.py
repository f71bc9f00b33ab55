"""The message catalogues: extracted from the source, merged with the translations, checked and compiled."""

import ast
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from build import ROOT

LOCALES = ROOT / "game" / "locales"
# The voice is named in the catalogue, so that a language is one file.
_SOURCES = [("game/**.py", "python"), ("build/sound/voices.py", "python")]
_MARKERS = ("_", "N_", "ngettext", "pgettext")


def path_of(language: str) -> Path:
    return LOCALES / language / "LC_MESSAGES" / "messages.po"


def languages() -> list[str]:
    return sorted(path.parts[-3] for path in LOCALES.glob("*/LC_MESSAGES/messages.po"))


def extracted() -> Catalog:
    """Places have no line numbers, so a catalogue changes only when a text does."""
    template = Catalog()
    for file, _line, text, notes, context in extract_from_dir(
        ROOT,
        _SOURCES,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
        directory_filter=lambda folder: Path(folder).relative_to(ROOT).parts[0] in ("game", "build"),
    ):
        template.add(text, None, [(file, 0)], auto_comments=notes, context=context)
    return template


def unextractable() -> list[str]:
    """The places, as file:line, of texts that `extracted` misses and that would therefore stay English."""
    files = sorted([*ROOT.glob("game/**/*.py"), ROOT / "build" / "sound" / "voices.py"])
    return [
        f"{file.relative_to(ROOT).as_posix()}:{line}"
        for file in files
        for line in hidden_texts(file.read_text(encoding="utf-8"))
    ]


def hidden_texts(source: str) -> list[int]:
    """The lines on which a text is marked inside an f-string, or is itself pieced together or chosen."""
    lines = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.JoinedStr):
            calls = [inner for inner in ast.walk(node) if _marked(inner)]
            if any(isinstance(text, ast.Constant) for call in calls for text in _marked(call)):
                lines.add(node.lineno)
        lines.update(text.lineno for text in _marked(node) if _is_composed(text))
    return sorted(lines)


def _marked(node: ast.AST) -> list[ast.expr]:
    """The texts of a call to a marker, without a plural's count."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _MARKERS:
        return node.args[:2]
    return []


def _is_composed(text: ast.expr) -> bool:
    """A name is none: its text is marked with `N_` where it is defined."""
    match text:
        case ast.JoinedStr():
            return True
        case ast.BinOp(left=first, right=second) | ast.IfExp(body=first, orelse=second):
            return any(isinstance(part, ast.Constant) or _is_composed(part) for part in (first, second))
        case ast.Call(func=ast.Attribute(value=ast.Constant())):
            return True
    return False


def read(language: str) -> Catalog:
    if not path_of(language).exists():
        return Catalog(language, project="Gems & Guilds", fuzzy=False, header_comment="# Gems & Guilds")
    with path_of(language).open(encoding="utf-8-sig") as file:
        return read_po(file, abort_invalid=True)


def write(language: str, catalogue: Catalog) -> None:
    path_of(language).parent.mkdir(parents=True, exist_ok=True)
    with path_of(language).open("wb") as file:
        write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def messages(catalogue: Catalog) -> list[Message]:
    """Without the header."""
    return [message for message in catalogue if message.id]


def texts(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """One text, or its singular and plurals."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def untranslated(catalogue: Catalog) -> list[str]:
    return [texts(each.id)[0] for each in messages(catalogue) if each.fuzzy or not all(texts(each.string))]


def faults(catalogue: Catalog) -> Iterator[str]:
    """Translations that would lose a fact, or stop the game."""
    done = [message for message in messages(catalogue) if not message.fuzzy and all(texts(message.string))]
    forms = {form for each in done for form in re.findall(r" \| (\w+): ", texts(each.string)[0])}
    for message in done:
        english, translations = texts(message.id), texts(message.string)
        wanted = _blanks(english[-1])
        for index, text in enumerate(translations):
            if fault := _fault(text, wanted, forms, is_singular=index < len(translations) - 1):
                yield f"{english[0]!r}: {fault}"


def _blanks(text: str) -> set[tuple[str, str]]:
    return {(name, form or "") for _text, name, form, _how in Formatter().parse(text) if name is not None}


def _fault(text: str, wanted: set[tuple[str, str]], forms: set[str], is_singular: bool) -> str:
    try:
        blanks = _blanks(text)
    except ValueError as error:
        return str(error)
    names, wanted_names = ({name for name, _form in each} for each in (blanks, wanted))
    if unknown := names - wanted_names:
        return f"there is no blank {{{min(unknown)}}}"
    # A singular may spell out its number.
    if len(lost := wanted_names - names) > (1 if is_singular else 0):
        return f"the blank {{{min(lost)}}} is missing"
    if strange := {form for _name, form in blanks - wanted} - forms - {""}:
        return f"no word has the form {min(strange)!r}"
    if not all(re.fullmatch(r"\w+: .+", form) for form in text.split(" | ")[1:]):
        return "a form is written ' | name: words'"
    return ""
