package bwkb.jbwapi;

/** Read by {@link Adapter#onStart}. */
public final class Settings {
    /** The tournament's folder, which holds AI, read and write. */
    public String folder = "bwapi-data";
    /** A rule file or folder to add, or null. */
    public String rules;
    /** The bot's own version, which is stored with each game, or null. */
    public String version;
    /** A file to write the game to at its end and at checkpoints, or null. */
    public String trace;
    /** Frames between saves in onFrame(); 0 for none. */
    public int checkpointEvery;
    /** Frames between looks at tiles, resources, upgrades and our units. */
    public int surveyEvery = 8;
    /** Set it to false to give your own bases with setBase(). */
    public boolean findBases = true;

    Settings() {
    }
}
