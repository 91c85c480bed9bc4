package parlor.server.reports;

import static java.util.Objects.requireNonNull;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.games.api.packs.PicturePack;
import parlor.protocol.User;
import parlor.protocol.admin.Report;
import parlor.protocol.admin.ReportKind;
import parlor.server.accounts.Member;
import parlor.server.accounts.Members;
import parlor.server.errors.Refusal;
import parlor.server.messaging.room.RoomEvidence;
import parlor.server.storage.Times;
import parlor.server.storage.UserRows;
import parlor.server.text.Uuids;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Reads reports as one administrator may see them. It blocks. */
public record ReportReader(Jdbi jdbi, Members members, RoomEvidence rooms) {
    /**
     * Of the report {@code r}: its subject may be a secret of a match that this administrator is
     * at.
     */
    private static final String WITHHELD = """
            (r.anonymous AND EXISTS (SELECT FROM room_visitor v JOIN room ON room.id = v.room_id
                WHERE v.room_id = r.room_id AND v.account_id = :admin AND room.status = 'playing'))""";

    private static final String SELECT = """
            SELECT r.id AS report, r.number, r.made_at, r.subject_id, r.subject_name, r.kind, r.reason, r.evidence, r.closed_at, r.closed_by, r.upheld,
                r.photo IS NOT NULL AS has_photo, a.id, a.name, a.avatar, a.bot, %s AS withheld,
                (SELECT id FROM room WHERE id = r.room_id) AS open_room,
                (SELECT count(*) FROM report o WHERE o.subject_id = r.subject_id AND o.id <> r.id
                        AND NOT (o.anonymous AND EXISTS (SELECT FROM room WHERE id = o.room_id AND status = 'playing'))) AS others
            FROM report r LEFT JOIN account a ON a.id = r.reporter_id
            WHERE %s AND\s""".formatted(WITHHELD, Reports.VISIBLE);

    /** A report, and its place in the order of all. */
    public record Numbered(long number, Report report) {}

    /** Some of the open or the closed ones, newest first. */
    public List<Numbered> before(UUID admin, boolean open, long number, int limit) {
        return jdbi.withHandle(handle -> handle.createQuery(
                        SELECT
                                + "(r.closed_at IS NULL) = :open AND r.number < :number ORDER BY r.number DESC LIMIT :limit")
                .bind("admin", admin)
                .bind("open", open)
                .bind("number", number)
                .bind("limit", limit)
                .map((row, context) -> new Numbered(row.getLong("number"), read(row)))
                .list());
    }

    /** Throws {@code not_found}. */
    public Report require(UUID admin, String id) {
        return Uuids.parse(id)
                .flatMap(report ->
                        jdbi.withHandle(handle -> handle.createQuery(SELECT + "r.id = :id")
                                .bind("admin", admin)
                                .bind("id", report)
                                .map((row, context) -> read(row))
                                .findOne()))
                .orElseThrow(() ->
                        new Refusal("not_found", "There is no such report. It may be too old."));
    }

    /** The JPEG that a report of a player's photo keeps. Throws {@code not_found}. */
    public byte[] photo(Report report) {
        return jdbi.withHandle(handle -> handle.select(
                                "SELECT photo FROM report WHERE id = ? AND photo IS NOT NULL",
                                UUID.fromString(report.id()))
                        .mapTo(byte[].class)
                        .findOne())
                .orElseThrow(() -> new Refusal("not_found", "That report has no photo."));
    }

    /**
     * Players paste links into chat, and a table's code would let its reader in as someone else.
     */
    private static UnaryOperator<String> withoutCodes(@Nullable String code) {
        Pattern codes = Pattern.compile(
                "(?<=/r/|/tv/)[A-Z0-9]{3,16}\\b"
                        + (code == null ? "" : "|\\b" + Pattern.quote(code) + "\\b"),
                Pattern.CASE_INSENSITIVE);
        return text -> codes.matcher(text).replaceAll("[table code]");
    }

    private Report read(ResultSet row) throws SQLException {
        String id = row.getString("report");
        Evidence evidence = Evidence.JSON.read(row.getString("evidence"), Evidence.class);
        boolean withheld = row.getBoolean("withheld")
                && rooms.hidesAuthor(
                        requireNonNull(evidence.quote()), requireNonNull(evidence.room()));
        String subject = withheld ? null : row.getString("subject_id");
        String openRoom = row.getString("open_room");
        UnaryOperator<String> shown = withoutCodes(openRoom == null ? null : evidence.room());
        String sharedPicture =
                evidence.picture() == null ? null : PicturePack.PICTURE_PATH + evidence.picture();
        return new Report(
                id,
                row.getTimestamp("made_at").getTime(),
                ReportKind.valueOf(row.getString("kind")),
                shown.apply(row.getString("reason")),
                row.getString("id") == null ? null : UserRows.read(row),
                subject == null
                        ? null
                        : members.find(subject).map(Member::toPerson).orElse(null),
                withheld ? null : row.getString("subject_name"),
                withheld,
                openRoom,
                evidence.game(),
                evidence.quote() == null ? null : shown.apply(evidence.quote()),
                evidence.chat().stream()
                        .map(line -> new Report.Line(
                                new User(line.user(), line.name()),
                                shown.apply(line.text()),
                                line.at(),
                                line.reported()))
                        .toList(),
                evidence.typed().stream().map(shown).toList(),
                row.getBoolean("has_photo") ? "/api/admin/reports/" + id + "/photo" : sharedPicture,
                evidence.pack(),
                withheld ? 0 : row.getInt("others"),
                Times.millis(row, "closed_at"),
                row.getString("closed_by"),
                row.getObject("upheld", Boolean.class));
    }
}
