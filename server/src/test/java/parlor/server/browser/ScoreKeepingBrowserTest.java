package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.protocol.advice.Review;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Bid;
import parlor.server.testing.GameJson.SpadesHand;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The score bar, the result, the score sheet and the replay all tell one story. */
class ScoreKeepingBrowserTest extends BrowserScenario {
    @BeforeEach
    void start() {
        server.withExperts().start();
    }

    @ParameterizedTest(name = "failedNilHelps={0}")
    @ValueSource(booleans = {false, true})
    void aFailedNilsTricksAreShownAsTheyAreScored(boolean helps) {
        CardTable table = unrated("spades", Map.of("failedNilHelps", helps));
        for (int i = 0; i < 4; i++) {
            Player bidder = table.toMove();
            bidder.ok(bidder.moving(new Bid(bidder == table.seat(2) ? 0 : 1)));
            table.awaitView(bidder.view().seq());
        }
        Visitor south = phone().withFakeClock().beside(table.play(51).seat(0));
        expect(south.trick()).hasCount(3);
        south.stopClock(Duration.ofMinutes(1));
        SpadesHand hand = spadesOf(table.play(1).seat(0)).result();
        int onNil = hand.seats().get(2).tricks();
        int partners = hand.seats().get(0).tricks();
        int bags = hand.teams().get(0).bags();
        assertThat(List.of(onNil, bags)).as("with the seeded deal").allMatch(count -> count > 1);
        String progress = (helps ? onNil + partners : partners) + " of 1 · ";

        expect(ourNote(south)).hasText(progress + "0 bags");
        south.page.clock().runFor(2_000);
        expect(ourNote(south)).hasText(progress + bags + " bags");
        expect(south.page.locator(".ledger tr:has-text('Tricks') td").first())
                .hasText(helps ? "" + (onNil + partners) : partners + " + " + onNil);

        south.press("See the hands").page.clock().runFor(200);
        expect(south.page.locator("summary"))
                .containsText("You %d of 1North %d on nil".formatted(partners, onNil));
        expect(south.role(AriaRole.LIST, "The hands as dealt"))
                .containsText("bid nil and took " + onNil);
        south.audit("spades-score-sheet-nil").page.clock().resume();

        end(table);
        expect(ourNote(south.open(pageOf(table) + "?hand=9&move=99")))
                .hasText(progress + bags + " bags");
        expect(south.page.locator(".replay-hands > li")).hasCount(1);
        assertThat(records(table)
                        .call("GET", "/api" + pageOf(table) + "/hands.jsonl")
                        .text())
                .hasLineCount(1);
    }

    @Test
    void aGameEndedInItsFirstHandHasNoWinnerAndNothingToReplay() {
        CardTable table = unrated("euchre", Map.of()).play(3);
        Visitor south = phone().withScreenReader().beside(table.seat(0));
        expect(south.hand()).not().hasCount(0);

        end(table);
        expect(south.gameOver()).containsText("Ended early, with no winner");
        expect(south.gameOver()).containsText("Hand 1 was not finished");
        assertThat(south.heard()).contains("Game over. Ended early, with no winner.");
        south.audit("euchre-ended-early");
        expect(south.press("Every hand").text("No hand was finished.")).isVisible();

        expect(south.open(pageOf(table)).text("Ended early, in the first hand")).isVisible();
        south.audit("euchre-ended-early-history");
        String api = "/api" + pageOf(table);
        assertThat(records(table).call("GET", api + "/hands.jsonl"))
                .returns(200, Http.Reply::status)
                .returns("", Http.Reply::text);
        assertThat(records(table).call("POST", api + "/review").as(Review.class).total())
                .isZero();
    }

    /** West is offline at the start, so the host may end the game. */
    private CardTable unrated(String game, Map<String, Object> options) {
        var table = new CardTable(server::guest, game, options);
        table.seat(1).close();
        table.seat(0).awaitInfo(info -> !info.seats().get(1).online());
        table.seat(0).start();
        table.resume();
        return table;
    }

    private static void end(CardTable table) {
        table.seat(0).ok(new RoomEnd(newId(), table.room));
    }

    private Records records(CardTable table) {
        return new Records(new Http(server.uri()), table.seat(0));
    }

    private String pageOf(CardTable table) {
        return "/games/" + records(table).games("").get(0).id();
    }

    private static Locator ourNote(Visitor visitor) {
        return visitor.page.locator(".team-score.ours > small");
    }
}
