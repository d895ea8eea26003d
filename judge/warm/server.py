"""The server of protocol.hpp for Python: server.py PROGRAM [ARGUMENT...]

It compiles the program and imports its libraries once, and then forks for each run.
"""

import ast
import atexit
import contextlib
import importlib
import os
import struct
import sys
import types
from typing import NoReturn

REQUEST = struct.Struct("=II")
REPLY = struct.Struct("=IiIIII")
MARK = 0x6D726177


def import_libraries(tree: ast.AST, folder: str) -> None:
    """The program's own modules are left alone, since they may read the input."""
    own = {name.partition(".")[0] for name in os.listdir(folder)}
    for node in ast.walk(tree):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        for name in names:
            if name.partition(".")[0] not in own:
                with contextlib.suppress(ImportError):
                    importlib.import_module(name)


def status_of(code: types.CodeType, names: "dict[str, object]") -> int:
    try:
        exec(code, names)
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return end.code or 0
        print(end.code, file=sys.stderr)
        return 1
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


def run(code: types.CodeType, main: types.ModuleType) -> NoReturn:
    """It ends as the interpreter would, but without taking every module apart."""
    status = 1
    try:
        status = status_of(code, vars(main))
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        sys.stdout.flush()
        sys.stderr.flush()
        vars(main).clear()
    finally:
        os._exit(status)


def take(stream: int) -> bytes:
    size = os.lseek(stream, 0, os.SEEK_END)
    if size == 0:
        return b""
    written = os.pread(stream, size, 0)
    os.ftruncate(stream, 0)
    os.lseek(stream, 0, os.SEEK_SET)
    return written


def serve() -> None:
    requests = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    for stream in range(3):
        file = os.open(".", os.O_TMPFILE | os.O_RDWR, 0o600)
        os.dup2(file, stream)
        os.close(file)

    words = sys.argv[1:]
    sys.path[0] = os.path.dirname(words[0])
    with open(words[0], "rb") as source:
        tree = ast.parse(source.read(), words[0])
    import_libraries(tree, sys.path[0])
    code = compile(tree, words[0], "exec")
    main = types.ModuleType("__main__")
    main.__file__ = words[0]
    sys.modules["__warm_server__"] = sys.modules["__main__"]
    sys.modules["__main__"] = main

    status = microseconds = peak_kib = 0
    while True:
        output, error = take(1), take(2)
        header = REPLY.pack(MARK, status, microseconds, peak_kib, len(output), len(error))
        replies.write(header + output + error)
        replies.flush()

        argument_bytes, input_bytes = REQUEST.unpack(requests.read(REQUEST.size))
        sys.argv = words + os.fsdecode(requests.read(argument_bytes)).split("\0")[:-1]
        os.ftruncate(0, os.pwrite(0, requests.read(input_bytes), 0))
        os.lseek(0, 0, os.SEEK_SET)
        if os.fork() == 0:
            run(code, main)
        _, end, usage = os.wait4(-1, 0)
        status = os.waitstatus_to_exitcode(end)
        microseconds = int((usage.ru_utime + usage.ru_stime) * 1e6)
        peak_kib = usage.ru_maxrss


serve()
