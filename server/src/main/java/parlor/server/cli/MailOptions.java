package parlor.server.cli;

import org.jspecify.annotations.Nullable;

import parlor.server.mail.MailSettings;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that have Parlor send mail. */
@SuppressWarnings("NullAway.Init")
final class MailOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--smtp-url",
            paramLabel = "URL",
            description =
                    "The mail server, as smtp://user:password@host:587 or smtps://... (default: no mail is sent).")
    private @Nullable String smtpUrl;

    @Option(names = "--mail-from", paramLabel = "ADDRESS", description = "Whom mail is from.")
    private @Nullable String from;

    /** Null if neither is given. */
    @Nullable
    MailSettings settings() {
        if (smtpUrl == null && from == null) {
            return null;
        } else if (smtpUrl == null || from == null) {
            throw new ParameterException(
                    spec.commandLine(), "Mail needs both --smtp-url and --mail-from");
        }
        try {
            return MailSettings.of(smtpUrl, from);
        } catch (IllegalArgumentException mistake) {
            throw new ParameterException(spec.commandLine(), mistake.getMessage());
        }
    }
}
