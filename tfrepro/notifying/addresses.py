"""Where notices go. An address is a credential, so it is only ever named by its place in TFREPRO_NOTIFY."""

import logging
import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from reproductions.engine.model.errors import BadInput, Fault
from tfrepro import credentials

if TYPE_CHECKING:
    from apprise import Apprise

SEND_SECONDS = 30
_NAME = r"[\w-]+/[\w.-]+"
_ENTRY = re.compile(rf"(?:({_NAME}(?:,{_NAME})*)=)?(.*)", re.ASCII)


@dataclass(frozen=True)
class Notice:
    keys: tuple[str, ...]  # of the events that it tells
    title: str  # our own words only, since it becomes a mail's header
    body: str


@dataclass
class Address:
    name: str
    url: str = field(repr=False)
    _apprise: "Apprise" = field(repr=False)
    takes_public: bool = False  # every public repository's news
    repositories: set[str] = field(default_factory=set)  # in lower case, and private or not

    def send(self, notice: Notice) -> None:
        try:
            result = self._apprise.notify(notice.body, notice.title, body_format="text", timeout=SEND_SECONDS)
        except Exception as error:  # whose words may quote the address
            raise Fault(f"{self.name} could not be told ({type(error).__name__}).") from None
        with result:
            if not result:
                status = re.search(r"\berror=(\d{3})\b", " ".join(map(str, result.logs())))
                why = f"answered {status[1]}" if status else "does not answer, or refuses the message"
                raise Fault(f"{self.name} {why}.")


def given() -> list[Address]:
    found: dict[str, Address] = {}
    for number, entry in enumerate(credentials.addresses().split(), 1):
        [(names, url), *_] = _ENTRY.findall(entry)
        address = found[url] = found.get(url) or _address(f"Address {number} of TFREPRO_NOTIFY", url)
        address.takes_public |= not names
        address.repositories |= set(filter(None, names.lower().split(",")))
    return list(found.values())


def _address(name: str, url: str) -> Address:
    from apprise import Apprise, AppriseAsset  # slow to import, and most installs never need it

    for library in map(logging.getLogger, ("apprise", "urllib3")):  # their lines quote addresses
        library.handlers, library.propagate = [logging.NullHandler()], False
    asset = AppriseAsset(app_id="tfrepro", app_desc="tfrepro", app_url="", image_url_mask="", image_url_logo="")
    try:
        service = Apprise.instantiate(url, asset)
    except Exception:
        service = None
    if service is None or re.search(r",[\w/.,=-]*://", url):
        raise BadInput(
            f"{name} is not one that Apprise takes. Separate addresses with spaces, and write each as "
            "https://hooks.slack.com/services/..., mailtos://USER:PASSWORD@HOST?to=WHOM or jsons://HOST/PATH."
        )
    return Address(name, url, Apprise(service, asset))
