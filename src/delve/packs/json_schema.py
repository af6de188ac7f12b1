"""This module builds the JSON Schema of a game's packs, for text editors. It describes the clean form."""

from typing import Any

from delve.packs.form_schema import FormType, Shape, Shapes


def json_schema(title: str, shapes: Shapes) -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": title,
        "type": "object",
        "properties": {kind: {"type": "array", "items": _value(shape)} for kind, shape in shapes.kinds.items()},
        "additionalProperties": False,
        "$defs": {name: _table(layout) for name, layout in shapes.layouts.items()},
    }


def _filled(**keywords: Any) -> dict[str, Any]:
    return {name: value for name, value in keywords.items() if value not in ("", None, [], (), {})}


def _table(layout: FormType) -> dict[str, Any]:
    tag = {layout.tag_field: {"const": layout.tag}} if layout.tag else {}
    fields = {
        blank.name: _value(blank.shape) | _filled(description=blank.help, default=blank.default)
        for blank in layout.blanks
    }
    return _filled(
        description=layout.help,
        type="object",
        properties=tag | fields,
        required=[*tag, *(blank.name for blank in layout.blanks if blank.required)],
        additionalProperties=False,
    )


def _value(shape: Shape) -> dict[str, Any]:
    inner, least = [_value(part) for part in shape.of], shape.least or None
    match shape.form:
        case "whole" | "number":
            kind = "integer" if shape.form == "whole" else "number"
            return {"type": kind, "minimum": shape.least, "maximum": shape.most}
        case "flag":
            return {"type": "boolean"}
        case "term":
            return {"enum": shape.terms}
        case "list":
            return _filled(type="array", items=inner[0], minItems=least, maxItems=shape.most)
        case "row":
            return _filled(type="array", prefixItems=inner, minItems=least, maxItems=shape.most)
        case "table":
            return _filled(type="object", propertyNames=inner[0], additionalProperties=inner[1], minProperties=least)
        case "part":
            return {"$ref": f"#/$defs/{shape.part}"}
        case "either":
            return {"anyOf": inner}
    return _filled(type="string", pattern=shape.pattern, minLength=least, maxLength=shape.most)
