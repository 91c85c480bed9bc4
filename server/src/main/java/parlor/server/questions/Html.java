package parlor.server.questions;

import org.apache.commons.text.StringEscapeUtils;

/** Reads HTML's character references, by name or by number. */
final class Html {
    private Html() {}

    static String unescape(String text) {
        try {
            return StringEscapeUtils.unescapeHtml4(text.replace("&apos;", "&#39;"));
        } catch (IllegalArgumentException noSuchCharacter) {
            return text;
        }
    }
}
