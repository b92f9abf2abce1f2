"""The one question that `doctor` asks of GitHub."""

import json
import os

from paperday.sources.http import BadAnswer, Http, Route


def has_pages(repository: str) -> bool:
    """Whether a public repository, named as `owner/name`, has Pages turned on."""

    def read(body: bytes) -> bool:
        try:
            return bool(json.loads(body)["has_pages"])
        except (ValueError, KeyError, TypeError) as error:
            raise BadAnswer("the answer does not describe a repository") from error

    route = Route("repos", f"{os.environ.get('GITHUB_API_URL', 'https://api.github.com')}/repos", gap=0)
    return Http(sleep=lambda _: None, timeout=10).get(route, f"/{repository}", read)
