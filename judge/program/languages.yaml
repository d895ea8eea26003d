# The languages that joink-judge knows. docs/judging.md explains the keys, and how to change or add
# a language in a file of your own.
format: 1
languages:
  c:
    name: C
    extensions: [.c]
    tool: gcc
    package: gcc
    trial: "int main(void) { return 0; }"
    compile: ["{tool}", -O2, -std=gnu17, -pipe, -pthread, -DONLINE_JUDGE, -o, a.out, "{sources}", -lm]
    run: ["{folder}/a.out"]

  cpp:
    name: C++
    extensions: [.cpp, .cc, .cxx, .c++, .C]
    tool: g++
    package: g++
    trial: "#include <cstdio>\nint main() {}"
    compile: ["{tool}", -O2, -std=gnu++20, -pipe, -pthread, -DONLINE_JUDGE, -o, a.out, "{sources}"]
    run: ["{folder}/a.out"]
    out_of_memory: ["std::bad_alloc"]

  python3:
    name: Python 3
    extensions: [.py, .py3]
    tool: python3
    package: python3
    trial: "import collections, sys"
    locate: ["{tool}", -I, -S, -c, "import sys; print(sys.executable)"]
    compile: ["{tool}", -I, -m, py_compile, "{sources}"]
    run: ["{tool}", -B, "{folder}/{entry}"]
    out_of_memory: [MemoryError]

  java:
    name: Java
    extensions: [.java]
    tool: javac
    package: default-jdk-headless
    trial: "class Trial { public static void main(String[] args) {} }"
    entry: java-class
    expose: [/etc/java*]
    compile: ["{tool}", "-J-Xmx{heap_mib}m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
              "-J-XX:-UsePerfData", -encoding, UTF-8, "-proc:none", -nowarn, -d, ., "{sources}"]
    run: ["{tool_folder}/java", "-Xmx{heap_mib}m", "-Xss{stack_kib}k", "-XX:+UseSerialGC",
          "-XX:-UsePerfData", -DONLINE_JUDGE=true, -cp, "{folder}", "{entry}"]
    out_of_memory: [java.lang.OutOfMemoryError]

  rust:
    name: Rust
    extensions: [.rs]
    tool: rustc
    package: rustc
    trial: "fn main() {}"
    locate: ["{tool}", --print, sysroot]
    compile: ["{tool}", -O, --edition=2021, --crate-name=main, -Cstrip=symbols, -o, a.out, "./{entry}"]
    run: ["{folder}/a.out"]
    out_of_memory: ["memory allocation of"]

  javascript:
    name: JavaScript
    extensions: [.js, .mjs, .cjs]
    tool: node
    package: nodejs
    trial: "require('fs').readFileSync(0)"
    locate: ["{tool}", --print, process.execPath]
    compile: ["{tool}", --check, "./{entry}"]
    run: ["{tool}", "--max-old-space-size={heap_mib}", "--stack-size={stack_kib}", "{folder}/{entry}"]
    out_of_memory: ["JavaScript heap out of memory", "Array buffer allocation failed"]
