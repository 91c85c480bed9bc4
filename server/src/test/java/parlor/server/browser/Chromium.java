package parlor.server.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;

import parlor.server.testing.Eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One browser for the whole test run. It ends with Playwright's driver, when this JVM does. */
final class Chromium {
    /** Leads to loopback, but unlike {@code localhost} it is not a secure context. */
    static final String PLAIN_HOST = "parlor.test";

    private static final Browser BROWSER = Playwright.create(new Playwright.CreateOptions()
                    .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))
            .chromium()
            .launch(new BrowserType.LaunchOptions()
                    .setExecutablePath(Path.of(System.getenv("PARLOR_BROWSER")))
                    .setArgs(List.of(
                            "--disable-gpu",
                            "--disable-quic",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--disable-sync",
                            "--no-proxy-server",
                            "--host-resolver-rules=MAP " + PLAIN_HOST + " 127.0.0.1")));

    static {
        PlaywrightAssertions.setDefaultAssertionTimeout((double) Eventually.PATIENCE.toMillis());
    }

    private Chromium() {}

    /** A browser profile of its own, with no cookies. */
    static BrowserContext newProfile(Browser.NewContextOptions options) {
        BrowserContext profile = BROWSER.newContext(options);
        profile.setDefaultTimeout((double) Eventually.PATIENCE.toMillis());
        return profile;
    }
}
