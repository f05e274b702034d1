package bwkb;

/** A call has failed. The message says why. */
public final class BwkbException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** {@link Bwkb#EINVAL}, {@link Bwkb#ENOTFOUND} or the like. */
    public final int status;

    BwkbException(String message, int status) {
        super(message);
        this.status = status;
    }
}
