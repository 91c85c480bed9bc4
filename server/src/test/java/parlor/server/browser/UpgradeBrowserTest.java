package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.server.testing.CardTable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** A tab that stays open while the server's client is replaced by one with other words in it. */
class UpgradeBrowserTest extends BrowserScenario {
    private static final String OLD = "Parlor home";
    private static final String NEW = "Parlor home, upgraded";
    private static final List<String> FILES = List.of(
            "index.html",
            "main.js",
            "chunk.js",
            "pages.js",
            "main.css",
            "theme.js",
            "browser-check.js",
            "service-worker.js",
            "favicon.svg",
            "version.json");

    /** Logs what the page did about each answer to its question of which client is served. */
    private static final String REPORT_DECISIONS = """
            let leaving = false;
            navigation.onnavigate = ({ navigationType }) => {
              leaving = navigationType === "reload";
              // At once, since a page that is on its way out may run no further task.
              if (leaving) console.debug("The tab reloads");
            };
            const json = Response.prototype.json;
            Response.prototype.json = async function () {
              const answer = await json.call(this);
              if (this.url.endsWith("/version.json")) {
                const afterwards = new MessageChannel();
                afterwards.port1.onmessage = () => leaving || console.debug("The tab stays");
                afterwards.port2.postMessage(null);
              }
              return answer;
            };""";

    @TempDir
    private Path client;

    @TempDir
    private Path drafts;

    private String script;

    @BeforeEach
    void serveACopyOfTheClient() throws IOException {
        for (String name : FILES) {
            try (var file = getClass().getResourceAsStream("/web/" + name)) {
                Files.copy(file, client.resolve(name));
            }
        }
        script = Files.readString(client.resolve("chunk.js"));
        fullDevices = true;
        server.withClientIn(client).start();
    }

    @Test
    void aTabWaitsForItsTurnAndItsDraftAndThenReturnsToItsSeatWithTheNewClient() {
        console.allowLostConnections();
        CardTable table = spadesAtSouthsTurn();
        Visitor south = tab(laptop()).beside(table.seat(0));
        expect(south.hand()).hasCount(13);

        String onItsTurn = decisionAfter(south, () -> {
            server.stop();
            serve("home, upgraded");
            server.start();
        });
        assertThat(onItsTurn).isEqualTo("stays");

        south.openChat().fill("Message", "Half a thou").playCard();
        List<String> cards = south.awaitHand(12);
        south.page.clock().fastForward(4_000);
        assertThat(decisionAfter(south, south::wake)).isEqualTo("stays");
        expect(south.field("Message")).hasValue("Half a thou");
        expect(south.role(AriaRole.LINK, OLD)).isVisible();

        south.say("Half a thought");
        expect(south.chat()).containsText("Half a thought");
        south.page.clock().fastForward(5_000);
        expect(south.role(AriaRole.LINK, NEW)).isVisible();
        expect(south.text("Parlor has been updated")).isVisible();
        assertThat(south.awaitHand(12)).isEqualTo(cards);
    }

    private static Visitor tab(Visitor visitor) {
        visitor.withFakeClock().page.addInitScript(REPORT_DECISIONS);
        return visitor;
    }

    /** Serves a client whose link home ends in these words. */
    private void serve(String words) {
        try {
            // Moved into place, since the service worker may fetch it at any moment.
            Path draft = Files.writeString(
                    drafts.resolve("chunk.js"), script.replace("} home`", "} " + words + "`"));
            Files.move(draft, client.resolve("chunk.js"), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new AssertionError(failure);
        }
    }

    private static String decisionAfter(Visitor visitor, Runnable cause) {
        var reported = new Page.WaitForConsoleMessageOptions()
                .setPredicate(message -> message.text().startsWith("The tab "));
        return visitor.page.waitForConsoleMessage(reported, cause).text().replace("The tab ", "");
    }
}
