package parlor.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.server.testing.CardTable;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Setting a table up, getting in, and what people and hosts can do there. */
class RoomBrowserTest extends BrowserScenario {
    @BeforeEach
    void start() {
        server.start();
    }

    @Test
    void setUpRemembersTheLastRulesAndRefusesABadOneBesideItsField() {
        Visitor host = phone().setUp("Spades", "South");
        expect(host.button("Create table")).isVisible();
        // The button stays in view, and lies over whatever has yet to be scrolled to.
        host.page.evaluate("scrollTo(0, document.documentElement.scrollHeight)");
        host.audit("setup");
        host.text("House rules").click();
        host.page.getByLabel("Play to, from").fill("5");
        host.text("House rules").click();
        host.press("Create table");
        expect(host.page.getByLabel("Play to, from")).isFocused();
        expect(host.page.getByLabel("Play to, from"))
                .hasAccessibleDescription("Choose a whole number from 100 to 1000.");
        // Anywhere else, the sticky button lies over whichever rule is passing beneath it.
        host.page.evaluate("scrollTo(0, document.documentElement.scrollHeight)");
        host.audit("setup-refused");

        host.page.getByLabel("Play to, from").fill("250");
        host.page
                .getByRole(AriaRole.SWITCH, new Page.GetByRoleOptions().setName("Jokers"))
                .check();
        host.press("Create table").choose("Table menu", "Rules in force");
        expect(host.page.locator(".house-rule")).hasText(new String[] {"250", "On"});
        host.audit("rules-in-force")
                .press("Close")
                .choose("Table menu", "Invite")
                .audit("invite");

        host.open("/new/spades");
        expect(host.page.locator("summary").first()).containsText("250 · Jokers and deuces");
    }

    @Test
    void someoneWhoseNameImitatesIsSentToSettings() {
        String code = server.guest("Sally").create("euchre", Map.of());
        Visitor mimic = phone().signedInAs(server.guest("SaIly")).open("/r/" + code);

        expect(mimic.text("too much like that of Sally")).isVisible();
        mimic.role(AriaRole.LINK, "Open Settings").click();
        expect(mimic.heading("Settings")).isVisible();
    }

    @Test
    void peoplePickSeatsAndTheHostSeatsBots() {
        Player south = server.guest("South");
        String code = south.create("euchre", Map.of());
        Visitor host = laptop().beside(south);
        Visitor friend = phone().signedInAs(server.guest("North")).open("/");
        friend.press("I have a code")
                .fill("Table code", code.toLowerCase(Locale.ROOT).replaceFirst("...", "$0-"))
                .press("Join");

        friend.role(AriaRole.GROUP, "Seat 3").getByText("Sit").click();
        expect(host.role(AriaRole.GROUP, "Seat 3")).containsText("NorthPartner");
        host.role(AriaRole.GROUP, "Seat 2").getByLabel("Add a bot").click();
        expect(friend.role(AriaRole.GROUP, "Seat 2")).containsText("Bot");
        host.audit("lobby");

        friend.press("Just watch");
        expect(host.role(AriaRole.GROUP, "Seat 3")).containsText("Free seat");
        friend.page.reload();
        expect(friend.role(AriaRole.GROUP, "Seat 3")).containsText("Free seat");
    }

    @Test
    void aLockedFullTableAsksForItsPasswordAndThenOffersWatching() {
        CardTable table = CardTable.spades(server, Map.of());
        Visitor host = laptop().beside(table.seat(0));
        host.choose("Table menu", "Who may join")
                .fill("Table password", "trumps")
                .press("Set password");
        expect(host.button("Remove the password")).isVisible();
        host.audit("who-may-join");

        Visitor watcher = phone().followLink(table.seat(0).info().link(), "Watcher");
        watcher.fill("Table password", "bowers").press("Join the table");
        expect(watcher.field("Table password"))
                .hasAccessibleDescription(Pattern.compile("not this table's"));
        watcher.audit("wrong-password");
        watcher.fill("Table password", "trumps").press("Join the table").press("Watch the game");
        expect(watcher.seat("South")).isVisible();
        expect(watcher.hand()).hasCount(0);

        host.press("Close")
                .choose("Table menu", "People")
                .press("Options for Watcher")
                .press("Remove Watcher")
                .press("Remove");
        expect(watcher.text("The host removed you")).isVisible();
    }

    @Test
    void theHostHandsASeatToItsOwnerOnAnotherDevice() {
        CardTable table = CardTable.spades(server, Map.of());
        table.seat(1).close();
        Visitor again = phone().followLink(table.seat(0).info().link(), "New phone")
                .press("Watch the game");

        laptop().beside(table.seat(0))
                .choose("Table menu", "People")
                .press("Give New phone the seat of West");

        expect(again.hand()).hasCount(13);
    }

    @Test
    void anIdlePlayerIsNudgedThenSkippedAndComesBack() {
        CardTable table = spadesAtSouthsTurn();
        Visitor south = phone().withFakeClock().beside(table.seat(0));
        Visitor west = phone().beside(table.seat(1));
        south.stopClock(Duration.ofMinutes(1));

        server.time.advance(Duration.ofSeconds(61));
        west.press("Nudge");
        expect(south.text("West nudged you")).isVisible();
        server.time.advance(Duration.ofSeconds(30));
        west.press("Let a bot play");
        expect(west.seat("South")).containsText("Bot playing");
        south.press("I'm back");

        expect(west.seat("South")).not().containsText("Bot playing");
    }

    @Test
    void leavingMidGameAsksFirstAndLeavesABotInTheSeat() {
        CardTable table = CardTable.spades(server, Map.of());
        Visitor west = phone().beside(table.seat(1))
                .choose("Table menu", "Leave table")
                .press("Leave");

        expect(west.text("Tables you sit down at wait for you here")).isVisible();
        assertThat(table.seat(0).caughtUp().info().seats().get(1).bot()).isNotNull();
    }

    @Test
    void whatPeopleTypeStaysText() {
        String name = "<b>West</b>";
        String words = "<img src=x onerror=alert(1)> &amp; 🃏";
        Player south = server.guest("South");
        south.create("spades", Map.of());
        Visitor host = laptop().beside(south);

        phone().followLink(south.info().link(), name).openChat().say(words);

        expect(host.role(AriaRole.GROUP, "Seat 2")).containsText(name);
        expect(host.chat()).containsText(name + words);
        host.page.reload();
        expect(host.chat()).containsText(name + words);
        expect(host.chat().locator("img, b")).hasCount(0);
    }
}
