package bwkb;

import com.sun.jna.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A knowledge base or a game. Any thread may use it. A call that fails, or that comes after
 * {@link #close}, throws {@link BwkbException}.
 */
public abstract class Handle implements AutoCloseable {
    final Owner owner;
    private Pointer pointer;

    Handle(Owner owner, Pointer pointer) {
        this.owner = owner;
        this.pointer = pointer;
    }

    /** Frees it, and a knowledge base's games too. It saves nothing, and can be repeated. */
    @Override
    public final void close() {
        synchronized (owner) {
            owner.free(pointer);
            pointer = null;
        }
    }

    final Pointer pointer() {
        if (pointer == null || !owner.isOpen()) {
            throw new BwkbException("this " + getClass().getSimpleName() + " is closed",
                    Bwkb.ESTATE);
        }
        return pointer;
    }

    /** The elements below the count that exist, or with a count of -1 those up to the first gap. */
    static <T> List<T> listed(int count, IntFunction<T> element) {
        List<T> found = new ArrayList<>();
        for (int index = 0; index != count; index++) {
            try {
                found.add(element.apply(index));
            } catch (BwkbException failure) {
                if (failure.status != Bwkb.ENOTFOUND) {
                    throw failure;
                }
                if (count < 0) {
                    break;
                }
            }
        }
        return found;
    }
}
