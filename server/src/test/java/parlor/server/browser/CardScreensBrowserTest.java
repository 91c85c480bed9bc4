package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Order;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;

import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;

/** The card table from deal to replay, with the longest names, for a player and a spectator. */
class CardScreensBrowserTest extends BrowserScenario {
    static final Map<String, String> LONG_NAMES = Map.of(
            "South", "Grandmother Wilhelmina M",
            "West", "WWWWWWWWWWWWWWWWWWWWWWWW",
            "North", "Christopher-Alexander II",
            "East", "Jo");

    @BeforeEach
    void start() {
        server.start();
    }

    @Test
    void spadesFitsAndIsAccessibleAtEveryStage() {
        CardTable table = untilSouthsTurn(deal("spades", Map.of("target", 100, "floor", true)));
        Visitor south = phone().withFakeClock().beside(table.seat(0));
        south.choose("Table menu", "Preferences").field("Four-colour deck").check();
        south.press("Close").role(AriaRole.RADIO, "4").check();
        south.audit("spades-bidding");

        untilSouthsTurn(table.play(22));
        expect(south.beside(table.seat(0)).playable()).not().hasCount(0);
        south.audit("spades-play");
        south.press("Last trick").audit("last-trick").press("Close");
        Visitor watcher = phone().withFakeClock().watching(server.guest("Wes"), table.room);
        expect(watcher.text("Watching")).isVisible();
        watcher.audit("spades-spectator");

        while (spadesOf(table.seat(0)).seats().stream()
                        .mapToInt(seat -> seat.cards())
                        .sum()
                > 1) {
            table.play(1);
        }
        for (Visitor visitor : new Visitor[] {south, watcher}) {
            visitor.page.reload();
            expect(visitor.trick()).hasCount(3);
            visitor.stopClock(Duration.ofMinutes(1));
        }
        table.play(1);
        showResult(south).audit("spades-result");
        showResult(watcher).audit("spades-spectator-result");
        assertScoreboardFits(watcher);
        south.press("See the hands").page.clock().runFor(200);
        expect(south.role(AriaRole.LIST, "The hands as dealt")).isVisible();
        south.audit("spades-score-sheet");
        watcher.page.close();

        south.open("about:blank");
        south.page.clock().resume();
        table.playToTheEnd();
        expect(south.beside(table.seat(0)).gameOver()).isVisible();
        south.audit("spades-game-over");
        expect(south.open(replayOf(table) + "?hand=1&move=11").trick()).hasCount(3);
        south.audit("spades-replay");
    }

    @Test
    void euchreFitsAndIsAccessibleAtEveryStage() {
        CardTable table = deal("euchre", Map.of("target", 5, "turnSeconds", 30));
        Player maker = table.toMove();
        Visitor visitor = phone().withFakeClock().beside(maker);
        expect(visitor.question()).isVisible();
        visitor.audit("euchre-ordering");

        maker.ok(maker.moving(new Order(true)));
        table.awaitView(maker.view().seq());
        table.play(4);
        expect(visitor.beside(table.toMove()).playable()).not().hasCount(0);
        expect(visitor.page.locator(".seat-note")).hasText("Alone");
        auditOffline(visitor.audit("euchre-play"), "euchre-offline");
        visitor.choose("Table menu", "How to play").audit("euchre-how-to-play").press("Close");

        table.play(11);
        expect(visitor.beside(maker).trick()).hasCount(2);
        visitor.stopClock(Duration.ofSeconds(5));
        table.play(1);
        showResult(visitor).audit("euchre-result");

        visitor.open("about:blank").page.clock().resume();
        table.playToTheEnd();
        expect(visitor.watching(server.guest("Wes"), table.room).gameOver()).isVisible();
        visitor.audit("euchre-spectator-game-over");
        expect(visitor.press("Every hand").page.locator("summary").first()).isVisible();
        visitor.audit("euchre-score-sheet");
    }

    @Test
    void whatColourTellsIsAlsoToldByShapeOrWords() {
        CardTable table = deal("spades", Map.of());
        Visitor south = phone().beside(table.seat(0));
        expect(south.hand()).hasCount(13);
        assertThat(south.hand().evaluateAll("""
                cards => new Set(cards.map(card => card.querySelector("path").getAttribute("d"))).size""")).as("shapes of pip").isEqualTo(4);

        do {
            table.play(1);
        } while (!mustFollowSuit(table.seat(0)));
        south.beside(table.seat(0));
        expect(south.playable()).hasCount(table.seat(0).you().legal().size());
        expect(south.page.locator(".prompt")).hasText("Your turn");
        expect(south.playable().first().getByRole(AriaRole.IMG)).hasCSS("translate", "0px -4%");
        expect(south.page.locator(".hand :disabled svg").first()).hasCSS("translate", "none");

        Locator dimmed = south.page.locator(".hand button:disabled").first();
        expect(dimmed).hasAccessibleDescription(Pattern.compile("^You must follow suit: "));
        BoundingBox corner = dimmed.boundingBox();
        south.page.touchscreen().tap(corner.x + 16, corner.y + 24);
        expect(south.page.locator(".toast"))
                .hasText(table.seat(0).you().barred().get(0).reason());
        south.audit("spades-dimmed-card");

        table.play(1);
        while (spadesOf(table.seat(0)).seats().stream()
                .noneMatch(seat -> seat.tricks() >= seat.bid())) {
            table.play(1);
        }
        expect(south.beside(table.seat(0)).page.locator(".tally .good .icon")).hasCount(1);

        table.seat(1).close();
        expect(south.seat(LONG_NAMES.get("West"))).containsText("Away");
        south.audit("spades-away");
    }

    private static boolean mustFollowSuit(Player player) {
        return player.isAsked()
                && !spadesOf(player).trick().isEmpty()
                && player.you().legal().size() < player.you().hand().size();
    }

    private CardTable deal(String game, Map<String, Object> options) {
        return new CardTable(seat -> server.guest(LONG_NAMES.get(seat)), game, options).start();
    }

    private String replayOf(CardTable table) {
        return "/games/"
                + new Records(new Http(server.uri()), table.seat(0))
                        .games("")
                        .get(0)
                        .id();
    }

    /** Moves a stopped page on from a hand's last trick. */
    private static Visitor showResult(Visitor visitor) {
        expect(visitor.page.locator(".trick .won")).isVisible();
        visitor.page.clock().runFor(2_000);
        expect(visitor.role(AriaRole.REGION, "Result of the hand")).isVisible();
        return visitor;
    }

    /** At each size, names show several letters, figures show whole, and no seat is covered. */
    private static void assertScoreboardFits(Visitor visitor) {
        for (int[] size : new int[][] {{740, 360}, {1280, 720}, {360, 740}}) {
            visitor.page.setViewportSize(size[0], size[1]);
            assertThat(visitor.role(AriaRole.REGION, "Score").evaluate("""
                    board => {
                      const { right, bottom } = board.getBoundingClientRect();
                      const cut = [...board.querySelectorAll("bdi, b, small")]
                          .filter(part => part.scrollWidth > part.clientWidth + 1)
                          .filter(part => part.localName !== "bdi" || part.clientWidth < 60);
                      const covered = [...document.querySelectorAll(".chair, .plate")]
                          .filter(part => part.getBoundingClientRect().left < right)
                          .filter(part => part.getBoundingClientRect().top < bottom);
                      return [...cut, ...covered].map(part => part.textContent).join();
                    }"""))
                    .as("at %dx%d", size[0], size[1])
                    .isEqualTo("");
        }
    }
}
