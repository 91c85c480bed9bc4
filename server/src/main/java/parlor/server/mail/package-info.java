/** Hands mail to the host's SMTP server. It may use {@code errors} and {@code http}. */
@NullMarked
package parlor.server.mail;

import org.jspecify.annotations.NullMarked;
