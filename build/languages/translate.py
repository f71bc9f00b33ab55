"""Bring each language's catalogue up to date with the source, compile it, and record and check its voice.

A language that has no catalogue gets an empty one. Exits 1 while anything is left to do.
"""

import argparse
import subprocess
import sys

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError

from build.languages import catalogues

_SHOWN = 10


def refresh_texts(language: str, template: Catalog) -> bool:
    """Whether the catalogue is complete. One with a fault, or nothing in it, is not compiled."""
    catalogue = catalogues.read(language)
    catalogue.update(template, update_creation_date=False)
    catalogues.write(language, catalogue)
    catalogue = catalogues.read(language)
    path = catalogues.path_of(language)
    faults = list(catalogues.faults(catalogue))
    missing = catalogues.untranslated(catalogue)
    for line in [*faults, *(f"{text!r}: not translated" for text in missing[:_SHOWN])]:
        print(f"{language}: {line}")
    print(f"{path}: {len(catalogue) - len(missing)} of {len(catalogue)} texts are translated", flush=True)
    if not faults and len(missing) < len(catalogue):
        path.with_suffix(".mo").write_bytes(catalogues.compiled(catalogue))
    return not faults and not missing


def refresh_voice(language: str) -> bool:
    """In a process of its own, which reads the catalogue as it has just been compiled."""
    return subprocess.run([sys.executable, "-m", "build.sound.record", language]).returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "languages", nargs="*", default=catalogues.languages(), help="such as fr (default: all)"
    )
    parser.add_argument("--no-voice", action="store_true", help="only the texts, which need only Babel")
    options = parser.parse_args()
    template = catalogues.extracted()
    hidden = catalogues.unextractable()
    for place in hidden:
        print(f"{place}: this text cannot be extracted; mark it whole, and outside any f-string")
    done = [not hidden]
    for language in options.languages:
        if not (language.isascii() and language.isalpha() and language.islower()) or language == "en":
            parser.error(f"{language} is not the code of a language other than English, such as fr")
        try:
            done.append(refresh_texts(language, template) and (options.no_voice or refresh_voice(language)))
        except (UnknownLocaleError, PoFileError) as error:
            parser.error(f"{language}: {error}")
    return 0 if all(done) else 1


if __name__ == "__main__":
    sys.exit(main())
