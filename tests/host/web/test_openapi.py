from openapi_spec_validator import validate
from openapi_spec_validator.readers import read_from_filename

from heterodox.site import installed_plugins
from heterodox.web import games, health, matches
from tests.support.openapi import DOCUMENT, operations


def test_the_document_is_valid_openapi():
    document, uri = read_from_filename(str(DOCUMENT))
    validate(document, uri)


def test_the_document_lists_exactly_the_routes_that_are_served():
    supplied = [route for routes in installed_plugins().hook.heterodox_routes() for route in routes]
    served = [*games.ROUTES, *matches.ROUTES, *health.ROUTES, *supplied]
    api = {(route.method, route.path) for route in served if route.path.startswith("/v1/")}
    assert api == {key for key in operations() if key[1].startswith("/v1/")}
