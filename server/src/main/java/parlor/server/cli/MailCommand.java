package parlor.server.cli;

import parlor.server.accounts.EmailAddresses;
import parlor.server.errors.Refusal;
import parlor.server.errors.StartupException;
import parlor.server.mail.Mail;
import parlor.server.mail.MailException;
import parlor.server.mail.MailSettings;
import parlor.server.mail.Mailer;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Helps a host to set mail up. */
@Command(name = "mail", description = "Check the settings for mail.")
@SuppressWarnings("NullAway.Init")
final class MailCommand {
    @Spec
    private CommandSpec spec;

    @Command(
            name = "test",
            description = "Send one mail as the server would, and say what is wrong if that fails.")
    void test(
            @Parameters(paramLabel = "ADDRESS", description = "Where to send it.") String address,
            @Mixin MailOptions options) {
        MailSettings settings = options.settings();
        if (settings == null) {
            throw new StartupException(
                    "Give --smtp-url and --mail-from, or PARLOR_SMTP_URL and PARLOR_MAIL_FROM, as the server has them.");
        }
        try {
            new Mailer(settings)
                    .send(new Mail(
                            EmailAddresses.check(address),
                            "A test from Parlor",
                            "Mail from your Parlor server arrives.\n",
                            null));
        } catch (MailException | Refusal failure) {
            throw new StartupException(Terminal.text(String.valueOf(failure.getMessage())));
        }
        spec.commandLine()
                .getOut()
                .println(
                        "The mail server at " + settings + " took a mail for "
                                + Terminal.text(address)
                                + ". If it does not arrive, look among spam, and check SPF and DKIM for the domain of --mail-from.");
    }
}
