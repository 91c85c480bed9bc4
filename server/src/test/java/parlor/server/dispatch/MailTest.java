package parlor.server.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.mail.internet.MimeMessage;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.http.Account;
import parlor.protocol.http.EmailForm;
import parlor.protocol.http.FriendForm;
import parlor.protocol.http.LoginForm;
import parlor.protocol.http.NoticeIds;
import parlor.protocol.http.NoticeSettings;
import parlor.protocol.http.PasswordResetForm;
import parlor.protocol.http.TokenForm;
import parlor.server.testing.Http;
import parlor.server.testing.MailServer;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.net.URI;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Resets, confirmations and notices by mail. */
class MailTest extends NoticeFixture {
    private static final String SITE = "https://games.example.org";

    /** Set by {@link #prepare}, which runs before any initializer here would. */
    private MailServer mailbox;

    @Override
    protected TestServer prepare(TestServer plain) {
        mailbox = new MailServer().start();
        return plain.withMail(mailbox.url()).withPublicUrl(SITE).withTrustedProxy("127.0.0.1");
    }

    @AfterEach
    void stopMail() {
        mailbox.close();
    }

    private static TokenForm tokenIn(MimeMessage mail) {
        return new TokenForm(URI.create(MailServer.linkIn(mail)).getFragment());
    }

    private Http.Reply askForReset(String login) {
        return http.post(
                "/api/password-resets/mail",
                new LoginForm(login),
                "X-Forwarded-Host",
                "elsewhere.example");
    }

    private void confirm(String address) {
        assertThat(http.post("/api/email-confirmations", tokenIn(mailbox.await(address, "Confirm")))
                        .status())
                .isEqualTo(200);
    }

    @Test
    void aResetLinkHasTheConfiguredAddressOutlastsAScannerAndWorksOnce() {
        askForReset(" BEN@example.com ");
        MimeMessage mail = mailbox.await("Ben@example.com", "password");
        assertThat(MailServer.linkIn(mail)).startsWith(SITE + "/reset#");
        http.get("/reset");
        assertThat(http.post("/api/password-resets/check", tokenIn(mail)).status())
                .isEqualTo(200);

        var form = new PasswordResetForm(tokenIn(mail).token(), "another horse", null);
        assertThat(http.post("/api/password-resets", form).session().user().id())
                .isEqualTo(ben.id());
        http.post("/api/password-resets", form).error(410, "link_gone");
    }

    @Test
    void aHundredRequestsAndAnUnknownAddressGetOneAnswerAndAFewMails() {
        for (int i = 0; i < 100; i++) {
            for (String login :
                    List.of(i % 2 == 0 ? "Ben" : "ben@example.com", "nobody@example.com")) {
                assertThat(askForReset(login))
                        .returns(204, Http.Reply::status)
                        .returns("", Http.Reply::text);
            }
            server.awaitNoticesSent();
        }

        List<MimeMessage> mails = mailbox.mails("Ben@example.com", "password");
        assertThat(mails).hasSize(3);
        assertThat(http.post("/api/password-resets/check", tokenIn(mails.get(2)))
                        .status())
                .isEqualTo(200);
        assertThat(mailbox.mails("nobody@example.com", "")).isEmpty();
    }

    @Test
    void onlyAConfirmedAddressFindsAFriendAndANewAddressVoidsAllLinks() {
        Player cleo = server.user("Cleo");
        Supplier<Integer> lookUp =
                () -> call(cleo, "POST", "/api/friends/lookup", new FriendForm("ben@example.com"))
                        .status();
        TokenForm confirmation = tokenIn(mailbox.await("Ben@example.com", "Confirm"));
        assertThat(http.post("/api/email-confirmations/check", confirmation).text())
                .contains("Ben");
        assertThat(lookUp.get()).isEqualTo(404);
        assertThat(call(cleo, "POST", "/api/friends/lookup", new FriendForm("ben"))
                        .status())
                .isEqualTo(200);
        confirm("Ben@example.com");
        assertThat(lookUp.get()).isEqualTo(200);
        askForReset("Ben");
        TokenForm reset = tokenIn(mailbox.await("Ben@example.com", "password"));

        assertThat(call(
                                ben,
                                "PUT",
                                "/api/account/email",
                                new EmailForm("new@example.com", "correct horse"))
                        .as(Account.class)
                        .emailConfirmed())
                .isNull();
        http.post("/api/email-confirmations", confirmation).error(410, "link_gone");
        http.post("/api/password-resets/check", reset).error(410, "link_gone");
        confirm("new@example.com");
        assertThat(call(ben, "GET", "/api/account", "").as(Account.class).emailConfirmed())
                .isTrue();
    }

    @Test
    void aNoticeIsMailedToAConfirmedAddressThatAskedUntilOnePostStopsThat() {
        prefer(ben, new NoticeSettings(List.of(), null, null, "UTC", true));
        call(ann, "PATCH", "/api/account", "{\"name\":\"Änn <b>\"}");
        disconnect(ben);
        server.awaitNoticesSent();
        Consumer<String> inviteTo = game -> {
            invite(ann, ben, game, null);
            awaitPutOff(0, Dispatcher.MAIL_DELAY);
            server.time.advance(Dispatcher.MAIL_DELAY);
            sweepUntil(() -> server.count("dispatch") == 0);
        };
        inviteTo.accept("spades");
        confirm("Ben@example.com");
        inviteTo.accept("euchre");

        assertThat(mailbox.mails("Ben@example.com", "invites"))
                .map(mail -> MailServer.header(mail, "Subject"))
                .containsExactly("Änn <b> invites you to Euchre");
        MimeMessage mail = mailbox.await("Ben@example.com", "invites");
        assertThat(MailServer.linkIn(mail)).startsWith(SITE + "/invites/");
        assertThat(MailServer.header(mail, "List-Unsubscribe-Post"))
                .isEqualTo("List-Unsubscribe=One-Click");
        String path = MailServer.header(mail, "List-Unsubscribe").replaceAll("<" + SITE + "|>", "");
        assertThat(http.get(path).status()).isEqualTo(200);
        assertThat(server.count("notice_setting WHERE by_mail")).isOne();
        assertThat(http.post(
                                path,
                                "List-Unsubscribe=One-Click",
                                "Content-Type",
                                "application/x-www-form-urlencoded")
                        .status())
                .isEqualTo(204);
        invite(ann, ben, "wavelength", null);
        server.awaitNoticesSent();
        assertThat(server.count("dispatch")).isZero();
    }

    @Test
    void aNoticeThatAnOpenPageShowedIsMailedUnlessItIsRead() {
        confirm("Ben@example.com");
        prefer(ben, new NoticeSettings(List.of(), null, null, "UTC", true));
        server.awaitNoticesSent();
        for (String[] each : new String[][] {{"spades", "read"}, {"euchre", "shown"}}) {
            invite(ann, ben, each[0], null);
            call(
                    ben,
                    "POST",
                    "/api/notices/" + each[1],
                    new NoticeIds(List.of(inboxOf(ben).get(0).id())));
            server.time.advance(Dispatcher.MAIL_DELAY);
            sweepUntil(() -> server.count("dispatch") == 0);
        }

        assertThat(mailbox.mails("Ben@example.com", "invites"))
                .map(mail -> MailServer.header(mail, "Subject"))
                .containsExactly("Ann invites you to Euchre");
    }

    @Test
    void aMailWaitsThroughAnOutageOfItsServerAndARestart() {
        server.awaitNoticesSent();
        mailbox.close();
        askForReset("Ben");
        awaitPutOff(1, Dispatcher.RETRIES.get(0));
        server.restart();
        mailbox.start();

        sweepUntil(() -> !mailbox.mails("Ben@example.com", "password").isEmpty());
    }
}
