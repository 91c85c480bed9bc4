package parlor.server.pictures;

/** A named part of a PNG or a WebP file. */
@SuppressWarnings("ArrayRecordComponent")
record Chunk(String type, byte[] data) {
    boolean is(String other) {
        return type.equals(other);
    }
}
