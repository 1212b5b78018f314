import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import pytest

from bot.archives import members
from bot.errors import InputError


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return data.getvalue()


def unpack(data, limit=1 << 20):
    return {name: member.read() for name, member in members(io.BytesIO(data), "in", limit)}


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress])
def test_compression_is_told_by_content(pack):
    assert unpack(pack(b"line\n" * 500)) == {"in": b"line\n" * 500}
    assert unpack(pack(tarred({"./a.log": b"a", "b/c.log": b"c"}))) == {"in/a.log": b"a", "in/b/c.log": b"c"}


def test_archives_inside_a_zip_are_opened():
    data = zipped({"job/": b"", "job/1.txt": b"one", "__MACOSX/job/._1.txt": b"\0", "2.log.gz": gzip.compress(b"two")})

    assert unpack(data) == {"in/job/1.txt": b"one", "in/2.log.gz": b"two"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(bytes(2 << 20)), "limit of 1 MB"),
        (zipped({"a": bytes(2 << 20)}), "limit of 1 MB"),
        (zipped({f"{n}.gz": gzip.compress(b"a" * 400_000) for n in range(3)}), "limit of 1 MB"),
        (gzip.compress(gzip.compress(gzip.compress(gzip.compress(gzip.compress(b"a"))))), "nested"),
        (gzip.compress(bytes(range(256)) * 99)[:-30], "cut short"),
        (zipped({"a": b"a"})[:40], "cut short"),
        (tarred({"a": b"a" * 5000})[:2000], "cut short"),
        (b"\x28\xb5\x2f\xfd", "zstd"),
    ],
    ids=range(8),
)
def test_what_cannot_be_unpacked_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=f"^in.*{cause}"):
        unpack(data)
