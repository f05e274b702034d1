package bwapi;

public class DefaultBWListener implements BWEventListener {
    public void onStart() { }
    public void onFrame() { }
    public void onEnd(boolean won) { }
}
