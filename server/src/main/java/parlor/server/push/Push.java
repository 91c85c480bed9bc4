package parlor.server.push;

/**
 * What the service worker is sent, as JSON.
 *
 * @param url a path on this server
 * @param tag shared by pushes that replace one another
 * @param renotify whether it sounds again when it replaces one
 */
public record Push(String title, String body, String url, String tag, boolean renotify) {}
