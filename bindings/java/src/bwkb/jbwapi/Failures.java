package bwkb.jbwapi;

import bwkb.BwkbException;

/** Notes failures, so that one refused call neither stops the bot nor the calls after it. */
final class Failures {
    String latest = "";
    int count;

    boolean attempt(Runnable calls) {
        try {
            calls.run();
            return true;
        } catch (BwkbException | IllegalArgumentException failure) {
            note(failure.getMessage());
            return false;
        }
    }

    void note(String message) {
        latest = message;
        count++;
    }
}
