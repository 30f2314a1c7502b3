"""A site's public API, as one account."""

from collections.abc import Iterator

import urllib3

from heterodox.errors import HeterodoxError
from heterodox.protocol import Json


class SiteFailed(HeterodoxError):
    """`status` is 0 if there was no answer."""

    code = "site_failed"

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Api:
    def __init__(self, site: str, token: str) -> None:
        self._root = site.rstrip("/").removesuffix("/v1") + "/v1"
        if not site.lower().startswith(("http://", "https://")):
            raise SiteFailed(0, f"--site is an address such as https://example.org, not {site!r}")
        if not (token.isascii() and token.isprintable()):
            raise SiteFailed(0, "the token holds a character that no token has")
        # A request may be sent twice: the site plays a move only once.
        retry = urllib3.Retry(2, backoff_factor=0.5, allowed_methods=None, raise_on_status=False)
        headers = {"Authorization": f"Bearer {token}"}
        self._pool = urllib3.PoolManager(headers=headers, retries=retry, timeout=30)

    def get(self, path: str, **query: str) -> Json:
        return self._request("GET", path, fields=query)

    def post(self, path: str, **body: object) -> Json:
        return self._request("POST", path, json=body)

    def each(self, path: str, name: str, **query: str) -> Iterator[Json]:
        """The rows of a list, through all its pages."""
        while True:
            page = self.get(path, **query)
            yield from page[name]
            if not page["next"]:
                return
            query["after"] = page["next"]

    def _request(
        self, method: str, path: str, fields: dict[str, str] | None = None, json: Json | None = None
    ) -> Json:
        url = f"{self._root}/{path}"
        try:
            response = self._pool.request(method, url, fields=fields, json=json, redirect=False)
        except urllib3.exceptions.HTTPError as error:
            raise SiteFailed(0, f"cannot reach {url}: {getattr(error, 'reason', error)}") from None
        if "json" not in response.headers.get("Content-Type", ""):
            raise SiteFailed(0, f"{url} answered {response.status}, and not as a site's API does")
        answer: Json = response.json()
        if response.status >= 300:
            raise SiteFailed(response.status, f"the site says: {answer.get('detail', answer)}")
        return answer
