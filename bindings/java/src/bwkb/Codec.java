package bwkb;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/** Turns an array or a list of the type A into a C array, and back. */
abstract class Codec<A> {
    static final boolean WIDE = Native.POINTER_SIZE == Long.BYTES;
    static final int FIRST_CAPACITY = 256;

    static final Codec<byte[]> BYTES =
            new Numbers<>(Byte.BYTES, byte[]::new, ByteBuffer::get, ByteBuffer::put);
    static final Codec<short[]> SHORTS = new Numbers<>(Short.BYTES, short[]::new,
            (from, to) -> from.asShortBuffer().get(to), (to, from) -> to.asShortBuffer().put(from));
    static final Codec<int[]> INTS = new Numbers<>(Integer.BYTES, int[]::new,
            (from, to) -> from.asIntBuffer().get(to), (to, from) -> to.asIntBuffer().put(from));
    static final Codec<long[]> LONGS = new Numbers<>(Long.BYTES, long[]::new,
            (from, to) -> from.asLongBuffer().get(to), (to, from) -> to.asLongBuffer().put(from));
    static final Codec<float[]> FLOATS = new Numbers<>(Float.BYTES, float[]::new,
            (from, to) -> from.asFloatBuffer().get(to), (to, from) -> to.asFloatBuffer().put(from));
    static final Codec<double[]> DOUBLES = new Numbers<>(Double.BYTES, double[]::new,
            (from, to) -> from.asDoubleBuffer().get(to),
            (to, from) -> to.asDoubleBuffer().put(from));
    static final Structs<String> TEXTS = new Structs<String>(Native.POINTER_SIZE, null) {
        @Override
        String readOne(ByteBuffer bytes, int at) {
            return textAt(bytes, at);
        }

        @Override
        void writeOne(Scratch scratch, ByteBuffer bytes, int at, String value) {
            putPointer(bytes, at, scratch.text(value));
        }
    };

    final int size;

    Codec(int size) {
        this.size = size;
    }

    abstract A read(ByteBuffer bytes, int count);

    abstract NativeArray write(Scratch scratch, A values);

    /** Room for an output. */
    NativeArray room(Scratch scratch, int count) {
        return scratch.allocate(count, size);
    }

    /** An array that a struct points to. An empty one stands for C's NULL. */
    final NativeArray writeField(Scratch scratch, String name, A values, long length) {
        NativeArray array = values == null ? null : write(scratch, values);
        if (array == null || array.count == 0) {
            return null;
        }
        array.checkLength(name, length);
        return array;
    }

    /** A copy of an array that the library keeps. */
    final A view(ByteBuffer bytes, int at, int count) {
        Pointer pointer = pointerAt(bytes, at);
        if (pointer == null || count <= 0) {
            return read(ByteBuffer.allocate(0), 0);
        }
        ByteBuffer kept = pointer.getByteBuffer(0, (long) count * size);
        return read(kept.order(ByteOrder.nativeOrder()), count);
    }

    static Pointer pointerAt(ByteBuffer bytes, int at) {
        long address = WIDE ? bytes.getLong(at) : Integer.toUnsignedLong(bytes.getInt(at));
        return address == 0 ? null : new Pointer(address);
    }

    static void putPointer(ByteBuffer bytes, int at, Pointer pointer) {
        if (WIDE) {
            bytes.putLong(at, Pointer.nativeValue(pointer));
        } else {
            bytes.putInt(at, (int) Pointer.nativeValue(pointer));
        }
    }

    static String text(Pointer pointer) {
        return pointer == null ? null : pointer.getString(0, "UTF-8");
    }

    static String textAt(ByteBuffer bytes, int at) {
        return text(pointerAt(bytes, at));
    }

    private static final class Numbers<A> extends Codec<A> {
        private final IntFunction<A> make;
        private final BiConsumer<ByteBuffer, A> get;
        private final BiConsumer<ByteBuffer, A> put;

        Numbers(int size, IntFunction<A> make, BiConsumer<ByteBuffer, A> get,
                BiConsumer<ByteBuffer, A> put) {
            super(size);
            this.make = make;
            this.get = get;
            this.put = put;
        }

        @Override
        A read(ByteBuffer bytes, int count) {
            A values = make.apply(count);
            get.accept(bytes, values);
            return values;
        }

        @Override
        NativeArray write(Scratch scratch, A values) {
            NativeArray array = scratch.allocate(Array.getLength(values), size);
            put.accept(array.bytes, values);
            return array;
        }
    }

    /** It writes the bytes itself, since JNA's Structure takes microseconds for each struct. */
    abstract static class Structs<T> extends Codec<List<T>> {
        final ByteBuffer defaults;

        Structs(int size, ObjIntConsumer<Pointer> init) {
            super(size);
            defaults = ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
            if (init != null) {
                NativeArray array = new Scratch().allocate(1, size);
                init.accept(array, size);
                array.bytes.get(defaults.array());
            }
        }

        abstract T readOne(ByteBuffer bytes, int at);

        abstract void writeOne(Scratch scratch, ByteBuffer bytes, int at, T value);

        @Override
        final List<T> read(ByteBuffer bytes, int count) {
            List<T> values = new ArrayList<>(count);
            for (int i = 0; i < count; i++) {
                values.add(readOne(bytes, i * size));
            }
            return values;
        }

        @Override
        final NativeArray write(Scratch scratch, List<T> values) {
            List<T> fixed = new ArrayList<>(values);
            NativeArray array = scratch.allocate(fixed.size(), size);
            for (int i = 0; i < array.count; i++) {
                writeOne(scratch, array.bytes, i * size, fixed.get(i));
            }
            return array;
        }

        final NativeArray writeSingle(Scratch scratch, T value) {
            return value == null ? null : write(scratch, Collections.singletonList(value));
        }

        @Override
        final NativeArray room(Scratch scratch, int count) {
            NativeArray array = scratch.allocate(count, size);
            for (int i = 0; i < count; i++) {
                array.bytes.put(defaults.array());
            }
            return array;
        }
    }
}
