package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;

/**
 * An address from which nobody can sign up for now. The address itself is never shown.
 *
 * @param user whose ban it came with; absent once their account is gone
 */
public record AddressHold(String id, @Nullable User user, long until) {}
