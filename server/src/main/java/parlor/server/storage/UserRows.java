package parlor.server.storage;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.argument.AbstractArgumentFactory;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.config.ConfigRegistry;

import parlor.protocol.User;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.UUID;

/** How a person goes into SQL, and comes out of it. */
public final class UserRows {
    private UserRows() {}

    /** Lets a {@link User} be bound, alone or in an array, wherever their account's id is meant. */
    public static Jdbi bindingUsers(Jdbi jdbi) {
        return jdbi.registerArrayType(User.class, "uuid", user -> UUID.fromString(user.id()))
                .registerArgument(new AbstractArgumentFactory<User>(Types.OTHER) {
                    @Override
                    protected Argument build(User user, ConfigRegistry config) {
                        return (position, statement, context) ->
                                statement.setObject(position, UUID.fromString(user.id()));
                    }
                });
    }

    /**
     * From a row that has the {@code id}, {@code name}, {@code avatar} and {@code bot} of an
     * account.
     */
    public static User read(ResultSet row) throws SQLException {
        return read(row, "");
    }

    /** For a row with several people, whose columns begin with a prefix such as {@code sender_}. */
    public static User read(ResultSet row, String prefix) throws SQLException {
        return new User(
                row.getString(prefix + "id"),
                row.getString(prefix + "name"),
                row.getString(prefix + "avatar"),
                row.getBoolean(prefix + "bot") ? true : null);
    }
}
