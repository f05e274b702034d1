package bwapi;

public interface BWEventListener {
    void onStart();
    void onFrame();
    void onEnd(boolean won);
}
