package parlor.server.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;

import parlor.server.testing.Eventually;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The browsers of the whole test run. They end with Playwright's driver, when this JVM does. */
final class Chromium {
    /** Leads to loopback, but unlike {@code localhost} it is not a secure context. */
    static final String PLAIN_HOST = "parlor.test";

    private static final Playwright PLAYWRIGHT = Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    private static final Path FULL = Path.of(System.getenv("PARLOR_BROWSER"));

    /** The same engine without the browser around it, which costs far less to open pages in. */
    private static final Path SHELL = Path.of(FULL + "-headless-shell");

    private static final List<String> ARGUMENTS = List.of(
            "--disable-gpu",
            // Each process less is one that pages need not talk to.
            "--in-process-gpu",
            "--disable-audio-output",
            // No page lives long enough to repay the optimising compilers.
            "--js-flags=--single-threaded --no-maglev --no-turbofan",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-proxy-server",
            "--host-resolver-rules=MAP " + PLAIN_HOST + " 127.0.0.1");

    private static final Map<Path, Browser> RUNNING = new HashMap<>();

    static {
        PlaywrightAssertions.setDefaultAssertionTimeout((double) Eventually.PATIENCE.toMillis());
    }

    private Chromium() {}

    /** A browser profile of its own, with no cookies. Only the full browser shows notifications. */
    static BrowserContext newProfile(Browser.NewContextOptions options) {
        Path program = options.permissions == null && Files.isExecutable(SHELL) ? SHELL : FULL;
        BrowserContext profile =
                RUNNING.computeIfAbsent(program, Chromium::launch).newContext(options);
        profile.setDefaultTimeout((double) Eventually.PATIENCE.toMillis());
        return profile;
    }

    /** A window without the browser's bars, and a profile on disk, as an installed app has. */
    static BrowserContext newApp(Path folder, URI site) {
        var arguments = new ArrayList<>(ARGUMENTS);
        arguments.add("--app=" + site);
        BrowserContext profile = PLAYWRIGHT
                .chromium()
                .launchPersistentContext(
                        folder,
                        new BrowserType.LaunchPersistentContextOptions()
                                .setExecutablePath(FULL)
                                .setViewportSize(360, 740)
                                .setArgs(arguments));
        profile.setDefaultTimeout((double) Eventually.PATIENCE.toMillis());
        return profile;
    }

    private static Browser launch(Path program) {
        return PLAYWRIGHT
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(ARGUMENTS));
    }
}
