package parlor.server.mail;

import org.jspecify.annotations.Nullable;

/**
 * One plain-text mail.
 *
 * @param unsubscribeUrl where one POST stops further ones; null for a mail that was asked for
 */
public record Mail(
        String to, String subject, String text, @Nullable String unsubscribeUrl) {}
