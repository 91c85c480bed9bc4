package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Player;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Text at 200%, on a phone and on a laptop: all of it can be read, with no sideways scroll. */
class LargeTextBrowserTest extends PartyScenario {
    private static final String LEGIBILITY = Inspector.read("/browser/legibility.js");

    private final List<String> faults = new ArrayList<>();
    private Visitor visitor;

    @Test
    void theSizeIsThereBeforeTheFirstPaintButNotOnATv() {
        Player ann = table("spades", Map.of(), List.of("Ann")).get(0);
        visitor = phone().open("/").press("Preferences");
        visitor.role(AriaRole.RADIO, "200%").check();
        Locator root = visitor.page.locator("html");
        expect(root).hasCSS("font-size", "32px");
        read("dialog");
        visitor.press("Close");
        read(".game-shelf");

        expect(visitor.signedInAs(ann)
                        .open("/tv/" + ann.room())
                        .text(ann.room())
                        .first())
                .isVisible();
        expect(root).hasCSS("font-size", "16px");
        visitor.page.route(
                "**/main.js*",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("text/javascript")
                        .setBody("")));
        visitor.page.reload();
        expect(root).hasCSS("font-size", "16px");
        visitor.open("/");
        expect(root).hasCSS("font-size", "32px");
        assertThat(faults).isEmpty();
    }

    @Test
    void thePagesFit() {
        server.start();
        var table = new CardTable(server::user, "euchre", Map.of("target", 5))
                .start()
                .playToTheEnd();
        visitor = phone().beside(table.seat(0)).withTextAt(200);
        read(".game-over");
        visitor.press("Every hand");
        read(".sheet-line");

        visit("/", ".game-tile");
        visit("/games", ".past-entry");
        visit("/games/" + table.seat(0).info().matchId(), ".laid-out");
        visit("/leaderboard?game=euchre", ".ranking");
        visit("/settings", ".setting");
        visit("/new/speedmath", ".sm-ranges");
        assertThat(faults).isEmpty();
    }

    @Test
    void theLobbyAndThePartyGamesFit() {
        Player host = table("spades", Map.of(), List.of("Ann", "Benjamin")).get(0);
        visitor = phone().beside(host).withTextAt(200);
        read(".seat-picker");
        visitor.choose("Table menu", "How to play");
        read(".steps");

        ask(begin("guesswhat"), "What has keys but opens no lock?", "A piano");
        read("text=opens no lock");
        begin("meme");
        read(".meme-captions");
        begin("captions");
        read(".cc-desk");
        begin("speedmath");
        read(".sm-race");
        play(begin("wavelength"), new Word("lighthouse"));
        read("text=lighthouse");
        assertThat(faults).isEmpty();
    }

    private Player begin(String game) {
        Player host = server.guest("Ann");
        server.guest("Benjamin").join(host.create(game, Map.of()));
        if (game.equals("captions")) {
            server.guest("Cy").join(host.room());
        }
        host.start();
        visitor.beside(host);
        return host;
    }

    private void visit(String address, String awaited) {
        visitor.open(address);
        read(awaited);
    }

    private void read(String awaited) {
        expect(visitor.page.locator(awaited).first()).isVisible();
        for (int[] size : new int[][] {{1280, 720}, {360, 740}}) {
            visitor.page.setViewportSize(size[0], size[1]);
            ((List<?>) visitor.page.evaluate(LEGIBILITY))
                    .forEach(fault ->
                            faults.add("%s at %d: %s%n".formatted(awaited, size[0], fault)));
        }
    }
}
