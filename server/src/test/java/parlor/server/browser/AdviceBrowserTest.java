package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.ContainsTextOptions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ViewportSize;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.games.tricks.wire.Play;
import parlor.protocol.advice.Grade;
import parlor.protocol.advice.Review;
import parlor.protocol.advice.ReviewedMove;
import parlor.protocol.server.BotLevel;
import parlor.server.testing.CardTable;
import parlor.server.testing.Eventually;
import parlor.server.testing.GameJson;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** The real expert as a player meets it: in a seat, as a hint, and in a review. */
class AdviceBrowserTest extends BrowserScenario {
    private static final List<ViewportSize> SCREENS = List.of(
            new ViewportSize(1280, 720), new ViewportSize(360, 600), new ViewportSize(360, 740));

    private static final String COVERS_NO_CONTROL = """
            [...document.querySelectorAll(".hand button, .decision")].every(control => {
                const its = control.getBoundingClientRect();
                const hint = document.querySelector(".hint").getBoundingClientRect();
                return hint.height > 120 && hint.top >= 0
                    && (hint.bottom <= its.top || hint.left >= its.right);
            })""";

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
        ann.role(AriaRole.GROUP, "Seat 2").getByRole(AriaRole.COMBOBOX).selectOption("Basic");
        host.awaitInfo(info -> info.seats().get(1).botLevel() == BotLevel.BASIC);

        ann.press("Start with 2 bots");
        expect(ann.question()).isVisible();
        Locator hint = ann.role(AriaRole.REGION, "Hint");
        ann.press("Hint");
        expect(hint).isFocused();
        ann.audit("hint").press("Show all 14 choices");
        expect(hint.getByRole(AriaRole.ROWHEADER)).hasCount(14);
        assertNumbersAgree(hint);
        assertCoversNoControl(ann);
        String advised = hint.getByRole(AriaRole.ROWHEADER).first().innerText();
        expect(hint).containsText("Best: " + advised);
        ann.press("Make that move");
        int bid = Eventually.eventually()
                .until(() -> spadesOf(host).seats().get(0).bid(), Objects::nonNull);
        assertThat(advised).isEqualTo(bid == 0 ? "Nil" : "Bid " + bid);

        expect(ann.playable().first()).isVisible();
        ann.press("Hint");
        expect(hint).isFocused();
        ann.keys("Escape");
        expect(hint).hasCount(0);
        ann.press("Hint");
        expect(hint).isFocused();
        ann.audit("hint-in-play");
        hint.getByText("Show all").click();
        assertCoversNoControl(ann);
        ann.playCard();
        ann.awaitHand(12);
        expect(hint).hasCount(0);
    }

    private static void assertCoversNoControl(Visitor visitor) {
        for (ViewportSize size : SCREENS) {
            visitor.page.setViewportSize(size.width, size.height);
            visitor.await(COVERS_NO_CONTROL);
        }
    }

    /** Reads the table as a person would, and does their subtraction. */
    private static void assertNumbersAgree(Locator advice) {
        List<BigDecimal> values = advice.locator("td:nth-child(2)").allInnerTexts().stream()
                .map(value -> new BigDecimal(value.replace('−', '-')))
                .toList();
        List<String> verdicts = advice.locator("td:nth-child(3)").allInnerTexts();
        assertThat(values).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(verdicts.get(0)).isEqualTo("Best");
        for (int row = 1; row < values.size(); row++) {
            BigDecimal gap = values.get(0).subtract(values.get(row));
            assertThat(verdicts.get(row).replace("*", ""))
                    .isEqualTo(gap.signum() == 0 ? "Just as good" : "Costs " + gap);
        }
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
                .containsText(Pattern.compile(worst.grade().name(), Pattern.CASE_INSENSITIVE));
        expect(opinion.getByRole(AriaRole.ROW)
                        .filter(new Locator.FilterOptions().setHasText("yours")))
                .containsText("Costs");
        expect(south.role(AriaRole.REGION, "This move")).containsText(Pattern.compile("^You "));
        south.page.waitForURL(
                Pattern.compile("hand=" + worst.hand() + "&move=" + worst.move() + "&seat=0"));

        south.page.reload();
        expect(moments).hasCount(3);
        expect(opinion).containsText("Value is the points your side can expect");
        assertNumbersAgree(opinion);
        south.audit("review");

        south.open(path);
        south.press("Next trick");
        List<ReviewedMove> cards = review.moves().stream()
                .filter(move -> move.hand() == 1 && GameJson.typed(move.played()) instanceof Play)
                .toList();
        assertThat(cards).hasSize(5);
        for (ReviewedMove card : cards) {
            south.press("Next trick");
            expect(south.role(AriaRole.REGION, "This move")).containsText("won the trick");
            expect(opinion.getByRole(AriaRole.STATUS))
                    .containsText(
                            card.grade() == Grade.FORCED
                                    ? "Only move"
                                    : card.grade().name(),
                            new ContainsTextOptions().setIgnoreCase(true));
        }
    }
}
