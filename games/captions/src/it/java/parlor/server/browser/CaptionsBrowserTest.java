package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.games.captions.wire.CaptionsMove.Caption;
import parlor.games.captions.wire.CaptionsMove.Next;
import parlor.games.captions.wire.CaptionsMove.Vote;
import parlor.games.captions.wire.CaptionsTable;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.server.testing.Player;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;

import javax.imageio.ImageIO;

/** Caption Contest on a player's phone, a screening host's laptop and a TV. */
class CaptionsBrowserTest extends PartyScenario {
    private static final String LONG =
            "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch <b>is</b> where I told you to turn left, Keith";

    @Test
    void aClassWritesTheHostScreensAndTheRevealKeepsItsSecretUntilItsMoment() throws IOException {
        List<Player> people = table(
                "captions",
                Map.of("rounds", 1, "screening", true),
                List.of("Teacher", "Ann", "Ben", "Cy"));
        Player teacher = people.get(0);
        Visitor host = laptop().beside(teacher).press("Just watch").press("Start the game");
        Visitor ann = phone().withFakeClock().beside(people.get(1));
        Visitor tv = laptop().open("/tv/" + teacher.room());

        ann.fill("Your caption", "x".repeat(121)).press("Send it in");
        expect(ann.text("at most 120 characters")).isVisible();
        ann.audit("captions-writing").fill("Your caption", "First try").keys("Enter");
        ann.press("Change it").fill("Your caption", "Left unsent").page.reload();
        expect(ann.field("Your caption")).hasValue("Left unsent");
        ann.page.clock().fastForward(59_000);
        expect(ann.heading("Your caption is in")).isVisible();
        play(people.get(2), new Caption(LONG));
        play(people.get(3), new Caption("Rude"));

        host.press("Hold back: Rude").page.reload();
        expect(host.button("Show 2 captions")).isVisible();
        expect(tv.heading("Pens down!")).isVisible();
        host.audit("captions-screening").press("Show 2 captions").press("Left unsent");
        expect(tv.role(AriaRole.LIST, "Captions").getByRole(AriaRole.LISTITEM)).hasCount(2);
        ann.audit("captions-voting").press(LONG);
        for (Player voter : people.subList(2, 4)) {
            List<String> captions =
                    read(CaptionsTable.class, voter.caughtUp().view().table()).captions();
            ann.stopClock(Duration.ofSeconds(1));
            play(voter, new Vote(captions.indexOf("Left unsent"), null));
        }

        Locator stage = ann.role(AriaRole.REGION, "Caption Contest");
        expect(stage).containsText("Written by…");
        expect(ann.role(AriaRole.LIST, "Scores")).not().containsText("30");
        ann.page.clock().runFor(8_000);
        expect(stage).containsText("You+30");
        ann.page.clock().runFor(3_000);
        expect(ann.role(AriaRole.LIST, "Scores")).containsText("You30");
        ann.page.clock().resume();
        tv.audit("captions-tv-reveal");
        ann.audit("captions-summary");

        teacher.ok(new RoomMove(newId(), teacher.room(), 0, new Next()));
        expect(tv.heading("Ann wins!")).isVisible();
        expect(tv.text("Caption of the game")).containsText("Ann");
        tv.audit("captions-tv-finale");
        Download poster = ann.page.waitForDownload(() -> ann.press("Save the winner as a picture"));
        assertThat(ImageIO.read(poster.path().toFile()).getWidth()).isEqualTo(1200);
        ann.audit("captions-finale")
                .choose("Table menu", "How to play")
                .audit("captions-how-to-play");
    }
}
