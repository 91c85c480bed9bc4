package parlor.server.browser;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.server.memes.HostPacks;
import parlor.server.memes.SamplePack;
import parlor.server.testing.AnswerKey;
import parlor.server.testing.GameJson.MemeTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** The Meme Game as a passing visitor plays it, and as three friends do. */
class MemeBrowserTest extends BrowserScenario {
    @Test
    void aVisitorPlaysARoundWithOneClickAndGoesOnToAFullGame(@TempDir Path scratch)
            throws IOException {
        server.start();
        Visitor visitor = phone().open("/");
        visitor.text("Caption a meme").click();
        expect(captions(visitor)).hasCount(7);
        expect(captions(visitor).last()).isInViewport();
        expect(visitor.role(AriaRole.TIMER, "Seconds left")).isVisible();
        Player watcher = watcher(visitor);

        captions(visitor).nth(AnswerKey.right(table(watcher))).tap();
        expect(visitor.heading("Nailed it!")).isVisible();
        visitor.audit("meme-one-round").press("Play a full game");

        expect(visitor.role(AriaRole.REGION, "Meme Game")).containsText("Round 1 of 3");
        visitor.page.waitForFunction(
                "url => performance.getEntriesByName(location.origin + url).length > 0",
                table(watcher).nextPictureUrl());
        server.time.advance(Duration.ofSeconds(33));
        expect(visitor.heading("Out of time!")).isVisible();
        visitor.audit("meme-out-of-time").press("Next picture");
        expect(visitor.role(AriaRole.REGION, "Meme Game")).containsText("Round 2 of 3");

        // The page has been open since before this pack came.
        new HostPacks(server.jdbi()).save(SamplePack.draftOf(SamplePack.in(scratch)));
        eventually()
                .until(() -> new Http(server.uri()).get("/api/catalog").text().contains("Pets"));
        visitor.page.evaluate(
                "history.pushState(null, '', '/new/meme'); dispatchEvent(new PopStateEvent('popstate'))");
        expect(visitor.page.locator(".meme-setup")).containsText("Pets");
    }

    @Test
    void threeFriendsPlayToThePodium() {
        server.start();
        Visitor ann = laptop().setUp("Meme Game", "Ann");
        Locator other = ann.field("Rounds, from 1 to 10");
        expect(other).isEmpty();
        other.pressSequentially("10");
        expect(ann.role(AriaRole.RADIO, "10")).isChecked();
        other.fill("2");
        String link = ann.press("Play with friends").field("Link to this table").inputValue();
        Visitor ben = phone().followLink(link, "Ben");
        expect(ben.button("Table menu")).isVisible();
        ann.press("Start the game");
        Visitor cy = phone().followLink(link, "Cy");
        expect(captions(cy)).hasCount(7);
        Player watcher = watcher(ann);

        MemeTable first = table(watcher);
        ann.page.keyboard().press("" + (AnswerKey.right(first) + 1));
        captions(ben).nth(AnswerKey.right(first)).tap();
        expect(cy.role(AriaRole.LIST, "Scores").getByText("has chosen")).hasCount(2);
        ben.page.reload();
        expect(captions(ben).nth(AnswerKey.right(first))).hasAttribute("aria-pressed", "true");
        captions(cy).nth(AnswerKey.wrong(first)).tap();
        expect(cy.page.locator(".meme-answers > li")).containsText(new String[] {
            "Ben+5", "Best", first.captions().get(AnswerKey.wrong(first))
        });

        server.time.advance(Duration.ofSeconds(8));
        MemeTable second = table(watcher);
        captions(ann).nth(AnswerKey.wrong(second)).click();
        captions(ben).nth(AnswerKey.right(second)).tap();
        captions(cy).nth(AnswerKey.wrong(second)).tap();
        expect(ben.heading("Spot on!")).isVisible();
        ben.press("See who won");
        expect(ben.heading("You win!")).isVisible();

        ann.page.reload();
        expect(ann.role(AriaRole.LIST, "Podium").getByRole(AriaRole.LISTITEM))
                .containsText(new String[] {"Ben10 points", "You5 points", "Cy0 points"});
        expect(ann.role(AriaRole.LIST, "Rounds").getByRole(AriaRole.IMG)).hasCount(2);
        ann.press("Play again");
        expect(captions(cy)).hasCount(7);
    }

    /** Sees the table as the page does, so that the test can look up the answers. */
    private Player watcher(Visitor visitor) {
        return server.guest("Watcher").watch(visitor.page.url().replaceFirst(".*/", ""));
    }

    private static MemeTable table(Player player) {
        return read(MemeTable.class, player.caughtUp().view().table());
    }

    private static Locator captions(Visitor visitor) {
        return visitor.role(AriaRole.LIST, "Captions").getByRole(AriaRole.BUTTON);
    }
}
