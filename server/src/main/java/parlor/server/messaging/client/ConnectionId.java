package parlor.server.messaging.client;

/**
 * The address of one WebSocket, which is never reused.
 *
 * @param node the cluster's name for the process that holds it; 0 on a single server
 */
public record ConnectionId(long node, long number) {}
