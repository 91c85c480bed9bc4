package parlor.protocol.http;

/**
 * The answer to {@code GET /api/server}: which ways in the host has left open.
 *
 * @param registrationOpen whether anyone may register
 * @param guestsOpen whether anyone may become a guest
 */
public record ServerInfo(boolean registrationOpen, boolean guestsOpen) {}
