package parlor.server.backup;

import java.util.List;
import java.util.Map;

/**
 * What a backup holds. It is stored as JSON, so it only gains components that may be absent.
 *
 * @param takenAt in ISO 8601, UTC
 * @param postgres the major version that it was taken from, for people to read
 * @param migrations those that made the tables, in the order applied
 * @param tables in the order that their rows follow
 * @param sequences the last value of each that has given one
 */
record Manifest(
        String takenAt,
        int postgres,
        List<Migration> migrations,
        List<Table> tables,
        Map<String, Long> sequences) {
    /** A row of Flyway's history. */
    record Migration(String version, String script, int checksum) {
        /** Whether this release has it too. */
        boolean isKnown() {
            return script.matches("V\\w+\\.sql")
                    && Manifest.class.getResource("/db/migration/" + script) != null;
        }
    }

    /** A table, and those of its columns that are not computed from the others. */
    record Table(String name, List<String> columns) {}

    boolean isFromNewerParlor() {
        return !migrations.stream().allMatch(Migration::isKnown);
    }

    String schemaVersion() {
        return migrations.get(migrations.size() - 1).version();
    }
}
