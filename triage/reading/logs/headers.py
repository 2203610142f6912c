"""The few headers that a Recording keeps."""

import re

MOST_HEADERS, LONGEST_VALUE = 30, 4000
_OF_REQUESTS = re.compile(
    r"content-type|x-amz-(?:target|copy-source)|x-http-method-override|if-(?:none-)?match|smithy-protocol"
)
_OF_RESPONSES = re.compile(
    r"content-(?:type|language|disposition)|(?:operation-)?location|azure-asyncoperation|etag|link|last-modified"
    r"|retry-after|cache-control|smithy-protocol|x-(?:amzn?|ms|goog)-.*|x-(?:total|next|page|per-page).*"
)
_NEVER = re.compile(r"checksum|crc|md5|sha\d|hash|token|cookie|length|encoding|ratelimit|customer-key|id-2|trace-id")


def request_headers(headers: dict[str, str]) -> dict[str, str]:
    return _kept(headers, _OF_REQUESTS)


def response_headers(headers: dict[str, str]) -> dict[str, str]:
    return _kept(headers, _OF_RESPONSES)


def _kept(headers: dict[str, str], wanted: re.Pattern[str]) -> dict[str, str]:
    names = [name for name in headers if wanted.fullmatch(name) and not _NEVER.search(name)]
    return {name: " ".join(headers[name][:LONGEST_VALUE].splitlines()) for name in names[:MOST_HEADERS]}
