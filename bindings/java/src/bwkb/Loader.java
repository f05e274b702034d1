package bwkb;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.util.Collections;

/** Binds the native methods to the library in the jar. JNA calls them as cdecl. */
final class Loader {
    /** JNA searches the system before the jar, and must not find another version's bwkb.dll. */
    private static final String LIBRARY = "bwkb-jvm";

    private Loader() {
    }

    static void register(Class<?> natives) {
        Native.register(natives, NativeLibrary.getInstance(LIBRARY,
                Collections.singletonMap(Library.OPTION_CLASSLOADER, natives.getClassLoader())));
    }
}
