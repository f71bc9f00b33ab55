"""A map as Tiled saves it, in the plain form that pytmx reads; or refused, with the setting to change."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.i18n import _

_LAYERS = ("layer", "objectgroup", "imagelayer", "group")


class MapError(LookupError):
    """Its message is for whoever edited the map."""


def read_map(path: Path) -> Element:
    """With no groups: each layer has its groups' offsets, opacity and visibility worked into its own."""
    root = _parsed(path)
    for item in root.iterfind(".//object[@template]"):
        # What an object does not say for itself, its template does.
        for model in _parsed(path.parent / item.attrib.pop("template")).iterfind("object"):
            item.attrib = model.attrib | item.attrib
    if remedy := _remedy(root):
        raise MapError(
            _("The map {file} cannot be used. In Tiled: {remedy}").format(file=path.name, remedy=remedy)
        )
    root[:] = [child for child in root if child.tag not in _LAYERS] + _flattened(root, 0, 0, 1, True)
    for data in root.iter("data"):
        if tiles := data.findall("tile"):
            data[:] = []
            data.text = ",".join(tile.get("gid", "0") for tile in tiles)
            data.set("encoding", "csv")
    return root


def _parsed(path: Path) -> Element:
    try:
        return ElementTree.parse(path).getroot()
    except (OSError, ElementTree.ParseError) as error:
        message = _("The map {file} cannot be read: {cause}")
        raise MapError(message.format(file=path.name, cause=error)) from None


def _remedy(root: Element) -> str:
    def any_has(path: str) -> bool:
        return root.find(path) is not None

    turned = any(float(item.get("rotation", 0)) for item in root.iter("object"))
    problems = (
        (root.get("infinite") == "1", _("turn Infinite off in Map Properties.")),
        (root.get("orientation") != "orthogonal", _("set Orientation to Orthogonal in Map Properties.")),
        (any_has(".//data[@compression='zstd']"), _("set Tile Layer Format to CSV in Map Properties.")),
        (any_has(".//imagelayer"), _("remove the Image Layer, and paint with tiles.")),
        (any_has(".//*[@tintcolor]"), _("reset each layer's Tint Color.")),
        (turned, _("set each object's Rotation to 0.")),
        (any_has(".//object[@gid]"), _("use a rectangle in place of each tile object.")),
    )
    return next((remedy for found, remedy in problems if found), "")


def _flattened(parent: Element, x: float, y: float, opacity: float, visible: bool) -> list[Element]:
    layers = []
    for layer in (child for child in parent if child.tag in _LAYERS):
        own = (
            x + float(layer.get("offsetx", 0)),
            y + float(layer.get("offsety", 0)),
            opacity * float(layer.get("opacity", 1)),
            visible and layer.get("visible") != "0",
        )
        if layer.tag == "group":
            layers += _flattened(layer, *own)
        else:
            values = (*map(str, own[:3]), str(int(own[3])))
            layer.attrib.update(zip(("offsetx", "offsety", "opacity", "visible"), values, strict=True))
            layers.append(layer)
    return layers
