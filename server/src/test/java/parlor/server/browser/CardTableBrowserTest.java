package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.EuchreTable;
import parlor.server.testing.GameJson.Order;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Choosing cards, and the pace at which the table shows what happened. */
class CardTableBrowserTest extends BrowserScenario {
    @BeforeEach
    void start() {
        server.start();
    }

    @Test
    void aCardDraggedToTheTableIsPlayedAndOnePutBackIsNot() {
        CardTable table = spadesAtSouthsTurn();
        Visitor south = laptop().beside(table.seat(0));

        drag(south, 150, 5);
        south.say("Changed my mind");
        expect(south.chat()).containsText("Changed my mind");
        assertThat(table.seat(0).caughtUp().you().hand()).hasSize(13);

        drag(south, 150);
        expect(south.hand()).hasCount(12);
    }

    /** Takes the first legal card through these heights above where it lay, and lets go. */
    private static void drag(Visitor visitor, int... heights) {
        Locator card = visitor.playable().first();
        card.hover(new Locator.HoverOptions().setPosition(16, 24));
        BoundingBox box = card.boundingBox();
        visitor.page.mouse().down();
        for (int height : heights) {
            visitor.page.mouse().move(box.x + 16, box.y + 24 - height);
        }
        visitor.page.mouse().up();
    }

    @Test
    void eachOfThirteenCardsHasRoomForAThumbOnASmallPhone() {
        Visitor south =
                phone().beside(CardTable.spades(server, Map.of("jokers", true)).seat(0));
        expect(south.hand()).hasCount(13);

        for (Locator card : south.hand().all()) {
            assertThat(card.evaluate("""
                    card => {
                      const { x, y } = card.getBoundingClientRect();
                      return [[8, 8], [42, 8], [8, 46], [42, 46]].every(([right, down]) =>
                          document.elementFromPoint(x + right, y + down) === card);
                    }""")).isEqualTo(true);
        }
    }

    @Test
    void aFinishedTrickStaysWithItsWinnerMarkedThoughPlayGoesOn() {
        CardTable table = CardTable.spades(server, Map.of()).play(7);
        Visitor south = laptop().withFakeClock().beside(table.seat(0));
        expect(south.trick()).hasCount(3);
        south.stopClock(Duration.ofMinutes(1));

        table.play(2).seat(1).ok(table.seat(1).saying("Both cards have been sent"));
        expect(south.text("Both cards")).isVisible();

        int winner = spadesOf(table.seat(0)).lastTrick().winner();
        String name = List.of("You", "West", "North", "East").get(winner);
        expect(south.trick()).hasCount(4);
        expect(south.page.locator(".trick .won")).containsText(name);
        expect(south.text(name + " won the trick")).isVisible();

        south.page.clock().runFor(2_000);
        expect(south.trick()).hasCount(1);
        south.press("Last trick");
        expect(south.role(AriaRole.DIALOG, "Last trick").getByRole(AriaRole.IMG))
                .hasCount(4);
    }

    @Test
    void aHandsResultIsShownBeforeTheNextDeal() {
        CardTable table = CardTable.spades(server, Map.of()).play(55);
        Visitor south = phone().withFakeClock().beside(table.seat(0));
        expect(south.trick()).hasCount(3);
        south.stopClock(Duration.ofMinutes(1));

        table.play(1);
        expect(south.trick()).hasCount(4);
        south.page.clock().runFor(2_000);

        List<Integer> scores = spadesOf(table.seat(0)).scores();
        expect(south.role(AriaRole.REGION, "Result of the hand")
                        .getByRole(AriaRole.ROW)
                        .last())
                .hasText(("Score" + scores.get(0) + scores.get(1)).replace('-', '−'));
        expect(south.hand()).hasCount(0);
        south.page.clock().runFor(3_900);
        expect(south.button("Continue")).isVisible();
        south.page.clock().runFor(200);
        expect(south.hand()).hasCount(13);
    }

    @Test
    void theDealerSeesAllSixCardsInOrderAfterPickingUp() {
        CardTable table = new CardTable(server::guest, "euchre", Map.of()).start();
        Player dealer =
                table.seat(read(EuchreTable.class, table.seat(0).view().table()).dealer());
        Visitor visitor = phone().beside(dealer);
        expect(visitor.hand()).hasCount(5);

        table.toMove().ok(table.toMove().moving(new Order(false)));

        expect(visitor.playable()).hasCount(6);
        List<String> shown = visitor.awaitHand(6);
        visitor.page.reload();
        assertThat(visitor.awaitHand(6)).isEqualTo(shown);
        visitor.playCard();
        assertThat(visitor.awaitHand(5)).isEqualTo(shown.subList(1, 6));
    }

    @Test
    void aBlindNilIsChosenUnseenAndNotAskedAgainAfterAReload() {
        CardTable table = untilSouthsTurn(CardTable.spades(server, Map.of("blindNil", "always")));
        Visitor south = phone().beside(table.seat(0));
        expect(south.button("See my cards")).isVisible();
        expect(south.hand()).hasCount(0);
        south.audit("spades-blind-nil");

        expect(south.press("Bid blind nil").hand()).hasCount(13);
        south.page.reload();

        expect(south.hand()).hasCount(13);
        expect(south.seat("South")).containsText(Pattern.compile("[Bb]lind nil"));
        expect(south.question()).hasCount(0);
    }
}
