package parlor.server.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.server.cli.Host;
import parlor.server.deploy.TestCertificate;
import parlor.server.testing.MailServer;
import parlor.server.testing.Ports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** {@code parlor mail test}, against a mail server with each fault that hosts meet. */
class MailCommandTest {
    private static final MailServer MAILBOX = new MailServer().start();
    private static TestCertificate certificate;
    private static StartTlsFront front;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        certificate = TestCertificate.makeIn(folder);
        front = new StartTlsFront(certificate, MAILBOX.port);
        MAILBOX.greenMail.setUser("games@example.org", "games@example.org", "p@ss: 100%+");
    }

    @AfterAll
    static void stop() throws IOException {
        front.close();
        MAILBOX.close();
    }

    private static Object[] test(String address, String url) {
        return new Object[] {
            "mail",
            "test",
            address,
            "--smtp-url",
            url,
            "--mail-from",
            "Spëlavond <games@example.org>"
        };
    }

    private static String secured(String login, String host) {
        return "smtp://" + login + host + ":" + front.port() + "?ca=" + certificate.certificate();
    }

    @Test
    void aMailGoesOverStartTlsWithAPasswordAsItIsPasted() {
        assertThat(new Host(Map.of())
                        .ok(test(
                                " <Zoe@bücher.example> ",
                                secured("games@example.org:p@ss: 100%25+@", "localhost"))))
                .contains("took a mail");

        var mail = MAILBOX.await("Zoe@xn--bcher-kva.example", "A test from Parlor");
        assertThat(MailServer.header(mail, "From"))
                .isEqualTo("=?UTF-8?Q?Sp=C3=ABlavond?= <games@example.org>");
        assertThat(MailServer.header(mail, "Message-ID")).endsWith("@example.org>");
    }

    @Test
    void eachFaultIsNamedAndNoMailGoes() {
        Map.of(
                        "smtp://localhost:" + front.port(),
                        "not from a trusted authority",
                        secured("", "127.0.0.1"),
                        "a certificate for another name",
                        secured("games@example.org:hunter2@", "localhost"),
                        "refused the user and password",
                        "smtp://127.0.0.1:" + Ports.unused(),
                        "Cannot connect",
                        "smtps://127.0.0.1:" + MAILBOX.port,
                        "does not speak TLS from the start",
                        "smtp://localhost?ca=missing.pem",
                        "Cannot read certificates from missing.pem",
                        "http://me:hunter2@localhost",
                        "must look like smtp://",
                        "smtp://me:hunter2@mail.example.org?starttls=off",
                        "with no password",
                        "smtp://me:hunter2%@localhost",
                        "%25")
                .forEach((url, cause) -> assertThat(
                                new Host(Map.of()).refused(test("ann@example.com", url)))
                        .contains(cause)
                        .doesNotContain("hunter2"));
        assertThat(MAILBOX.mails("ann@example.com", "")).isEmpty();
    }

    @Test
    void aServerElsewhereMustOfferStartTls() {
        MailSettings remote = MailSettings.of("smtp://mail.example.org", "games@example.org");
        var onLoopback = new MailSettings(
                "127.0.0.1", MAILBOX.port, remote.security(), null, null, null, remote.from());

        assertThatThrownBy(() -> new Mailer(onLoopback)
                        .send(new Mail("ann@example.com", "Hello", "Hello", null)))
                .hasMessageContaining("does not offer STARTTLS");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a,eve@example.com",
                "team:eve@example.com;",
                "(a)eve@example.com",
                "a<eve@example.com>"
            })
    void anAddressThatHidesAnotherGetsNothing(String address) {
        var mailer = new Mailer(MailSettings.of(MAILBOX.url(), "games@example.org"));

        assertThatThrownBy(() -> mailer.send(new Mail(address, "Hello", "Hello", null)))
                .isInstanceOfSatisfying(
                        MailException.class,
                        failure -> assertThat(failure.isPermanent()).isTrue());
    }
}
