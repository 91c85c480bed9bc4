package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ReducedMotion;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.RegisterExtension;

import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.SpadesTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives each test a server and any number of devices, and fails it on an error in a console. */
abstract class BrowserScenario {
    /** The page is still laid out and takes taps. Painting it would be a fifth of the work. */
    private static final String UNPAINTED = """
            const unpainted = new CSSStyleSheet();
            unpainted.replaceSync(":root, dialog, ::backdrop { opacity: 0 !important }");
            document.adoptedStyleSheets = [unpainted];""";

    final TestServer server = new TestServer();

    private final List<BrowserContext> profiles = new ArrayList<>();
    final ConsoleErrors console = new ConsoleErrors();

    /** Whether devices made from now on have the service worker and sound, which few tests need. */
    boolean fullDevices;

    @RegisterExtension
    final AfterTestExecutionCallback photographFailures = context -> {
        if (context.getExecutionException().isEmpty()) {
            return;
        }
        List<Page> pages =
                profiles.stream().flatMap(profile -> profile.pages().stream()).toList();
        for (int i = 0; i < pages.size(); i++) {
            String name = context.getRequiredTestMethod().getName() + "-" + i + ".png";
            pages.get(i).evaluate("document.adoptedStyleSheets = []");
            pages.get(i)
                    .screenshot(new Page.ScreenshotOptions()
                            .setPath(Path.of("target", "browser-failures", name)));
        }
    };

    /** A small touch screen. Its cards do not move, so that a tap need not wait for them. */
    Visitor phone() {
        return visitor(
                true,
                new Browser.NewContextOptions()
                        .setViewportSize(360, 740)
                        .setIsMobile(true)
                        .setHasTouch(true)
                        .setReducedMotion(ReducedMotion.REDUCE));
    }

    /** A wide screen with a mouse, and every animation. */
    Visitor laptop() {
        return visitor(false, new Browser.NewContextOptions().setViewportSize(1280, 720));
    }

    Visitor laptopWithNotifications() {
        fullDevices = true;
        return visitor(
                false,
                new Browser.NewContextOptions()
                        .setViewportSize(1280, 720)
                        .setPermissions(List.of("notifications")));
    }

    /** Parlor as it opens from a home screen, at its first page. */
    Visitor installedApp(Path profileFolder) {
        BrowserContext profile = Chromium.newApp(profileFolder, server.uri());
        console.watch(profile);
        profiles.add(profile);
        return new Visitor(profile.pages().get(0), server.uri(), false);
    }

    private Visitor visitor(boolean touch, Browser.NewContextOptions options) {
        BrowserContext profile = Chromium.newProfile(options);
        if (!fullDevices) {
            profile.addInitScript(
                    "delete Navigator.prototype.serviceWorker; delete window.AudioContext");
        }
        if (Audit.SCREENSHOTS == null) {
            profile.addInitScript(UNPAINTED);
        }
        console.watch(profile);
        profiles.add(profile);
        return new Visitor(profile.newPage(), server.uri(), touch);
    }

    /** Asserts on a page, waiting until it holds. Named apart from AssertJ's, which would clash. */
    static LocatorAssertions expect(Locator locator) {
        return PlaywrightAssertions.assertThat(locator);
    }

    /** Four people on sockets, with the bidding done and South about to lead or follow. */
    CardTable spadesAtSouthsTurn() {
        CardTable table = CardTable.spades(server, Map.of()).play(4);
        return untilSouthsTurn(table);
    }

    static CardTable untilSouthsTurn(CardTable table) {
        while (!table.seat(0).isAsked()) {
            table.play(1);
        }
        return table;
    }

    /** Audits a screen without its network, and waits until it has that again. */
    void auditOffline(Visitor visitor, String screen) {
        console.allowLostConnections();
        visitor.page.context().setOffline(true);
        expect(visitor.text("You are offline")).isVisible();
        visitor.audit(screen).page.context().setOffline(false);
        expect(visitor.text("You are offline").or(visitor.text("Reconnecting"))).isHidden();
    }

    static SpadesTable spadesOf(Player player) {
        return read(SpadesTable.class, player.caughtUp().view().table());
    }

    @AfterEach
    void closeEverything() {
        profiles.forEach(BrowserContext::close);
        server.close();
        assertThat(console.unexpected()).as("errors in the browser's console").isEmpty();
    }

    /** A new account, whose request this player has accepted. */
    Player friendOf(Player one, String name) {
        var http = new Http(server.uri());
        Player other = server.user(name);
        http.post("/api/friends/" + one.id() + "/request", "", Http.bearer(other.session));
        http.post("/api/friends/" + other.id() + "/accept", "", Http.bearer(one.session));
        return other;
    }
}
