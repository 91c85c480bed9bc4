package parlor.server.browser;

import com.microsoft.playwright.BrowserContext;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What a test's pages logged as errors: their own, uncaught ones, and the browser's about them. */
final class ConsoleErrors {
    private final List<String> logged = new ArrayList<>();
    private final List<Pattern> allowed = new ArrayList<>();

    void watch(BrowserContext profile) {
        profile.onWebError(error -> logged.add(error.error()));
        profile.onConsoleMessage(message -> {
            if (message.type().equals("error")
                    || message.text().contains("Content Security Policy")) {
                logged.add(message.text() + " at " + message.location());
            }
        });
    }

    /** The test provokes this status from an address that contains this path. */
    void allowRefusal(int status, String path) {
        allow("responded with a status of " + status + " .*" + Pattern.quote(path));
    }

    /** The test cuts the network or stops the server. */
    void allowLostConnections() {
        allow("^Failed to load resource: net::ERR_|^WebSocket connection to .* failed");
    }

    void allow(String regex) {
        allowed.add(Pattern.compile(regex));
    }

    List<String> unexpected() {
        return logged.stream()
                .filter(error ->
                        allowed.stream().noneMatch(ok -> ok.matcher(error).find()))
                .distinct()
                .toList();
    }
}
