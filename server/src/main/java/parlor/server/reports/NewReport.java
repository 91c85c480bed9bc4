package parlor.server.reports;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.admin.ReportKind;
import parlor.server.accounts.Member;
import parlor.server.pictures.PictureFile;
import parlor.server.text.Digests;

import java.util.UUID;

/**
 * A report that is ready to be stored.
 *
 * @param subject null for a picture that no player uploaded, words from a seat that changed hands,
 *     or an account that is gone
 * @param subjectName null only for the first two
 * @param anonymous whether the game still keeps the subject a secret
 */
record NewReport(
        User reporter,
        @Nullable Member subject,
        @Nullable String subjectName,
        ReportKind kind,
        String reason,
        @Nullable UUID room,
        boolean anonymous,
        Evidence evidence,
        @Nullable PictureFile photo) {
    /** The same only if nothing new has happened, so that a second report loses no evidence. */
    String digest() {
        return Digests.sha256(String.join(
                "\n",
                reporter.id(),
                subject == null ? "" : subject.user().id(),
                String.valueOf(room),
                kind.name(),
                reason,
                Evidence.JSON.write(evidence)));
    }
}
