package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import parlor.server.storage.DatabaseAddress;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import java.util.stream.Stream;

/** A host at the command line, in this process. */
public record Host(Map<String, String> environment) {
    /** One whose variables name this database. */
    public static Host of(DatabaseAddress database) {
        return new Host(Map.of("PARLOR_DATABASE_URL", url(database)));
    }

    public static String url(DatabaseAddress database) {
        return database.jdbcUrl() + "?user=" + database.user() + "&password=" + database.password();
    }

    /** Runs a command that must succeed, and gives its output. */
    public String ok(Object... arguments) {
        var output = new StringWriter();
        assertThat(run(output, arguments)).as(output::toString).isZero();
        return output.toString();
    }

    /** Runs a command that must fail with one line, and gives it. */
    public String refused(Object... arguments) {
        var output = new StringWriter();
        assertThat(run(output, arguments)).as(output::toString).isNotZero();
        assertThat(output.toString()).hasLineCount(1).startsWith("parlor: ");
        return output.toString();
    }

    private int run(StringWriter output, Object... arguments) {
        return Main.commandLine(environment)
                .setOut(new PrintWriter(output, true))
                .setErr(new PrintWriter(output, true))
                .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    }
}
