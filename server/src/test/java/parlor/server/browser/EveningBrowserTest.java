package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.server.testing.AnswerKey;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.MemeTable;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Three people on phones follow one link, and play all eight games without leaving the table. */
class EveningBrowserTest extends BrowserScenario {
    private Visitor ann;
    private Visitor ben;
    private Visitor cy;
    private String link;

    /** The same three on sockets, which finish the card games without waiting for animations. */
    private List<Player> sockets;

    @Test
    void oneRoomGoesThroughAllEightGames() {
        server.withQuickBots().start();
        sockets = Stream.of("Ann", "Ben", "Cy").map(server::guest).toList();
        ann = phone().signedInAs(sockets.get(0)).open("/new/wavelength").press("Create table");
        link = ann.field("Link to this table").inputValue();
        ben = phone().signedInAs(sockets.get(1)).open(link);
        ben.openChat().say("Evening all").press("Close");
        cy = phone().signedInAs(sockets.get(2)).open(link);

        takeTurnsAtWavelength();
        playGuessWhat();
        playTheMemeGame();
        raceAtSpeedMath();
        readTheScoreboard();
        playCaptionContest();
        passInHeartsForThree();
        playCards("Euchre", 5, 5);
        playCards("Spades", 100, 13);

        assertThat(server.count("room")).isOne();
        assertThat(Stream.of(ann, ben, cy)).allMatch(one -> one.page.url().equals(link));
        expect(cy.press("Chat, 1 unread").chat()).containsText("BenEvening all");
        ann.choose("Table menu", "Tonight's scores");
        expect(ann.role(AriaRole.LIST, "Games played").getByRole(AriaRole.LISTITEM))
                .containsText(new String[] {
                    "Wavelength",
                    "Wavelength",
                    "Guess What",
                    "Meme Game",
                    "Speed Math",
                    "Caption Contest",
                    "Euchre",
                    "Spades"
                });
        ann.press("Start afresh").press("Clear the scores");
        expect(ben.gameOver()).not().containsText("tonight");
    }

    private void takeTurnsAtWavelength() {
        expect(cy.heading("Every seat is taken")).isVisible();
        cy.audit("table-full").press("Wait for a turn");
        expect(ann.text("1 waiting for a turn")).isVisible();

        ann.press("Start the game");
        agreeOnAWord(ann, ben);
        expect(cy.text("Next to play: you and Ann")).isVisible();
        expect(ann.button("Another game")).isVisible();
        ann.audit("result-with-queue").press("Play again");
        expect(ben.text("You sit this one out")).isVisible();
        agreeOnAWord(ann, cy);
    }

    private static void agreeOnAWord(Visitor... pair) {
        for (Visitor player : pair) {
            player.fill("Your word", "ocean").press("Lock in");
        }
        expect(pair[0].gameOver()).isVisible();
    }

    private void playGuessWhat() {
        moveOnTo("Guess What");
        expect(ben.text("On to Guess What")).isVisible();
        ann.press("Rules").role(AriaRole.RADIO, "We take turns to ask").check();
        ann.press("Save rules");
        ann.press("Start the game").fill("Question", "Two and two?").fill("Answer", "4");
        ann.press("Set the question").press("Start the round");
        ben.fill("Your guess", "4").press("Guess");
        expect(ann.text("Ben got it!").first()).isVisible();
        ann.choose("Table menu", "End the game").press("End the game");
        expect(ben.gameOver()).containsText("You win!");
    }

    private void playTheMemeGame() {
        moveOnTo("Meme Game");
        ann.press("Start the game");
        expect(captions(ann)).hasCount(7);
        Player watcher = server.guest("Watcher").watch(code());
        var table = read(MemeTable.class, watcher.view().table());
        watcher.leave();
        captions(ann).nth(AnswerKey.wrong(table)).tap();
        captions(ben).nth(AnswerKey.right(table)).tap();
        captions(cy).nth(AnswerKey.right(table)).tap();
        expect(ann.page.locator(".meme-answers")).isVisible();
        ann.choose("Table menu", "End the game").press("End the game");
    }

    private static Locator captions(Visitor player) {
        return player.role(AriaRole.LIST, "Captions").getByRole(AriaRole.BUTTON);
    }

    private void raceAtSpeedMath() {
        moveOnTo("Speed Math");
        ann.press("Start the game");
        expect(cy.field("Your answer")).isVisible();
        server.time.advance(Duration.ofSeconds(124));
        expect(cy.gameOver()).isVisible();
    }

    private void passInHeartsForThree() {
        moveOnTo("Hearts");
        ann.press("Start the game");
        for (Visitor one : List.of(ann, ben, cy)) {
            one.awaitHand(17);
            IntStream.range(0, 3).forEach(card -> one.hand().nth(card).press("Enter"));
        }
        ben.page.reload();
        expect(ben.page.locator(".tray .card-face")).hasCount(3);
        ben.audit("hearts-picked");
        Stream.of(ann, ben, cy)
                .forEach(one -> one.page.locator(".tray > .button").click());
        expect(ben.page.locator(".hand .received")).hasCount(3);
        ben.audit("hearts-received");
        ann.choose("Table menu", "End the game").press("End the game");
    }

    private void playCaptionContest() {
        moveOnTo("Caption Contest");
        ann.press("Start the game").fill("Your caption", "Mine").press("Send it in");
        ben.fill("Your caption", "Ben's").press("Send it in");
        cy.fill("Your caption", "Cy's").press("Send it in");
        Stream.of(ann, ben).forEach(voter -> voter.press("Cy's"));
        cy.press("Mine");
        expect(ann.heading("In second place")).isVisible();
        ann.choose("Table menu", "End the game").press("End the game");
        expect(cy.gameOver()).containsText("You win!");
    }

    private void readTheScoreboard() {
        cy.page.reload();
        cy.choose("Table menu", "Tonight's scores");
        expect(cy.role(AriaRole.TABLE, "Tonight's scores").locator("tbody b"))
                .hasText(new String[] {"35", "28", "22"});
        cy.press("Close");
        // A wide screenshot opens the chat column, which would mark Cy's unread line as read.
        ben.choose("Table menu", "Tonight's scores");
        ben.audit("night-scores").press("Close");
    }

    private void playCards(String game, int target, int dealt) {
        moveOnTo(game);
        ann.audit("lobby-with-scores").press("Rules").audit("change-rules");
        ann.page.getByRole(AriaRole.DIALOG).getByText("House rules").click();
        ann.page.getByLabel("Play to, from").fill(String.valueOf(target));
        ann.press("Save rules").press("Start with 1 bot");
        List<Visitor> everyone = List.of(ann, ben, cy);
        everyone.forEach(player -> expect(player.hand().first()).isVisible());
        eventually().atMost(Duration.ofMinutes(2)).until(() -> {
            everyone.forEach(Visitor::takeTurn);
            return everyone.stream().anyMatch(one -> one.hasPlayedFrom(dealt));
        });

        everyone.forEach(one -> one.page.navigate("about:blank"));
        sockets.forEach(socket -> socket.join(code()));
        CardTable.playOn(sockets);
        everyone.forEach(one -> expect(one.open(link).gameOver()).isVisible());
        ann.audit("card-result-in-an-evening");
    }

    private String code() {
        return link.replaceFirst(".*/", "");
    }

    private void moveOnTo(String game) {
        ann.choose("Table menu", "Another game").audit("next-game");
        ann.page.getByRole(AriaRole.DIALOG).getByText(game).click();
        Stream.of(ann, ben, cy)
                .forEach(one -> expect(one.heading(game + " lobby")).isAttached());
    }
}
