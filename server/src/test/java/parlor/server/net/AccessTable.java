package parlor.server.net;

import parlor.server.net.AccessScene.Role;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Reads the tables in resources/access, of who may use each route and message. */
final class AccessTable {
    /** {@code expected} is {@code ok} or an error's code. */
    record Row(String request, Map<Role, String> expected, String body) {
        static Row parse(String line) {
            List<String> cells = List.of(line.split(" \\| ", -1));
            var expected = new EnumMap<Role, String>(Role.class);
            for (Role role : Role.values()) {
                expected.put(role, cells.get(1 + expected.size()));
            }
            return new Row(
                    cells.get(0),
                    expected,
                    cells.size() > 1 + expected.size() ? cells.get(cells.size() - 1) : "");
        }

        /** The route or type, without what follows a question mark. */
        String subject() {
            return request.replaceFirst("\\?.*", "");
        }

        boolean namesRoom() {
            return subject().matches("(room|event)\\..*") && !subject().endsWith(".create");
        }

        boolean isForAnEvent() {
            return subject().startsWith("event.");
        }

        /** A message's JSON, with its placeholders still to fill. */
        String message(String id) {
            return "{\"type\":\"%s\",\"id\":\"%s\"%s%s}"
                    .formatted(
                            subject(),
                            id,
                            namesRoom()
                                    ? ",\"%s\":\"{code}\""
                                            .formatted(isForAnEvent() ? "event" : "room")
                                    : "",
                            body.isEmpty() ? "" : "," + body);
        }

        @Override
        public String toString() {
            return request;
        }
    }

    private AccessTable() {}

    static List<Row> routes() throws IOException {
        return read("routes.txt");
    }

    static List<Row> messages() throws IOException {
        return read("messages.txt");
    }

    private static List<Row> read(String name) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/access", name)).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(Row::parse)
                .toList();
    }
}
