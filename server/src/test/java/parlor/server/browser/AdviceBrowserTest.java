package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.advice.Review;
import parlor.protocol.advice.ReviewedMove;
import parlor.protocol.server.BotLevel;
import parlor.server.testing.CardTable;
import parlor.server.testing.Eventually;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** The real expert as a player meets it: in a seat, as a hint, and in a review. */
class AdviceBrowserTest extends BrowserScenario {
    @BeforeEach
    void start() {
        server.withExperts().withQuickBots().start();
    }

    @Test
    void aHostChoosesABotsLevelAndTakesAHint() {
        Player host = server.guest("Ann");
        host.create("spades", Map.of("hints", true));
        Visitor ann = phone().beside(host);
        ann.button("Add a bot").first().click();
        ann.role(AriaRole.GROUP, "Seat 2").getByRole(AriaRole.COMBOBOX).selectOption("Basic bot");
        host.awaitInfo(info -> info.seats().get(1).botLevel() == BotLevel.BASIC);

        ann.press("Start with 2 bots");
        expect(ann.question()).isVisible();
        ann.press("Hint");
        Locator hint = ann.role(AriaRole.DIALOG, "Hint");
        String advised = hint.getByRole(AriaRole.ROWHEADER).first().innerText();
        ann.audit("hint");
        ann.press("Show all 14 choices");
        expect(hint.getByRole(AriaRole.ROWHEADER)).hasCount(14);
        ann.press("Make that move");
        int bid = Eventually.eventually()
                .until(() -> spadesOf(host).seats().get(0).bid(), Objects::nonNull);
        assertThat(advised).isEqualTo(bid == 0 ? "Nil" : "Bid " + bid);
    }

    @Test
    void aReviewFindsTheCostliestMomentsEachATapAwayAndIsKept() {
        console.allowRefusal(500, "/review");
        var table = new CardTable(server::guest, "euchre", Map.of("target", 5))
                .start()
                .playToTheEnd();
        var records = new Records(new Http(server.uri()), table.seat(0));
        String path = "/games/" + records.games("").get(0).id();
        Visitor south = phone().signedInAs(table.seat(0)).withScreenReader().open(path);

        south.failOnce("**/review").press("Review");
        expect(south.text("The server made a mistake.")).isVisible();
        south.audit("review-failed").press("Review");
        expect(south.page.getByRole(AriaRole.PROGRESSBAR)).isVisible();
        Locator moments = south.role(AriaRole.LIST, "Costliest moments").getByRole(AriaRole.BUTTON);
        expect(moments).hasCount(3);
        Review review = records.call("GET", "/api" + path + "/review").as(Review.class);
        expect(south.role(AriaRole.REGION, "Review")).containsText(review.accuracy() + "%");
        expect(south.focused()).hasAccessibleName("Review");
        south.await("heard.includes('Your accuracy was " + review.accuracy() + "%.')");

        moments.first().click();
        ReviewedMove worst = review.costliest().get(0);
        Locator opinion = south.role(AriaRole.REGION, "Review of this move");
        expect(opinion.getByRole(AriaRole.STATUS))
                .hasText(Pattern.compile(worst.grade().name(), Pattern.CASE_INSENSITIVE));
        expect(opinion.getByRole(AriaRole.ROW)
                        .filter(new Locator.FilterOptions().setHasText("yours")))
                .containsText("Costs");
        expect(south.role(AriaRole.REGION, "This move")).containsText(Pattern.compile("^You "));
        south.page.waitForURL(
                Pattern.compile("hand=" + worst.hand() + "&move=" + worst.move() + "&seat=0"));

        south.page.reload();
        expect(moments).hasCount(3);
        expect(opinion).containsText("Expected points");
        south.audit("review");
    }
}
