package parlor.server.pictures;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reduces an ICC profile to its numbers. Without them a phone's photo looks dull, and the rest can
 * name a device, its serial number and a date.
 */
final class ColourProfile {
    static final int MAX_BYTES = 4 << 20;

    /** Primaries, curves, white and black points, and lookup tables. */
    private static final Pattern COLOUR_TAGS =
            Pattern.compile("[rgb]XYZ|[rgbk]TRC|wtpt|bkpt|chad|chrm|cicp|gamt|(A2B|B2A)[012]");

    private static final int HEADER_BYTES = 128;
    private static final int ENTRY_BYTES = 12;
    private static final int VERSION_AT = 8;
    private static final int SIGNATURE_AT = 36;
    private static final int INTENT_AT = 64;

    private ColourProfile() {}

    /** Empty for a profile that is damaged, which a browser would ignore too. */
    static Optional<byte[]> clean(byte[] profile) {
        if (profile.length > MAX_BYTES
                || !Bytes.startWith(Bytes.after(profile, SIGNATURE_AT), "acsp")) {
            return Optional.empty();
        }
        try {
            Map<String, ByteBuffer> tags = blankLabels(profile[VERSION_AT]);
            ByteBuffer table = ByteBuffer.wrap(Bytes.after(profile, HEADER_BYTES));
            for (int left = table.getInt(); left > 0; left--) {
                String name = Bytes.takeName(table);
                int offset = table.getInt();
                int length = table.getInt();
                if (COLOUR_TAGS.matcher(name).matches()) {
                    tags.putIfAbsent(name, ByteBuffer.wrap(profile, offset, length));
                }
            }
            return Optional.of(write(profile, tags)).filter(clean -> clean.length <= MAX_BYTES);
        } catch (BufferUnderflowException | IndexOutOfBoundsException damaged) {
            return Optional.empty();
        }
    }

    /** Every profile must have a description and a copyright, in the types of its version. */
    private static Map<String, ByteBuffer> blankLabels(int version) {
        String localised = "mluc\0\0\0\0" + "\0\0\0\1\0\0\0\14" + "enUS\0\0\0\2\0\0\0\34" + "\0-";
        String description = "desc\0\0\0\0" + "\0\0\0\2-\0" + "\0".repeat(78);
        String text = "text\0\0\0\0" + "-\0";
        var tags = new LinkedHashMap<String, ByteBuffer>();
        tags.put("desc", ByteBuffer.wrap(Bytes.of(version >= 4 ? localised : description)));
        tags.put("cprt", ByteBuffer.wrap(Bytes.of(version >= 4 ? localised : text)));
        return tags;
    }

    private static byte[] write(byte[] original, Map<String, ByteBuffer> tags) {
        ByteBuffer head = ByteBuffer.allocate(HEADER_BYTES + 4 + ENTRY_BYTES * tags.size());
        // The version, class and two colour spaces, and then 1 January 2000.
        head.position(VERSION_AT).put(original, VERSION_AT, 16);
        head.putShort((short) 2000).putShort((short) 1).putShort((short) 1);
        head.position(SIGNATURE_AT).put(Bytes.of("acsp"));
        // The rendering intent and the illuminant.
        head.position(INTENT_AT).put(original, INTENT_AT, 16);
        head.position(HEADER_BYTES).putInt(tags.size());

        var body = new ByteArrayOutputStream();
        var offsets = new HashMap<ByteBuffer, Integer>();
        tags.forEach((name, data) -> {
            if (offsets.putIfAbsent(data, head.capacity() + body.size()) == null) {
                body.writeBytes(Bytes.take(data.duplicate(), data.remaining()));
                body.writeBytes(new byte[Math.floorMod(-body.size(), 4)]);
            }
            head.put(Bytes.of(name)).putInt(offsets.getOrDefault(data, 0)).putInt(data.remaining());
        });
        head.putInt(0, head.capacity() + body.size());
        return Bytes.join(head.array(), body.toByteArray());
    }
}
