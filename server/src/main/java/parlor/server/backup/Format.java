package parlor.server.backup;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;

import java.security.MessageDigest;
import java.util.HexFormat;

/**
 * The backup file: gzip around lines of UTF-8, as docs/backups.md describes. Every later release
 * must read what this one writes.
 */
final class Format {
    static final int VERSION = 1;

    /** The first line, before the version. The second is the {@link Manifest}. */
    static final String SIGNATURE = "parlor-backup ";

    /** Before a table's name. Its rows follow, in the text format of PostgreSQL's COPY. */
    static final String TABLE = "table ";

    /** No row can be this, since COPY doubles each backslash in a value. */
    static final String END_OF_ROWS = "\\.";

    /** The last line, before the digest in hex of all the lines above it. */
    static final String CHECKSUM = "sha256 ";

    static final int BUFFER_BYTES = 64 * 1024;

    static final ObjectMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    private Format() {}

    static String checksumLine(MessageDigest digest) {
        return CHECKSUM + HexFormat.of().formatHex(digest.digest());
    }
}
