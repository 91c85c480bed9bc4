package parlor.protocol;

import org.jspecify.annotations.Nullable;

/**
 * Someone on one of the user's lists.
 *
 * @param username given if it is not also their display name
 */
public record Contact(
        User user, Relation relation, @Nullable String username) {}
