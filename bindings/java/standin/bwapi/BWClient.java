package bwapi;

public class BWClient {
    public BWClient(BWEventListener listener) { }

    public Game getGame() { return new Game(); }
    public void startGame() { }
}
