# Prints one line each for C, C++, Java and Python; see main_frame_from_c.c.
source "$BWKB_SOURCE/tests/bindings/common.sh"
use_jar
use_wheel
compile_java "$bindings/java/tests/Frame.java"
frame_from_c
frame_from_cpp
java Frame
/usr/bin/python3 "$bindings/python/tests/frame.py"
