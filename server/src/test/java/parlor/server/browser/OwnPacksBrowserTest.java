package parlor.server.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;

import org.junit.jupiter.api.Test;

import parlor.server.pictures.Photos;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** A player makes packs on a phone, and plays with them. */
class OwnPacksBrowserTest extends BrowserScenario {
    private static void upload(Visitor visitor, FilePayload... files) {
        visitor.page.locator("input[type=file]").setInputFiles(files);
    }

    @Test
    void questionsAreTypedAndUploadedAndThenPlayedAloneAsGuessWhat() {
        server.start();
        console.allowRefusal(400, "/api/packs/");
        Visitor ann =
                phone().signedInAs(server.user("Ann")).open("/").choose("Account", "My packs");
        ann.press("New question pack").fill("Name", "Family").press("Create the pack");
        ann.fill("Question", "Which cat is ours?").fill("Answer", "Biscuit");
        ann.role(AriaRole.RADIO, "They choose").check();
        ann.press("Add the question");
        expect(ann.text("Give at least one wrong choice.")).isVisible();
        ann.fill("Wrong choices", "Rex\n<b>Tom</b>\n")
                .fill("Category (optional)", "Pets")
                .page
                .reload();
        expect(ann.field("Wrong choices")).hasValue("Rex\n<b>Tom</b>\n");
        ann.press("Add the question");
        expect(ann.field("Question")).isEmpty();
        expect(ann.field("Category (optional)")).hasValue("Pets");

        upload(
                ann,
                new FilePayload(
                        "ours.csv", "text/csv", "question,answer\nWho?,\n".getBytes(UTF_8)));
        expect(ann.text("ours.csv, row 2: The answer cannot be blank.")).isVisible();
        upload(
                ann,
                new FilePayload(
                        "ours.csv",
                        "text/csv",
                        "question;answer\r\nWhich café is ours?;Flore\r\n"
                                .getBytes(StandardCharsets.ISO_8859_1)));
        ann.press("Western (Windows)");
        expect(ann.role(AriaRole.LIST, "Questions")).containsText("Which café is ours?");
        ann.audit("pack-questions").role(AriaRole.LINK, "Play Guess What").click();

        ann.text("All · 2 questions").click();
        ann.role(AriaRole.CHECKBOX, "Pets").check();
        ann.audit("setup-with-a-pack").press("Create table").press("Start the game");
        expect(ann.button("<b>Tom</b>")).isVisible();
        ann.audit("guesswhat-choices").press("Biscuit");
        expect(ann.text("Right! You get 10").first()).isVisible();
        ann.audit("guesswhat-picks").press("Show the final scores");
        expect(ann.gameOver()).containsText("10 points");

        ann.press("Change the rules").text("Pets · 1 question").click();
        ann.role(AriaRole.CHECKBOX, "General").check();
        ann.role(AriaRole.CHECKBOX, "Pets").uncheck();
        ann.press("Save rules")
                .press("Start the game")
                .fill("Your guess", "The green one")
                .press("Guess");
        expect(ann.role(AriaRole.LIST, "Wrong guesses")).isVisible();
        server.time.advance(Duration.ofSeconds(60));
        ann.press("You The green one").press("Accept");
        expect(ann.text("The host allowed").first()).isVisible();
    }

    @Test
    void photosAreAddedSeveralAtOnceAndABadOneStopsNoOther() throws IOException {
        server.start();
        console.allowRefusal(400, "/api/packs/");
        Visitor ann = phone().signedInAs(server.user("Ann")).open("/packs");
        ann.press("New photo pack").fill("Name", "Holiday").press("Create the pack");
        upload(
                ann,
                new FilePayload(
                        "one.jpg", "image/jpeg", Photos.withMetadata(Photos.plain("jpeg"), 6)),
                new FilePayload("notes.jpg", "image/jpeg", "Not a photo".getBytes(UTF_8)),
                new FilePayload("two.bmp", "image/bmp", Photos.encoded("bmp", 80, 60)));
        expect(ann.role(AriaRole.LIST, "Photos").getByRole(AriaRole.IMG)).hasCount(2);
        expect(ann.text("notes.jpg: That file is not a JPEG")).isVisible();
        expect(ann.role(AriaRole.LINK, "Play Caption Contest")).isVisible();

        ann.audit("pack-photos")
                .press("Photo 1")
                .fill("What it shows (optional)", "Four squares")
                .audit("pack-photo")
                .press("Save");
        ann.press("Four squares").press("Remove from the pack");
        expect(ann.text("1 photo, of at most 100")).isVisible();
        expect(ann.open("/packs").text("Holiday")).isVisible();
        ann.audit("packs");
    }
}
