package bwkb;

import com.sun.jna.Pointer;
import java.util.HashSet;
import java.util.Set;

/** A knowledge base and its games. C lets one thread use them at a time, so calls lock this. */
final class Owner {
    final Scratch scratch = new Scratch();
    private final Set<Pointer> games = new HashSet<>();
    private Pointer kb;

    /** Takes what an open call has left, which carries the message if the call failed. */
    Pointer adopt(Pointer opened, int status) {
        kb = opened;
        try {
            check(status);
        } catch (BwkbException failure) {
            free(opened);
            throw failure;
        }
        return opened;
    }

    Pointer adoptGame(Pointer game) {
        games.add(game);
        return game;
    }

    boolean isOpen() {
        return kb != null;
    }

    void check(int status) {
        if (status < 0) {
            String message = isOpen() ? Codec.text(C.bwkb_error(kb)) : "status " + status;
            throw new BwkbException(message, status);
        }
    }

    void free(Pointer handle) {
        if (games.remove(handle)) {
            C.bwkb_game_free(handle);
        } else if (isOpen() && kb.equals(handle)) {
            games.forEach(C::bwkb_game_free);
            games.clear();
            C.bwkb_close(kb);
            kb = null;
        }
    }
}
