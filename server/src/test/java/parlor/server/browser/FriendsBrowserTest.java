package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.InviteAnswer;
import parlor.protocol.client.ClientMessage.InviteCancel;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.http.FriendForm;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.InviteEnded;
import parlor.protocol.server.ServerMessage.InviteReceived;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.WordGames;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/** Friends, presence, invites and notifications, as people meet them. */
class FriendsBrowserTest extends BrowserScenario {
    private static final String PASSWORD = "ace of spades";

    /**
     * Whether the table fits the screen, with none of its parts or the header's under the banner.
     */
    private static final String BANNER_IS_CLEAR = """
            () => {
              const banner = document.querySelector(".invite-banner").getBoundingClientRect();
              return document.documentElement.scrollHeight <= innerHeight
                && [...document.querySelectorAll(".header :is(.logo, .icon-button), .room")]
                  .map(part => part.getBoundingClientRect())
                  .every(part => part.right <= banner.left || part.left >= banner.right
                    || part.bottom <= banner.top || part.top >= banner.bottom);
            }""";

    @BeforeEach
    void start() {
        server.start();
    }

    private static Locator region(Visitor visitor, String name) {
        return visitor.role(AriaRole.REGION, name);
    }

    /** Here the player asks, which leaves the new friend's bell empty. */
    @Override
    Player friendOf(Player one, String name) {
        var http = new Http(server.uri());
        Player other = server.user(name);
        http.post("/api/friends", new FriendForm(name), Http.bearer(one.session));
        http.post("/api/friends/" + one.id() + "/accept", "", Http.bearer(other.session));
        return other;
    }

    @Test
    void twoPeopleRegisterBefriendComeAndGoInviteWinAtWavelengthAndPlayAgain() {
        console.allowRefusal(404, "/api/friends");
        Visitor ann = laptop().open("/").register("Ann", PASSWORD);
        Visitor ben = phone().open("/").register("Ben", PASSWORD);
        expect(ben.button("Notifications")).isVisible();
        ann.role(AriaRole.LINK, "Add a friend").click();
        ann.fill("Username or email", "Benn").press("Find");
        expect(ann.field("Username or email"))
                .hasAccessibleDescription(Pattern.compile("Nobody here"));
        ann.fill("Username or email", "ben@example.com").press("Find");
        expect(ann.role(AriaRole.DIALOG, "Is this your friend?"))
                .containsText(Pattern.compile("Ben.*@Ben.*not verified"));
        assertThat(server.count("friendship")).isZero();
        ann.audit("friend-found").press("Send request");
        expect(region(ann, "Requests")).containsText("Request sent");
        ann.audit("friends-none");

        PlaywrightAssertions.assertThat(ben.page).hasTitle("(1) Parlor");
        ben.press("Notifications (1)").press("Accept Ann").press("Close");
        expect(region(ann, "Your friends")).containsText("Online");
        expect(region(ann, "Requests")).isHidden();

        ben.open("about:blank");
        eventually().until(() -> {
            server.networkTime.advance(Duration.ofSeconds(1));
            return region(ann, "Your friends").innerText().contains("Offline");
        });
        Visitor bensOtherTab = ben.open("/new/euchre").newTab().open("/friends");
        ann.press("Invite Ben").press("Wavelength");
        expect(region(bensOtherTab, "Invites")).containsText("invites you to Wavelength");
        bensOtherTab.audit("invite-banner");
        ben.press("Accept");
        expect(bensOtherTab.button("Accept")).isHidden();
        expect(region(bensOtherTab, "Your friends")).containsText("In a game");

        for (Visitor player : List.of(ann, ben)) {
            player.fill("Your word", "tea").field("Your word").press("Enter");
        }
        expect(ben.gameOver()).containsText("The same word");
        ben.press("Play again");
        expect(ann.heading("Start with any word")).isVisible();

        bensOtherTab.page.reload();
        expect(region(bensOtherTab, "Top friends")).containsText("1 game");
        bensOtherTab.audit("friends");
        region(bensOtherTab, "Top friends").getByRole(AriaRole.LINK).click();
        expect(region(bensOtherTab, "Your games together"))
                .containsText(Pattern.compile("Wavelength.*Won together"));
        bensOtherTab.audit("friend");
    }

    @Test
    void anInviteFromALobbyCanBeCancelledDeclinedOrLeftToExpire() {
        Player host = server.user("Ann");
        Player friend = friendOf(host, "Ben");
        host.create("spades", null);
        Visitor ann = phone().beside(host);
        Visitor ben = laptop().signedInAs(friend).open("/");

        ann.press("Invite Ben");
        expect(ben.button("Accept")).isVisible();
        ann.press("Cancel the invite to Ben");
        expect(ben.button("Accept")).isHidden();

        ann.press("Invite Ben");
        String second = eventually()
                .until(() -> friend.all(InviteReceived.class), all -> all.size() == 2)
                .get(1)
                .invite();
        expect(ann.button("Cancel the invite to Ben")).isVisible();
        expect(ann.text("is no longer open")).isHidden();
        host.ok(new InviteCancel(newId(), second));
        expect(ann.text("Your invite to Ben for Spades is no longer open")).isVisible();
        expect(ben.button("Accept")).isHidden();

        ann.press("Invite Ben");
        ben.press("Decline");
        expect(ann.text("Said no")).isVisible();
        ann.press("Invite Ben");
        expect(ben.button("Accept")).isVisible();
        expect(ann.button("Cancel the invite to Ben")).isVisible();
        server.time.advance(Duration.ofDays(1).minusMinutes(5));
        host.ok(host.saying("Anyone?"));
        server.time.advance(Duration.ofMinutes(5));
        expect(ann.text("didn't answer")).isVisible();
        expect(ben.button("Accept")).isHidden();
        expect(ben.press("Notifications (1)").role(AriaRole.DIALOG, "Notifications"))
                .containsText("You missed this invite");
        ben.audit("notifications").press("Close");

        ann.press("Invite Ben");
        ben.press("Accept");
        expect(ben.button("Copy link")).isVisible();
        assertThat(host.caughtUp().info().seats().get(1).user()).isEqualTo(friend.session.user());
    }

    @Test
    void anInviteOpensALockedTableAndItsAnswerTakesNobodyOutOfAMatch() {
        Player host = server.user("Ann");
        Player friend = friendOf(host, "Ben");
        String locked = friend.ok(new RoomCreate(newId(), "wavelength", null, "secret", null))
                .room();
        Visitor ann = phone().signedInAs(host).open("/");
        ann.press("Invite Ben").audit("invite-choose-game").press("Euchre");
        String toEuchre = friend.awaitMessage(InviteReceived.class, any -> true).invite();
        Player cleo = friendOf(host, "Cleo");
        ann.press("Invite Cleo").press("Spades");
        String toSpades = cleo.awaitMessage(InviteReceived.class, any -> true).invite();
        friend.ok(new InviteAnswer(newId(), toEuchre, false));

        expect(ann.open("/r/" + locked).page.locator("input[name=password]")).isVisible();
        friend.ok(new InviteSend(newId(), host.id(), "wavelength", locked));
        expect(ann.press("Accept").heading("Start with any word")).isVisible();

        cleo.ok(new InviteAnswer(newId(), toSpades, true));
        expect(ann.text("The table is on your home page")).isVisible();
        assertThat(ann.page.url()).endsWith(locked);
    }

    /** Two clicks in one task, so that the second lands before any answer can. */
    private static void tapTwice(Locator button) {
        button.evaluate("button => { button.click(); button.click(); }");
    }

    @Test
    void aDoubleTapAnswersOnce() {
        Player ann = server.user("Ann");
        Player ben = server.user("Ben");
        new Http(server.uri())
                .post("/api/friends", new FriendForm("Ann"), Http.bearer(ben.session));
        Visitor phone = phone().signedInAs(ann);
        var answers = new AtomicInteger();
        phone.page.onWebSocket(socket -> socket.onFrameSent(frame -> {
            if (frame.text().contains("invite.answer")) {
                answers.incrementAndGet();
            }
        }));

        tapTwice(phone.open("/friends").button("Accept Ben"));
        expect(phone.button("Invite Ben")).isVisible();
        ben.ok(new InviteSend(newId(), ann.id(), "euchre", null));
        tapTwice(phone.button("Decline"));
        expect(phone.button("Decline")).isHidden();
        ben.ok(new InviteSend(newId(), ann.id(), "spades", null));
        tapTwice(phone.button("Accept"));

        expect(phone.button("Copy link")).isVisible();
        assertThat(answers).hasValue(2);
        assertThat(phone.page.locator(".toast").count()).isZero();
    }

    @Test
    void anInviteInAMatchCoversNothingAndAcceptingAsksFirst() {
        CardTable table =
                new CardTable(server::user, "spades", Map.of()).start().play(4);
        Player south = untilSouthsTurn(table).seat(0);
        Player friend = friendOf(south, "Bartholomew");
        Visitor visitor = phone().beside(south);
        visitor.awaitHand(13);

        friend.ok(new InviteSend(newId(), south.id(), "wavelength", null));
        expect(visitor.button("Accept")).isVisible();
        visitor.audit("invite-at-table");
        for (int[] size : new int[][] {{740, 360}, {1280, 720}, {360, 600}}) {
            visitor.page.setViewportSize(size[0], size[1]);
            visitor.await(BANNER_IS_CLEAR);
        }

        visitor.press("Accept");
        expect(visitor.page.getByRole(AriaRole.DIALOG))
                .containsText(
                        Pattern.compile("Leave your rated game of Spades.*a bot plays your cards"));
        visitor.press("Stay");
        assertThat(friend.all(InviteEnded.class)).isEmpty();

        expect(visitor.press("Accept").role(AriaRole.DIALOG, "Leave your rated game of Spades?"))
                .containsText("counts toward your rating");
        visitor.audit("invite-leave-rated").press("Leave and accept");
        expect(visitor.heading("Start with any word")).isVisible();
    }

    @Test
    void friendsWithOneNameAreToldApartWhereverTheyAreListed() {
        Player ann = server.user("Ann");
        friendOf(ann, "Sam");
        Player other = friendOf(ann, "samira_k");
        new Http(server.uri())
                .send("PATCH", "/api/account", "{\"name\":\"Sam\"}", Http.bearer(other.session));
        Visitor phone = phone().signedInAs(ann).open("/friends");

        expect(phone.button("Invite Sam (@Sam)")).isVisible();
        expect(phone.button("Invite Sam (@samira_k)")).isVisible();
        other.ok(new InviteSend(newId(), ann.id(), "euchre", null));
        expect(region(phone, "Invites")).containsText("@samira_k");
        phone.audit("friends-namesakes").press("Decline");

        expect(phone.open("/games").field("Played with")).containsText("Sam (@samira_k)");
        phone.open("/leaderboard?game=spades");
        expect(phone.role(AriaRole.ROWHEADER, "Sam @Sam")).isVisible();
        expect(phone.role(AriaRole.ROWHEADER, "Sam @samira_k")).isVisible();
        expect(phone.role(AriaRole.COLUMNHEADER, "Other wins")).isVisible();
        phone.audit("leaderboard-namesakes");
    }

    @Test
    void aListThatFailedToLoadSaysSoAndCanBeTriedAgain() {
        console.allowRefusal(500, "/api/");
        Player ann = server.user("Ann");
        Player ben = friendOf(ann, "Ben");
        WordGames.win(ann, ben, 1);
        Visitor phone = phone().signedInAs(ann).refuseOnce("tables.watch");
        phone.page.route(
                "**/api/rooms",
                route -> route.fulfill(new Route.FulfillOptions().setStatus(500).setBody("""
                {"code": "internal_error", "message": "The server made a mistake."}""")));

        phone.open("/");
        expect(region(phone, "Public tables")).containsText("That didn't load");
        phone.audit("hub-failed");
        retry(region(phone, "Public tables"), "None just now");
        phone.page.unroute("**/api/rooms");
        retry(region(phone, "Your open tables"), "Wavelength");

        phone.failOnce("**/api/friends/" + ben.id()).open("/friends/" + ben.id());
        retry(phone.page.getByRole(AriaRole.MAIN), "1 game in all");
    }

    private static void retry(Locator list, String thenShown) {
        expect(list).containsText("The server made a mistake.");
        list.getByText("Try again").click();
        expect(list).containsText(thenShown);
    }

    @Test
    void aRightToLeftNameLeavesAToastInOrder() {
        Player ann = server.user("Ann");
        Player dana = server.guest("דנה").join(ann.create("spades", null));
        Visitor phone = phone().beside(ann);

        dana.ok(dana.saying("5 to go"));

        assertThat(phone.page.locator(".toast").evaluate("""
                toast => {
                  const text = toast.firstChild;
                  const left = letter => {
                    const range = document.createRange();
                    range.setStart(text, text.data.indexOf(letter));
                    range.setEnd(text, text.data.indexOf(letter) + 1);
                    return range.getBoundingClientRect().left;
                  };
                  return [..."g5:ד"].sort((one, other) => left(one) - left(other));
                }"""))
                .isEqualTo(List.of("ד", ":", "5", "g"));
    }

    @Test
    void aRightToLeftNameStaysBesideItsAvatar() {
        Player ann = server.user("Ann");
        friendOf(ann, "דנה");
        Visitor phone = phone().signedInAs(ann).open("/friends");
        Locator name = region(phone, "Your friends").locator("bdi").first();
        expect(name).hasText("דנה");

        assertThat(name.evaluate("""
                name => {
                  const letters = document.createRange();
                  letters.selectNodeContents(name);
                  return letters.getBoundingClientRect().left - name.getBoundingClientRect().left < 1;
                }""")).isEqualTo(true);
        phone.audit("friends-right-to-left");
    }

    @Test
    void unfriendingAndBlockingShowAtOnceOnBothSides() {
        Player first = server.user("Ann");
        Player second = friendOf(first, "Ben");
        Visitor ann = phone().signedInAs(first).open("/friends/" + second.id());
        Visitor ben = phone().signedInAs(second).open("/friends");
        expect(region(ben, "Your friends")).containsText("Ann");

        expect(ann.heading("No games together yet")).isVisible();
        ann.audit("friend-new");
        ann.choose("More about Ben", "Unfriend").press("Unfriend");
        expect(ben.heading("No friends yet")).isVisible();
        ben.fill("Username or email", "@ann").press("Find").press("Send request");
        expect(region(ann, "Requests")).containsText("Ben");
        ann.audit("friend-request");
        ann.choose("Reject or block Ben", "Block").press("Block");
        expect(region(ann, "Blocked")).containsText("Ben");
        expect(region(ben, "Requests")).isHidden();
        expect(region(ann.press("Unblock Ben"), "Blocked")).isHidden();
    }

    @Test
    void aHiddenTabHasTheDeviceTellOfAnInviteAndATurn() {
        Player host = server.user("Ann");
        Player friend = friendOf(host, "Ben");
        host.join(friend.create("wavelength", null));
        Visitor ann = laptopWithNotifications();
        ann.beside(host).page.evaluate("Object.defineProperty(document, 'hidden', {value: true})");
        ann.wake();
        host.close();
        eventually().until(() -> server.parlor().openSockets() == 2);
        // Chromium forgets a notification if the list is read while it is on its way to the screen.
        ann.page.evaluate("""
                () => {
                  const show = ServiceWorkerRegistration.prototype.showNotification;
                  window.shown = 0;
                  ServiceWorkerRegistration.prototype.showNotification = function (...notice) {
                    return show.apply(this, notice).then(() => { shown++; });
                  };
                }""");

        // This follows the page's word that it is hidden, on the same socket.
        ann.say("Back soon");
        friend.awaitMessage(ChatLine.class, any -> true);
        friend.start();
        friend.ok(new InviteSend(newId(), host.id(), "euchre", null));
        ann.await("shown === 2");
        assertThat(systemNotices(ann))
                .contains("Wavelength is starting", "Ben invites you to Euchre");
        // The third is that Ben became a friend.
        PlaywrightAssertions.assertThat(ann.page).hasTitle(Pattern.compile("^\\(3\\) Your turn"));

        ann.press("Decline");
        eventually()
                .pollInterval(Duration.ofMillis(100))
                .untilAsserted(
                        () -> assertThat(systemNotices(ann)).isEqualTo("Wavelength is starting"));
    }

    private static String systemNotices(Visitor visitor) {
        return (String) visitor.page.evaluate("""
                async () => {
                  const worker = await navigator.serviceWorker.getRegistration();
                  return (await worker?.getNotifications() ?? []).map(each => each.title).join();
                }""");
    }
}
