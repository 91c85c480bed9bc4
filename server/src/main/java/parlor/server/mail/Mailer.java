package parlor.server.mail;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.IDNA;

import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;

import parlor.server.errors.StartupException;
import parlor.server.mail.MailSettings.Security;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Properties;
import java.util.stream.Stream;

import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;

/** Sends mail by SMTP, on a connection for each. It blocks, and any thread may call it. */
public final class Mailer {
    /** For connecting, and for each answer. */
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private static final IDNA DOMAINS = IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII);

    private final MailSettings settings;
    private final Properties properties = new Properties();

    /**
     * Connects to nothing yet. It throws a {@link StartupException} if the authorities cannot be
     * read.
     */
    public Mailer(MailSettings settings) {
        this.settings = settings;
        Security security = settings.security();
        set("ssl.enable", security == Security.TLS);
        set(
                "starttls.enable",
                security == Security.STARTTLS || security == Security.STARTTLS_IF_OFFERED);
        set("starttls.required", security == Security.STARTTLS);
        set("ssl.checkserveridentity", true);
        set("socketFactory.fallback", false);
        Stream.of("connectiontimeout", "timeout").forEach(name -> set(name, PATIENCE.toMillis()));
        // Otherwise the library looks up this machine's name, and puts it and the user's in each
        // mail.
        set("localhost", settings.from().getAddress().replaceFirst(".*@", ""));
        properties.put("mail.from", settings.from().getAddress());
        if (settings.authorities() != null) {
            properties.put("mail.smtp.ssl.socketFactory", trusting(settings.authorities()));
        }
    }

    private void set(String name, Object value) {
        properties.put("mail.smtp." + name, value.toString());
    }

    private static SSLSocketFactory trusting(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            var store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry(String.valueOf(store.size()), certificate);
            }
            var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(store);
            var context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context.getSocketFactory();
        } catch (IOException | GeneralSecurityException failure) {
            throw new StartupException(
                    "Cannot read certificates from " + file + ", which --smtp-url names as its ca");
        }
    }

    public void send(Mail mail) throws MailException {
        String to = withAsciiDomain(mail.to());
        var own = (Properties) properties.clone();
        // Only for an address that needs it, since it also changes how the subject is written.
        own.put("mail.mime.allowutf8", String.valueOf(!US_ASCII.newEncoder().canEncode(to)));
        Session session = Session.getInstance(own);
        try (Transport transport = session.getTransport("smtp")) {
            MimeMessage message = compose(session, to, mail);
            transport.connect(
                    settings.host(), settings.port(), settings.user(), settings.password());
            transport.sendMessage(message, message.getAllRecipients());
        } catch (MessagingException failure) {
            throw MailFaults.explain(failure, settings, to);
        }
    }

    private static String withAsciiDomain(String address) {
        int domain = address.lastIndexOf('@') + 1;
        return address.substring(0, domain)
                + DOMAINS.nameToASCII(
                        address.substring(domain), new StringBuilder(), new IDNA.Info());
    }

    private MimeMessage compose(Session session, String to, Mail mail) throws MessagingException {
        var recipient = new InternetAddress(to, true);
        if (recipient.isGroup() || !recipient.getAddress().equals(to)) {
            // The library has found another address within what was typed.
            throw new jakarta.mail.internet.AddressException("Not one plain address");
        }
        var message = new MimeMessage(session);
        message.setFrom(settings.from());
        message.setRecipient(Message.RecipientType.TO, recipient);
        message.setSubject(mail.subject(), UTF_8.name());
        message.setText(mail.text(), UTF_8.name());
        message.setHeader("Auto-Submitted", "auto-generated");
        if (mail.unsubscribeUrl() != null) {
            message.setHeader("List-Unsubscribe", "<" + mail.unsubscribeUrl() + ">");
            message.setHeader("List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
        }
        message.saveChanges();
        return message;
    }
}
