// One short game through JNA. Usage: java -cp jna.jar Client.java PATH_OF_THE_SHARED_LIBRARY
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import com.sun.jna.ptr.PointerByReference;

public class Client {
    static final int UNIT = 1, WIN = 1, DRAGOON = 66, CYBERNETICS_CORE = 164;

    // A struct carries its size, so a binding declares only the fields up to the last that it needs.
    @Structure.FieldOrder({"size", "flags", "time", "seed", "self", "enemy"})
    public static class Start extends Structure {
        public int size, flags;
        public long time, seed;
        public String self, enemy;
    }

    @Structure.FieldOrder({"size", "id", "type"})
    public static class Sighting extends Structure {
        public int size, id, type;
    }

    public interface Bwkb extends Library {
        int bwkb_open(PointerByReference out, String path);
        String bwkb_error(Pointer kb);
        void bwkb_close(Pointer kb);
        void bwkb_start_init(Start out, int size);
        void bwkb_sighting_init(Sighting out, int size);
        int bwkb_game_start(PointerByReference out, Pointer kb, Start start);
        int bwkb_frame_begin(Pointer game, int frame);
        int bwkb_see(Pointer game, Sighting sighting);
        int bwkb_ever_had(Pointer game, int kind, int type);
        int bwkb_game_end(Pointer game, int result);
        void bwkb_game_free(Pointer game);
    }

    public static void main(String[] arguments) {
        System.setProperty("jna.encoding", "UTF-8");
        Bwkb bwkb = Native.load(arguments[0], Bwkb.class);
        Start start = new Start();
        bwkb.bwkb_start_init(start, start.size());
        start.self = "MyBot";
        start.enemy = "Skynet";
        Sighting dragoon = new Sighting();
        bwkb.bwkb_sighting_init(dragoon, dragoon.size());
        dragoon.id = 1;
        dragoon.type = DRAGOON;

        PointerByReference kb = new PointerByReference(), game = new PointerByReference();
        try {
            if (bwkb.bwkb_open(kb, null) != 0
                    || bwkb.bwkb_game_start(game, kb.getValue(), start) != 0
                    || bwkb.bwkb_frame_begin(game.getValue(), 6000) != 0
                    || bwkb.bwkb_see(game.getValue(), dragoon) != 0
                    || bwkb.bwkb_game_end(game.getValue(), WIN) != 0)
                throw new IllegalStateException(bwkb.bwkb_error(kb.getValue()));
            System.out.println("core: " + bwkb.bwkb_ever_had(game.getValue(), UNIT, CYBERNETICS_CORE));
        } finally {
            bwkb.bwkb_game_free(game.getValue());
            bwkb.bwkb_close(kb.getValue());
        }
    }
}
