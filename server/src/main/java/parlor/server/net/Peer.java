package parlor.server.net;

/**
 * Where a request really came from, once trusted proxies are seen through.
 *
 * @param host the host and port that the client asked for
 * @param secure whether the client used HTTPS
 */
public record Peer(String address, String host, boolean secure) {}
