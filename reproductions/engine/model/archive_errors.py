"""The many ways in which Python's unpackers say that an archive is damaged."""

import errno
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import zstandard

_THEIR_OWN = (zipfile.BadZipFile, tarfile.TarError, zstandard.ZstdError, zlib.error, lzma.LZMAError)


@contextmanager
def if_damaged(raising: Callable[[Exception], Exception]) -> Iterator[None]:
    try:
        yield
    except (*_THEIR_OWN, EOFError, OSError, RuntimeError, ValueError) as error:
        if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):  # the disk's fault
            raise
        raise raising(error) from None
