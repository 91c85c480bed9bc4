package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.Pace;
import parlor.protocol.client.ClientMessage.InviteAnswer;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.server.ServerMessage.InviteReceived;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Player;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Games that are played over days, or planned for one. */
class DailyBrowserTest extends BrowserScenario {
    @BeforeEach
    void start() {
        server.start();
    }

    private static String daily(Player host, String game, int hours) {
        return host.ok(new RoomCreate(
                        newId(), game, null, null, null, null, null, Pace.DAILY, hours, null, null))
                .room();
    }

    @Test
    void homeLeadsToWhatWasMissedAndAMoveToTheNextGame() {
        Player ann = server.user("Ann");
        String cards = daily(ann, "spades", 12);
        List<Player> others = Stream.of("Ben", "Cleo", "Dev")
                .map(name -> server.user(name).join(cards))
                .toList();
        ann.start();
        Runnable untilAnnsTurn = () -> {
            while (others.stream().anyMatch(player -> player.caughtUp().isAsked())) {
                others.stream()
                        .filter(player -> player.caughtUp().isAsked())
                        .forEach(player -> player.ok(player.plausibleMove()));
            }
        };
        untilAnnsTurn.run();
        RoomMove bid = ann.caughtUp().plausibleMove();
        ann.ok(new RoomDetach(newId(), cards));
        ann.ok(bid);
        untilAnnsTurn.run();
        String words = daily(ann, "wavelength", 48);
        Player partner = others.get(0).newTab().join(words);
        ann.start();
        ann.ok(new RoomDetach(newId(), words));
        partner.ok(partner.caughtUp().moving(new Word("zeppelin")));
        partner.ok(partner.saying("Your go"));

        Visitor phone = phone().signedInAs(ann).open("/");
        Locator games = phone.role(AriaRole.REGION, "Your games").getByRole(AriaRole.LINK);
        expect(games).containsText(new Pattern[] {
            Pattern.compile("Spades.*Your turn.*12 h left"),
            Pattern.compile("Wavelength.*Your turn.*48 h left")
        });
        phone.audit("hub-daily-games");
        games.first().click();
        expect(phone.role(AriaRole.DIALOG, "Since you last looked"))
                .containsText(Pattern.compile("You bid.*(led|played)"));
        phone.audit("since-you-last-looked").press("To the table");
        expect(phone.role(AriaRole.TIMER, "Time left")).hasText("12h");
        phone.playCard();
        expect(phone.button("Next game")).isVisible();
        phone.audit("daily-next-game").press("Next game");

        expect(phone.role(AriaRole.DIALOG, "Since you last looked"))
                .containsText("Ben wrote a word.");
        expect(phone.press("To the table").role(AriaRole.TIMER, "Time left")).hasText("48 h");
        phone.press("Chat, 1 unread").page.keyboard().press("Escape");
        expect(phone.button("Chat")).isVisible();
        assertThat(phone.audit("daily-wavelength").page.content()).doesNotContain("zeppelin");
    }

    @Test
    void aHostInvitesSeveralToAPlannedGameAndSeesTheirAnswers() {
        Player host = server.user("Ann");
        Player friend = friendOf(host, "Ben");
        Player cleo = friendOf(host, "Cleo");
        friend.close();
        Visitor ann =
                phone().signedInAs(host).open("/").press("Get a game together").press("Euchre");
        List.of("Ben", "Cleo").forEach(name -> ann.role(AriaRole.CHECKBOX, name).check());
        ann.role(AriaRole.RADIO, "Later").check();
        ann.fill("Day and time", "2029-01-05T20:00").press("Invite 2 friends");
        expect(ann.text("That time has passed.")).isVisible();
        ann.fill("Day and time", "2030-01-05T20:00")
                .audit("invite-several")
                .press("Invite 2 friends");
        expect(ann.role(AriaRole.REGION, "When")).containsText("Jan 5");

        cleo.ok(new InviteAnswer(
                newId(), cleo.awaitMessage(InviteReceived.class, any -> true).invite(), false));
        expect(ann.role(AriaRole.LIST, "Friends to invite"))
                .containsText(Pattern.compile("Cleo.*Said no"));
        ann.audit("lobby-planned");
        Visitor ben = phone().signedInAs(friend).open("/");
        expect(ben.role(AriaRole.REGION, "Invites")).containsText("Euchre, Sat, Jan 5");
        ben.audit("invite-planned").press("Yes");
        var calendar = ben.page.waitForDownload(
                () -> ben.role(AriaRole.LINK, "Add to my calendar").click());
        assertThat(calendar.path()).content().contains("SUMMARY:Euchre on Parlor");
        expect(ben.open("/").role(AriaRole.REGION, "Your games"))
                .containsText(Pattern.compile("Ann and Ben.*Jan 5"));

        ann.press("When").role(AriaRole.RADIO, "Daily").check();
        ann.role(AriaRole.RADIO, "3 days").check();
        ann.audit("when-daily").press("Save");
        expect(ann.role(AriaRole.REGION, "When")).containsText("72 hours for each move");
    }
}
