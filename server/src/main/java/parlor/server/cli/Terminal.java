package parlor.server.cli;

import java.util.regex.Pattern;

/** Prints what other people wrote, without letting it steer the host's terminal. */
final class Terminal {
    /** Controls, line breaks, and the marks that reorder text. */
    private static final Pattern STEERING = Pattern.compile(
            "[\\p{Cc}\\p{Zl}\\p{Zp}\\x{61C}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private Terminal() {}

    static String text(String written) {
        return STEERING.matcher(written)
                .replaceAll(found -> "<U+%04X>".formatted(found.group().codePointAt(0)));
    }
}
