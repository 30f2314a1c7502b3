"""What must hold of each piece in a guide."""

from boardkit.drawing.lessons import MEANINGS, swatch


def signs(render):
    """Every kind of tint, dot and arrow in a picture of a grid, with its points."""
    found = [m for m in render["board"].get("markers", ()) if m.get("opacity") == 0.45]
    found += render.get("annotations", ())
    return {(each["type"], each["colour"]): each.get("points") or each["targets"] for each in found}


def assert_taught(piece):
    assert piece["text"].endswith(".") and piece["diagrams"], piece["name"]
    for diagram in piece["diagrams"]:
        render = diagram["render"]
        assert diagram["caption"] and set(diagram["marks"]) <= MEANINGS.keys()
        if render["board"].get("style", "").startswith("squares"):
            keyed = {sign for mark in diagram["marks"] for sign in signs(swatch(mark))}
            assert signs(render).keys() <= keyed, piece["name"]
    if all(diagram["marks"] == ["piece"] for diagram in piece["diagrams"]):
        assert piece["text"] == "Has no move of its own.", piece["name"]
