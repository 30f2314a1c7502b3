from heterodox import hookimpl
from heterodox.store import Item, Key, Put
from heterodox.web import Route


@hookimpl
def heterodox_event(site, event):
    if event.kind == "result":  # Keyed by match, so a repeated event changes nothing.
        key = Key("applause", event.data["match"])
        site.write(Put(Item(key, event.data["outcome"]), force=True))


@hookimpl
def heterodox_routes():
    return [Route("GET", "/v1/applause", results)]


def results(call):
    page = call.page("applause")
    return {"results": [item.data for item in page.items], "next": page.next}
