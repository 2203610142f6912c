"""How much of a list to ask for at once. GitHub ends a request after ten seconds, and advises asking for less."""

from urllib.parse import parse_qsl, urlencode, urlsplit

SIZES = (100, 50, 25, 5, 1)  # each divides those before it, so a smaller page can start where a larger would
PAGES_AT_A_SIZE = 10  # that must come in time before the next larger is tried


def size_at(slowness: int) -> int:
    return SIZES[_step(slowness)]


def slower(slowness: int) -> int:
    """The slowness after a page that did not come in time. Each page that does takes one off."""
    return min(_step(slowness) + 1, len(SIZES) - 1) * PAGES_AT_A_SIZE


def _step(slowness: int) -> int:
    return -(-slowness // PAGES_AT_A_SIZE)


def size_of(url: str) -> int:
    return _number(dict(parse_qsl(urlsplit(url).query)), "per_page", 30)


def resized(url: str, size: int) -> str:
    """The page that starts at the same item. If none of that size does, the address as it is."""
    parts, before = urlsplit(url), size_of(url)
    query = dict(parse_qsl(parts.query)) | {"per_page": str(size)}
    page, rest = divmod((_number(query, "page", 1) - 1) * before, size)
    is_numbered = "page" in query and not query.keys() & {"after", "before"}  # a cursor outweighs the number
    if size == before or (is_numbered and rest):
        return url
    return parts._replace(query=urlencode(query | ({"page": str(page + 1)} if is_numbered else {}))).geturl()


def _number(query: dict[str, str], name: str, default: int) -> int:
    return int(text[:9]) if (text := query.get(name, "")).isdecimal() else default
