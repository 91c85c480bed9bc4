package parlor.server.mail;

/** A mail was not taken. The message is for the host, and names no recipient and no password. */
public final class MailException extends Exception {
    private final boolean permanent;

    MailException(String message, boolean permanent) {
        super(message);
        this.permanent = permanent;
    }

    /** Whether the fault is this mail's own, so that trying again is of no use. */
    public boolean isPermanent() {
        return permanent;
    }
}
