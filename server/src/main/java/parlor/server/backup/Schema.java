package parlor.server.backup;

import org.jdbi.v3.core.Handle;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What PostgreSQL's catalogue says is in Parlor's schema, so that backups need know no table. */
record Schema(Handle handle) {
    /**
     * The SQL that takes away an index, a foreign key or a trigger for a load, and puts it back.
     */
    record Suspension(String suspendSql, String restoreSql) {}

    private static final String HISTORY = "flyway_schema_history";

    /** Leaves out what extensions own, which providers put in new databases. */
    private static final String OURS = """
            WITH ours AS (
                SELECT c.* FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
                WHERE n.nspname = current_schema() AND NOT EXISTS (
                    SELECT FROM pg_depend
                    WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e'))
            """;

    /**
     * Makes values read and write alike on every server, and lifts any time limit that the host has
     * set with short statements in mind.
     */
    void prepareSession() {
        handle.execute("""
                SELECT set_config(name, wanted, false) FROM pg_settings JOIN (VALUES
                    ('TimeZone', 'UTC'), ('IntervalStyle', 'postgres'), ('bytea_output', 'hex'),
                    ('extra_float_digits', '3'), ('row_security', 'off'),
                    ('synchronous_commit', 'on'), ('statement_timeout', '0'), ('lock_timeout', '0'),
                    ('idle_in_transaction_session_timeout', '0'), ('transaction_timeout', '0')
                ) AS settings (name, wanted) USING (name)""");
    }

    boolean isEmpty() {
        return !isTrue("SELECT EXISTS (SELECT FROM ours WHERE relkind IN ('r', 'p', 'v', 'm'))");
    }

    /** Empty if Parlor has never set this database up. */
    List<Manifest.Migration> migrations() {
        if (!isTrue("SELECT EXISTS (SELECT FROM ours WHERE relname = '" + HISTORY + "')")) {
            return List.of();
        }
        return handle.createQuery("SELECT version, script, checksum FROM " + HISTORY
                        + " WHERE version IS NOT NULL ORDER BY installed_rank")
                .map((row, context) -> new Manifest.Migration(
                        row.getString("version"), row.getString("script"), row.getInt("checksum")))
                .list();
    }

    /** All but Flyway's own. */
    List<Manifest.Table> tables() {
        return handle.createQuery(OURS + """
                SELECT relname, ARRAY(
                    SELECT CAST(attname AS text) FROM pg_attribute
                    WHERE attrelid = ours.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
                    ORDER BY attnum) AS columns
                FROM ours WHERE relkind IN ('r', 'p') AND NOT relispartition AND relname <> :history
                ORDER BY relname""")
                .bind("history", HISTORY)
                .map((row, context) ->
                        new Manifest.Table(row.getString("relname"), List.of((String[])
                                row.getArray("columns").getArray())))
                .list();
    }

    /** Sequences ignore snapshots, so each value is at or past any that a row has. */
    Map<String, Long> sequences() {
        return handle.createQuery(
                        "SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = current_schema() AND last_value IS NOT NULL")
                .map((row, context) -> Map.entry(row.getString(1), row.getLong(2)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    void setSequence(String name, long lastValue) {
        handle.execute(
                OURS + "SELECT setval(oid, ?) FROM ours WHERE relkind = 'S' AND relname = ?",
                lastValue,
                name);
    }

    /**
     * In the order to put them back. Triggers would count again what the backup has counted,
     * foreign keys would dictate an order of rows, and an index is quicker built than kept up. A
     * table's owner may remove them all, where {@code session_replication_role} needs a superuser.
     */
    List<Suspension> suspensions() {
        return handle.createQuery(OURS + """
                SELECT 1, format('DROP INDEX %s', i.indexrelid::regclass), pg_get_indexdef(i.indexrelid)
                FROM pg_index i JOIN ours ON ours.oid = i.indrelid
                WHERE relkind = 'r' AND NOT relispartition
                  AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = i.indexrelid)
                UNION ALL
                SELECT 2, format('ALTER TABLE %I DROP CONSTRAINT %I', relname, conname),
                       format('ALTER TABLE %I ADD CONSTRAINT %I %s', relname, conname, pg_get_constraintdef(k.oid))
                FROM pg_constraint k JOIN ours ON ours.oid = k.conrelid
                WHERE contype = 'f' AND conparentid = 0
                UNION ALL
                SELECT 3, format('ALTER TABLE %I DISABLE TRIGGER %I', relname, tgname),
                       format('ALTER TABLE %I ENABLE TRIGGER %I', relname, tgname)
                FROM pg_trigger t JOIN ours ON ours.oid = t.tgrelid
                WHERE NOT tgisinternal AND tgenabled = 'O'
                ORDER BY 1, 2""")
                .map((row, context) -> new Suspension(row.getString(2), row.getString(3)))
                .list();
    }

    /** Runs SQL as it is, where Jdbi would look for parameters in it. */
    void execute(String sql) throws SQLException {
        try (var statement = handle.getConnection().createStatement()) {
            statement.execute(sql);
        }
    }

    CopyManager copier() throws SQLException {
        return handle.getConnection().unwrap(PGConnection.class).getCopyAPI();
    }

    static String namesOf(List<Manifest.Table> tables) {
        return quoted(tables.stream().map(Manifest.Table::name).toList());
    }

    static String quoted(List<String> names) {
        return names.stream().map(Schema::quoted).collect(Collectors.joining(", "));
    }

    static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    private boolean isTrue(String query) {
        return handle.createQuery(OURS + query).mapTo(Boolean.class).one();
    }
}
