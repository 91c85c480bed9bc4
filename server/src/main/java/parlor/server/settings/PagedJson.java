package parlor.server.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.http.Page;
import parlor.server.http.Download;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/**
 * Writes a JSON object of one value and then lists of any length, a page to a piece and an item to
 * a line.
 */
final class PagedJson implements Download.Pieces {
    /** Reads the page at a cursor, which is null for the first. */
    interface Pages {
        Page<?> read(@Nullable String cursor);
    }

    /** One of the object's lists. */
    record Section(String name, Pages pages) {}

    private final Codec codec;
    private final Queue<Section> sections;
    private final ByteArrayOutputStream piece = new ByteArrayOutputStream();
    private @Nullable String cursor;
    private boolean hasItems;

    /** The names must need no escaping, and there must be a section. */
    PagedJson(Codec codec, String name, Object value, List<Section> sections) {
        this.codec = codec;
        this.sections = new ArrayDeque<>(sections);
        write("{\"" + name + "\":");
        piece.writeBytes(codec.encode(value));
    }

    @Override
    public Optional<byte[]> next() {
        Section section = sections.peek();
        if (section == null) {
            return Optional.empty();
        }
        if (cursor == null) {
            write(",\n\"" + section.name() + "\":[");
            hasItems = false;
        }
        Page<?> page = section.pages().read(cursor);
        for (Object item : page.items()) {
            write(hasItems ? ",\n" : "\n");
            piece.writeBytes(codec.encode(item));
            hasItems = true;
        }
        cursor = page.next();
        if (cursor == null) {
            sections.remove();
            write(sections.isEmpty() ? "]}\n" : "]");
        }
        byte[] bytes = piece.toByteArray();
        piece.reset();
        return Optional.of(bytes);
    }

    private void write(String text) {
        piece.writeBytes(text.getBytes(UTF_8));
    }
}
