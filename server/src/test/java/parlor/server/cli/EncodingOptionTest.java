package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.server.memes.SamplePack;
import parlor.server.testing.TestPostgres;

import picocli.CommandLine;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Every command that reads a person's text takes its encoding, and guesses none. */
class EncodingOptionTest {
    @ParameterizedTest
    @CsvSource({
        "mac-roman, x-MacRoman",
        "Mac OS Roman, x-MacRoman",
        "macintosh, x-MacRoman",
        "x-mac-cyrillic, x-MacCyrillic",
        "Windows 1251, windows-1251",
        "CP-1251, windows-1251",
        "win1250, windows-1250",
        "1252, windows-1252",
        "latin-1, windows-1252",
        "utf8, UTF-8",
        "utf-16-le, UTF-16LE",
        "shift-jis, Shift_JIS",
        "koi8r, KOI8-R",
        "gbk, GBK"
    })
    void namesAreTakenAsPeopleTypeThem(String typed, Charset meant) {
        assertThat(new EncodingOption.Names().convert(typed)).isEqualTo(meant);
    }

    @Test
    void aPackIsImportedOnceItsEncodingIsNamed(@TempDir Path scratch) throws IOException {
        Path pets = SamplePack.in(scratch);
        Files.writeString(
                pets.resolve("captions.csv"), SamplePack.SHEET, Charset.forName("x-MacRoman"));
        var database = TestPostgres.newMigratedDatabase();
        Host host = Host.of(database);
        assertThat(host.refused("memes", "import", pets))
                .contains("row 2", "not UTF-8", "--encoding NAME");
        assertThat(host.refused("memes", "import", pets, "--encoding", "ansi"))
                .contains("no encoding 'ansi'", "windows-1252");
        host.ok("memes", "import", pets, "--encoding", "mac-roman");
        List<String> captions = TestPostgres.jdbi(database)
                .withHandle(handle -> handle.select("SELECT unnest(captions) FROM meme")
                        .mapTo(String.class)
                        .list());
        assertThat(captions).contains("Et tu, café?", "It’s fine");
    }

    @Test
    void handsAreReadByTheSameRule() {
        String hands = "# Noël\n" + CheckCommandTest.LONER.replace("euchre", "écarté");
        String understood = check(hands.getBytes(UTF_8));
        assertThat(understood).contains("line 2", "écarté");
        assertThat(check(hands.getBytes(UTF_16))).isEqualTo(understood);
        assertThat(check(hands.getBytes(ISO_8859_1), "--encoding", "latin1")).isEqualTo(understood);
        assertThat(check(hands.getBytes(ISO_8859_1)))
                .contains("line 2: The text is not UTF-8", "--encoding NAME");
    }

    private static String check(byte[] input, String... flags) {
        var output = new ByteArrayOutputStream();
        var printer = new PrintStream(output, true, UTF_8);
        new CommandLine(new CheckCommand(new ByteArrayInputStream(input), printer, printer))
                .execute(Stream.concat(Stream.of("-"), Stream.of(flags)).toArray(String[]::new));
        return output.toString(UTF_8);
    }
}
