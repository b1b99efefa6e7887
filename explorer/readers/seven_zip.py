"""7z archives. Files are packed in one stream, so to reach one is to unpack all before it. They are taken in runs."""

from functools import partial
from io import BytesIO
from itertools import accumulate

import py7zr
from py7zr.exceptions import PasswordRequired, UnsupportedCompressionMethodError
from py7zr.io import Py7zIO, WriterFactory

from explorer.readers import limits
from explorer.readers.archive import unknown_method
from explorer.readers.content import Content, Input, Member, protected

RUN = 256 * limits.MEGABYTE  # unpacked and held at a time


def read(source: Input) -> Content:
    try:
        archive = _Archive(source.data)
    except PasswordRequired as error:  # even the names are encrypted
        raise protected() from error
    return Content(members=archive.members)


class _Unpacked(BytesIO, Py7zIO):
    is_whole = False

    def size(self) -> int:
        return len(self.getbuffer())

    def close(self) -> None:
        """py7zr calls it once the file's checksum has been found right."""
        self.is_whole = True


class _Archive(WriterFactory):
    def __init__(self, data: bytes) -> None:
        self._archive = py7zr.SevenZipFile(BytesIO(data))
        self._files = [file for file in self._archive.files if not file.is_directory and not file.is_symlink]
        self.members = [
            Member(file.filename, partial(self._load, number), file.uncompressed)
            for number, file in enumerate(self._files)
        ]
        self._ends = list(accumulate(member.size for member in self.members))
        # py7zr picks files by name, and refuses all if one name leads upwards. Numbers are unique and safe.
        for file in self._archive.files:
            file.file_properties()["filename"] = "other"
        for number, file in enumerate(self._files):
            file.file_properties()["filename"] = str(number)
        self._run: dict[int, _Unpacked] = {}
        self._faults: dict[int, Exception] = {}

    def create(self, filename: str) -> Py7zIO:
        return self._run.setdefault(int(filename.rpartition("/")[2]), _Unpacked())

    def _load(self, number: int) -> bytes:
        if self._ends[number] > limits.MOST_UNPACKED_BYTES:
            raise limits.too_many_members()
        while not self._has(number) and number not in self._faults:
            self._unpack(number)
        if isinstance(fault := self._faults.get(number), PasswordRequired):
            raise protected()
        if fault:
            raise unknown_method() if isinstance(fault, UnsupportedCompressionMethodError) else fault
        return self._run[number].getvalue()

    def _has(self, number: int) -> bool:
        return number in self._run and self._run[number].is_whole

    def _unpack(self, number: int) -> None:
        """The whole run that holds the file, so that the order in which files are asked for matters little."""
        run = [
            other
            for other, (member, end) in enumerate(zip(self.members, self._ends, strict=True))
            if end // RUN == self._ends[number] // RUN and member.size <= limits.MOST_FILE_BYTES
            if other not in self._faults
        ]
        self._run = {}
        fault: Exception = ValueError("not unpacked")
        try:
            self._archive.reset()
            self._archive.extract(targets=list(map(str, run)), factory=self)
        except Exception as error:  # noqa: BLE001 - each method of packing has errors of its own
            fault = error
        if missed := [other for other in run if not self._has(other)]:
            # The rest of the damaged stream is lost too. Other streams are tried again.
            streams = [self._files[other].folder for other in missed]
            damaged = next((stream for stream in streams if stream is not None), None)
            self._faults |= {other: fault for other, stream in zip(missed, streams, strict=True) if stream is damaged}
        elif not run:
            self._faults[number] = fault
