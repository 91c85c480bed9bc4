package parlor.server.settings;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.Contact;
import parlor.protocol.Relation;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.http.Account;
import parlor.protocol.http.AppearanceForm;
import parlor.protocol.http.BoardEntry;
import parlor.protocol.http.CurrentPasswordForm;
import parlor.protocol.http.EmailForm;
import parlor.protocol.http.PasswordForm;
import parlor.protocol.http.Profile;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage.AccountChanged;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.InviteReceived;
import parlor.protocol.server.Spectator;
import parlor.server.limits.Rate;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Records;
import parlor.server.testing.WordGames;

import java.util.List;

/** Changing one's name, avatar, email address and password. */
class SettingsTest extends SettingsFixture {
    private Http.Reply appear(Player as, String name, String avatar) {
        return call(as, "PATCH", "/api/account", new AppearanceForm(name, avatar));
    }

    private Http.Reply changePassword(Player as, String current, String next, String again) {
        return call(as, "PUT", "/api/account/password", new PasswordForm(current, next, again));
    }

    private Http.Reply changeEmail(Player as, String email, String password) {
        return call(as, "PUT", "/api/account/email", new EmailForm(email, password));
    }

    @Test
    void aNewNameAndAvatarShowEverywhereAndTheUsernameStays() {
        WordGames.win(ann, ben, 1);
        ann.ok(ann.saying("before"));
        Player otherDevice = server.connect(signIn(username(ann), PASSWORD).session());
        var renamed = new User(ann.id(), "Zoë <3", "cat-teal");

        assertThat(appear(ann, "  Zoe\u0308   <3 ", "Cat-Teal").as(Account.class))
                .extracting(Account::user, Account::username)
                .containsExactly(renamed, username(ann));

        otherDevice.awaitMessage(AccountChanged.class, news -> news.user().equals(renamed));
        awaitContacts(ben, new Contact(renamed, Relation.FRIEND, username(ann)));
        SeatInfo seat = ben.awaitInfo(info -> renamed.equals(info.seats().get(0).user()))
                .seats()
                .get(0);
        assertThat(seat.playedBy()).isEqualTo(renamed);
        assertThat(ben.log().chat()).extracting(ChatLine::from).containsExactly(renamed);
        otherDevice.ok(new InviteSend(newId(), ben.id(), "spades", null));
        ben.awaitMessage(InviteReceived.class, invite -> invite.from().equals(renamed));
        otherDevice.create("spades", null);
        assertThat(otherDevice.info().seats().get(0).user()).isEqualTo(renamed);

        var bens = new Records(http, ben);
        assertThat(bens.games("").get(0).seats().get(0).user()).isEqualTo(renamed);
        assertThat(bens.board("wavelength").items())
                .extracting(BoardEntry::user)
                .contains(renamed);
        assertThat(http.get("/api/profiles/" + ann.id()).as(Profile.class))
                .extracting(Profile::user, Profile::username)
                .containsExactly(renamed, username(ann));
        assertThat(signIn(username(ann), PASSWORD).session().user()).isEqualTo(renamed);
        signIn(renamed.name(), PASSWORD).error(401, "wrong_login");

        server.restart();
        assertThat(ben.resumed().info().seats().get(0).user()).isEqualTo(renamed);
        assertThat(appear(ann, null, "").as(Account.class).user())
                .isEqualTo(new User(ann.id(), renamed.name()));
    }

    @Test
    void aGuestWhoIsWatchingCanChangeTooButNotPassForAPlayer() {
        Player guest = server.guest("Sam").watch(ann.create("spades", null));

        appear(guest, username(ann), "dice-gold");

        var shown = new User(guest.id(), username(ann) + " 2", "dice-gold");
        ann.awaitInfo(
                info -> info.spectators().equals(List.of(new Spectator(shown, true, null, null))));
        changeEmail(guest, "sam@example.com", "x").error(403, "account_required");
        changePassword(guest, "x", "a new password", null).error(403, "account_required");
        assertThat(call(
                                guest,
                                "POST",
                                "/api/users",
                                new RegisterForm(
                                        "Samuel", "samuel@example.com", PASSWORD, null, null))
                        .session()
                        .user())
                .isEqualTo(new User(guest.id(), "Samuel", "dice-gold"));
    }

    @Test
    void aBadNameOrAvatarChangesNothing() {
        assertThat(appear(ann, " ", "cat-tartan").error(400, "invalid_form").fields())
                .containsOnlyKeys("name", "avatar");
        assertThat(appear(ann, "x".repeat(25), "cat-red")
                        .error(400, "invalid_form")
                        .message())
                .contains("24");
        assertThat(get(ann, "/api/account").as(Account.class).user()).isEqualTo(ann.session.user());
        http.send("PATCH", "/api/account", "{}").error(401, "signed_out");
    }

    @Test
    void aNewEmailAddressNeedsThePasswordAndReplacesTheOld() {
        assertThat(changeEmail(ann, "nope", "").error(400, "invalid_form").fields())
                .containsOnlyKeys("email", "currentPassword");
        changeEmail(ann, "new@example.org", "a guess").error(403, "wrong_password");
        changeEmail(ann, username(ben) + "@EXAMPLE.com", PASSWORD).error(409, "taken");

        assertThat(changeEmail(ann, " New@example.org ", PASSWORD)
                        .as(Account.class)
                        .email())
                .isEqualTo("New@example.org");

        assertThat(signIn("new@example.org", PASSWORD).session().user().id()).isEqualTo(ann.id());
        signIn(username(ann) + "@example.com", PASSWORD).error(401, "wrong_login");
    }

    @Test
    void aNewPasswordSignsOutEveryOtherDevice() {
        Player otherDevice = server.connect(signIn(username(ann), PASSWORD).session());
        assertThat(changePassword(ann, PASSWORD, "short", "other")
                        .error(400, "invalid_form")
                        .fields())
                .containsOnlyKeys("password", "passwordConfirmation");
        changePassword(ann, "a guess", "battery staple", null).error(403, "wrong_password");
        assertThat(get(otherDevice, "/api/account").status()).isEqualTo(200);

        assertThat(changePassword(ann, PASSWORD, "battery staple", "battery staple")
                        .status())
                .isEqualTo(204);

        assertThat(otherDevice.awaitClose()).isEqualTo(4401);
        get(otherDevice, "/api/account").error(401, "signed_out");
        assertThat(ann.create("spades", null)).isNotEmpty();
        assertThat(get(ann, "/api/account").status()).isEqualTo(200);
        signIn(username(ann), PASSWORD).error(401, "wrong_login");
        signIn(username(ann), "battery staple").session();
    }

    @Test
    void triesOfTheCurrentPasswordShareOneLimit() {
        for (int i = 0; i < Rate.PASSWORD_CHECKS.burst(); i++) {
            changeEmail(ann, "other@example.org", "guess " + i).error(403, "wrong_password");
        }
        changePassword(ann, PASSWORD, "battery staple", null).error(429, "rate_limited");
        call(ann, "DELETE", "/api/account", new CurrentPasswordForm(PASSWORD))
                .error(429, "rate_limited");
    }
}
