package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.protocol.client.RoomCreate;

import java.time.Duration;
import java.util.List;

/** Guess What as three people play it in front of a TV. */
class GuessWhatBrowserTest extends BrowserScenario {
    @Test
    void threeFriendsAndATvPlayToThePodium() {
        server.start();
        server.guest("Rival").ok(new RoomCreate("taken", "guesswhat", null, null, null, "PARTY"));
        Visitor ann = phone().setUp("Guess What", "Ann");
        ann.fill("Table code (optional)", "party").press("Create table");
        expect(ann.text("Another table has that code.")).isVisible();
        ann.fill("Table code (optional)", "Quiz night").press("Create table").press("Show on a TV");
        Visitor tv =
                laptop().open(ann.role(AriaRole.LINK, "Open in a new tab").getAttribute("href"));
        ann.press("Close");
        expect(tv.role(AriaRole.REGION, "How to join")).containsText("QUIZNIGHT");
        Visitor ben = phone().followLink("/r/quiznight", "Ben");
        expect(tv.role(AriaRole.LIST, "Players").getByRole(AriaRole.LISTITEM))
                .containsText(new String[] {"Ann", "Ben"});

        ann.press("Start the game")
                .fill("Question", "Who wrote The Third Policeman?")
                .fill("Answer", "O'Brien");
        ann.press("Accept another answer too").fill("Also accept (1)", "O'Nolan");
        ann.press("Set the question").press("Start the round");
        expect(tv.heading("Who wrote The Third Policeman?")).isVisible();
        ann.press("Chat").say("o b r i e n");
        expect(ann.page.locator(".toast")).containsText("That would give the answer away");
        ann.press("Close");

        // What a keyboard leaves of the screen.
        ben.page.setViewportSize(360, 400);
        ben.fill("Your guess", "Joyce").press("Guess");
        expect(tv.role(AriaRole.LIST, "Wrong guesses")).hasText("Ben Joyce");
        for (Locator needed : List.of(
                ben.heading("Who wrote The Third Policeman?"),
                ben.role(AriaRole.TIMER, "Seconds left"),
                ben.field("Your guess"),
                ben.page.locator(".party-entry").getByText("2 attempts left"))) {
            expect(needed).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        }
        guess(ben, "joyce!");
        expect(ben.text("it cost no attempt")).isVisible();
        expect(ben.field("Your guess")).isFocused();
        assertThat(tv.page.content()).doesNotContain("Brien");

        Visitor cat = phone().followLink("/r/QUIZNIGHT", "Cat");
        guess(cat, "o’nolan ");
        expect(tv.role(AriaRole.REGION, "Last round")).containsText("O'Brien");
        expect(ann.role(AriaRole.REGION, "Last round")).containsText("Cat got it!");

        ben.fill("Question", "Two and two?")
                .fill("Answer", "4")
                .press("Set the question")
                .press("Start the round");
        expect(ann.field("Your guess")).isFocused();
        server.time.advance(Duration.ofSeconds(60));
        expect(cat.heading("Your turn to ask")).isVisible();

        cat.page.close();
        Visitor tablet = phone().followLink("/r/QUIZNIGHT", "Cat");
        expect(tablet.role(AriaRole.REGION, "Scores")).containsText("Cat 2");
        ann.choose("Table menu", "People").press("Hand over").press("Give Cat 2 the seat of Cat");
        expect(tablet.heading("Your turn to ask")).isVisible();

        ann.choose("Table menu", "End the game").press("End the game");
        expect(tv.gameOver()).containsText("Cat 2 wins!");
        expect(tablet.gameOver()).containsText("You win!");
        expect(ben.role(AriaRole.LIST, "Rounds")).containsText("Time's up. Nobody got it");
        ann.press("Play again");
        expect(tv.page.locator(".gw-intermission")).hasText("Ann is thinking of a question");
    }

    private static void guess(Visitor player, String text) {
        player.fill("Your guess", text).field("Your guess").press("Enter");
    }
}
