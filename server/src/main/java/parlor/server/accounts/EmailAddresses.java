package parlor.server.accounts;

import com.ibm.icu.text.IDNA;

import parlor.server.errors.Refusal;
import parlor.server.text.Text;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** Makes one address of the many ways in which keyboards, browsers and pasting spell it. */
public final class EmailAddresses {
    private static final int MAX_LENGTH = 254;
    private static final Pattern SHAPE = Pattern.compile("[^@ ]+@[^@ .]+(\\.[^@ .]+)+");

    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cf}\\x{34F}\\x{FE00}-\\x{FE0F}\\x{E0100}-\\x{E01EF}]");
    private static final Pattern APOSTROPHES = Pattern.compile("[‘’‛ʼ´′]");

    /** What comes along with an address that is copied from a link, a header or a sentence. */
    private static final Pattern WRAPPING =
            Pattern.compile("^(?:[^<]*<(?=[^<>]*>))? *(?i:mailto:)?|(?<![ >.,;])[ >.,;]++$");

    private static final Pattern LINK_QUERY =
            Pattern.compile("(?i)^((?:[^<]*<)? *mailto:[^?]*)\\?[^>]*");

    private static final IDNA DOMAINS = IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_UNICODE);

    private EmailAddresses() {}

    /** The address to store and show, or else throws {@code bad_text}. */
    public static String check(String typed) {
        String address = Text.line("An email address", tidy(typed), MAX_LENGTH);
        if (!SHAPE.matcher(address).matches()) {
            throw new Refusal("bad_text", "An email address looks like name@example.com.");
        }
        return address;
    }

    /** The same for every spelling of one address. Forms are stored. */
    static String normalForm(String typed) {
        return Text.caselessKey(tidy(typed));
    }

    private static String tidy(String typed) {
        String visible = INVISIBLE.matcher(typed).replaceAll("");
        String address = Normalizer.normalize(
                        APOSTROPHES.matcher(visible).replaceAll("'"), Normalizer.Form.NFKC)
                .strip();
        address = LINK_QUERY.matcher(address).replaceFirst("$1");
        address = WRAPPING.matcher(address).replaceAll("");
        int domainStart = address.lastIndexOf('@') + 1;
        return address.substring(0, domainStart) + inUnicode(address.substring(domainStart));
    }

    /**
     * Chromium sends an international domain as Punycode from an email field, and from no other.
     */
    private static String inUnicode(String domain) {
        var outcome = new IDNA.Info();
        String unicode =
                DOMAINS.nameToUnicode(domain, new StringBuilder(), outcome).toString();
        return outcome.hasErrors() || unicode.equalsIgnoreCase(domain) ? domain : unicode;
    }
}
