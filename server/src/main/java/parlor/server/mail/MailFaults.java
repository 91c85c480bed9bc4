package parlor.server.mail;

import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.AddressException;

import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.eclipse.angus.mail.smtp.SMTPSendFailedException;
import org.eclipse.angus.mail.util.MailConnectException;

import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertificateException;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

import javax.net.ssl.SSLException;

/** Turns the library's exceptions into what is wrong, and what a host can do about it. */
final class MailFaults {
    private MailFaults() {}

    static MailException explain(
            MessagingException failure, MailSettings server, String recipient) {
        List<Throwable> causes = Stream.<Throwable>iterate(
                        failure, Objects::nonNull, Throwable::getCause)
                .toList();
        Throwable root = causes.get(causes.size() - 1);
        String said = String.valueOf(root.getMessage())
                .replace(recipient, "the recipient")
                .replaceAll("\\p{Cntrl}+", " ")
                .strip();
        if (failure instanceof AddressException) {
            return new MailException("That is not an address that mail can be sent to.", true);
        } else if (root instanceof SMTPAddressFailedException refused) {
            return new MailException(
                    "The mail server refused the recipient: " + said
                            + (server.user() == null
                                    ? ". It may need a user and password in --smtp-url."
                                    : ""),
                    refused.getReturnCode() / 100 == 5);
        }
        return new MailException(problem(causes, server, said), false);
    }

    private static String problem(List<Throwable> causes, MailSettings server, String said) {
        Predicate<Class<?>> has = kind -> causes.stream().anyMatch(kind::isInstance);
        String subject = "The mail server at " + server;
        if (has.test(UnknownHostException.class)) {
            return "There is no host named " + server.host() + ". Check --smtp-url.";
        } else if (has.test(CertPathBuilderException.class)
                || has.test(CertPathValidatorException.class)) {
            return subject
                    + " has a certificate that has expired or is not from a trusted authority. For a private authority, end --smtp-url in ?ca=FILE.";
        } else if (has.test(CertificateException.class) || said.contains("verify identity")) {
            return subject
                    + " has a certificate for another name. Put the name that it has in --smtp-url.";
        } else if (has.test(AuthenticationFailedException.class)) {
            return subject + " refused the user and password in --smtp-url: " + said;
        } else if (has.test(MailConnectException.class)) {
            return "Cannot connect to the mail server at " + server + ": " + said
                    + ". Check the port, and that no firewall blocks it.";
        } else if (said.contains("STARTTLS is required")) {
            return subject
                    + " does not offer STARTTLS. Try smtps:// and port 465, or for a relay on your own network end --smtp-url in ?starttls=off.";
        } else if (has.test(SocketTimeoutException.class)) {
            return subject
                    + " did not answer. If that port speaks TLS from the start, begin --smtp-url with smtps://.";
        } else if (has.test(SSLException.class) && server.security() == MailSettings.Security.TLS) {
            return subject
                    + " does not speak TLS from the start. Try smtp://, which uses STARTTLS.";
        } else if (has.test(SMTPSendFailedException.class)) {
            return subject + " refused the mail: " + said
                    + ". Check that it lets this user send as --mail-from.";
        }
        return subject + " did not take the mail: " + said;
    }
}
