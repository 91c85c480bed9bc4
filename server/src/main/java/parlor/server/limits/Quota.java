package parlor.server.limits;

import parlor.server.errors.Refusal;

/** Every limit on how many of something one person or address may have at once. */
public enum Quota {
    SOCKETS(50, "too_many_sockets", "tabs and devices connected for one person", "Close some."),
    ADDRESS_SOCKETS(
            1000, "too_many_sockets", "players connected from one address", "Try again later."),
    ADDRESS_CONNECTIONS(
            1000, "too_many_connections", "HTTP connections from one address", "Try again later."),
    SEATS(200, "too_many_rooms", "open tables for one person", "Leave one first.");

    private final int most;
    private final String code;
    private final String what;
    private final String remedy;

    Quota(int most, String code, String what, String remedy) {
        this.most = most;
        this.code = code;
        this.what = what;
        this.remedy = remedy;
    }

    public int most() {
        return most;
    }

    Refusal refusal() {
        return new Refusal(code, "Too many %s: the limit is %d. %s".formatted(what, most, remedy));
    }
}
