package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;

import org.jspecify.annotations.Nullable;

/**
 * A person or a bot account, as others see them.
 *
 * @param name their display name, which need not be unique
 * @param avatar a symbol and a colour, such as {@code cat-teal}; absent until they choose one
 * @param bot true for an account that a program plays from, and otherwise absent
 */
public record User(
        String id,
        String name,
        @Nullable String avatar,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean bot) {
    /** A person who has chosen no avatar. */
    public User(String id, String name) {
        this(id, name, null);
    }

    /** A person. */
    public User(String id, String name, @Nullable String avatar) {
        this(id, name, avatar, null);
    }

    public boolean automated() {
        return Boolean.TRUE.equals(bot);
    }

    public User withId(String other) {
        return new User(other, name, avatar, bot);
    }

    public User withName(String other) {
        return new User(id, other, avatar, bot);
    }
}
