"""The server of protocol.hpp for Python: server.py PROGRAM [ARGUMENT...]

It compiles the program and imports its libraries once. Each run gets new globals and new streams,
and afterwards the libraries get their old attributes back. A fork would cost fifty times as much.
"""

import ast
import atexit
import builtins
import contextlib
import gc
import importlib
import os
import resource
import struct
import sys
import time
import types
from typing import NoReturn

REQUEST = struct.Struct("=II")
REPLY = struct.Struct("=IiIIII")
MARK = 0x6D726177


def import_libraries(tree: ast.AST, own: "set[str]") -> "list[types.ModuleType]":
    """The program's own modules are left alone, since they may read the input."""
    libraries = []
    for node in ast.walk(tree):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        for name in names:
            if name.partition(".")[0] not in own:
                with contextlib.suppress(ImportError):
                    libraries.append(importlib.import_module(name))
    return libraries


def leave(status: int) -> NoReturn:
    raise SystemExit(status)


def status_of(code: types.CodeType, main: types.ModuleType) -> int:
    try:
        exec(code, vars(main))
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return (end.code or 0) & 0xFF
        print(end.code, file=sys.stderr)
        return 1
    except BaseException as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        return 1
    return 0


def wait_for_threads() -> None:
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else []:
        if threading and thread is not threading.current_thread() and not thread.daemon:
            thread.join()


class Program:
    def __init__(self, path: str) -> None:
        sys.path[0] = os.path.dirname(path)
        self.path = path
        self.own_modules = {name.partition(".")[0] for name in os.listdir(sys.path[0])}
        with open(path, "rb") as source:
            tree = ast.parse(source.read(), path)
        self.code = compile(tree, path, "exec")
        libraries = {sys, builtins, *import_libraries(tree, self.own_modules)}
        vars(os)["_exit"] = leave
        self.attributes = [(vars(library), dict(vars(library))) for library in libraries]
        self.codecs = [(one.encoding, one.errors) for one in (sys.stdin, sys.stdout, sys.stderr)]
        self.recursion_limit = sys.getrecursionlimit()
        self.modules = set(sys.modules)

    def run(self, words: "list[str]") -> int:
        streams = [
            os.fdopen(number, "w" if number else "r", -1, *codec, "\n", closefd=False)
            for number, codec in enumerate(self.codecs)
        ]
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            vars(sys).update({name: streams[number], f"__{name}__": streams[number]})
        sys.argv = words
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = self.path

        status = status_of(self.code, main)
        wait_for_threads()
        atexit._run_exitfuncs()
        for stream in sys.stdout, sys.stderr, *streams[1:]:
            with contextlib.suppress(ValueError):  # The program may have closed it.
                stream.flush()
        vars(main).clear()
        self.forget_run()
        return status

    def forget_run(self) -> None:
        for attributes, saved in self.attributes:
            for name in attributes.keys() - saved.keys():
                if not isinstance(attributes[name], types.ModuleType):
                    del attributes[name]
            attributes.update(saved)
        for name in sys.modules.keys() - self.modules:
            if name.partition(".")[0] in self.own_modules:
                del sys.modules[name]
        atexit._clear()
        sys.setrecursionlimit(self.recursion_limit)
        gc.enable()


def unnamed_file() -> int:
    file = os.open(".stream", os.O_CREAT | os.O_EXCL | os.O_RDWR, 0o600)
    os.unlink(".stream")
    return file


def take(file: int) -> bytes:
    size = os.lseek(file, 0, os.SEEK_END)
    if size == 0:
        return b""
    written = os.pread(file, size, 0)
    os.ftruncate(file, 0)
    os.lseek(file, 0, os.SEEK_SET)
    return written


def serve() -> None:
    requests = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    files = [unnamed_file() for _ in range(3)]
    sys.modules["__warm_server__"] = sys.modules["__main__"]
    words = sys.argv[1:]
    program = Program(words[0])

    status = microseconds = 0
    while True:
        output, error = take(files[1]), take(files[2])
        peak_kib = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        header = REPLY.pack(MARK, status, microseconds, peak_kib, len(output), len(error))
        replies.write(header + output + error)
        replies.flush()

        argument_bytes, input_bytes = REQUEST.unpack(requests.read(REQUEST.size))
        arguments = os.fsdecode(requests.read(argument_bytes)).split("\0")[:-1]
        os.ftruncate(files[0], os.pwrite(files[0], requests.read(input_bytes), 0))
        os.lseek(files[0], 0, os.SEEK_SET)
        for number, file in enumerate(files):
            os.dup2(file, number)
        start = time.process_time()
        status = program.run(words + arguments)
        microseconds = int((time.process_time() - start) * 1e6)


serve()
