package parlor.server.reports;

import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.games.api.packs.PicturePack;
import parlor.protocol.User;
import parlor.protocol.admin.ReportKind;
import parlor.protocol.http.ReportForm;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.server.accounts.Member;
import parlor.server.accounts.Members;
import parlor.server.errors.Refusal;
import parlor.server.history.PastGames;
import parlor.server.memes.MemeRepository;
import parlor.server.messaging.room.RoomEvidence;
import parlor.server.messaging.room.RoomEvidence.Seen;
import parlor.server.messaging.room.RoomEvidence.Words;
import parlor.server.packs.UploadedPacks;
import parlor.server.pictures.PictureFile;
import parlor.server.text.Text;
import parlor.server.text.Uuids;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Looks up what a report points at. The reporter supplies no evidence, so none can be forged. It
 * blocks.
 */
public record EvidenceGatherer(
        Members members, RoomEvidence rooms, PastGames history, UploadedPacks packs, Jdbi jdbi) {
    public static final int MAX_REASON_LENGTH = 1000;

    private static final String GONE = "Former player";
    private static final int LINES_ATTACHED = 50;

    /**
     * How many more of the subject's own lines are attached from before those, and how much that
     * they typed in the game.
     */
    private static final int OWN_ATTACHED = 30;

    private static final Pattern PICTURE =
            Pattern.compile("(?:.*" + Pattern.quote(PicturePack.PICTURE_PATH) + ")?([\\w-]{43})");

    /** Throws the {@link Refusal} that says what is missing. */
    NewReport gather(User reporter, ReportForm form) {
        String reason = Text.field("reason", "A report's reason", form.reason(), MAX_REASON_LENGTH);
        if (Stream.of(form.line(), form.caption(), form.picture())
                        .filter(Objects::nonNull)
                        .count()
                > 1) {
            throw new Refusal(
                    "malformed",
                    "A report is of a line, a caption or a picture, and not of several.");
        }
        Seen seen = form.room() == null
                ? null
                : rooms.seenBy(reporter.id(), form.room()).orElse(null);
        var draft = new Draft(reporter, reason, seen);
        if (form.picture() != null) {
            return draft.ofPicture(form.picture());
        } else if (form.line() != null) {
            return draft.ofLine(form.line());
        } else if (form.caption() != null) {
            return draft.ofCaption(form.caption());
        } else if (form.user() == null) {
            throw new Refusal("malformed", "\"user\" must be the id of whoever is reported.");
        }
        return form.match() == null
                ? draft.ofPerson(form.user())
                : draft.ofPlayerIn(form.match(), form.user());
    }

    private final class Draft {
        private final User reporter;
        private final String reason;
        private final @Nullable Seen seen;
        private final List<ChatLine> chat;
        private final List<Words> typed;

        Draft(User reporter, String reason, @Nullable Seen seen) {
            this.reporter = reporter;
            this.reason = reason;
            this.seen = seen;
            chat = seen == null ? List.of() : seen.chat();
            typed = seen == null ? List.of() : seen.typed();
        }

        NewReport ofPerson(String user) {
            Member subject = require(user);
            return report(
                    subject,
                    subject.name(),
                    ReportKind.PERSON,
                    false,
                    evidence(subject, null, null, null, null),
                    null);
        }

        NewReport ofPlayerIn(String match, String user) {
            Member subject = require(user);
            PastGames.Opened past = history.open(reporter, match);
            var evidence = new Evidence(
                    null,
                    past.game().id(),
                    null,
                    List.of(),
                    last(history.typedBy(subject.user().id(), past)),
                    null,
                    null);
            return report(subject, subject.name(), ReportKind.PERSON, false, evidence, null);
        }

        NewReport ofLine(int number) {
            ChatLine line = chat.stream()
                    .filter(said -> said.number() == number)
                    .findFirst()
                    .orElseThrow(() -> gone("That line"));
            Member subject = author(line.from().id());
            return report(
                    subject,
                    subject == null ? line.from().name() : subject.name(),
                    ReportKind.CHAT,
                    false,
                    evidence(subject, line.text(), line, null, null),
                    null);
        }

        NewReport ofCaption(String text) {
            Words words = typed.stream()
                    .filter(each -> each.text().equals(text))
                    .reduce((earlier, later) ->
                            reporter.id().equals(later.author()) ? earlier : later)
                    .orElseThrow(() -> gone("That caption"));
            Member subject = words.author() == null ? null : author(words.author());
            String name = subject != null ? subject.name() : words.author() == null ? null : GONE;
            // The rest of the evidence is picked by its subject, and would give them away.
            return report(
                    subject,
                    name,
                    ReportKind.CAPTION,
                    words.anonymous(),
                    evidence(words.anonymous() ? null : subject, text, null, null, null),
                    null);
        }

        /** Only someone who was shown a picture can know its address. */
        NewReport ofPicture(String address) {
            Matcher path = PICTURE.matcher(address);
            String id = path.matches() ? path.group(1) : "";
            UploadedPacks.Photo photo = packs.findPhoto(id).orElse(null);
            if (photo == null && new MemeRepository(jdbi).picture(id).isEmpty()) {
                throw new Refusal(
                        "not_found", "There is no such picture. It may have been deleted already.");
            }
            Member subject = photo == null ? null : require(photo.owner().toString());
            return report(
                    subject,
                    subject == null ? null : subject.name(),
                    ReportKind.PICTURE,
                    false,
                    evidence(
                            subject,
                            null,
                            null,
                            id,
                            photo == null ? null : photo.pack().toString()),
                    photo == null ? null : photo.file());
        }

        private NewReport report(
                @Nullable Member subject,
                @Nullable String name,
                ReportKind kind,
                boolean anonymous,
                Evidence evidence,
                @Nullable PictureFile photo) {
            return new NewReport(
                    reporter,
                    subject,
                    name,
                    kind,
                    reason,
                    seen == null ? null : seen.roomId(),
                    anonymous,
                    evidence,
                    photo);
        }

        private Evidence evidence(
                @Nullable Member subject,
                @Nullable String quote,
                @Nullable ChatLine reported,
                @Nullable String picture,
                @Nullable String pack) {
            String id = subject == null ? "" : subject.user().id();
            int end = reported == null
                    ? chat.size()
                    : Math.min(chat.size(), chat.indexOf(reported) + LINES_ATTACHED / 2);
            int start = Math.max(0, end - LINES_ATTACHED);
            List<ChatLine> earlier = last(chat.subList(0, start).stream()
                    .filter(line -> line.from().id().equals(id))
                    .toList());
            return new Evidence(
                    seen == null ? null : seen.code(),
                    seen == null ? null : seen.game(),
                    quote,
                    Stream.concat(earlier.stream(), chat.subList(start, end).stream())
                            .map(line -> new Evidence.Line(
                                    line.from().id(),
                                    subject != null && line.from().id().equals(id)
                                            ? subject.name()
                                            : line.from().name(),
                                    line.text(),
                                    line.at(),
                                    line.equals(reported)))
                            .toList(),
                    last(typed.stream()
                            .filter(words -> id.equals(words.author()) && !words.anonymous())
                            .map(Words::text)
                            .toList()),
                    picture,
                    pack);
        }

        private Member require(String user) {
            return Optional.ofNullable(author(user))
                    .orElseThrow(() -> new Refusal(
                            "user_not_found",
                            "Nobody here has that id. Their account may be gone."));
        }

        /**
         * Null once their account is gone. Only an id will do, or a report would tell whose an
         * email address is.
         */
        private @Nullable Member author(String user) {
            if (user.equalsIgnoreCase(reporter.id())) {
                throw new Refusal("bad_user", "That is you, or something of your own.");
            }
            return Uuids.parse(user).flatMap(id -> members.find(id.toString())).orElse(null);
        }
    }

    private static <T> List<T> last(List<T> all) {
        return all.subList(Math.max(0, all.size() - OWN_ATTACHED), all.size());
    }

    private static Refusal gone(String what) {
        return new Refusal(
                "not_found",
                what
                        + " is no longer kept, or was not shown to you. You can still report the person.");
    }
}
