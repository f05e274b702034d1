package bwkb;

import java.util.Arrays;
import java.util.StringJoiner;

/** A copy of a C struct. It stays valid after its game is closed. Equal fields make equal ones. */
public abstract class Fields {
    Fields() {
    }

    abstract Object[] namesAndValues();

    @Override
    public final boolean equals(Object other) {
        return other != null && other.getClass() == getClass()
                && Arrays.deepEquals(namesAndValues(), ((Fields) other).namesAndValues());
    }

    @Override
    public final int hashCode() {
        return Arrays.deepHashCode(namesAndValues());
    }

    @Override
    public final String toString() {
        Object[] all = namesAndValues();
        StringJoiner text = new StringJoiner(", ", getClass().getSimpleName() + "[", "]");
        for (int i = 0; i < all.length; i += 2) {
            String bracketed = Arrays.deepToString(new Object[] {all[i + 1]});
            text.add(all[i] + "=" + bracketed.substring(1, bracketed.length() - 1));
        }
        return text.toString();
    }
}
