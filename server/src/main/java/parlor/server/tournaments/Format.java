package parlor.server.tournaments;

import parlor.protocol.EventFormat;

/** The stored form of an {@link EventFormat}. */
public enum Format {
    ROTATION,
    SWISS,
    KNOCKOUT;

    public static Format of(EventFormat sent) {
        return valueOf(sent.name());
    }

    public EventFormat shown() {
        return EventFormat.valueOf(name());
    }
}
