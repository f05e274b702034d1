# A toolchain file for 64-bit Windows, built on Linux: the DLL for 64-bit Java and Python.
# Name the folder that holds the libraries with -DCMAKE_PREFIX_PATH.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
# Nothing may depend on the compiler's own DLLs.
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)
