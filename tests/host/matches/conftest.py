from tests.support.installing import machine  # noqa: F401
