package bwkb.jbwapi;

import bwapi.EventType;
import bwapi.Game;
import java.lang.reflect.Method;
import java.util.function.ObjIntConsumer;

/**
 * The events of the current frame. Only they tell a death from a unit that left our sight, and
 * JBWAPI has no public list of them. Reading its private one spares the bot three more callbacks,
 * any of which would give wrong answers if it were forgotten.
 */
final class Events {
    private final Method data;
    private final Method count;
    private final Method event;
    private final Method type;
    private final Method unitId;

    Events() throws NoSuchMethodException {
        data = opened(Game.class, "gameData");
        count = opened(data.getReturnType(), "getEventCount");
        event = opened(data.getReturnType(), "getEvents", int.class);
        type = opened(event.getReturnType(), "getType");
        unitId = opened(event.getReturnType(), "getV1");
    }

    private static Method opened(Class<?> owner, String name, Class<?>... parameters)
            throws NoSuchMethodException {
        Method method = owner.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }

    /** The number is a unit's id, if the event is about a unit. */
    void forEach(Game world, ObjIntConsumer<EventType> action) throws ReflectiveOperationException {
        Object frame = data.invoke(world);
        int events = (Integer) count.invoke(frame);
        for (int i = 0; i < events; i++) {
            Object one = event.invoke(frame, i);
            action.accept((EventType) type.invoke(one), (Integer) unitId.invoke(one));
        }
    }
}
