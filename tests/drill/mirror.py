"""A loopback source of one real provider, whose downloads can be made to go wrong."""

import hashlib
import json
import shutil
import threading
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from reproductions.engine.host.catalogue import key
from reproductions.engine.host.config import cache_folder

VERSIONS = [f"2.2.{patch}" for patch in range(3, 8)]  # one binary, so that each test can have a download of its own


def cut_short(send, content):
    send(content[: len(content) // 2])


def corrupted(send, content):
    send(content[:-1] + bytes([content[-1] ^ 1]))


class Mirror:
    def __init__(self, url, content, terraform):
        self.url, self.content, self.terraform = url, content, terraform
        self.troubles = defaultdict(list)  # by version, one for each of its next downloads

    def stock(self, cache):
        """A cache with Terraform, whose saved listing of conda-forge sends the provider's downloads here."""
        shared, listing = cache_folder(), f"listings/{key('conda-forge', 'terraform')}.json"
        (cache / "listings").mkdir(parents=True)
        shutil.copyfile(shared / listing, cache / listing)
        shutil.copytree(self.terraform.parent, cache / "binaries" / self.terraform.parent.name)
        for name in ("tools", "conda"):
            (shared / name).mkdir(exist_ok=True)
            (cache / name).symlink_to(shared / name)
        digest = hashlib.sha256(self.content).hexdigest()
        offers = [{"version": it, "url": f"{self.url}/{it}", "sha256": digest} for it in VERSIONS]
        (cache / "listings" / f"{key('conda-forge', 'hashicorp/local')}.json").write_text(json.dumps(offers))


@contextmanager
def running(provider, terraform):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", len(mirror.content))
            self.end_headers()
            if troubles := mirror.troubles[self.path.strip("/")]:
                troubles.pop(0)(self.wfile.write, mirror.content)
            else:
                self.wfile.write(mirror.content)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # a client that was killed, or has no room
        mirror = Mirror(f"http://127.0.0.1:{server.server_port}", provider.read_bytes(), terraform)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield mirror
        finally:
            server.shutdown()
