package parlor.server.testing;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** GreenMail on loopback, and what it has been sent. */
public final class MailServer implements AutoCloseable {
    public final int port = Ports.unused();
    public final GreenMail greenMail = new GreenMail(new ServerSetup(port, "127.0.0.1", "smtp"));

    public MailServer start() {
        greenMail.start();
        return this;
    }

    public String url() {
        return "smtp://127.0.0.1:" + port;
    }

    /** Those for this address whose subject has these words, oldest first. */
    public List<MimeMessage> mails(String to, String subject) {
        return Stream.of(greenMail.getReceivedMessages())
                .filter(mail -> header(mail, "To").equalsIgnoreCase(to)
                        && header(mail, "Subject").contains(subject))
                .toList();
    }

    public MimeMessage await(String to, String subject) {
        return Eventually.eventually()
                .until(() -> mails(to, subject), found -> !found.isEmpty())
                .get(0);
    }

    public static String header(MimeMessage mail, String name) {
        try {
            return name.equals("Subject") ? mail.getSubject() : mail.getHeader(name, ",");
        } catch (MessagingException failure) {
            throw new AssertionError(failure);
        }
    }

    public static String linkIn(MimeMessage mail) {
        try {
            return mail.getContent()
                    .toString()
                    .lines()
                    .filter(line -> line.startsWith("http"))
                    .findFirst()
                    .orElseThrow();
        } catch (MessagingException | IOException failure) {
            throw new AssertionError(failure);
        }
    }

    @Override
    public void close() {
        greenMail.stop();
    }
}
