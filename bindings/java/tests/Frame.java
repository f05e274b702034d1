import bwkb.Bwkb;
import bwkb.BwkbGame;
import bwkb.KnowledgeBase;
import bwkb.Sighting;
import bwkb.Start;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;

/** The frames of tests/bindings/main_frame_from_c.c. */
public final class Frame {
    private static final int UNITS = 200;
    private static final int POINTS = 1000;
    private static final int FRAMES = 2000;
    private static final int[] TYPES = {0, 5, 37, 38, 43, 65, 66, 162};

    private Frame() {
    }

    private static long play(BwkbGame game, int frame, boolean together) {
        game.frameBegin(frame);
        List<Sighting> sightings = new ArrayList<>();
        for (int id = 0; id < UNITS; id++) {
            sightings.add(new Sighting().id(id).type(TYPES[id % 8]).hp(30).y(1000 + id / 20 * 60)
                    .x(1000 + id % 20 * 60 + (id % 8 == 7 ? 0 : frame % 100 * 2)));
        }
        int[] xy = new int[2 * POINTS];
        for (int i = 0; i < POINTS; i++) {
            xy[2 * i] = 800 + (i * 37 + frame) % 1800;
            xy[2 * i + 1] = 800 + i;
        }
        long sum = 0;
        if (together) {
            game.seeMany(sightings);
            for (int threat : game.threatAtMany(Bwkb.LAYER_GROUND, 0, xy)) {
                sum += threat;
            }
        } else {
            sightings.forEach(game::see);
            for (int i = 0; i < POINTS; i++) {
                sum += game.threatAt(Bwkb.LAYER_GROUND, 0, xy[2 * i], xy[2 * i + 1]);
            }
        }
        return sum;
    }

    public static void main(String[] arguments) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long sum = 0;
        try (KnowledgeBase kb = KnowledgeBase.open()) {
            for (boolean together : new boolean[] {true, false}) {
                BwkbGame game = kb.gameStart(new Start());
                long begun = clock.getCurrentThreadCpuTime();
                for (int frame = 0; frame < FRAMES; frame++) {
                    sum += play(game, frame, together);
                }
                System.out.print((clock.getCurrentThreadCpuTime() - begun) / 1e6 / FRAMES + " ");
            }
        }
        System.out.println(sum);
    }
}
