package parlor.server.storage;

import org.jspecify.annotations.Nullable;

import java.util.Map;

/**
 * Where a PostgreSQL database is, and how to sign in to it.
 *
 * @param jdbcUrl with only the driver's own parameters
 * @param user null if the driver's default will do
 */
public record DatabaseAddress(
        String jdbcUrl, @Nullable String user, @Nullable String password) {

    /**
     * Reads a JDBC URL, or a {@code postgres://} one with libpq's variables for what it leaves out.
     */
    public static DatabaseAddress parse(String typed, Map<String, String> environment) {
        return DatabaseUrl.read(typed.strip(), environment);
    }

    /** The host and database alone, fit for a log. */
    @Override
    public String toString() {
        return jdbcUrl.replaceFirst("(?s)\\?.*", "")
                .replaceFirst("^jdbc:postgresql:(//)?(.*@)?", "");
    }
}
