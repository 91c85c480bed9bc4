package parlor.server.accounts;

import parlor.server.text.Text;

/**
 * What a typed username or email address is looked up by.
 *
 * @param emailKey as the address is spelt, which tells apart older accounts that share a normal
 *     form
 */
public record LoginKeys(String usernameKey, String emailForm, String emailKey) {
    /** The condition on {@code account}, with these keys bound. */
    static final String MATCHES =
            "(username_key = :usernameKey OR email_form = :emailForm OR email_key = :emailKey)";

    /** Whoever has that very spelling, and then the oldest account. */
    static final String BEST_FIRST =
            " ORDER BY (username_key = :usernameKey OR email_key = :emailKey) DESC, created_at, id";

    static LoginKeys of(String typed) {
        return new LoginKeys(
                Usernames.key(typed), EmailAddresses.normalForm(typed), Text.caselessKey(typed));
    }

    /** The same for all spellings that reach one account by its username, or by its address. */
    String subject() {
        return (usernameKey.contains("@") ? emailForm : usernameKey).replaceAll("(?U)\\s", "");
    }
}
