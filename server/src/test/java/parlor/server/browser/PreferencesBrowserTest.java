package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;

import org.junit.jupiter.api.Test;

import parlor.games.tricks.wire.Card;
import parlor.server.testing.CardTable;
import parlor.server.testing.Player;

import java.util.Map;

/** The preferences of a device: what each changes, and where it is kept. */
class PreferencesBrowserTest extends BrowserScenario {
    private static final String DAY = "rgb(243, 236, 220)";
    private static final String NIGHT = "rgb(16, 26, 30)";

    private static final String BAR_COLOUR = """
            () => [...document.querySelectorAll("meta[name=theme-color]")]
                .find(meta => matchMedia(meta.media).matches).content""";

    /** A headless browser has no screen to keep on, and refuses. */
    private static final String COUNT_WAKE_LOCKS = """
            window.locks = { taken: 0, held: new Set() };
            WakeLock.prototype.request = async () => {
              const lock = { released: false };
              lock.release = async () => (lock.released = locks.held.delete(lock));
              locks.taken++;
              locks.held.add(lock);
              return lock;
            };""";

    private static final String VIDEO_IS_PLAYING = """
            [...document.querySelectorAll("video")]
                .some(video => video.muted && !video.paused && video.videoWidth > 0)""";

    @Test
    void theThemeFollowsTheDeviceUntilOneIsChosenAndThenEveryTabHasIt() {
        server.start();
        Visitor visitor = phone().open("/").press("Preferences").audit("preferences");
        Visitor otherTab = visitor.newTab().open("/signin");
        expectPageColour(visitor, DAY);
        visitor.page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        expectPageColour(visitor, NIGHT);

        choose(visitor, "Theme", "Light");
        expectPageColour(visitor, DAY);
        assertThat(visitor.page.evaluate(BAR_COLOUR)).isEqualTo("#f3ecdc");
        choose(visitor, "Theme", "Dark");
        expectPageColour(otherTab, NIGHT);

        // What is painted before the client's script has come.
        otherTab.page.route(
                "**/main.js*",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("text/javascript")
                        .setBody("")));
        otherTab.page.reload();
        expect(otherTab.page.locator("main")).hasCount(0);
        expectPageColour(otherTab, NIGHT);
        assertThat(otherTab.page.evaluate(BAR_COLOUR)).isEqualTo("#101a1e");
    }

    @Test
    void damagedOrRefusedStorageCostsOnlyTheMemory() {
        server.start();
        Visitor visitor = phone();
        visitor.page.addInitScript("""
                localStorage["parlor.preferences"] = '{"theme":"sepia","speed":"fast"}'""");
        visitor.open("/").press("Preferences");
        expect(choice(visitor, "Theme", "Auto")).isChecked();
        expect(choice(visitor, "Animation speed", "Fast")).isChecked();

        Visitor refusing = visitor.newTab();
        refusing.page.addInitScript("""
                Object.defineProperty(window, "localStorage", { get() { throw Error("No") } })""");
        choose(refusing.open("/").press("Preferences"), "Theme", "Dark");
        expectPageColour(refusing, NIGHT);
    }

    @Test
    void theDeckTheMotionAndTheScreenAreChangedWithoutLeavingTheTable() {
        server.start();
        CardTable table = CardTable.spades(server, Map.of("jokers", true));
        Player holder = table.players.stream()
                .filter(player -> player.you().hand().contains(Card.TWO_OF_DIAMONDS))
                .findFirst()
                .orElseThrow();
        Visitor player = phone();
        player.page.addInitScript(COUNT_WAKE_LOCKS);
        player.beside(holder);
        Locator deuce = player.role(AriaRole.IMG, "2 of diamonds, trump");
        expect(deuce).hasCSS("color", "rgb(196, 34, 47)");
        expect(player.page.locator(".trump-mark")).hasCount(1);
        player.await("locks.held.size === 1");
        player.page.evaluate("locks.held.forEach(lock => lock.release())");
        player.wake();
        player.await("locks.taken === 2 && locks.held.size === 1");

        player.choose("Table menu", "Preferences");
        player.role(AriaRole.SWITCH, "Four-colour deck").check();
        expect(deuce).hasCSS("color", "rgb(18, 89, 201)");
        Locator dialog = player.role(AriaRole.DIALOG, "Preferences");
        expect(dialog).hasCSS("animation-duration", "0s");
        choose(player, "Motion", "Full");
        expect(dialog).hasCSS("animation-duration", "0.36s");
        choose(player, "Animation speed", "Slow");
        expect(dialog).hasCSS("animation-duration", "0.54s");
        player.field("Keep the screen onDuring a game").uncheck();
        player.await("locks.held.size === 0");
        player.press("Close").audit("four-colour-deck");
    }

    @Test
    void withoutWakeLocksAsOnPlainHttpASilentVideoKeepsTheScreenOn() {
        server.start();
        Visitor player = phone();
        player.page.addInitScript("delete Navigator.prototype.wakeLock");

        player.beside(CardTable.spades(server, Map.of()).seat(0)).await(VIDEO_IS_PLAYING);
        expect(player.page.locator("video")).isInViewport();

        player.choose("Account", "Preferences");
        player.field("Keep the screen onDuring a game").uncheck();
        expect(player.page.locator("video")).hasCount(0);
    }

    private static void choose(Visitor visitor, String preference, String value) {
        choice(visitor, preference, value).check();
    }

    private static Locator choice(Visitor visitor, String preference, String value) {
        return visitor.role(AriaRole.GROUP, preference).getByLabel(value);
    }

    private static void expectPageColour(Visitor visitor, String colour) {
        expect(visitor.page.locator("html")).hasCSS("background-color", colour);
    }
}
