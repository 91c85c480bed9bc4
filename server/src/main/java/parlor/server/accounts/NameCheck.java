package parlor.server.accounts;

import org.jdbi.v3.core.Jdbi;

import parlor.server.errors.Refusal;
import parlor.server.text.Names;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Refuses names that are made to pass for someone else's. Every method blocks. */
record NameCheck(Jdbi jdbi) {
    /** What tables call a deleted account, and how they could be taken to mark a bot. */
    private static final Pattern RESERVED =
            Pattern.compile(Pattern.quote(Names.look("Former player")) + "|.*[(\\[]bot[)\\]].*");

    private record Named(UUID id, String username) {
        static Named read(ResultSet row) throws SQLException {
            return new Named(row.getObject("id", UUID.class), row.getString("username"));
        }
    }

    /** Throws {@code bad_text} if the name is deceptive in itself, whatever other names exist. */
    static String requireNotDeceptive(String name) {
        if (Names.mixesAlphabets(name)) {
            throw new Refusal(
                    "bad_text",
                    "That name mixes letters that look alike from different alphabets. Use one alphabet in each word.");
        }
        if (RESERVED.matcher(Names.look(name)).matches()) {
            throw new Refusal(
                    "bad_text",
                    "That name could be taken for one of Parlor's own labels. Choose another.");
        }
        return name;
    }

    /**
     * Checks a nickname or display name, which others may share but not imitate.
     *
     * @param owner a user id; one may play with the spelling of one's own username
     */
    String checkDisplayName(String name, String owner) {
        requireNotDeceptive(name);
        if (!Names.isPlain(name)
                && lookingLike(name)
                        .filter(other -> !other.id().toString().equals(owner)
                                && Names.imitates(name, other.username()))
                        .isPresent()) {
            throw new Refusal("bad_text", "That name looks too much like another player's.");
        }
        return name;
    }

    /** Whether a registered user's username looks the same as this one. */
    boolean hasLookAlike(String username) {
        return lookingLike(username).isPresent();
    }

    private Optional<Named> lookingLike(String name) {
        return jdbi.withHandle(handle -> handle.select(
                        "SELECT id, username FROM account WHERE username_look = ?",
                        Names.look(name))
                .map((row, context) -> Named.read(row))
                .findOne());
    }
}
