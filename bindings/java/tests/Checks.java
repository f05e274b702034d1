package checks;

import java.lang.reflect.Method;
import java.util.Objects;

/** Assertions, and a runner for the methods whose names start with "test". */
public final class Checks {
    private Checks() {
    }

    public static void equal(Object actual, Object expected) {
        if (!Objects.deepEquals(actual, expected)) {
            throw new AssertionError("got " + actual + ", expected " + expected);
        }
    }

    public static <T extends Exception> T fails(Class<T> kind, String message, Runnable call) {
        try {
            call.run();
        } catch (RuntimeException failure) {
            if (!kind.isInstance(failure) || !failure.getMessage().contains(message)) {
                throw failure;
            }
            return kind.cast(failure);
        }
        throw new AssertionError("it did not fail with " + message);
    }

    /** Each test gets an object of its own. */
    public static void run(Class<?> tests) throws ReflectiveOperationException {
        for (Method method : tests.getMethods()) {
            if (method.getName().startsWith("test")) {
                method.invoke(tests.getConstructor().newInstance());
            }
        }
    }
}
