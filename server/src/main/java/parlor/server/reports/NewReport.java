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
 * @param subject null for a picture that no player uploaded, or words from a seat that changed
 *     hands
 * @param anonymous whether the game still keeps the subject a secret
 * @param item tells the line, the caption or the picture from others
 */
record NewReport(
        User reporter,
        @Nullable Member subject,
        ReportKind kind,
        String reason,
        @Nullable UUID room,
        boolean anonymous,
        String item,
        Evidence evidence,
        @Nullable PictureFile photo) {
    String digest() {
        return Digests.sha256(String.join(
                "\n",
                reporter.id(),
                subject == null ? "" : subject.user().id(),
                String.valueOf(room),
                kind.name(),
                item,
                reason));
    }
}
