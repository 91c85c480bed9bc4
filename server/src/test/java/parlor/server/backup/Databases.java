package parlor.server.backup;

import parlor.server.storage.DatabaseAddress;
import parlor.server.testing.TestPostgres;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Compares databases by all that is in them. */
final class Databases {
    private static final String STRUCTURE = """
            SELECT indexdef FROM pg_indexes WHERE schemaname = current_schema()
            UNION ALL SELECT concat_ws(' ', conname, pg_get_constraintdef(oid)) FROM pg_constraint
                WHERE connamespace = CAST(current_schema() AS regnamespace)
            UNION ALL SELECT concat_ws(' ', tgname, tgenabled) FROM pg_trigger WHERE NOT tgisinternal
            UNION ALL SELECT concat_ws(' ', sequencename, last_value) FROM pg_sequences
            UNION ALL SELECT concat_ws(' ', version, checksum, success) FROM flyway_schema_history
            ORDER BY 1""";

    private Databases() {}

    static List<String> tables(DatabaseAddress database) {
        return list(
                database,
                "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1");
    }

    /**
     * Every row, index, constraint, trigger and sequence, as text, but for the note that a backup
     * leaves behind.
     */
    static List<String> everything(DatabaseAddress database) {
        var lines = new ArrayList<>(list(database, STRUCTURE));
        lines.addAll(list(
                database,
                tables(database).stream()
                        .filter(table ->
                                !table.startsWith("flyway") && !table.equals("last_backup"))
                        .map(table ->
                                "SELECT '" + table + " ' || CAST(t AS text) FROM " + table + " t")
                        .collect(Collectors.joining(" UNION ALL ", "", " ORDER BY 1"))));
        return lines;
    }

    static void execute(DatabaseAddress database, String sql) {
        TestPostgres.jdbi(database).useHandle(handle -> handle.execute(sql));
    }

    private static List<String> list(DatabaseAddress database, String query) {
        return TestPostgres.jdbi(database)
                .withHandle(
                        handle -> handle.createQuery(query).mapTo(String.class).list());
    }
}
