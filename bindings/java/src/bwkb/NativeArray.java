package bwkb;

import com.sun.jna.Pointer;
import java.nio.ByteBuffer;

/** An array in native memory: C sees the pointer, and Java the bytes. */
final class NativeArray extends Pointer {
    final ByteBuffer bytes;
    final int count;

    NativeArray(long address, ByteBuffer bytes, int count) {
        super(address);
        this.bytes = bytes;
        this.count = count;
    }

    void checkLength(String name, long needed) {
        if (count != needed) {
            throw new IllegalArgumentException(
                    name + " has " + count + " elements, but " + needed + " are needed");
        }
    }
}
