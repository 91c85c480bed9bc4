package parlor.server.pictures;

import parlor.server.text.Digests;

/** A picture's bytes, and the media type that they were found to have. */
@SuppressWarnings("ArrayRecordComponent")
public record PictureFile(String contentType, byte[] bytes) {
    public String hash() {
        return Digests.sha256(bytes);
    }
}
