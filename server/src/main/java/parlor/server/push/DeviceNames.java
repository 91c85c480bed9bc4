package parlor.server.push;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Names a browser well enough for its owner to tell it from their others. */
final class DeviceNames {
    /** Each mark in a User-Agent and what it means. Browsers also claim those further down. */
    private static final List<Map.Entry<String, String>> BROWSERS = List.of(
            Map.entry("Edg", "Edge"),
            Map.entry("OPR/", "Opera"),
            Map.entry("SamsungBrowser/", "Samsung Internet"),
            Map.entry("Firefox/", "Firefox"),
            Map.entry("Chrome/", "Chrome"),
            Map.entry("AppleWebKit/", "Safari"));

    private static final List<Map.Entry<String, String>> SYSTEMS = List.of(
            Map.entry("iPhone", "iPhone"),
            Map.entry("iPad", "iPad"),
            Map.entry("Android", "Android"),
            Map.entry("CrOS", "ChromeOS"),
            Map.entry("Windows", "Windows"),
            Map.entry("Macintosh", "Mac"),
            Map.entry("Linux", "Linux"));

    private DeviceNames() {}

    static String of(String userAgent) {
        return first(BROWSERS, userAgent).orElse("A browser")
                + first(SYSTEMS, userAgent).map(system -> " on " + system).orElse("");
    }

    private static Optional<String> first(List<Map.Entry<String, String>> marks, String userAgent) {
        return marks.stream()
                .filter(mark -> userAgent.contains(mark.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
