package parlor.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The flag that names a text file's encoding, for every command that reads one. */
final class EncodingOption {
    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = Names.class,
            description =
                    "The text's encoding, such as windows-1252 or mac-roman (default: UTF-8). A byte-order mark outranks it.")
    private Charset encoding = UTF_8;

    Charset charset() {
        return encoding;
    }

    /** Finds an encoding by any of its names, in any case and with any punctuation. */
    static final class Names implements ITypeConverter<Charset> {
        /** Names in common use that Java lacks, or gives to something else. */
        private static final Map<String, String> COMMON = Map.of(
                "mac", "macroman",
                "macintosh", "macroman",
                "macosroman", "macroman",
                "utf8sig", "utf8",
                "utf8bom", "utf8",
                // As on the web: files that are said to be Latin-1 have Windows' curly quotes.
                "latin1", "windows1252",
                "iso88591", "windows1252",
                "cp932", "windows31j");

        @Override
        public Charset convert(String typed) {
            String key = key(typed).replaceFirst("^(win|cp|codepage)?(?=125\\d$)", "windows");
            String wanted = COMMON.getOrDefault(key, key);
            return Charset.availableCharsets().values().stream()
                    // One of Java's is no encoding, but a guess among several.
                    .filter(Charset::canEncode)
                    .filter(charset -> Stream.concat(
                                    Stream.of(charset.name()), charset.aliases().stream())
                            .map(Names::key)
                            .anyMatch(wanted::equals))
                    .findFirst()
                    .orElseThrow(
                            () -> new TypeConversionException(
                                    "there is no encoding '" + typed
                                            + "'. Some common ones are windows-1252 (Western), windows-1250 (Central European), windows-1251 (Cyrillic), mac-roman, shift-jis and gbk"));
        }

        private static String key(String name) {
            return name.toLowerCase(Locale.ROOT)
                    .replaceFirst("^x-", "")
                    .replaceAll("[^a-z0-9]", "");
        }
    }
}
