package parlor.protocol.admin;

import parlor.protocol.http.PackPhoto;
import parlor.protocol.http.PackQuestion;

import java.util.List;

/**
 * A player's own pack, whole.
 *
 * @param answersWithheld whether answers, choices and captions are left out, since a game may be
 *     using them
 */
public record PackReview(
        UploadedPack pack,
        List<PackQuestion> questions,
        List<PackPhoto> photos,
        boolean answersWithheld) {}
