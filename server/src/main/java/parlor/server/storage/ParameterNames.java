package parlor.server.storage;

import org.postgresql.PGProperty;

import parlor.server.errors.StartupException;
import parlor.server.text.Typos;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The names that a database URL's parameters may have: libpq's and the driver's. */
final class ParameterNames {
    static final List<String> ALL = Stream.concat(
                    LibpqParameters.names(),
                    Stream.of(PGProperty.values()).map(PGProperty::getName))
            .distinct()
            .toList();

    private static final int MOST_TYPOS = 2;

    private ParameterNames() {}

    /**
     * Refuses a name that the driver would drop in silence.
     *
     * @param afterPassword whether it may be the rest of a password that has an unescaped ampersand
     */
    static void requireKnown(String name, boolean afterPassword) {
        if (ALL.contains(name)) {
            return;
        }
        Optional<String> meant =
                Typos.meant(name, ALL, MOST_TYPOS).filter(known -> name.length() > 2 * MOST_TYPOS);
        if (!name.matches("[\\w.-]{1,40}") || (afterPassword && meant.isEmpty())) {
            throw new StartupException(
                    "The database URL has an unknown parameter, not shown since it may be part of a password. Write & in a password as %26, or put the password last to see the name.");
        }
        throw new StartupException("The database URL has the unknown parameter " + name + ". "
                + meant.map(known -> "Did you mean " + known + "?").orElse("Remove it."));
    }

    /** Never quotes the value, into which a password may have strayed. */
    static StartupException refusal(String name, String problem) {
        return new StartupException("The database URL's " + name + " " + problem + ".");
    }
}
