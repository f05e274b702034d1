package bwkb;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Native memory for the arguments of one call. The next call uses it again. */
final class Scratch {
    private static final int ALIGNMENT = 8;

    /** Buffers that proved too small, but that this call's earlier arguments still lie in. */
    private final List<ByteBuffer> outgrown = new ArrayList<>();
    private ByteBuffer buffer;
    private long address;
    private int used;

    Scratch emptied() {
        outgrown.clear();
        used = 0;
        return this;
    }

    NativeArray allocate(int count, int elementSize) {
        int size = Math.multiplyExact(count, elementSize);
        int padded = Math.addExact(size, ALIGNMENT) / ALIGNMENT * ALIGNMENT;
        if (buffer == null || padded > buffer.capacity() - used) {
            outgrown.add(buffer);
            int earlier = buffer == null ? 0 : buffer.capacity();
            buffer = ByteBuffer.allocateDirect(Math.max(padded, 2 * earlier));
            address = Pointer.nativeValue(Native.getDirectBufferPointer(buffer));
            used = 0;
        }
        buffer.position(used);
        ByteBuffer bytes = buffer.slice().order(ByteOrder.nativeOrder());
        NativeArray array = new NativeArray(address + used, bytes, count);
        used += padded;
        return array;
    }

    NativeArray text(String text) {
        if (text == null) {
            return null;
        }
        if (text.indexOf(0) >= 0) {
            throw new IllegalArgumentException("a text for bwkb must not hold a null character");
        }
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        NativeArray array = allocate(utf8.length + 1, 1);
        array.bytes.put(utf8).put((byte) 0);
        return array;
    }
}
