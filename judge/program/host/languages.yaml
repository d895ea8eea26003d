# The languages that joink-judge knows. docs/languages.md explains the main keys, and how to change
# or add a language in a file of your own. These are the other keys:
#   shared_extensions   further extensions of its sources, once the language is chosen
#   fallback            a shared extension chooses it, where no language claims the sources
#   locate              a command that prints the real tool, if `tool` may be a shim
#   modules             patterns for what is installed for it below /usr, /usr/local and the folder
#                       above the tool's bin/, which the cache watches
#   list_inputs         flags that make the compiler print the paths that it reads, on standard
#                       output or as a make rule for `inputs` on standard error
#   precompiled_header  a C++ header to compile only once; "" turns that off
#   quick_start         flags for joink-stress, which are dropped if the build then fails
#   entry               `file`, `java-class` for Java's rules, or `compiled-class` for Kotlin's
#   fault_marks         in `sanitize`, the texts that start a report
#   package, trial      the Debian package to suggest, and a trivial program that tries the tool
#   start_ms            about how long a trivial program runs (default: 100)
#   slow                doctor tries it only when asked
#   jury_only           no submission is in it
#   statuses            the only exit statuses that are a validator's answer
# Commands can also use {tool_folder}; {heap_mib} and {full_heap_mib}, which leave the runtime ample
# room and just enough; {young_mib} and {nursery_mib}, for a collector's new objects; and {stack_kib}.
format: 1
languages:
  c: &c
    name: C
    extensions: [.c]
    tool: gcc
    start_ms: 1
    package: gcc
    trial: "int main(void) { return 0; }"
    compile: ["{tool}", -O2, -std=gnu17, -pipe, -pthread, -DONLINE_JUDGE, -o, a.out, "{sources}", -lm]
    # Under -pipe, the standard output of the compiler proper goes to the assembler.
    list_inputs: &list_inputs [-MD, -MT, inputs, -MF, /proc/self/fd/2, "-Wl,--trace"]
    modules: &headers [include]
    run: ["{folder}/a.out"]
    warm: &native {server: native.so, environment: ["LD_PRELOAD={folder}/.warm/native.so", LD_BIND_NOW=1]}
    sanitize: &sanitizers
      compile: [-O1, -g1, -fno-omit-frame-pointer, "-fsanitize=address,undefined,float-cast-overflow",
                -fno-sanitize-recover=all, -D_GLIBCXX_ASSERTIONS, -D_GLIBCXX_SANITIZE_VECTOR]
      environment:
        - ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1:quarantine_size_mb=32:handle_abort=1:handle_sigill=1:print_legend=0
        - UBSAN_OPTIONS=print_stacktrace=1
      out_of_memory: ["AddressSanitizer: out-of-memory", "AddressSanitizer: allocation-size-too-big"]
      fault_marks: ["runtime error: ", "Assertion '", "Assertion `", "terminate called",
                    "ERROR: AddressSanitizer"]

  cpp: &cpp
    name: C++
    extensions: [.cpp, .cc, .cxx, .c++, .C]
    tool: g++
    start_ms: 2
    package: g++
    trial: "#include <cstdio>\nint main() {}"
    compile: ["{tool}", -O2, -std=gnu++20, -pipe, -pthread, -DONLINE_JUDGE, -o, a.out, "{sources}"]
    list_inputs: *list_inputs
    modules: *headers
    precompiled_header: bits/stdc++.h
    quick_start: [-static-libstdc++, -static-libgcc]
    run: ["{folder}/a.out"]
    warm: *native
    out_of_memory: ["std::bad_alloc"]
    sanitize: *sanitizers

  python3: &python3
    name: Python 3
    extensions: [.py, .py3]
    tool: python3
    start_ms: 20
    package: python3
    trial: "import collections, sys"
    locate: &locate_python ["{tool}", -E, -S, -c, "import sys; print(sys.executable)"]
    modules: [lib*/python3*/*-packages/*]
    # Python runs no source that is in the wrong encoding, although py_compile passes some.
    compile: &check_python
      - "{tool}"
      - -I
      - -c
      - |
        import sys, tokenize
        sys.tracebacklimit = 0
        for name in sys.argv[1:]:
            try:
                text = tokenize.open(name).read()
            except (SyntaxError, UnicodeError) as error:
                sys.exit("%s is not in UTF-8, nor in an encoding that it declares: %s" % (name, error))
            compile(text, name, "exec")
      - "{sources}"
    run: ["{tool}", -B, "{folder}/{entry}"]
    warm: &rerunning {server: server.py, run: ["{folder}/.warm/server.py"]}
    out_of_memory: [MemoryError]
    sanitize: {run: [-X, dev]}

  pypy3:
    name: PyPy 3
    code: python3
    shared_extensions: [.py, .py3]
    tool: pypy3
    package: pypy3
    trial: "import collections, sys"
    locate: *locate_python
    modules: [lib*/py*/*-packages/*, site-packages/*]
    compile: *check_python
    run: [/usr/bin/env, "PYPY_GC_NURSERY={nursery_mib}M", "PYPY_GC_MAX={memory_mib}M",
          "{tool}", -B, "{folder}/{entry}"]
    warm: *rerunning
    out_of_memory: [MemoryError, "using too much memory"]

  python2:
    name: Python 2
    extensions: [.py2]
    shared_extensions: [.py]
    tool: python2
    package: "python2, or where there is none: conda install -c conda-forge python=2.7"
    trial: "import collections, sys"
    locate: *locate_python
    modules: [lib*/python2*/*-packages/*]
    compile: ["{tool}", -E, -m, py_compile, "{sources}"]
    run: ["{tool}", -B, "{folder}/{entry}"]
    out_of_memory: [MemoryError]

  java: &java
    name: Java
    extensions: [.java]
    tool: javac
    start_ms: 80
    package: default-jdk-headless
    trial: "class Trial { public static void main(String[] args) {} }"
    entry: java-class
    expose: [/etc/java*]
    compile: ["{tool}",
              &jvm_compiler ["-J-Xmx{heap_mib}m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                             "-J-XX:-UsePerfData"],
              -encoding, UTF-8, "-proc:none", -nowarn, -d, ., "{sources}"]
    # Garbage fills only the initial heap, which grows toward the limit when live objects need it.
    # The young generation is small, since a large array must fit in the old one.
    run: ["{tool_folder}/java",
          &jvm ["-Xms{heap_mib}m", "-Xmx{memory_mib}m", "-Xmn{young_mib}m", "-XX:MinHeapFreeRatio=10",
                "-Xss{stack_kib}k", "-XX:+UseSerialGC", "-XX:-UsePerfData", -DONLINE_JUDGE=true],
          -cp, "{folder}", "{entry}"]
    warm: {server: WarmServer.java, run: [-cp, "{folder}/.warm", WarmServer, "{folder}"]}
    out_of_memory: [java.lang.OutOfMemoryError]
    sanitize: &jvm_checks {run: [-ea], fault_marks: ["Exception in thread"]}

  kotlin:
    name: Kotlin
    extensions: [.kt]
    tool: kotlinc
    runtime: java
    package: kotlin
    # The kotlinc of conda-forge is a shim for the one under libexec.
    locate: [/bin/sh, -c, 'ls -d "${0%/bin/*}/libexec/kotlin" 2> /dev/null || echo "$0"', "{tool}"]
    trial: "fun main(args: Array<String>) {}"
    slow: true
    entry: compiled-class
    expose: [/etc/java*]
    compile: [/usr/bin/env, "JAVACMD={runtime}", "{tool}", *jvm_compiler, -nowarn, -d, ., "{sources}"]
    run: ["{runtime}", *jvm, -cp, "{folder}:{tool_folder}/../lib/kotlin-stdlib.jar", "{entry}"]
    warm: {server: WarmServer.java,
           run: [-cp, "{folder}/.warm:{tool_folder}/../lib/kotlin-stdlib.jar", WarmServer, "{folder}"]}
    out_of_memory: [java.lang.OutOfMemoryError]
    sanitize: *jvm_checks

  scala:
    name: Scala
    extensions: [.scala]
    tool: scalac
    runtime: java
    package: scala
    trial: "object Trial { def main(args: Array[String]): Unit = () }"
    slow: true
    entry: compiled-class
    expose: [/etc/java*]
    compile: [/usr/bin/env, "JAVACMD={runtime}", "{tool}", *jvm_compiler, -nowarn, -d, ., "{sources}"]
    run: ["{runtime}", *jvm, -cp, "{folder}:{tool_folder}/../lib/*", "{entry}"]
    out_of_memory: [java.lang.OutOfMemoryError]
    sanitize: *jvm_checks

  rust:
    name: Rust
    extensions: [.rs]
    tool: rustc
    start_ms: 2
    package: rustc
    trial: "fn main() {}"
    locate: ["{tool}", --print, sysroot]
    compile: ["{tool}", -O, --edition=2021, --crate-name=main, -Cstrip=symbols, -o, a.out, "./{entry}"]
    run: ["{folder}/a.out"]
    warm: *native
    out_of_memory: ["memory allocation of"]
    sanitize: {compile: [-Cdebug-assertions=on, -Coverflow-checks=on], fault_marks: ["panicked at"]}

  javascript:
    name: JavaScript
    extensions: [.js, .mjs, .cjs]
    tool: node
    package: nodejs
    trial: "require('fs').readFileSync(0)"
    locate: ["{tool}", --print, process.execPath]
    modules: [lib/node/*, lib/node_modules/*, share/nodejs/*]
    compile: ["{tool}", --check, "./{entry}"]
    run: ["{tool}", "--max-old-space-size={full_heap_mib}", "--max-semi-space-size={nursery_mib}",
          "--stack-size={stack_kib}", "{folder}/{entry}"]
    out_of_memory: ["JavaScript heap out of memory", "Array buffer allocation failed"]
    sanitize: {fault_marks: ["Error: ", "Error ["]}

  go:
    name: Go
    extensions: [.go]
    tool: go
    start_ms: 3
    package: golang-go
    trial: "package main\nfunc main() {}"
    slow: true
    compile: [/usr/bin/env, GOMAXPROCS=2, GO111MODULE=off, CGO_ENABLED=0, "GOTMPDIR={folder}",
              "{tool}", build, -o, a.out, "{sources}"]
    run: [/usr/bin/env, GOMAXPROCS=2, "GOMEMLIMIT={full_heap_mib}MiB", "{folder}/a.out"]
    out_of_memory: ["runtime: out of memory", "goroutine stack exceeds"]
    sanitize: {fault_marks: ["panic: ", "fatal error: "]}

  csharp:
    name: C#
    extensions: [.cs]
    tool: mcs
    runtime: mono
    package: mono-devel
    trial: "class Trial { static void Main() {} }"
    expose: [/etc/mono]
    compile: ["{tool}", -optimize+, -unsafe, "-warn:0", "-define:ONLINE_JUDGE", "-r:System.Numerics",
              "-out:a.exe", "{sources}"]
    run: [/usr/bin/env, "MONO_GC_PARAMS=soft-heap-limit={heap_mib}m", "{runtime}", "{folder}/a.exe"]
    out_of_memory: [System.OutOfMemoryException]
    sanitize:
      compile: [-debug, -optimize-, "-define:DEBUG"]
      environment: [MONO_ENV_OPTIONS=--debug]
      fault_marks: ["Exception: "]

  haskell:
    name: Haskell
    extensions: [.hs]
    tool: ghc
    start_ms: 3
    package: ghc
    trial: "main = return ()"
    slow: true
    expose: [/var/lib/ghc]
    compile: ["{tool}", -O2, -v0, -w, -rtsopts, -outputdir, .build, -o, a.out, "./{entry}"]
    run: [/usr/bin/env, "GHCRTS=-M{memory_mib}m", "{folder}/a.out"]
    out_of_memory: ["Heap exhausted", "heap overflow", "out of memory"]
    sanitize: {compile: [-fno-ignore-asserts], fault_marks: ["a.out: "]}

  pascal:
    name: Pascal
    extensions: [.pas, .pp]
    tool: fpc
    start_ms: 3
    package: fp-compiler
    trial: "begin end."
    expose: [/etc/fpc*.cfg]
    compile: ["{tool}", -O2, -Sg, -XS, -v0, -ve, -l-, -dONLINE_JUDGE, -oa.out, "./{entry}"]
    run: ["{folder}/a.out"]
    out_of_memory: ["Runtime error 203", EOutOfMemory]
    sanitize: {compile: [-O-, -Cr, -Co, -Sa, -gl], fault_marks: ["Runtime error", "An unhandled exception"]}

  ocaml:
    name: OCaml
    extensions: [.ml]
    tool: ocamlopt
    start_ms: 3
    package: ocaml-nox
    trial: "let () = ()"
    compile: ["{tool}", -w, -a, -I, +str, -I, +unix, str.cmxa, unix.cmxa, -o, a.out, "{sources}"]
    run: ["{folder}/a.out"]
    out_of_memory: [Out_of_memory, "Out of memory", "out of memory"]
    sanitize: {compile: [-g], environment: [OCAMLRUNPARAM=b], fault_marks: ["Fatal error"]}

  d:
    name: D
    extensions: [.d]
    tool: gdc
    start_ms: 3
    package: gdc
    trial: "void main() {}"
    compile: ["{tool}", -O2, -frelease, -pipe, -fversion=ONLINE_JUDGE, -o, a.out, "{sources}"]
    run: ["{folder}/a.out"]
    out_of_memory: [OutOfMemoryError]
    sanitize: {compile: [-fno-release, -fbounds-check=on], fault_marks: ["Error@", "Exception@"]}

  ruby:
    name: Ruby
    extensions: [.rb]
    tool: ruby
    package: ruby
    trial: "require 'set'"
    locate: ["{tool}", -e, "puts RbConfig.ruby"]
    modules: [lib/ruby/gems/*/gems/*, lib/ruby/site_ruby/*/*, lib/site_ruby/*/*]
    compile: ["{tool}", -c, "./{entry}"]
    run: [/usr/bin/env, "RUBY_THREAD_VM_STACK_SIZE={stack_kib}000", "{tool}", "-I{folder}", "{folder}/{entry}"]
    out_of_memory: [NoMemoryError, "failed to allocate memory"]
    sanitize: {fault_marks: [":in "]}

  bash:
    name: Bash
    # Bash does not own its extension, since a script beside other sources is seldom part of them.
    shared_extensions: [.sh]
    fallback: true
    tool: bash
    package: bash
    trial: "true"
    modules: [bin]
    compile: ["{tool}", -n, "./{entry}"]
    run: ["{tool}", "{folder}/{entry}"]

  perl:
    name: Perl
    extensions: [.pl, .pm]
    tool: perl
    package: perl
    trial: "use strict;"
    modules: [share/perl/*/*, lib/*/perl/*/*, lib/site_perl/*, lib/perl5/site_perl/*/*]
    compile: ["{tool}", -I., -c, "./{entry}"]
    run: ["{tool}", "-I{folder}", "{folder}/{entry}"]
    out_of_memory: ["Out of memory"]

  php:
    name: PHP
    extensions: [.php]
    tool: php
    package: php-cli
    trial: "<?php"
    expose: [/etc/php]
    modules: [share/php/*, lib/php/*]
    compile: ["{tool}", -l, "./{entry}"]
    run: ["{tool}", -d, memory_limit=-1, -d, display_errors=stderr, -d, log_errors=0, "{folder}/{entry}"]
    out_of_memory: ["Out of memory"]
    sanitize: {run: [-d, zend.assertions=1], fault_marks: ["Fatal error"]}

  # The package format has a code for each of these languages with a library.
  cgmp:
    <<: *c
    name: C with GMP
    extensions: []
    shared_extensions: [.c]
    package: gcc libgmp-dev
    slow: true
    trial: "#include <gmp.h>\nint main(void) { return 0; }"
    compile: ["{tool}", -O2, -std=gnu17, -pipe, -pthread, -DONLINE_JUDGE, -o, a.out, "{sources}", -lgmp, -lm]

  cppgmp:
    <<: *cpp
    name: C++ with GMP
    extensions: []
    shared_extensions: [.cpp, .cc, .cxx, .c++, .C]
    package: g++ libgmp-dev
    slow: true
    trial: "#include <gmpxx.h>\nint main() {}"
    compile: ["{tool}", -O2, -std=gnu++20, -pipe, -pthread, -DONLINE_JUDGE, -o, a.out, "{sources}",
              -lgmpxx, -lgmp]

  python3numpy:
    <<: *python3
    name: Python 3 with NumPy
    extensions: []
    shared_extensions: [.py, .py3]
    package: python3-numpy
    slow: true
    locate: ["{tool}", -I, -c, "import numpy, sys; print(sys.executable)"]

  # No Debian package has this library, so a program that imports it is skipped.
  javaalgs4:
    <<: *java
    name: Java with Algs4
    extensions: []
    shared_extensions: [.java]
    slow: true
    trial: "class Trial { public static void main(String[] args) { edu.princeton.cs.algs4.StdOut.println(); } }"

  checktestdata:
    name: Checktestdata
    extensions: [.ctd]
    jury_only: true
    tool: "{libexec}/joink-checktestdata"
    start_ms: 3
    compile: ["{tool}", --parse, "./{entry}"]
    run: ["{tool}", "{folder}/{entry}"]
    warm: *native
    statuses: [42, 43]

  constraints:
    name: Constraints
    extensions: [.constraints]
    jury_only: true
    tool: "{libexec}/joink-constraints"
    start_ms: 1
    compile: ["{tool}", --parse, "./{entry}"]
    run: ["{tool}", "{folder}/{entry}"]
    warm: *native
    statuses: [42, 43]
