package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;

import org.junit.jupiter.api.Test;

import parlor.games.guesswhat.wire.GuessWhatMove.Guess;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Guess What as three people play it in front of a TV. */
class GuessWhatBrowserTest extends PartyScenario {
    @Test
    void threeFriendsAndATvPlayToThePodium() {
        server.start();
        server.guest("Rival")
                .ok(new RoomCreate("taken", "guesswhat", null, null, null, "PARTY", null));
        Visitor ann = phone().setUp("Guess What", "Ann");
        ann.role(AriaRole.RADIO, "We take turns to ask").check();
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
        ann.openChat().say("o b r i e n");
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
        tv.page.emulateMedia(
                new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        tv.await("document.documentElement.dataset.motion === 'full'");
        tv.page.evaluate("""
                () => new MutationObserver(() => {
                  window.scoresAtCurtains ??= document.querySelector(".revealing .gw-scores")?.textContent;
                }).observe(document.body, { subtree: true, childList: true })""");
        guess(cat, "o’nolan 🎉");
        expect(tv.role(AriaRole.REGION, "Scores")).containsText("10 points");
        assertThat((String) tv.page.evaluate("scoresAtCurtains"))
                .contains("Cat")
                .doesNotContain("10");
        tv.page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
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

    @Test
    void aCloseGuessIsPrivateAndTheMasterGivesItThePointsAfterTheLastRound() {
        List<Player> players =
                table("guesswhat", Map.of("rounds", 2), List.of("Ann", "Ben", "Cat"));
        players.get(0).start();
        ask(players.get(0), "What do three people sit on?", "sofa");
        Visitor ann = phone().beside(players.get(0));
        Visitor ben = phone().beside(players.get(1));
        play(players.get(2), new Guess("couch"));
        guess(ben, "sofas");
        expect(ben.page.locator(".party-entry")).containsText("Close! Try again. 3 attempts left");
        ben.audit("guesswhat-close");
        ann.press("Ben sofas Close").audit("guesswhat-accept").press("Accept");
        expect(ben.role(AriaRole.REGION, "Last round")).containsText("Ann allowed “sofas”.");
        expect(ann.button("Accept")).isDisabled();
        ann.audit("guesswhat-accept-earlier");

        ask(players.get(1), "Capital of Portugal?", "Lisbon");
        expect(ann.button("Cat couch")).isHidden();
        play(players.get(0), new Guess("Porto"));
        play(players.get(2), new Guess("Lisboa"));
        expect(ben.button("Cat Lisboa Close")).isVisible();
        assertThat(ann.page.content()).doesNotContain("Lisboa");
        guess(ann, "lisbon");
        expect(ann.text("Ben is taking a last look at the guesses")).isVisible();
        ann.audit("guesswhat-awaiting-review");
        ben.press("Cat Lisboa Close").audit("guesswhat-review").press("Accept");
        expect(ben.role(AriaRole.REGION, "Last round")).containsText("Cat got it!");
        ben.press("Show the final scores");
        expect(ann.gameOver()).containsText("Ben and Cat tie!");
        expect(ann.role(AriaRole.LIST, "Rounds")).containsText("Ben allowed “Lisboa”.");
        ann.audit("guesswhat-allowed-rounds");
    }

    @Test
    void aQuestionOutlastsAReloadAndAnAbsenceAndIsShownToNobodyElse() {
        List<Player> players = table("guesswhat", Map.of(), List.of("Ann", "Ben"));
        Player master = players.get(0);
        Player other = players.get(1);
        master.start();
        Visitor ann = phone().beside(master).fill("Question", "Which almond sw");
        master.close();
        ann.press("Accept another answer too")
                .fill("Also accept (1)", "marchpane")
                .page
                .reload();
        expect(ann.field("Question")).hasValue("Which almond sw");
        ann.fill("Question", "Which almond sweet?")
                .fill("Answer", "marzipan")
                .press("Set the question");
        ann.press("Edit").fill("Answer", "marz").page.reload();
        expect(ann.field("Answer")).hasValue("marz");
        ann.audit("guesswhat-editing").press("Keep it as it was");
        expect(ann.button("Start the round")).isVisible();

        ann.open("about:blank");
        other.awaitInfo(info -> !info.seats().get(0).online());
        server.time.advance(Duration.ofSeconds(33));
        expect(ann.beside(other).field("Question")).isEmpty();
        assertThat(ann.page.content()).doesNotContain("almond", "is kept");

        expect(ann.beside(master).text("is kept for your next turn")).isVisible();
        ann.audit("guesswhat-question-kept");
        ask(other, "Two and two?", "4");
        ann.fill("Your guess", "fou").page.reload();
        expect(ann.field("Your guess")).hasValue("fou");
        guess(ann, "four");
        expect(ann.field("Answer")).hasValue("marzipan");
        expect(ann.field("Also accept (1)")).hasValue("marchpane");
        ann.press("Set the question").press("Start the round");
        expect(ann.role(AriaRole.REGION, "Guesses to accept")).isVisible();
        play(other, new Guess("marchpane"));
        ask(other, "Three and three?", "6");
        expect(ann.field("Your guess")).isEmpty();
        guess(ann, "six");
        expect(ann.field("Question")).isEmpty();
    }

    private static void guess(Visitor player, String text) {
        player.fill("Your guess", text).field("Your guess").press("Enter");
    }
}
