package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Http.bearer;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.protocol.http.FriendForm;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.WordGames;

import java.time.Duration;
import java.util.List;

/** Finding, opening and deleting past games, on a phone. */
class HistoryBrowserTest extends BrowserScenario {
    @Test
    void aPlayerFiltersPagesOpensAndDeletesTheirGames() {
        console.allowRefusal(500, "/api/games");
        console.allowRefusal(404, "/api/games/");
        server.start();
        Player ann = server.user("Ann");
        Player ben = server.user("Ben");
        Player cat = server.guest("<b>Cat</b>");
        var http = new Http(server.uri());
        http.post("/api/friends", new FriendForm("Ben"), bearer(ann.session));
        http.post("/api/friends", new FriendForm("Ann"), bearer(ben.session));

        Visitor phone = phone().open("/games");
        expect(phone.heading("Sign in to see your games")).isVisible();
        phone.signedInAs(ann).open("/games");
        expect(phone.heading("No games yet")).isVisible();
        phone.audit("history-none");

        WordGames.win(ann, ben, 2);
        for (int game = 0; game < 20; game++) {
            server.time.advance(Duration.ofMillis(1));
            WordGames.lose(ann, cat);
        }
        phone.failOnce("**/api/games?*").open("/games");
        expect(phone.text("The server made a mistake.")).isVisible();
        phone.audit("history-failed");
        phone.press("Try again");
        expect(entries(phone)).hasCount(20);
        expect(entries(phone).first()).containsText("With <b>Cat</b>");
        phone.audit("history");
        phone.press("Show earlier games");
        expect(entries(phone)).hasCount(21);
        for (Runnable goBack : List.<Runnable>of(
                phone.page::goBack,
                () -> phone.role(AriaRole.LINK, "All your games").click())) {
            phone.page.evaluate("scrollTo(0, document.body.scrollHeight)");
            Object place = phone.page.evaluate("scrollY");
            // Playwright's own click may scroll the page first.
            entries(phone).last().getByRole(AriaRole.LINK).dispatchEvent("click");
            expect(phone.role(AriaRole.CELL, "salt")).isVisible();
            goBack.run();
            expect(entries(phone)).hasCount(21);
            phone.await("scrollY > innerHeight && scrollY === " + place);
        }

        phone.field("Order").selectOption("Oldest first");
        expect(entries(phone).first()).containsText("Won in round 2, after “ocean” and “Ocean”");
        phone.field("Played with").selectOption("Ben");
        phone.field("Game").selectOption("Spades");
        expect(phone.heading("No games match")).isVisible();
        phone.field("Game").selectOption("Wavelength");
        phone.page.reload();
        expect(phone.field("Played with")).hasValue(ben.id());
        expect(entries(phone)).hasCount(1);

        entries(phone).getByRole(AriaRole.LINK).click();
        expect(phone.role(AriaRole.CELL, "salt")).isVisible();
        phone.audit("past-game");
        String address = phone.page.url();
        phone.page.goBack();
        entries(phone).getByRole(AriaRole.BUTTON).click();
        expect(phone.text("Your totals, ratings and places on the leaderboards stay"))
                .isVisible();
        phone.audit("history-delete").press("Delete for good");
        expect(phone.heading("No games match")).isVisible();
        expect(phone.open(address).heading("Not in your history")).isVisible();
        phone.audit("past-game-missing");

        phone.signedInAs(ben)
                .open("/friends/" + ann.id())
                .page
                .getByRole(AriaRole.LISTITEM)
                .getByText("Won together")
                .click();
        expect(phone.heading("On the same wavelength!")).isVisible();
        assertThat(phone.page.url()).isEqualTo(address);

        phone.signedInAs(cat).open("/games");
        expect(entries(phone)).hasCount(20);
    }

    private static Locator entries(Visitor visitor) {
        return visitor.role(AriaRole.REGION, "Past games").getByRole(AriaRole.LISTITEM);
    }
}
