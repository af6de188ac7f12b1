"""This module recognizes the files that people bring in place of a map, and says what to export instead."""

import re

from delve.kernel.prompts import Refusal

UNKNOWN = "This is neither a Universal VTT map (.dd2vtt, .uvtt, .df2vtt) nor a PNG, JPEG or WebP picture."
_AS_PICTURE = "Export the map as a PNG or JPEG picture, and import that."
_DUNGEONDRAFT = (
    "This is a Dungeondraft project. In Dungeondraft, choose Export and then Universal VTT,"
    " and import the .dd2vtt file."
)
_FROM_ALCHEMIST = "In Dungeon Alchemist, export the map as Universal VTT, and import the .dd2vtt file."

_SIGNATURES = {
    # A large project has too many values to be parsed.
    rb'.{0,4}\{\s*"header"\s*:\s*\{.*"creation_build"': _DUNGEONDRAFT,
    rb".{0,4}!dungeonalchemist": f"This is Dungeon Alchemist's export for Roll20. {_FROM_ALCHEMIST}",
    rb"PK\x03\x04|Rar!|7z\xbc\xaf": (
        "This is an archive, and so neither a Universal VTT map nor a picture. Unpack it, and import one map from it."
        " If it is a map maker's project, open it there and export the map as Universal VTT or PNG."
    ),
    rb"\x1f\x8b": "This is a compressed file. If it is a table's .delve file, import it as a table, not as a map.",
    rb"%PDF": "This is a PDF. Save the map's page as a PNG or JPEG picture, and import that.",
    rb"....ftyp(avi[fs]|hei[cx]|mif1)|II\*\x00|MM\x00\*|BM....\x00{4}|8BPS|gimp xcf|\s*<.*\bsvg\b|\s*<svg": (
        "This kind of picture cannot be read. Save it as a PNG or JPEG, and import that."
    ),
    rb"....ftyp|\x1a\x45\xdf\xa3": f"This is a video, and a map must be still. {_AS_PICTURE}",
}
_JSON_KEYS = {
    ("header", "world"): _DUNGEONDRAFT,
    ("rects", "doors"): "This One Page Dungeon is too large, or is not as the generator wrote it. Export it again.",
    ("layers", "tilewidth"): f"This is a Tiled project. {_AS_PICTURE}",
}
_SCENE_KEYS = {"grid", "gridDistance", "background", "img"}
_FOUNDRY_ONLY_KEYS = {"_id", "_stats", "flags", "background", "navigation"}


def refuse_by_signature(file: bytes) -> None:
    for signature, advice in _SIGNATURES.items():
        if re.match(signature, file[:1024], re.DOTALL):
            raise Refusal(advice)


def advice_for_json(document: object) -> str:
    """Say what to do about JSON that is not a Universal VTT map."""
    keys = set(document) if isinstance(document, dict) else set()
    if "walls" in keys and keys & _SCENE_KEYS:
        # Dungeon Alchemist writes a Foundry scene with none of Foundry's bookkeeping.
        if "gridDistance" in keys and not keys & _FOUNDRY_ONLY_KEYS:
            return f"This looks like Dungeon Alchemist's export for Foundry. {_FROM_ALCHEMIST}"
        return (
            "This is a Foundry scene, which holds no picture. Export the map as Universal VTT from the program that"
            " drew it, such as Dungeondraft or Dungeon Alchemist, or import the scene's background picture."
        )
    other = f"{UNKNOWN} It is JSON with no map resolution in it. Export the map as Universal VTT or as a picture."
    return next((advice for needed, advice in _JSON_KEYS.items() if keys.issuperset(needed)), other)
