package parlor.server.messaging;

/** The address of one WebSocket, never reused while the server runs. */
public record ConnectionId(long number) {}
