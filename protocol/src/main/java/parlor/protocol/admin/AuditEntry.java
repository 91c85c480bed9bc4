package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

/**
 * One line of the audit log, with the names as they were then.
 *
 * @param by absent for the command line
 * @param subject the name of the person, the table or the pack
 */
public record AuditEntry(
        long number,
        long at,
        @Nullable String by,
        AuditAction action,
        @Nullable String subject,
        @Nullable String detail) {}
