import pytest

from tests.support.sites import *  # noqa: F403


@pytest.fixture(params=["sqlite", pytest.param("dynamodb", marks=pytest.mark.slow)])
def store_address(request):
    """The host's quick tests hold the stores alike, so plugins meet moto in the slow run."""
    return request.getfixturevalue(f"{request.param}_address")
