"""The manual's links and pictures lead somewhere."""

import re

import pytest

from build import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("sounds/*.md")])
ELSEWHERE = re.compile(r"https?://|(\.\./)+releases/")  # GitHub resolves the second.


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", prose(page)) if not ELSEWHERE.match(link)]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    file, _mark, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_link_is_dead(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_every_page_and_picture_is_linked_to():
    linked = {(page.parent / link.partition("#")[0]).resolve() for page in PAGES for link in links(page)}
    assert {file for file in (ROOT / "docs").rglob("*.*")} - linked == set()
