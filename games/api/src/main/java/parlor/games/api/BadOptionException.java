package parlor.games.api;

/** An option that a game does not have, or a value that it does not allow. */
public final class BadOptionException extends RuntimeException {
    BadOptionException(String message) {
        super(message, null, false, false);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
