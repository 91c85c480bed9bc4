package parlor.server.arena;

/** A bot has failed to make a legal move, and so loses the game. The message says how. */
final class Forfeit extends RuntimeException {

    private final int seat;

    Forfeit(int seat, String cause) {
        super(cause, null, false, false);
        this.seat = seat;
    }

    int seat() {
        return seat;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
