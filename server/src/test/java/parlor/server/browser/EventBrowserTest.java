package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.Test;

import parlor.server.testing.CardNight;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.List;

/** A card night and a club, on phones and a TV. Most of the people are on bare sockets. */
class EventBrowserTest extends BrowserScenario {
    private static final List<String> NAMES =
            List.of("Cy", "Di", "Eduardo Villanueva", "Flo", "Gus", "Hana");

    @Test
    void anOverfullTableBecomesANightThatTakesEachPhoneToItsTableAndEndsOnAPodium() {
        server.withQuickBots().start();
        Player ann = server.guest("Ann");
        String code = ann.create("euchre", null);
        List<Player> others =
                NAMES.stream().map(name -> server.guest(name).watch(code)).toList();
        Visitor host = phone().beside(ann);
        Visitor tv = laptop().open("/tv/" + code);
        expect(host.text("Only 4 seats")).isVisible();
        host.audit("event-offer").press("Seat everyone").press("Make it an event");

        expect(host.heading("7 players")).isVisible();
        Visitor bo = phone().open("/r/" + code).fill("Nickname", "Bo").press("Join the event");
        expect(bo.text("7 rounds of 8 hands · About 1 h 25 min")).isVisible();
        var night = new CardNight(ann, code, others);
        night.order("configure", "'hands':2,'rounds':2");
        expect(host.press("Fewer hands").text("2 rounds of 1 hand")).isVisible();
        expect(tv.heading("8 players")).isVisible();
        host.audit("event-lobby");
        tv.audit("event-tv-lobby");

        host.press("Start the event");
        bo.awaitHand(5);
        host.awaitHand(5);
        night.players.add(
                server.connect(server.sessionOf(bo.page.context().cookies().get(0).value))
                        .watchEvent(code));
        expect(bo.text("Hand 1 of 1")).isVisible();
        bo.audit("event-table");
        Visitor late = phone().open("/r/" + code).fill("Nickname", "Ivy").press("Join the event");
        expect(late.heading("Waiting for a place")).isVisible();
        host.press("The event, 1 new").audit("event-sheet").press("Let Ivy in").press("Close");
        expect(late.heading("Your first round is to come")).isVisible();
        late.press("Watch table 2");
        expect(late.text("Watching table 2")).isVisible();
        late.press("Back").fill("Message", "Sorry I'm late").field("Message").press("Enter");
        night.players.add(
                server.connect(server.sessionOf(late.page.context().cookies().get(0).value))
                        .watchEvent(code));

        night.playTable(0);
        expect(tv.text("Finished")).isVisible();
        tv.audit("event-tv-round");
        night.playTable(1);
        for (Visitor player : List.of(host, bo)) {
            player.takeTurn();
            player.press("See the standings");
        }
        expect(bo.chat()).containsText("Sorry I'm late");
        expect(late.text("Next: Table")).isVisible();
        expect(tv.heading("Next: round 2")).isVisible();
        host.audit("event-between");
        tv.audit("event-tv-between");

        server.time.advance(Duration.ofSeconds(20));
        late.awaitHand(5);
        ann.awaitEvent(info -> info.round() == 2);
        night.playRound();
        late.takeTurn();
        late.press("See the standings");
        String winner = night.info().standings().get(0).user().name();
        expect(tv.role(AriaRole.LIST, "Podium")).containsText(winner);
        expect(late.role(AriaRole.LIST, "Podium")).isVisible();
        late.audit("event-podium");
        tv.audit("event-tv-podium");
        late.role(AriaRole.LINK, "See it in your history").click();
        expect(late.heading("Your rounds")).isVisible();
        late.audit("past-event");
        assertThat(late.page
                        .waitForDownload(
                                () -> late.role(AriaRole.LINK, "Download CSV").click())
                        .suggestedFilename())
                .isEqualTo("euchre-2030-01-01.csv");
    }

    @Test
    void aClubIsJoinedByItsLinkPlansANightAndAddsUpItsEvents() {
        server.withQuickBots().start();
        Player ann = server.user("Ann");
        Visitor founder = phone().signedInAs(ann)
                .open("/clubs")
                .fill("Club name", "The Left Bowers")
                .press("Start the club");
        String link = founder.field("Invitation link").inputValue();
        String page = founder.page.url();
        Visitor bo = phone().signedInAs(server.user("Bobby")).open(link);
        expect(bo.heading("Join The Left Bowers")).isVisible();
        bo.press("Join the club");
        expect(bo.text("2 of 2 online")).isVisible();

        founder.press("Plan one")
                .fill("Day and time", "2030-01-04T20:00")
                .audit("club-plan")
                .press("Save and tell the club");
        founder.role(AriaRole.RADIO, "I'm coming").click();
        founder.press("Set house rules")
                .role(AriaRole.DIALOG, "House rules for which game?")
                .getByText("Euchre")
                .click();
        founder.role(AriaRole.RADIO, "32 cards").check();
        founder.press("Save the rules")
                .press("New event")
                .role(AriaRole.DIALOG, "An event of which game?")
                .getByText("Euchre")
                .click();
        expect(founder.text("Deck: 32 cards")).isVisible();
        expect(founder.heading("1 player")).isVisible();

        String code = founder.page.url().replaceFirst(".*/", "");
        var night = new CardNight(ann, code, List.of()).with(3, server::guest);
        night.order("configure", "'hands':1,'rounds':2");
        founder.open(page);
        night.playToTheEnd();
        bo.open(page);
        expect(bo.role(AriaRole.TABLE, "Season standings")).containsText("Ann");
        expect(bo.text("1 coming")).isVisible();
        founder.open(page).text("Head to head").click();
        expect(founder.role(AriaRole.TABLE, "Head to head")).containsText("Player B");
        founder.audit("club");
    }
}
