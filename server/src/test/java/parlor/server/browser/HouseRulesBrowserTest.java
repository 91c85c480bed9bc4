package parlor.server.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.Move;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Bid;
import parlor.server.testing.GameJson.FarmersHand;
import parlor.server.testing.GameJson.Pass;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Choosing house rules, and the questions and results that each brings to the table. */
class HouseRulesBrowserTest extends BrowserScenario {
    @BeforeEach
    void start() {
        server.withExperts().start();
    }

    @Test
    void aFarmersHandIsShownForANewDeal() {
        CardTable table = euchre(Map.of("deck", 32, "farmersHand", true, "stickTheDealer", false));
        while (!table.toMove().you().legal().contains(new FarmersHand())) {
            move(table, new Pass());
        }
        Visitor farmer = phone().withFakeClock().beside(table.toMove());
        List<String> cards = farmer.awaitHand(5);
        farmer.stopClock(Duration.ofMinutes(1));

        farmer.press("Show farmer's hand for a new deal");
        expect(result(farmer)).containsText("You showed a farmer's hand");
        for (String card : cards) {
            expect(result(farmer).getByLabel(card)).isVisible();
        }
        farmer.audit("euchre-farmers-hand");
        expect(farmer.press("Continue").hand()).hasCount(5);
    }

    @Test
    void aHandThatEveryonePassesIsDealtAgain() {
        CardTable table = euchre(Map.of("stickTheDealer", false));
        String nextDealer = table.toMove().session.user().name();
        pass(table, 7);
        Visitor dealer = phone().withFakeClock().beside(table.toMove());
        expect(dealer.question()).isVisible();
        dealer.stopClock(Duration.ofMinutes(1));

        expect(result(dealer.press("Pass"))).containsText("Everyone passed");
        expect(dealer.press("Continue").hand()).hasCount(5);
        expect(dealer.seat(nextDealer).getByLabel("Dealer")).isVisible();
    }

    @Test
    void aStuckDealerIsToldWhyThereIsNoPass() {
        CardTable table = euchre(Map.of());
        pass(table, 7);
        Visitor dealer = phone().beside(table.toMove());

        expect(dealer.question()).containsText("must name trump");
        expect(dealer.question().getByRole(AriaRole.BUTTON)).hasCount(3);
        expect(dealer.button("Pass")).hasCount(0);
        dealer.audit("euchre-calling");
    }

    @Test
    void aCanadianLonerIsDefendedAloneWhileTwoSitOut() {
        CardTable table = euchre(Map.of("canadianLoner", true, "defendAlone", true));
        pass(table, 1);
        Player maker = table.toMove();
        Visitor visitor = phone().beside(maker);
        expect(visitor.question()).containsText("only alone");
        int seq = maker.view().seq();
        visitor.press("Order it up alone");
        table.awaitView(seq + 1);
        table.play(1);

        Player defender = table.toMove();
        visitor.beside(defender);
        expect(visitor.question()).containsText("scores 4");
        visitor.press("Defend alone");
        table.awaitView(seq + 3);
        expect(visitor.text("Sits out")).hasCount(2);
        table.play(1);
        expect(visitor.trick()).hasCount(1);

        // With the seeded deal, the first legal card each time takes three tricks for the defender.
        table.play(9);
        visitor.page.reload();
        visitor.press("Score sheet").page.locator(".score-sheet summary").click();
        expect(visitor.heading("You euchred the loner alone!")).isVisible();
        expect(visitor.text("sat out")).hasCount(2);
    }

    @Test
    void jokersAreExplainedAndTheSecondPartnerMustReachTheMinimumBid() {
        CardTable table = CardTable.spades(server, Map.of("jokers", true, "minimumBid", 4));
        move(table, new Bid(1));
        move(table, new Bid(1));
        Visitor visitor = phone().beside(table.toMove());

        expect(visitor.role(AriaRole.RADIO, "3")).isEnabled();
        expect(visitor.role(AriaRole.RADIO, "2")).isDisabled();
        expect(visitor.role(AriaRole.RADIO, "Nil")).isDisabled();
        expect(visitor.question()).containsText("Your side must bid 4 or more");
        expect(visitor.question()).containsText("Top trumps: big joker");
        visitor.audit("spades-jokers");
    }

    @Test
    void theLargerDeckIsOnTheFirstScreenAndRemembered() {
        Visitor host = phone().setUp("Euchre", "South");
        Locator preset = host.page.getByRole(
                AriaRole.RADIO, new Page.GetByRoleOptions().setName("32 cards"));
        expect(preset).isInViewport();
        preset.check();
        expect(host.press("Create table").button("Start with 3 bots")).isVisible();

        host.open("/new/euchre");
        expect(preset).isChecked();
    }

    @Test
    void botsPlayByHouseRulesOnlyWhenTheseAreChosenInSightAndAlwaysGiveHints() {
        Visitor visitor = phone().open("/").press("Choose rules");
        visitor.role(AriaRole.RADIO, "Euchre").check();
        visitor.role(AriaRole.RADIO, "Spades").check();
        Locator quick = visitor.page.getByRole(
                AriaRole.RADIO, new Page.GetByRoleOptions().setName("Quick"));
        quick.check();
        visitor.audit("bot-rules").press("Deal Spades");
        expect(visitor.text("Hand 1 · to 200")).isVisible();
        expect(visitor.button("Hint")).isVisible();

        visitor.open("/").press("Spades against bots");
        expect(visitor.text("Hand 1 · to 500")).isVisible();
        expect(visitor.button("Hint")).isVisible();

        visitor.open("/").press("Choose rules");
        expect(quick).isChecked();
    }

    @Test
    void aGuestSeesTheRulesThatTheHostSavesInTheLobby() {
        Player south = server.guest("South");
        Player west = server.guest("West").join(south.create("euchre", Map.of()));
        Visitor guest = phone().beside(west).press("Rules");
        Visitor host = laptop().beside(south).press("Rules");

        host.page
                .getByRole(AriaRole.RADIO, new Page.GetByRoleOptions().setName("Kitchen table"))
                .check();
        host.press("Save rules");

        expect(guest.page.locator(".house-rule")).hasText(new String[] {"On", "On", "On"});
        expect(guest.press("Close").text("Kitchen table")).isVisible();
    }

    private CardTable euchre(Map<String, Object> options) {
        return new CardTable(server::guest, "euchre", options).start();
    }

    private static void pass(CardTable table, int times) {
        for (int i = 0; i < times; i++) {
            move(table, new Pass());
        }
    }

    private static void move(CardTable table, Move move) {
        Player mover = table.toMove();
        mover.ok(mover.moving(move));
        table.awaitView(mover.view().seq());
    }

    private static Locator result(Visitor visitor) {
        return visitor.role(AriaRole.REGION, "Result of the hand");
    }
}
