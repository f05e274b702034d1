# A toolchain file for 32-bit Windows, built on Linux and run under Wine.
# Name the folder that holds the libraries with -DCMAKE_PREFIX_PATH.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86)
set(CMAKE_C_COMPILER i686-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER i686-w64-mingw32-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
# The default, x87 arithmetic, would round differently from every other build.
set(CMAKE_C_FLAGS_INIT "-msse2 -mfpmath=sse")
# Nothing may depend on the compiler's own DLLs, which a tournament's machine lacks.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)
# Linux's own libraries must not be found.
set(ENV{PKG_CONFIG_LIBDIR} /usr/i686-w64-mingw32/lib/pkgconfig)
