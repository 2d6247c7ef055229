"""Marks for the tests that not every machine can run."""

import shutil
import subprocess
import sys

import pytest


def has_real_gcc():
    """On a Mac, g++ is clang."""
    if not shutil.which("g++"):
        return False
    return (
        b"Free Software Foundation"
        in subprocess.run(["g++", "--version"], capture_output=True).stdout
    )


def has_clang_with_libcxx():
    command = ["clang++", "-stdlib=libc++", "-x", "c++", "-E", "-"]
    if not shutil.which("clang++"):
        return False
    return not subprocess.run(command, input=b"#include <ciso646>", capture_output=True).returncode


needs_clang = pytest.mark.skipif(not has_clang_with_libcxx(), reason="needs clang and libc++")
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
needs_compiler = pytest.mark.skipif(not shutil.which("g++"), reason="needs a C++ compiler")
needs_gcc = pytest.mark.skipif(
    sys.platform != "linux" or not has_real_gcc(), reason="needs GCC on Linux"
)
